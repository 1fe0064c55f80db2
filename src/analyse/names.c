/* Goes through a module once, declaring names and looking them up. */
#include <ptxkit/token.h>

#include "analyse/scopes.h"
#include "analyse/variable.h"
#include "node_fields.h"
#include "tree/walk.h"

typedef struct {
    scopes scopes;
    ptxk_names *names;
    const ptxk_module *module;
    ptxk_text text; /* what was parsed */
    bool takes_debug_names;
    ARRAY(node_id) debug_names;   /* resolved at the end of the module */
    ARRAY(node_id) target_ranges; /* and these at the end of their function */
} resolver;

/* `stem` is the key of the name in `recent`, or 0. */
static NEVER_INLINE void use_unusual_name(resolver *self, node_id name, uint32_t stem) {
    ptxk_names *names = self->names;
    symbol_id found = ptxk_look_up(names, node_text(self->module, name));
    symbol *used = &names->symbols.items[found];
    used->is_used = true;
    if (stem && used->is_range) {
        const binding *bound = &names->bindings.items[used->name];
        if (bound->range == found && !bound->lowest_numbered)
            *recent_range_for(&self->scopes, stem) =
                (recent_range){stem, found, packed_digits(used->count)};
    }
    names->symbol_of[name] = found ? found : ptxk_undeclared(&self->scopes, name);
}

static ALWAYS_INLINE void use_name(resolver *self, node_id name, text_range range) {
    short_name parts = {0, UINT64_MAX};
    if (LIKELY(range.end >= sizeof(uint64_t) && range.end < self->text.length))
        parts = split_short_name(text_slice(self->text, range.start, range.end));
    const recent_range *recent = recent_range_for(&self->scopes, parts.stem);
    if (LIKELY(recent->stem == parts.stem && parts.digits < recent->limit))
        self->names->symbol_of[name] = recent->range;
    else
        use_unusual_name(self, name, parts.stem);
}

static NEVER_INLINE void use_names_below(resolver *self, node_id root) {
    for (ptxk_walk walk = walk_begin(handle_of(self->module, root)); walk_next(&walk);) {
        ptxk_kind kind = kind_of(self->module, walk.node.id);
        if (walk.is_entering && kind == PTXK_KIND_TARGET_RANGE)
            PUSH(&self->scopes, self->target_ranges, walk.node.id);
        if (kind == PTXK_KIND_NAME)
            use_name(self, walk.node.id, record_of(self->module, walk.node.id)->range);
        if (kind == PTXK_KIND_TARGET_RANGE || kind == PTXK_KIND_MEMBER ||
            !last_child_of(self->module, walk.node.id))
            walk.is_entering = false;
    }
}

static ALWAYS_INLINE void resolve_instruction(resolver *self, node_id instruction) {
    const ptxk_module *module = self->module;
    if (UNLIKELY(record_of(module, instruction)->is_edited)) {
        use_names_below(self, instruction);
        return;
    }
    FOR_EACH_BELOW (id, module, instruction)
        if (kind_of(module, id) == PTXK_KIND_NAME)
            use_name(self, id, record_of(module, id)->range);
}

static void declare_variable(resolver *self, ptxk_node variable, storage stored, symbol declared) {
    ptxk_node range = ptxk_variable_range(variable);
    declared.node = variable.id;
    declared.is.kind = SYMBOL_VARIABLE;
    declared.is.space = (uint8_t)stored.space;
    declared.is.type = (uint8_t)stored.type;
    declared.is.lanes = stored.lanes;
    declared.is.is_array = ptxk_variable_dimensions(variable).id != 0;
    declared.is_range = range.id != 0;
    declared.count = (uint32_t)ptxk_range_count(range);
    ptxk_declare(&self->scopes, ptxk_variable_name(variable).id, declared);
}

/* Or, with millions of names, each would wait for memory. */
static ALWAYS_INLINE void prefetch_later_name(const resolver *self, ptxk_node declaration) {
    for (int i = 0; i < 3; i++)
        declaration = ptxk_node_next_sibling(declaration);
    ptxk_node name = ptxk_variable_name(ptxk_declaration_variables(declaration));
    name_set_prefetch(&self->names->spellings, ptxk_node_text(name));
}

