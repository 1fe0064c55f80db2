#include "analyse/scopes.h"

#include <ptxkit/spaces.h>

static symbol *symbol_numbered(const scopes *self, symbol_id id) {
    return &self->names->symbols.items[id];
}

/* The number of a spelling, which is added if need be. */
static inline bool spell(scopes *self, ptxk_text text, uint32_t *number) {
    ptxk_names *names = self->names;
    const ptxk_allocator *allocator = &names->memory.allocator;
    *number = ARRAY_RESERVE(allocator, names->bindings, 1)
                  ? ptxk_name_set_add(&names->spellings, allocator, text)
                  : NO_NAME;
    if (*number == names->bindings.count)
        names->bindings.items[names->bindings.count++] = (binding){0};
    self->lacks_memory |= *number == NO_NAME;
    return *number != NO_NAME;
}

static ALWAYS_INLINE symbol_id add_symbol(scopes *self, symbol added) {
    ptxk_names *names = self->names;
    added.is.is_set = true;
    if (ARRAY_PUSH(&names->memory.allocator, names->symbols, added))
        return (symbol_id)names->symbols.count - 1;
    self->lacks_memory = true;
    return 0;
}

static void forget_ranges(scopes *self) {
    memset(self->recent, 0, sizeof self->recent);
}

void ptxk_open_scope(scopes *self) {
    PUSH(self, self->open,
         (scope){(symbol_id)self->names->symbols.count, (uint32_t)self->pending.count});
}

void ptxk_close_scope(scopes *self) {
    if (self->lacks_memory)
        return;
    symbol_id first = self->open.items[--self->open.count].first_symbol;
    for (; self->visible.count && ARRAY_LAST(self->visible) >= first; self->visible.count--) {
        const symbol *ended = symbol_numbered(self, ARRAY_LAST(self->visible));
        binding *bound = &self->names->bindings.items[ended->name];
        *(ended->is_range ? &bound->range : &bound->single) = ended->shadowed;
        if (ended->is_range)
            forget_ranges(self);
    }
}

void ptxk_scopes_free(scopes *self) {
    const ptxk_allocator *allocator = &self->names->module->allocator;
    ptxk_release_memory(allocator, self->open.items);
    ptxk_release_memory(allocator, self->visible.items);
    ptxk_release_memory(allocator, self->pending.items);
}

void ptxk_doubt(scopes *self, ptxk_text name) {
    uint32_t number = 0;
    self->has_doubts = true;
    if (spell(self, name, &number))
        self->names->bindings.items[number].is_doubtful = true;
}

/* Gives a label to the uses of its name since its block began. */
static void settle_pending(scopes *self, binding *bound, symbol_id label) {
    while (self->open.count && bound->pending > ARRAY_LAST(self->open).first_pending) {
        pending_use use = self->pending.items[bound->pending - 1];
        self->names->symbol_of[use.name] = label;
        symbol_numbered(self, label)->is_used = true;
        bound->pending = use.older;
    }
}

/* The variable in this scope that a range would declare again: `%r1` for `%r<2>`. */
static symbol_id single_within(const scopes *self, const symbol *range) {
    const ptxk_names *names = self->names;
    uint32_t lowest = names->bindings.items[range->name].lowest_numbered;
    if (!lowest || lowest > range->count)
        return 0;
    ptxk_text stem = names->spellings.names.items[range->name];
    char text[128];
    int length = snprintf(text, sizeof text, "%.*s%u", PTXK_TEXT_ARGS(stem), lowest - 1);
    const binding *bound =
        (size_t)length < sizeof text ? binding_of(names, (ptxk_text){text, (size_t)length}) : NULL;
    symbol_id single = bound ? bound->single : 0;
    const symbol *found = symbol_numbered(self, single);
    return found->is.kind == SYMBOL_VARIABLE && found->depth == range->depth ? single : 0;
}

/* Marks the stem of a name such as `%r1`, and gives the range in this scope that has it already.
   Only a variable can clash with a range, and only a short stem can be among the recent ones. */
static symbol_id note_numbered(scopes *self, ptxk_text name, const symbol *declared) {
    size_t stem = stem_length(name);
    uint32_t spelling = 0;
    if (stem == name.length || (declared->is.kind != SYMBOL_VARIABLE && stem > SHORT_STEM) ||
        !spell(self, text_slice(name, 0, stem), &spelling))
        return 0;
    binding *bound = &self->names->bindings.items[spelling];
    uint32_t number = name_number(name, stem);
    if (!bound->lowest_numbered && bound->range)
        forget_ranges(self);
    if (!bound->lowest_numbered || number < bound->lowest_numbered)
        bound->lowest_numbered = number + (number < UINT32_MAX);
    const symbol *range = symbol_numbered(self, bound->range);
    bool clashes = declared->is.kind == SYMBOL_VARIABLE && range->depth == declared->depth &&
                   number < range->count;
    return clashes ? bound->range : 0;
}

