#include "analyse/fold.h"

#include <math.h>

#include "lex/literal.h"
#include "tree/walk.h"

#define SIGN_BIT (UINT64_C(1) << 63)
#define QUIET_BIT (UINT64_C(1) << 51)
#define DEFAULT_NAN UINT64_C(0xfff8000000000000) /* ptxas's, whatever this processor makes */

/* In arithmetic, ptxas reads the 32 bits of a 0f literal as a double too. */
static double real_of(folded value) {
    double real = 0;
    memcpy(&real, &value.bits, sizeof real);
    return real;
}

static folded truth(bool holds) {
    return (folded){FOLDED_SIGNED, holds};
}

/* Of two NaNs, the payload of `a` is kept. */
static folded arithmetic_result(double real, folded a, folded b) {
    folded result = {FOLDED_DOUBLE, 0};
    memcpy(&result.bits, &real, sizeof real);
    if (isnan(real))
        result.bits = QUIET_BIT | (isnan(real_of(a))   ? a.bits
                                   : isnan(real_of(b)) ? b.bits
                                                       : DEFAULT_NAN);
    return result;
}

/* Unordered floats are neither less, equal nor greater. */
static folded compare(ptxk_operator operation, bool is_less, bool is_equal, bool is_greater) {
    switch (operation) {
    case PTXK_OPERATOR_LESS:
        return truth(is_less);
    case PTXK_OPERATOR_GREATER:
        return truth(is_greater);
    case PTXK_OPERATOR_LESS_EQUAL:
        return truth(is_less || is_equal);
    case PTXK_OPERATOR_GREATER_EQUAL:
        return truth(is_greater || is_equal);
    default:
        return truth(is_equal == (operation == PTXK_OPERATOR_EQUAL));
    }
}

static folded apply_to_floats(ptxk_operator operation, folded a, folded b) {
    double x = real_of(a);
    double y = real_of(b);
    switch (operation) {
    case PTXK_OPERATOR_PLUS:
        return arithmetic_result(x + y, b, a);
    case PTXK_OPERATOR_MINUS:
        return arithmetic_result(x - y, a, b);
    case PTXK_OPERATOR_TIMES:
        return arithmetic_result(x * y, b, a);
    case PTXK_OPERATOR_DIVIDE:
        return arithmetic_result(x / y, a, b);
    default:
        return compare(operation, x<y, x == y, x> y);
    }
}

static folded apply_to_integers(ptxk_operator operation, folded a, folded b) {
    folded_type common = a.type == FOLDED_UNSIGNED ? a.type : b.type;
    uint64_t x = a.bits;
    uint64_t y = b.bits;
    switch (operation) {
    case PTXK_OPERATOR_PLUS:
        return (folded){common, x + y};
    case PTXK_OPERATOR_MINUS:
        return (folded){common, x - y};
    case PTXK_OPERATOR_TIMES:
        return (folded){common, x * y};
    case PTXK_OPERATOR_DIVIDE:
        return (folded){common,
                        common == FOLDED_SIGNED ? (uint64_t)((int64_t)x / (int64_t)y) : x / y};
    case PTXK_OPERATOR_REMAINDER:
        return (folded){FOLDED_UNSIGNED, x % y};
    case PTXK_OPERATOR_SHIFT_LEFT:
        return (folded){a.type, x << y % 64};
    case PTXK_OPERATOR_SHIFT_RIGHT:
        return (folded){a.type,
                        a.type == FOLDED_SIGNED && x & SIGN_BIT ? ~(~x >> y % 64) : x >> y % 64};
    case PTXK_OPERATOR_BIT_AND:
        return (folded){common, x & y};
    case PTXK_OPERATOR_BIT_XOR:
        return (folded){common, x ^ y};
    case PTXK_OPERATOR_BIT_OR:
        return (folded){common, x | y};
    case PTXK_OPERATOR_AND:
        return truth(x && y);
    case PTXK_OPERATOR_OR:
        return truth(x || y);
    default: {
        uint64_t bias = common == FOLDED_SIGNED ? SIGN_BIT : 0;
        return compare(operation, (x ^ bias) < (y ^ bias), x == y, (x ^ bias) > (y ^ bias));
    }
    }
}

static bool refuse_float(ptxk_diagnostics *errors, node_id id, const char *what) {
    return REPORT(errors, CONSTANT_TYPE, id, "`%s` takes integers only", what);
}