/* An initializer sees none of the names that its declaration adds. */
static void resolve_declaration(resolver *self, ptxk_node declaration) {
    if (name_set_is_large(&self->names->spellings))
        prefetch_later_name(self, declaration);
    storage stored = ptxk_storage_of(declaration);
    PTXK_FOR_EACH (variable, ptxk_declaration_variables(declaration))
        use_names_below(self, ptxk_variable_initializer(variable).id);
    bool is_definition = ptxk_declaration_linkage(declaration) != PTXK_LINKAGE_EXTERN;
    PTXK_FOR_EACH (variable, ptxk_declaration_variables(declaration))
        declare_variable(self, variable, stored, (symbol){.is_definition = is_definition});
}

static void declare_parameters(resolver *self, ptxk_node first, parameter_role role) {
    PTXK_FOR_EACH (parameter, first)
        declare_variable(self, ptxk_parameter_variable(parameter), ptxk_storage_of(parameter),
                         (symbol){.is.role = role, .is_definition = true});
}

static void declare_named(resolver *self, node_id node, symbol_kind kind) {
    ptxk_declare(&self->scopes, first_child_of(self->module, node),
                 (symbol){.is.kind = kind, .node = node, .is_definition = true});
}

static void defer_debug_names(resolver *self, node_id parent) {
    FOR_EACH_CHILD (child, self->module, parent)
        if (kind_of(self->module, child) == PTXK_KIND_NAME)
            PUSH(&self->scopes, self->debug_names, child);
}

static void doubt_names_in(resolver *self, ptxk_text text) {
    if (doubts_all(self->names))
        return;
    ptxk_tokenizer tokenizer = ptxk_tokenize(text.data, text.length);
    for (ptxk_token token; ptxk_next_code_token(&tokenizer, &token);)
        if (token.kind == PTXK_TOKEN_KIND_NAME)
            ptxk_doubt(&self->scopes, text_slice(text, token.start, token.end));
}

static void resolve_section(resolver *self, node_id section) {
    FOR_EACH_CHILD (line, self->module, section) {
        ptxk_kind kind = kind_of(self->module, line);
        if (kind == PTXK_KIND_LABEL)
            declare_named(self, line, SYMBOL_SECTION_LABEL);
        else if (kind == PTXK_KIND_ERROR)
            doubt_names_in(self, node_text(self->module, line));
        else if (self->takes_debug_names && kind == PTXK_KIND_REFERENCE)
            defer_debug_names(self, line);
    }
}

/* Chains the members of `L<3>`, and gives the first to its stem; none if any is missing. */
static void resolve_target_range(resolver *self, ptxk_node range) {
    ptxk_node stem = ptxk_target_range_stem(range);
    size_t length = ptxk_node_text(stem).length;
    char *text = ptxk_allocate(&self->module->allocator, length + sizeof "4294967295", 1);
    self->scopes.lacks_memory |= !text;
    if (!text)
        return;
    memcpy(text, ptxk_node_text(stem).data, length);
    symbol_id *link = &self->names->symbol_of[stem.id];
    uint32_t count = (uint32_t)ptxk_range_count(ptxk_target_range_range(range));
    for (uint32_t i = 0; i < count; i++) {
        size_t digits = (size_t)snprintf(text + length, sizeof "4294967295", "%u", i);
        const binding *bound = binding_of(self->names, (ptxk_text){text, length + digits});
        symbol_id id = !bound                                            ? 0
                       : bound->latest >= self->scopes.first_of_function ? bound->latest
                                                                         : bound->single;
        symbol *member = &self->names->symbols.items[id];
        if (member->is.kind != SYMBOL_LABEL && member->is.kind != SYMBOL_FUNCTION) {
            self->names->symbol_of[stem.id] = 0;
            break;
        }
        member->is_used = true;
        *link = id;
        link = &member->successor;
    }
    ptxk_release_memory(&self->module->allocator, text);
}

/* A body shares its scope with the parameters. */
static bool enter_function(resolver *self, ptxk_node function) {
    bool is_kernel = ptxk_function_is_kernel(function);
    bool has_body = ptxk_function_body(function).id != 0;
    ptxk_declare(&self->scopes, ptxk_function_name(function).id,
                 (symbol){.is = {.kind = SYMBOL_FUNCTION, .is_kernel = is_kernel},
                          .node = function.id,
                          .is_definition = has_body});
    if (!has_body)
        return false;
    self->scopes.first_of_function = (symbol_id)self->names->symbols.count;
    ptxk_open_scope(&self->scopes);
    declare_parameters(self, ptxk_results_items(ptxk_function_results(function)), ROLE_RESULT);
    declare_parameters(self, ptxk_parameters_items(ptxk_function_parameters(function)),
                       is_kernel ? ROLE_KERNEL_INPUT : ROLE_INPUT);
    return true;
}

