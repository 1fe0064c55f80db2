/* Fitting operands to a form. Forms are tried in silence. If none fits they are tried again, and
   the complaint that got furthest is the error. */
#ifndef CHECK_OPERANDS_H
#define CHECK_OPERANDS_H

#include "check/checker.h"

/* How far into an operand a mismatch is. */
typedef enum {
    AT_SHAPE = 1,
    AT_KIND,
    AT_TYPE,
    AT_VALUE,
    DEPTH_LIMIT
} mismatch_depth;

typedef struct {
    int progress;
    ptxk_code code;
    node_id at;
    phrase message;
    const symbol *subject; /* if there is one, the help says where it is declared */
} complaint;

typedef struct {
    checker *checker;
    const ptxk_module *module;
    node_id instruction;
    const reading *read;
    int position;        /* of the operand, from 1 */
    complaint *furthest; /* NULL while it is silent */
    bool has_reported;   /* an error that holds whatever the form, so the attempt is over */

    gate needed; /* by the operands */
    node_id gated;
} attempt;

/* Whether this is the furthest complaint yet; if so, its message is to follow. */
bool ptxk_begin_complaint(attempt *self, mismatch_depth depth, ptxk_code code, node_id at,
                          const symbol *subject);

/* These are false. */
#define REFUSE_SYMBOL(depth, code, at, subject, ...)                                               \
    (self->furthest && ptxk_begin_complaint(self, depth, PTXK_CODE_##code, at, subject) &&         \
     (ptxk_add(&self->furthest->message, __VA_ARGS__), false))
#define REFUSE(depth, code, at, ...) REFUSE_SYMBOL(depth, code, at, NULL, __VA_ARGS__)

static inline const symbol *symbol_named(const attempt *self, node_id name) {
    return symbol_at(self->checker->names, name);
}

static inline bool is_integer(ptxk_type type) {
    return ptxk_type_is_signed(type) || ptxk_type_is_unsigned(type);
}

static inline bool is_integer_like(ptxk_type type) {
    return is_integer(type) || ptxk_type_is_untyped(type);
}

/* ptxas is laxer with an operand whose type the mnemonic names than with one of a fixed type. */
static inline bool has_own_type(const variant *wanted) {
    return wanted->type.slot != NO_SLOT;
}

/* operands.c */
bool ptxk_fit_operands(attempt *self, const uint16_t *formals, size_t count, size_t spare,
                       node_id first);
bool ptxk_fit_vector(attempt *self, const variant *wanted, unsigned access, node_id operand);

/* These two are true. */
bool ptxk_need_gate(attempt *self, node_id at, const gate *needed);
bool ptxk_need_feature(attempt *self, node_id at, ptxk_feature feature);

/* scalars.c */
bool ptxk_type_fits(ptxk_type wanted, ptxk_type actual, bool may_be_wider);
bool ptxk_register_type_fits(const attempt *self, const variant *wanted, ptxk_type actual);
bool ptxk_constant_fits(ptxk_type wanted, folded value);
bool ptxk_is_constant(const ptxk_module *module, node_id operand);
/* The bits are 0 if `wanted` has no limits. */
bool ptxk_fold_operand(attempt *self, const variant *wanted, node_id operand, folded *value);
bool ptxk_fit_range(attempt *self, const variant *wanted, node_id operand, folded value);
bool ptxk_fit_offset(attempt *self, node_id offset);
bool ptxk_fit_register(attempt *self, const variant *wanted, unsigned access, node_id name,
                       unsigned lanes);
bool ptxk_fit_scalar(attempt *self, const variant *wanted, unsigned access, node_id operand);

/* The `name` of `v` or of `v.x`, or 0 after a refusal. */
node_id ptxk_component_base(attempt *self, node_id selection);

/* addresses.c */
bool ptxk_fit_address(attempt *self, const variant *wanted, node_id operand);
bool ptxk_fit_pointer_width(attempt *self, node_id at, const symbol *subject, ptxk_type type);
bool ptxk_fit_address_of(attempt *self, const variant *wanted, node_id name);
bool ptxk_fit_index(attempt *self, node_id indexing);

#endif