/* Puts a symbol into its scope. A later declaration does not replace a definition. */
static ALWAYS_INLINE void bind(scopes *self, symbol_id *innermost, symbol_id id) {
    symbol *declared = symbol_numbered(self, id);
    while (*innermost && symbol_numbered(self, *innermost)->depth > declared->depth)
        innermost = &symbol_numbered(self, *innermost)->shadowed;
    const symbol *other = symbol_numbered(self, *innermost);
    bool is_repeated = *innermost && other->depth == declared->depth;
    declared->shadowed = is_repeated ? other->shadowed : *innermost;
    declared->earlier = is_repeated ? *innermost : declared->earlier;
    if (!is_repeated || (!other->is_definition && declared->is_definition))
        *innermost = id;
    if (declared->depth)
        PUSH(self, self->visible, id);
}

void ptxk_declare(scopes *self, node_id name, symbol declared) {
    ptxk_names *names = self->names;
    ptxk_text text = node_text(names->module, name);
    declared.depth = declared.is.kind == SYMBOL_FUNCTION ? 0 : (uint16_t)self->open.count;
    if (!spell(self, text, &declared.name))
        return;
    if (declared.is.kind != SYMBOL_SECTION_LABEL)
        declared.earlier = declared.is_range ? single_within(self, &declared)
                                             : note_numbered(self, text, &declared);
    symbol_id id = names->symbol_of[name] = add_symbol(self, declared);
    if (!id)
        return;
    binding *bound = &names->bindings.items[declared.name];
    if (declared.is.kind == SYMBOL_SECTION_LABEL) {
        bind(self, &bound->in_section, id);
        return;
    }
    bind(self, declared.is_range ? &bound->range : &bound->single, id);
    if (declared.is_range) {
        forget_ranges(self);
        names->longest_stem = text.length > names->longest_stem ? text.length : names->longest_stem;
    } else {
        bound->latest = id;
    }
    if (declared.is.kind == SYMBOL_LABEL)
        settle_pending(self, bound, id);
}

symbol_id ptxk_look_up(const ptxk_names *names, ptxk_text name) {
    const symbol *symbols = names->symbols.items;
    size_t stem = stem_length(name);
    const binding *of_stem = stem < name.length && stem <= names->longest_stem
                                 ? binding_of(names, text_slice(name, 0, stem))
                                 : NULL;
    symbol_id range = of_stem ? of_stem->range : 0;
    for (uint32_t number = range ? name_number(name, stem) : 0;
         range && number >= symbols[range].count;)
        range = symbols[range].shadowed;
    const binding *of_name = binding_of(names, name);
    symbol_id single = of_name ? of_name->single : 0;
    return single && symbols[single].depth >= symbols[range].depth ? single : range;
}

static symbol special_symbol(ptxk_special_register special, uint32_t spelling) {
    nature is = {.kind = SYMBOL_SPECIAL,
                 .space = PTXK_SPACE_SREG,
                 .type = (uint8_t)ptxk_special_register_type(special),
                 .lanes = ptxk_special_register_is_vector(special) ? 4 : 1};
    return (symbol){.is = is, .node = special, .name = spelling};
}

symbol_id ptxk_undeclared(scopes *self, node_id name) {
    ptxk_names *names = self->names;
    ptxk_text text = node_text(names->module, name);
    uint32_t spelling = 0;
    if (!spell(self, text, &spelling))
        return 0;
    binding *bound = &names->bindings.items[spelling];
    if (symbol_numbered(self, bound->latest)->is.kind == SYMBOL_SPECIAL)
        return bound->latest;
    ptxk_special_register special =
        text.data[0] == '%' ? ptxk_special_register_from_name(text.data, text.length) : 0;
    if (special)
        return bound->latest = add_symbol(self, special_symbol(special, spelling));

    symbol_id found =
        bound->pending ? names->symbol_of[self->pending.items[bound->pending - 1].name] : 0;
    if (!found || found < self->first_of_function) {
        const binding *of_stem =
            self->has_doubts ? binding_of(names, text_slice(text, 0, stem_length(text))) : NULL;
        bool is_doubtful =
            doubts_all(names) || bound->is_doubtful || (of_stem && of_stem->is_doubtful);
        found =
            add_symbol(self, (symbol){.is.kind = is_doubtful ? SYMBOL_DOUBTFUL : SYMBOL_UNDEFINED,
                                      .name = spelling});
    }
    if (PUSH(self, self->pending, (pending_use){name, bound->pending}))
        bound->pending = (uint32_t)self->pending.count;
    return found;
}