static bool is_body(const ptxk_module *module, node_id block) {
    const node_record *record = record_of(module, block);
    return record->is_last && record->slot == SLOT_FUNCTION_BODY &&
           kind_of(module, ptxk_parent_of(module, block)) == PTXK_KIND_FUNCTION;
}

/* Takes a run of code, and gives its last statement. */
static NEVER_INLINE node_id resolve_code(resolver *self, node_id id) {
    const ptxk_module *module = self->module;
    for (;; id = record_of(module, id)->next) {
        ptxk_kind kind = kind_of(module, id);
        if (kind == PTXK_KIND_INSTRUCTION)
            resolve_instruction(self, id);
        else if (kind == PTXK_KIND_LABEL)
            declare_named(self, id, SYMBOL_LABEL);
        else if (self->takes_debug_names && last_child_of(module, id))
            defer_debug_names(self, last_child_of(module, id));
        if (!code_goes_on(module, id))
            return id;
    }
}

/* True if the walk should go into the node. */
static bool enter(resolver *self, ptxk_node node) {
    switch (kind_of(self->module, node.id)) {
    case PTXK_KIND_DECLARATION:
        resolve_declaration(self, node);
        return false;
    case PTXK_KIND_FUNCTION:
        return enter_function(self, node);
    case PTXK_KIND_BLOCK:
        if (!is_body(self->module, node.id))
            ptxk_open_scope(&self->scopes);
        return true;
    case PTXK_KIND_CALL_PROTOTYPE:
        declare_named(self, node.id, SYMBOL_CALL_PROTOTYPE);
        return false;
    case PTXK_KIND_CALL_TARGETS:
        declare_named(self, node.id, SYMBOL_CALL_TARGETS);
        use_names_below(self, node.id);
        return false;
    case PTXK_KIND_BRANCH_TARGETS:
        declare_named(self, node.id, SYMBOL_BRANCH_TARGETS);
        use_names_below(self, node.id);
        return false;
    case PTXK_KIND_ALIAS:
        use_names_below(self, node.id);
        return false;
    case PTXK_KIND_ERROR:
        doubt_names_in(self, ptxk_error_text(node));
        return true;
    case PTXK_KIND_SECTION:
    case PTXK_KIND_DWARF:
        resolve_section(self, node.id);
        return false;
    case PTXK_KIND_MODULE:
        return true;
    default:
        return false;
    }
}

static void leave(resolver *self, node_id node) {
    if (kind_of(self->module, node) != PTXK_KIND_BLOCK)
        return;
    ptxk_close_scope(&self->scopes);
    if (self->scopes.open.count)
        return;
    FOR_EACH_ITEM (range, self->target_ranges)
        resolve_target_range(self, handle_of(self->module, *range));
    self->target_ranges.count = 0;
}

/* Debug information may name anything in the module, whatever its scope. */
static void resolve_debug_names(resolver *self) {
    FOR_EACH_ITEM (name, self->debug_names) {
        const binding *bound = binding_of(self->names, node_text(self->module, *name));
        symbol_id found = !bound              ? 0
                          : bound->in_section ? bound->in_section
                          : bound->single     ? bound->single
                                              : bound->latest;
        self->names->symbol_of[*name] = found;
        self->names->symbols.items[found].is_used_in_debug = true;
    }
}

static bool resolve_all(ptxk_names *names, bool takes_debug_names) {
    const ptxk_module *module = names->module;
    resolver self = {.scopes.names = names,
                     .names = names,
                     .module = module,
                     .text = ptxk_module_text(module),
                     .takes_debug_names = takes_debug_names};
    for (ptxk_walk walk = walk_begin(ptxk_module_root(module));
         !self.scopes.lacks_memory && walk_next(&walk);) {
        if (!walk.is_entering) {
            leave(&self, walk.node.id);
        } else if (is_code(kind_of(module, walk.node.id))) {
            walk.node.id = resolve_code(&self, walk.node.id);
            walk.is_entering = false;
        } else {
            walk.is_entering = enter(&self, walk.node);
        }
    }
    resolve_debug_names(&self);
    ptxk_release_memory(&module->allocator, self.debug_names.items);
    ptxk_release_memory(&module->allocator, self.target_ranges.items);
    ptxk_scopes_free(&self.scopes);
    return !self.scopes.lacks_memory;
}

