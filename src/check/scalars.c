/* Operands that are one value: registers, constants and parts of registers. */
#include "check/operands.h"

#define SELECTS                                                                                    \
    (TRAIT(SELECT_PART) | TRAIT(SELECT_HALVES) | TRAIT(MASK_HALVES) | TRAIT(SELECT_BYTES) |        \
     TRAIT(MASK_BYTES))

bool ptxk_type_fits(ptxk_type wanted, ptxk_type actual, bool may_be_wider) {
    if (wanted == actual || wanted == PTXK_TYPE_PRED || actual == PTXK_TYPE_PRED)
        return wanted == actual;
    int excess = ptxk_type_bits(actual) - ptxk_type_bits(wanted);
    if (!ptxk_type_is_declarable(wanted))
        return !excess && ptxk_type_is_untyped(actual);
    if (excess < 0 || (excess && !may_be_wider))
        return false;
    return ptxk_type_is_untyped(wanted) || ptxk_type_is_untyped(actual) ||
           (is_integer(wanted) && is_integer(actual));
}

bool ptxk_register_type_fits(const attempt *self, const variant *wanted, ptxk_type actual) {
    ptxk_type type = word_number(self->read, wanted->type);
    if (actual == PTXK_TYPE_F16X2 && is_integer(type) && has_own_type(wanted))
        actual = PTXK_TYPE_B32;
    return ptxk_type_fits(type, actual, wanted->traits & TRAIT(WIDE)) &&
           (!(wanted->traits & TRAIT(UNTYPED)) || ptxk_type_is_untyped(actual));
}

bool ptxk_constant_fits(ptxk_type wanted, folded value) {
    if (!is_float(value))
        return wanted == PTXK_TYPE_PRED ||
               (is_integer_like(wanted) && ptxk_type_is_declarable(wanted));
    return wanted == PTXK_TYPE_F32 || wanted == PTXK_TYPE_F64 ||
           wanted == (value.type == FOLDED_SINGLE ? PTXK_TYPE_B32 : PTXK_TYPE_B64);
}

bool ptxk_is_constant(const ptxk_module *module, node_id operand) {
    ptxk_kind kind = kind_of(module, operand);
    if (kind == PTXK_KIND_UNARY)
        kind = kind_of(module, last_child_of(module, operand));
    return kind == PTXK_KIND_INTEGER_LITERAL || kind == PTXK_KIND_FLOAT_LITERAL ||
           kind == PTXK_KIND_UNARY || kind == PTXK_KIND_BINARY || kind == PTXK_KIND_CONDITIONAL ||
           kind == PTXK_KIND_CAST || kind == PTXK_KIND_PARENTHESIZED;
}

static bool fold_value(attempt *self, node_id operand, folded *value) {
    self->checker->is_particular = true;
    self->has_reported = !ptxk_fold(&self->checker->errors, operand, value);
    return !self->has_reported;
}

/* For an operand whose value does not matter: most literals are not read. */
static bool fold_type(attempt *self, node_id operand, folded *value) {
    bool is_negated = ptxk_unary_operator(handle_of(self->module, operand)) == PTXK_OPERATOR_MINUS;
    node_id literal = is_negated ? last_child_of(self->module, operand) : operand;
    value->bits = 0;
    return is_plain_literal(self->module, literal, &value->type) ||
           fold_value(self, operand, value);
}

bool ptxk_fold_operand(attempt *self, const variant *wanted, node_id operand, folded *value) {
    bool has_limits = wanted->ranges.count || wanted->traits & TRAIT(POWER_OF_TWO);
    return (has_limits ? fold_value : fold_type)(self, operand, value);
}

bool ptxk_fit_offset(attempt *self, node_id offset) {
    folded value;
    return !offset || (fold_type(self, offset, &value) &&
                       (!is_float(value) ||
                        REFUSE(AT_VALUE, OPERAND_TYPE, offset, "an integer is needed here")));
}

/* 0xffffffff is -1, as it is in a register. */
static bool is_in_ranges(slice ranges, int64_t value) {
    value = value == (uint32_t)value ? (int32_t)value : value;
    FOR_EACH_IN (range, ptxk_value_ranges, ranges)
        if (range->low > range->high ? value % range->step == 0
                                     : range->low <= value && value <= range->high &&
                                           (value - range->low) % range->step == 0)
            return true;
    return false;
}