static bool fold_binary(ptxk_diagnostics *errors, ptxk_node node, folded *a, folded b) {
    ptxk_operator operation = ptxk_binary_operator(node);
    if ((is_float(*a) || is_float(b)) && !ptxk_operator_takes_floats(operation))
        return refuse_float(errors, node.id, ptxk_operator_name(operation));
    if (is_float(*a) != is_float(b))
        return REPORT(errors, CONSTANT_TYPE, node.id, "`%s` cannot mix an integer and a float",
                      ptxk_operator_name(operation));
    bool divides = operation == PTXK_OPERATOR_DIVIDE || operation == PTXK_OPERATOR_REMAINDER;
    if (divides && (is_float(b) ? real_of(b) == 0 : b.bits == 0))
        return REPORT(errors, DIVISION_BY_ZERO, node.id, "division by zero");
    if (operation == PTXK_OPERATOR_DIVIDE && a->type == FOLDED_SIGNED && b.type == FOLDED_SIGNED &&
        a->bits == SIGN_BIT && b.bits == UINT64_MAX)
        return REPORT(errors, OVERFLOW, node.id, "the quotient does not fit in 64 bits");
    *a = (is_float(b) ? apply_to_floats : apply_to_integers)(operation, *a, b);
    return true;
}

static bool fold_unary(ptxk_diagnostics *errors, ptxk_node node, folded *value) {
    ptxk_operator operation = ptxk_unary_operator(node);
    if (is_float(*value) && !ptxk_operator_takes_floats(operation))
        return refuse_float(errors, node.id, ptxk_operator_name(operation));
    if (operation == PTXK_OPERATOR_NOT)
        *value = truth(!value->bits);
    else if (operation == PTXK_OPERATOR_COMPLEMENT)
        *value = (folded){FOLDED_UNSIGNED, ~value->bits};
    else if (operation == PTXK_OPERATOR_MINUS)
        *value = is_float(*value) ? (folded){FOLDED_DOUBLE, value->bits ^ SIGN_BIT}
                                  : (folded){value->type, -value->bits};
    return true;
}

static bool fold_cast(ptxk_diagnostics *errors, ptxk_node node, folded *value) {
    ptxk_type type = ptxk_cast_type(node);
    if (type != PTXK_TYPE_S64 && type != PTXK_TYPE_U64)
        return REPORT(errors, CONSTANT_TYPE, node.id, "the only casts are `(.s64)` and `(.u64)`");
    if (is_float(*value))
        return refuse_float(errors, node.id, type == PTXK_TYPE_S64 ? "(.s64)" : "(.u64)");
    value->type = type == PTXK_TYPE_S64 ? FOLDED_SIGNED : FOLDED_UNSIGNED;
    return true;
}

bool ptxk_mask_byte(ptxk_diagnostics *errors, node_id mask, int *byte) {
    uint64_t bits = ptxk_mask_bits(handle_of(errors->module, mask));
    for (*byte = 0; *byte < 8; ++*byte)
        if (bits == UINT64_C(0xff) << 8 * *byte)
            return true;
    return REPORT(errors, INITIALIZER, mask, "a mask must be one whole byte, such as 0xff00");
}

static bool fold_mask(ptxk_diagnostics *errors, node_id id, folded *value) {
    int byte = 0;
    if (is_float(*value))
        return refuse_float(errors, id, "0xff(...)");
    if (!ptxk_mask_byte(errors, id, &byte))
        return false;
    *value = (folded){FOLDED_UNSIGNED, value->bits >> 8 * byte & 0xff};
    return true;
}

static bool fold_leaf(ptxk_diagnostics *errors, node_id id, folded *value) {
    ptxk_text text = node_text(errors->module, id);
    ptxk_kind kind = kind_of(errors->module, id);
    bool overflows = false;
    if (kind == PTXK_KIND_FLOAT_LITERAL) {
        float_literal literal = ptxk_read_float(text);
        *value = (folded){literal.is_single ? FOLDED_SINGLE : FOLDED_DOUBLE, literal.bits};
        overflows = literal.overflows;
    } else if (kind == PTXK_KIND_INTEGER_LITERAL ||
               (kind == PTXK_KIND_INTEGER_RUN && !memchr(text.data, ',', text.length))) {
        integer_literal literal = ptxk_read_integer(text);
        *value = (folded){literal.is_unsigned ? FOLDED_UNSIGNED : FOLDED_SIGNED, literal.value};
        overflows = literal.overflows;
    } else {
        return REPORT(errors, CONSTANT_TYPE, id, "`%s` is not a constant", EXCERPT(text));
    }
    return !overflows || REPORT(errors, OVERFLOW, id, "`%s` is out of range", EXCERPT(text));
}

static size_t operand_count(ptxk_kind kind) {
    switch (kind) {
    case PTXK_KIND_CONDITIONAL:
        return 3;
    case PTXK_KIND_BINARY:
        return 2;
    case PTXK_KIND_UNARY:
    case PTXK_KIND_CAST:
    case PTXK_KIND_PARENTHESIZED:
    case PTXK_KIND_MASK:
        return 1;
    default:
        return 0;
    }
}