static bool make_tables(ptxk_names *names) {
    enum {
        SPARE = 256 /* for the names of registers, which are not foreseen, and for padding */
    };
    size_t symbols = names->module->forecast.symbols + SPARE;
    size_t spellings = names->module->forecast.spellings + SPARE;
    size_t size = (names->node_count + SPARE) * sizeof(symbol_id) + ptxk_name_set_size(spellings) +
                  spellings * sizeof(binding) + symbols * sizeof(symbol);
    const ptxk_allocator *allocator = &names->memory.allocator;
    return ptxk_region_open(&names->memory, &names->module->allocator, size) &&
           (names->symbol_of =
                ptxk_allocate_zeroed(allocator, names->node_count, sizeof(symbol_id))) != NULL &&
           ptxk_name_set_reserve(&names->spellings, allocator, spellings) &&
           ARRAY_RESERVE(allocator, names->bindings, spellings) &&
           ARRAY_RESERVE(allocator, names->symbols, symbols) &&
           ARRAY_PUSH(allocator, names->symbols, (symbol){0});
}

static ptxk_status resolve(const ptxk_module *module, bool takes_debug_names, ptxk_names **names) {
    *names = ptxk_allocate(&module->allocator, 1, sizeof **names);
    if (!*names)
        return PTXK_NO_MEMORY;
    **names = (ptxk_names){
        .module = module, .node_count = module->nodes.count, .scope_edits = module->scope_edits};
    if (make_tables(*names) && resolve_all(*names, takes_debug_names))
        return PTXK_OK;
    ptxk_names_free(*names);
    *names = NULL;
    return PTXK_NO_MEMORY;
}

ptxk_status ptxk_resolve(const ptxk_module *module, ptxk_names **names) {
    return resolve(module, true, names);
}

ptxk_status ptxk_resolve_code(const ptxk_module *module, ptxk_names **names) {
    return resolve(module, false, names);
}

void ptxk_names_free(ptxk_names *names) {
    if (!names)
        return;
    const ptxk_allocator *allocator = &names->memory.allocator;
    ptxk_release_memory(allocator, names->symbol_of);
    ptxk_release_memory(allocator, names->symbols.items);
    ptxk_release_memory(allocator, names->bindings.items);
    ptxk_name_set_free(&names->spellings, allocator);
    ptxk_region_close(&names->memory);
    ptxk_release_memory(&names->module->allocator, names);
}

bool ptxk_names_cover(const ptxk_names *names, ptxk_node node) {
    const ptxk_module *module = names->module;
    if (node.module != module || names->scope_edits != module->scope_edits)
        return false;
    for (ptxk_walk walk = walk_begin(node);
         names->node_count < module->nodes.count && walk_next(&walk);)
        if (walk.node.id >= names->node_count ||
            (names->symbol_of[walk.node.id] &&
             !is_defined(symbol_at(names, walk.node.id)))) /* a new label may be it */
            return false;
    return true;
}

static const symbol *symbol_of_handle(const ptxk_names *names, ptxk_node name) {
    return symbol_at(names,
                     name.module == names->module && name.id < names->node_count ? name.id : 0);
}

ptxk_node ptxk_names_declaration(const ptxk_names *names, ptxk_node name) {
    const symbol *found = definition_of(names, symbol_of_handle(names, name));
    return handle_of(names->module, found->is.kind == SYMBOL_SPECIAL ? 0 : found->node);
}

ptxk_node ptxk_names_find(const ptxk_names *names, ptxk_text name) {
    const symbol *found = ptxk_find_global(names, name);
    return handle_of(names->module, found ? found->node : 0);
}

ptxk_special_register ptxk_names_special_register(const ptxk_names *names, ptxk_node name) {
    const symbol *found = symbol_of_handle(names, name);
    return found->is.kind == SYMBOL_SPECIAL ? found->node : PTXK_SPECIAL_REGISTER_UNKNOWN;
}

target_cursor ptxk_first_target(const ptxk_names *names, node_id target) {
    ptxk_node range = handle_of(names->module, target);
    if (ptxk_node_kind(range) != PTXK_KIND_TARGET_RANGE)
        return (target_cursor){symbol_at(names, target), 1};
    symbol *first = symbol_at(names, ptxk_target_range_stem(range).id);
    uint32_t count = (uint32_t)ptxk_range_count(ptxk_target_range_range(range));
    return (target_cursor){first, is_defined(first) || !count ? count : 1};
}

symbol *ptxk_find_global(const ptxk_names *names, ptxk_text name) {
    symbol_id found = name.length ? ptxk_look_up(names, name) : 0;
    return found ? &names->symbols.items[found] : NULL;
}