bool ptxk_fit_range(attempt *self, const variant *wanted, node_id operand, folded value) {
    if (wanted->traits & TRAIT(POWER_OF_TWO) && value.bits & (value.bits - 1))
        return REFUSE(AT_VALUE, OPERAND_RANGE, operand, "a power of two is needed here");
    if (!wanted->ranges.count ||
        (!is_float(value) && is_in_ranges(wanted->ranges, (int64_t)value.bits)))
        return true;
    phrase allowed = {0};
    ptxk_add_ranges(&allowed, wanted->ranges);
    return REFUSE(AT_VALUE, OPERAND_RANGE, operand, "`%s` is out of range; it must be %s",
                  SHOWN(operand), allowed.text);
}

static bool fit_constant(attempt *self, const variant *wanted, unsigned access, node_id operand) {
    ptxk_type type = word_number(self->read, wanted->type);
    folded value;
    if (!ptxk_fold_operand(self, wanted, operand, &value))
        return false;
    if (access & OPERAND_WRITTEN || wanted->traits & (TRAIT(REGISTER) | TRAIT(NEGATED)))
        return REFUSE(AT_KIND, OPERAND, operand, "a register is needed here, not a constant");
    if (!ptxk_constant_fits(type, value))
        return REFUSE(AT_TYPE, OPERAND_TYPE, operand, "`%s` is %s; `%s` is needed", SHOWN(operand),
                      !is_float(value)              ? "an integer"
                      : value.type == FOLDED_SINGLE ? "a float of 32 bits"
                                                    : "a float of 64 bits",
                      ptxk_type_name(type));
    return ptxk_fit_range(self, wanted, operand, value);
}

/* A function may be called from a kernel that has it. */
static bool may_have_cta_memory(const attempt *self) {
    ptxk_node function = node_of(self->checker, self->checker->function);
    PTXK_FOR_EACH (each, ptxk_function_directives(function))
        if (ptxk_text_is(ptxk_directive_name(each), ".minperctamemory"))
            return true;
    return !ptxk_function_is_kernel(function);
}

static bool fit_special(attempt *self, const variant *wanted, unsigned access, node_id name) {
    ptxk_special_register special = symbol_named(self, name)->node;
    self->checker->is_particular = true;
    if (access & OPERAND_WRITTEN)
        return REFUSE(AT_KIND, OPERAND, name, "the special register `%s` cannot be written",
                      SHOWN(name));
    if (!(wanted->traits & TRAIT(SPECIAL)))
        return REFUSE(AT_KIND, OPERAND, name, "`%s` must be read with `mov` first", SHOWN(name));
    if (ptxk_type_is_float(word_number(self->read, wanted->type)))
        return REFUSE(AT_TYPE, OPERAND_TYPE, name, "`%s` cannot be read as a float", SHOWN(name));
    if (ptxk_special_register_needs_cta_memory(special) && !may_have_cta_memory(self))
        return REFUSE(AT_VALUE, OPERAND, name, "`%s` is only for a kernel with `.minperctamemory`",
                      SHOWN(name));
    ptxk_version since = ptxk_special_register_since(special);
    ptxk_target oldest = ptxk_special_register_oldest_target(special);
    if (ptxk_is_plainly_allowed(self->checker, since, 0, oldest))
        return true;
    gate needed = ptxk_gate_of(since, 0, oldest);
    return ptxk_need_gate(self, name, &needed);
}

static bool fit_type(attempt *self, const variant *wanted, node_id name) {
    const symbol *found = symbol_named(self, name);
    ptxk_type type = word_number(self->read, wanted->type);
    ptxk_type actual = found->is.type;
    self->checker->is_particular |= found->is.kind == SYMBOL_SPECIAL;
    if (found->is.kind == SYMBOL_SPECIAL && ptxk_special_register_was_narrower(found->node) &&
        ptxk_type_bits(type) >= 16 && ptxk_type_bits(type) < ptxk_type_bits(actual) &&
        is_integer_like(type))
        return true;
    return ptxk_register_type_fits(self, wanted, actual) ||
           REFUSE_SYMBOL(AT_TYPE, OPERAND_TYPE, name, found, "`%s` is `%s`; `%s` is needed",
                         SHOWN(name), ptxk_type_name(found->is.type), ptxk_type_name(type));
}

