/* The symbols of a module, and the one that each name stands for. */
#ifndef ANALYSE_NAMES_H
#define ANALYSE_NAMES_H

#include <ptxkit/names.h>

#include "base/region.h"
#include "tree/module.h"

typedef uint32_t symbol_id; /* 0 is none */

typedef enum {
    SYMBOL_UNDEFINED, /* one for each such name in a function */
    SYMBOL_DOUBTFUL,  /* the same, but text that did not parse may have declared it */
    SYMBOL_VARIABLE,
    SYMBOL_SPECIAL,
    SYMBOL_FUNCTION,
    SYMBOL_LABEL,
    SYMBOL_CALL_PROTOTYPE,
    SYMBOL_CALL_TARGETS,
    SYMBOL_BRANCH_TARGETS,
    SYMBOL_SECTION_LABEL,
} symbol_kind;

typedef enum {
    ROLE_NONE,
    ROLE_INPUT,
    ROLE_RESULT,
    ROLE_KERNEL_INPUT
} parameter_role;

/* All that decides where a name may stand. It is compared as one number. */
typedef union {
    struct {
        uint8_t kind, space, type;
        uint8_t lanes : 3, is_array : 1, role : 2, is_kernel : 1, is_set : 1;
    };
    uint32_t bits;
} nature;

typedef struct {
    nature is;
    node_id node;       /* what declares it; for a special register, its number */
    uint32_t name;      /* in `spellings`; for a range, that of its stem */
    symbol_id earlier;  /* what had this name in the same scope already */
    symbol_id shadowed; /* what has it once the scope ends */
    union {
        uint32_t count;      /* of a range */
        symbol_id successor; /* of a label or function: L4 for L3, if a target range has both */
    };
    uint16_t depth; /* of its scope: 0 in the module */
    bool is_range : 1, is_definition : 1;
    bool is_used : 1, is_used_in_debug : 1; /* of a label */
} symbol;

/* What is known of one spelling. */
typedef struct {
    symbol_id single, range; /* the innermost with this name, and with this stem */
    symbol_id latest;        /* of any scope, also one that has ended */
    symbol_id in_section;
    uint32_t lowest_numbered; /* plus one, of the singles that were noted with this stem, or 0 */
    uint32_t pending;         /* the newest use that waits for a label */
    bool is_doubtful;
} binding;

struct ptxk_names {
    const ptxk_module *module;
    region memory;                  /* of the arrays below */
    symbol_id *symbol_of;           /* by node */
    size_t node_count, scope_edits; /* of the module, then */
    ARRAY(symbol) symbols;
    name_set spellings;
    ARRAY(binding) bindings; /* by spelling */
    size_t longest_stem;     /* of any range */
};

/* As ptxk_resolve, but leaves the names in debug information alone. */
ptxk_status ptxk_resolve_code(const ptxk_module *module, ptxk_names **names);

/* NULL if no name has been spelled so. */
static ALWAYS_INLINE binding *binding_of(const ptxk_names *names, ptxk_text spelling) {
    uint32_t number = name_set_find(&names->spellings, spelling);
    return number == NO_NAME ? NULL : &names->bindings.items[number];
}

static inline symbol *symbol_at(const ptxk_names *names, node_id name) {
    return &names->symbols.items[names->symbol_of[name]];
}

static inline bool is_defined(const symbol *self) {
    return self->is.kind > SYMBOL_DOUBTFUL;
}

/* Of the declarations that share a name in the module's scope, the one that counts. */
static inline symbol *definition_of(const ptxk_names *names, const symbol *any) {
    bool is_shared = !any->depth && !any->is_range &&
                     (any->is.kind == SYMBOL_VARIABLE || any->is.kind == SYMBOL_FUNCTION);
    return is_shared ? &names->symbols.items[names->bindings.items[any->name].single]
                     : (symbol *)any;
}

/* The length of a name without its trailing digits. */
static inline size_t stem_length(ptxk_text name) {
    size_t length = name.length;
    while (length > 1 && is_digit(name.data[length - 1]))
        length--;
    return length;
}

/* Those digits, modulo 2^32 as in ptxas. */
static inline uint32_t name_number(ptxk_text name, size_t stem) {
    uint32_t number = 0;
    for (size_t i = stem; i < name.length; i++)
        number = number * 10 + (uint32_t)(name.data[i] - '0');
    return number;
}

/* The symbols that a `name` or a `target_range` in a list of targets stands for. */
#define FOR_EACH_TARGET(each, names, target)                                                       \
    for (target_cursor each = ptxk_first_target(names, target); (each).left;                       \
         (each).symbol = (names)->symbols.items + (each).symbol->successor, (each).left--)

typedef struct {
    symbol *symbol;
    uint32_t left;
} target_cursor;

/* A range with a member missing gives one undefined symbol. */
target_cursor ptxk_first_target(const ptxk_names *names, node_id target);

/* After so many syntax errors, any name may have been declared in text that did not parse. */
static inline bool doubts_all(const ptxk_names *names) {
    return diagnostics_are_full(&names->module->diagnostics);
}

/* What the module's scope has under a name, or NULL. */
symbol *ptxk_find_global(const ptxk_names *names, ptxk_text name);

#endif