/* The result takes the place of the first of the node's operands. */
static bool fold_node(ptxk_diagnostics *errors, ptxk_node node, folded *operands) {
    switch (ptxk_node_kind(node)) {
    case PTXK_KIND_CONDITIONAL:
        if (is_float(operands[0]) || is_float(operands[1]) || is_float(operands[2]))
            return refuse_float(errors, node.id, "?:");
        operands[0] = operands[operands[0].bits ? 1 : 2];
        return true;
    case PTXK_KIND_BINARY:
        return fold_binary(errors, node, operands, operands[1]);
    case PTXK_KIND_UNARY:
        return fold_unary(errors, node, operands);
    case PTXK_KIND_CAST:
        return fold_cast(errors, node, operands);
    case PTXK_KIND_MASK:
        return fold_mask(errors, node.id, operands);
    default:
        return true;
    }
}

static bool fold_tree(ptxk_diagnostics *errors, node_id expression, folded *value) {
    const ptxk_module *module = errors->module;
    ARRAY(folded) stack = {0};
    if (!ARRAY_RESERVE(&module->allocator, stack, 1)) {
        errors->lacks_memory = true;
        return false;
    }
    bool is_fine = true;
    for (ptxk_walk walk = walk_begin(handle_of(module, expression)); is_fine && walk_next(&walk);) {
        size_t count = operand_count(ptxk_node_kind(walk.node));
        if (!count) {
            walk.is_entering = false;
            errors->lacks_memory |= !ARRAY_RESERVE(&module->allocator, stack, 1);
            is_fine = !errors->lacks_memory &&
                      fold_leaf(errors, walk.node.id, &stack.items[stack.count++]);
        } else if (!walk.is_entering) {
            stack.count -= count - 1;
            is_fine = fold_node(errors, walk.node, &ARRAY_LAST(stack));
        }
    }
    if (is_fine)
        *value = stack.items[0];
    ptxk_release_memory(&module->allocator, stack.items);
    return is_fine;
}

bool ptxk_fold(ptxk_diagnostics *errors, node_id expression, folded *value) {
    const ptxk_module *module = errors->module;
    size_t count = operand_count(kind_of(module, expression));
    *value = (folded){0};
    if (!count)
        return fold_leaf(errors, expression, value);
    node_id only = last_child_of(module, expression); /* `-1` is common, and needs no stack */
    if (kind_of(module, expression) == PTXK_KIND_UNARY && !operand_count(kind_of(module, only)))
        return fold_leaf(errors, only, value) &&
               fold_unary(errors, handle_of(module, expression), value);
    return fold_tree(errors, expression, value);
}

bool ptxk_fold_integer(ptxk_diagnostics *errors, node_id expression, uint64_t *value) {
    folded result;
    if (!ptxk_fold(errors, expression, &result))
        return false;
    *value = result.bits;
    return !is_float(result) || REPORT(errors, CONSTANT_TYPE, expression, "an integer is needed");
}

static uint32_t narrow(folded value) {
    enum {
        EXTRA_FRACTION_BITS = 29
    };
    if (value.type == FOLDED_SINGLE)
        return (uint32_t)value.bits;
    if (isnan(real_of(value))) /* keeps the sign and the top of the payload */
        return (uint32_t)(value.bits >> 32 & 0x80000000U) | 0x7fc00000U |
               (uint32_t)(value.bits >> EXTRA_FRACTION_BITS & 0x3fffffU);
    float single = (float)real_of(value);
    uint32_t bits = 0;
    memcpy(&bits, &single, sizeof bits);
    return bits;
}

bool ptxk_convert(ptxk_diagnostics *errors, node_id at, folded value, ptxk_type type,
                  uint64_t *bits) {
    bool is_real_type = type == PTXK_TYPE_F32 || type == PTXK_TYPE_F64;
    if (!ptxk_type_is_declarable(type) || ptxk_type_is_opaque(type) ||
        (ptxk_type_is_float(type) && !is_real_type))
        return REPORT(errors, CONSTANT_TYPE, at, "`%s` takes no constant", ptxk_type_name(type));
    if (!ptxk_type_is_untyped(type) && is_float(value) != is_real_type)
        return REPORT(errors, CONSTANT_TYPE, at, "`%s` takes %s", ptxk_type_name(type),
                      is_real_type ? "a float such as `1.0`, not an integer"
                                   : "an integer, not a float");
    int width = ptxk_type_bits(type);
    *bits = type == PTXK_TYPE_PRED           ? value.bits != 0
            : is_float(value) && width == 32 ? narrow(value)
            : width < 64                     ? value.bits & ((UINT64_C(1) << width) - 1)
                                             : value.bits;
    return true;
}

ptxk_status ptxk_evaluate(ptxk_node expression, ptxk_type type, ptxk_constant *result,
                          ptxk_diagnostics **errors) {
    *result = (ptxk_constant){type, 0};
    if (!expression.id || !ptxk_type_name(type))
        return refuse_arguments(errors);
    ptxk_diagnostics found = {.module = expression.module};
    folded value;
    if (ptxk_fold(&found, expression.id, &value))
        ptxk_convert(&found, expression.id, value, type, &result->bits);
    return ptxk_diagnostics_conclude(&found, errors);
}