bool ptxk_fit_register(attempt *self, const variant *wanted, unsigned access, node_id name,
                       unsigned lanes) {
    const symbol *found = symbol_named(self, name);
    if (found->is.space != PTXK_SPACE_REG && found->is.kind != SYMBOL_SPECIAL)
        return REFUSE_SYMBOL(AT_KIND, OPERAND, name, found, "`%s` is not a register", SHOWN(name));
    if (wanted->traits & TRAIT(CONSTANT))
        return REFUSE(AT_KIND, OPERAND, name, "a constant is needed here");
    if (found->is.kind == SYMBOL_SPECIAL && !fit_special(self, wanted, access, name))
        return false;
    if (found->is.lanes != lanes)
        return REFUSE_SYMBOL(AT_KIND, OPERAND, name, found, "`%s` has %u elements; %u %s needed",
                             SHOWN(name), found->is.lanes, lanes, lanes == 1 ? "is" : "are");
    return fit_type(self, wanted, name);
}

node_id ptxk_component_base(attempt *self, node_id selection) {
    node_id name = last_child_of(self->module, selection);
    ptxk_text selector = ptxk_selection_selector(handle_of(self->module, selection));
    const symbol *found = symbol_named(self, name);
    const char *letters = "xyzwrgba";
    const char *letter = selector.length == 2 ? strchr(letters, selector.data[1]) : NULL;
    if (found->is.lanes < 2)
        return REFUSE_SYMBOL(AT_KIND, OPERAND, selection, found, "`%s` is not a vector",
                             SHOWN(name));
    if (!letter || (letter - letters) % 4 >= found->is.lanes)
        return REFUSE_SYMBOL(AT_KIND, OPERAND, selection, found, "`%s` has no component `%s`",
                             SHOWN(name), EXCERPT(selector));
    return name;
}

/* The video instructions' `.b0`, `.h10` or `.b7654`. */
static bool is_selector(ptxk_text selector, uint32_t traits) {
    bool of_halves = selector.data[1] == 'h';
    bool is_mask = traits & (TRAIT(MASK_HALVES) | TRAIT(MASK_BYTES));
    size_t parts = of_halves ? 2 : 4;
    size_t count = selector.length - 2;
    uint32_t kinds = of_halves ? TRAIT(SELECT_HALVES) | TRAIT(MASK_HALVES)
                               : TRAIT(SELECT_BYTES) | TRAIT(MASK_BYTES);
    if ((!of_halves && selector.data[1] != 'b') || !count ||
        (traits & TRAIT(SELECT_PART) ? count != 1
                                     : !(traits & kinds) || (!is_mask && count != parts)))
        return false;
    size_t limit = is_mask || traits & TRAIT(SELECT_PART) ? parts : 2 * parts;
    for (size_t i = 2; i < selector.length; i++) {
        size_t digit = (size_t)(selector.data[i] - '0');
        if (digit >= limit)
            return false;
        limit = is_mask ? digit : limit;
    }
    return true;
}

static bool fit_selection(attempt *self, const variant *wanted, unsigned access,
                          node_id selection) {
    node_id name = last_child_of(self->module, selection);
    if (wanted->traits & SELECTS) {
        ptxk_text selector = ptxk_selection_selector(handle_of(self->module, selection));
        return ptxk_fit_register(self, wanted, access, name, 1) &&
               (is_selector(selector, wanted->traits) ||
                REFUSE(AT_VALUE, OPERAND, selection, "this operand takes no `%s`",
                       EXCERPT(selector)));
    }
    return ptxk_component_base(self, selection) &&
           ptxk_fit_register(self, wanted, access, name, symbol_named(self, name)->is.lanes);
}

