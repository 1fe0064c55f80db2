#include "compare/lines.h"

#include "tree/fields.h"
#include "tree/walk.h"

#define PUSH(array, ...)                                                                           \
    (self->lacks_memory |= !ARRAY_PUSH(&self->module->allocator, self->array, __VA_ARGS__))

void ptxk_begin_side(side *self, const ptxk_module *module, uint64_t seed) {
    const name_set *spellings = &module->mnemonics.spellings;
    *self = (side){.module = module, .seed = seed};
    self->lacks_memory =
        ptxk_resolve_code(module, &self->names) != PTXK_OK ||
        (self->mnemonic_hashes =
             ptxk_allocate(&module->allocator, spellings->names.count, sizeof(uint64_t))) == NULL;
    for (size_t i = 0; !self->lacks_memory && i < spellings->names.count; i++)
        self->mnemonic_hashes[i] = hash_text(seed, spellings->names.items[i]);
}

void ptxk_end_side(side *self) {
    ptxk_names_free(self->names);
    void *owned[] = {self->mnemonic_hashes,  self->nodes.items,      self->blind.items,
                     self->in_context.items, self->first_uses.items, self->uses.items,
                     self->locals.items,     self->local_keys.slots};
    for (size_t i = 0; i < COUNT(owned); i++)
        ptxk_release_memory(&self->module->allocator, owned[i]);
}

void ptxk_clear_lines(side *self) {
    self->nodes.count = self->blind.count = self->in_context.count = self->uses.count =
        self->locals.count = 0;
    self->first_uses.count = 0;
    ptxk_release_memory(&self->module->allocator, self->local_keys.slots);
    self->local_keys = (number_set){0};
    PUSH(first_uses, 0);
}

/* Notes the use, and gives the origin. */
static uint32_t use_local(side *self, const symbol *named, uint32_t number, uint64_t line) {
    uint64_t key = (uint64_t)(named - self->names->symbols.items) << 32 | number;
    uint32_t index = ptxk_number_set_find(&self->local_keys, key);
    if (index == NO_NUMBER) {
        index = (uint32_t)self->locals.count;
        self->lacks_memory |=
            !ptxk_number_set_add(&self->local_keys, &self->module->allocator, key);
        PUSH(locals, (local){0, (uint32_t)line});
    }
    PUSH(uses, index);
    return self->lacks_memory ? 0 : self->locals.items[index].origin;
}

typedef struct {
    uint64_t blind, context;
    uint64_t start; /* of the line's own kind or mnemonic */
} hashes;

static void add_name(side *self, hashes *line, node_id name) {
    const symbol *named = symbol_at(self->names, name);
    ptxk_text text = node_text(self->module, name);
    if (!named->depth) {
        ptxk_node owner = ptxk_node_parent(handle_of(self->module, named->is.is_set ? 0 : name));
        bool is_placeholder = ptxk_node_kind(owner) == PTXK_KIND_VARIABLE; /* in a prototype */
        line->blind = is_placeholder ? line->blind : hash_text(line->blind, text);
        return;
    }
    line->blind = hash_mix(line->blind, named->is.bits);
    uint32_t number = named->is_range && first_child_of(self->module, named->node) != name
                          ? name_number(text, stem_length(text))
                          : 0;
    line->context = hash_mix(line->context, use_local(self, named, number, line->start));
}

/* True if the walk should go into the node. */
static bool add_part(side *self, hashes *line, const ptxk_walk *walk) {
    node_id id = walk->node.id;
    const node_record *record = record_of(self->module, id);
    if (record->kind == PTXK_KIND_BLOCK ||
        (walk->depth == 1 && record->kind == PTXK_KIND_PARAMETERS &&
         kind_of(self->module, walk->root) == PTXK_KIND_FUNCTION &&
         ptxk_function_body(handle_of(self->module, walk->root)).id))
        return false;
    line->blind = hash_mix(line->blind, (uint64_t)walk->depth << 16 | record->kind);
    if (record->kind == PTXK_KIND_NAME)
        add_name(self, line, id);
    else if (record->kind == PTXK_KIND_TARGET_RANGE)
        FOR_EACH_TARGET (each, self->names, id)
            use_local(self, each.symbol, 0, line->start);
    else if (record->kind != PTXK_KIND_INSTRUCTION)
        line->blind = ptxk_hash_values(line->blind, walk->node);
    return last_child_of(self->module, id) != 0;
}

static void add_line(side *self, node_id node) {
    const node_record *record = record_of(self->module, node);
    uint64_t start =
        record->kind == PTXK_KIND_INSTRUCTION ? self->mnemonic_hashes[record->tag] : self->seed;
    hashes line = {start, 0, start};
    for (ptxk_walk walk = walk_begin(handle_of(self->module, node)); walk_next(&walk);)
        walk.is_entering = walk.is_entering && add_part(self, &line, &walk);
    PUSH(nodes, node);
    PUSH(blind, line.blind);
    PUSH(in_context, hash_mix(line.blind, line.context));
    PUSH(first_uses, (uint32_t)self->uses.count);
}

static bool counts(const side *self, ptxk_node statement) {
    ptxk_kind kind = ptxk_node_kind(statement);
    if (kind == PTXK_KIND_LABEL)
        return symbol_at(self->names, ptxk_label_name(statement).id)->is_used;
    return kind != PTXK_KIND_BLOCK && !ptxk_kind_is_debug(kind) &&
           ptxk_declaration_space(statement) != PTXK_SPACE_REG &&
           ptxk_target_string_target(statement) != PTXK_TARGET_DEBUG;
}

void ptxk_add_lines(side *self, node_id item) {
    ptxk_node node = handle_of(self->module, item);
    ptxk_node body = ptxk_function_body(node);
    PTXK_FOR_EACH (string, ptxk_target_directive_strings(node))
        if (counts(self, string))
            add_line(self, string.id);
    if (!ptxk_kind_is_debug(ptxk_node_kind(node)) &&
        ptxk_node_kind(node) != PTXK_KIND_TARGET_DIRECTIVE)
        add_line(self, item);
    PTXK_FOR_EACH (parameter,
                   ptxk_parameters_items(ptxk_function_parameters(body.id ? node : body)))
        add_line(self, parameter.id);
    for (ptxk_walk walk = walk_begin(body); walk_next(&walk);) {
        if (walk.is_entering && counts(self, walk.node))
            add_line(self, walk.node.id);
        walk.is_entering &= ptxk_node_kind(walk.node) == PTXK_KIND_BLOCK;
    }
}
