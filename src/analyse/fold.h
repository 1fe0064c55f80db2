/* Evaluating constant expressions. A function that returns false has reported why. */
#ifndef ANALYSE_FOLD_H
#define ANALYSE_FOLD_H

#include <ptxkit/constant.h>

#include "lex/literal.h"
#include "tree/module.h"

typedef enum {
    FOLDED_SIGNED,
    FOLDED_UNSIGNED,
    FOLDED_DOUBLE,
    FOLDED_SINGLE, /* a 0f literal that no operator has touched */
} folded_type;

typedef struct {
    folded_type type;
    uint64_t bits;
} folded;

static inline bool is_float(folded value) {
    return value.type >= FOLDED_DOUBLE;
}

/* True for most literals: their type shows at a glance, and they cannot overflow. */
static inline bool is_plain_literal(const ptxk_module *module, node_id id, folded_type *type) {
    const node_record *record = record_of(module, id);
    *type = FOLDED_SIGNED;
    if (record->kind != PTXK_KIND_FLOAT_LITERAL)
        return record->kind == PTXK_KIND_INTEGER_LITERAL &&
               record->range.end - record->range.start <= SAFE_DIGITS;
    char letter = node_text(module, id).data[1];
    *type = letter == 'f' ? FOLDED_SINGLE : FOLDED_DOUBLE;
    return letter == 'f' || letter == 'd';
}

bool ptxk_fold(ptxk_diagnostics *errors, node_id expression, folded *value);

/* The same, but it must be an integer. */
bool ptxk_fold_integer(ptxk_diagnostics *errors, node_id expression, uint64_t *value);

/* Which byte a `mask` node takes. */
bool ptxk_mask_byte(ptxk_diagnostics *errors, node_id mask, int *byte);

/* The bits that a variable of `type` stores for a value. `at` is where errors are shown. */
bool ptxk_convert(ptxk_diagnostics *errors, node_id at, folded value, ptxk_type type,
                  uint64_t *bits);

#endif