static bool fit_negation(attempt *self, const variant *wanted, unsigned access, node_id unary) {
    bool is_logical = ptxk_unary_operator(handle_of(self->module, unary)) == PTXK_OPERATOR_NOT;
    if (access & OPERAND_WRITTEN ||
        (is_logical ? word_number(self->read, wanted->type) != PTXK_TYPE_PRED
                    : !(wanted->traits & (TRAIT(NEGATABLE) | TRAIT(NEGATED)))))
        return REFUSE(AT_KIND, OPERAND, unary, "this operand cannot be negated");
    variant plain = *wanted;
    plain.traits &= ~TRAIT(NEGATED);
    return ptxk_fit_scalar(self, &plain, access, last_child_of(self->module, unary));
}

/* ptxas takes `name+1` for most sources. For the instruction's own type it then ignores widths. */
static bool fit_displacement(attempt *self, const variant *wanted, unsigned access, node_id sum) {
    node_id name = first_child_of(self->module, sum);
    const symbol *found = symbol_named(self, name);
    ptxk_type type = word_number(self->read, wanted->type);
    if (access & OPERAND_WRITTEN || wanted->traits & (TRAIT(CONSTANT) | TRAIT(REGISTER) | SELECTS))
        return REFUSE(AT_KIND, OPERAND, sum, "a %s is needed here",
                      wanted->traits & TRAIT(CONSTANT) ? "constant" : "register");
    if (!ptxk_fit_offset(self, last_child_of(self->module, sum)))
        return false;
    if (found->is.space != PTXK_SPACE_REG && found->is.kind != SYMBOL_SPECIAL)
        return ptxk_fit_address_of(self, wanted, name);
    bool is_same_class = ptxk_type_is_untyped(type) || ptxk_type_is_untyped(found->is.type) ||
                         is_integer(type) == is_integer(found->is.type);
    return (has_own_type(wanted) && is_same_class && found->is.lanes == 1 &&
            (type == PTXK_TYPE_PRED) == (found->is.type == PTXK_TYPE_PRED)) ||
           fit_type(self, wanted, name);
}

/* A function passes for any source of the instruction's own type. */
static bool fit_name(attempt *self, const variant *wanted, unsigned access, node_id name) {
    nature is = symbol_named(self, name)->is;
    if (access == OPERAND_READ && is.space != PTXK_SPACE_REG && is.kind != SYMBOL_SPECIAL) {
        if (wanted->traits & TRAIT(SYMBOL))
            return ptxk_fit_address_of(self, wanted, name);
        if (is.kind == SYMBOL_FUNCTION && has_own_type(wanted) &&
            !(wanted->traits & (TRAIT(CONSTANT) | TRAIT(REGISTER))))
            return true;
    }
    return ptxk_fit_register(self, wanted, access, name, 1);
}

bool ptxk_fit_scalar(attempt *self, const variant *wanted, unsigned access, node_id operand) {
    ptxk_kind kind = kind_of(self->module, operand);
    if (kind != PTXK_KIND_NAME && ptxk_is_constant(self->module, operand))
        return fit_constant(self, wanted, access, operand);
    if (UNLIKELY(wanted->traits & TRAIT(NEGATED)) && kind != PTXK_KIND_UNARY)
        return REFUSE(AT_SHAPE, OPERAND, operand, "this operand must be negated");
    switch (kind) {
    case PTXK_KIND_NAME:
        return fit_name(self, wanted, access, operand);
    case PTXK_KIND_SELECTION:
        return fit_selection(self, wanted, access, operand);
    case PTXK_KIND_UNARY:
        return fit_negation(self, wanted, access, operand);
    case PTXK_KIND_DISPLACEMENT:
        return fit_displacement(self, wanted, access, operand);
    case PTXK_KIND_SINK:
        return wanted->traits & TRAIT(SINK) ||
               REFUSE(AT_KIND, OPERAND, operand, "this result cannot be thrown away");
    case PTXK_KIND_INDEXING:
        if (access == OPERAND_READ && wanted->traits & TRAIT(SYMBOL))
            return ptxk_fit_index(self, operand) &&
                   ptxk_fit_address_of(self, wanted, first_child_of(self->module, operand));
        /* fall through */
    default:
        return REFUSE(AT_SHAPE, OPERAND, operand, "a single %s is needed here",
                      access & OPERAND_WRITTEN ? "register" : "value");
    }
}
