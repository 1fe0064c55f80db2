/* Nested scopes while names are resolved. When memory runs out, these give 0 and set a flag. */
#ifndef ANALYSE_SCOPES_H
#define ANALYSE_SCOPES_H

#include "analyse/names.h"

/* A use of an undefined name, which a label further on may still define. */
typedef struct {
    node_id name;
    uint32_t older; /* the use of the same name before it, plus one */
} pending_use;

typedef struct {
    symbol_id first_symbol;
    uint32_t first_pending;
} scope;

/* Most names are in a range with a short stem, such as `%r<9>`, that was found a moment ago. */
typedef struct {
    uint32_t stem; /* its bytes; 0 if the entry is empty */
    uint32_t count;
    symbol_id range;
} recent_range;

enum {
    RECENT_BITS = 5
};

typedef struct {
    ptxk_names *names;
    recent_range recent[1 << RECENT_BITS]; /* forgotten whenever a stem may change its meaning */
    ARRAY(scope) open;                     /* none in the module's scope */
    ARRAY(symbol_id) visible;              /* those of the open scopes */
    ARRAY(pending_use) pending;
    symbol_id first_of_function;
    bool has_doubts, lacks_memory;
} scopes;

#define PUSH(self, array, ...)                                                                     \
    (ARRAY_PUSH(&(self)->names->module->allocator, array, __VA_ARGS__) ||                          \
     ((self)->lacks_memory = true, false))

void ptxk_open_scope(scopes *self);
void ptxk_close_scope(scopes *self);
void ptxk_scopes_free(scopes *self);

/* `name` is a `name` node. Functions are declared in the module's scope, and others in the
   innermost. */
void ptxk_declare(scopes *self, node_id name, symbol declared);

/* Notes that a name occurs in text that did not parse. */
void ptxk_doubt(scopes *self, ptxk_text name);

/* What a name stands for at this point, or 0. Mostly one lookup of a short stem is enough. */
static ALWAYS_INLINE symbol_id look_up(const ptxk_names *names, ptxk_text name, name_parts parts) {
    const binding *of_stem = binding_of(names, text_slice(name, 0, parts.stem));
    if (!of_stem || parts.stem == name.length)
        return of_stem ? of_stem->single : 0;
    const symbol *symbols = names->symbols.items;
    symbol_id range = of_stem->range;
    while (range && parts.number >= symbols[range].count)
        range = symbols[range].shadowed;
    const binding *of_name = of_stem->lowest_numbered ? binding_of(names, name) : NULL;
    symbol_id single = of_name ? of_name->single : 0;
    return single && symbols[single].depth >= symbols[range].depth ? single : range;
}

static inline recent_range *recent_range_for(scopes *self, uint32_t stem) {
    return &self->recent[stem * 0x9e3779b1U >> (32 - RECENT_BITS)];
}

/* For a name that look_up did not find: a special register, or an undefined symbol. */
symbol_id ptxk_undeclared(scopes *self, node_id name);

#endif
