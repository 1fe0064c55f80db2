/* Lists of operands, their variants, pairs and vectors. */
#include "check/operands.h"

bool ptxk_begin_complaint(attempt *self, mismatch_depth depth, ptxk_code code, node_id at,
                          const symbol *subject) {
    int progress = self->position * DEPTH_LIMIT + (int)depth;
    if (progress <= self->furthest->progress)
        return false;
    *self->furthest = (complaint){progress, code, at, {0}, subject};
    return true;
}

bool ptxk_need_gate(attempt *self, node_id at, const gate *needed) {
    if (!ptxk_is_settled(self->checker, needed)) {
        narrow_gate(&self->needed, needed);
        self->gated = at;
    }
    return true;
}

bool ptxk_need_feature(attempt *self, node_id at, ptxk_feature feature) {
    gate needed = ptxk_gate_of(ptxk_feature_since(feature), ptxk_feature_until(feature),
                               ptxk_feature_oldest_target(feature));
    return ptxk_need_gate(self, at, &needed);
}

/* What the elements of a vector have in common. */
typedef struct {
    ptxk_type type;     /* of its registers; untyped if they differ */
    ptxk_type previous; /* the flavor of the last element */
    node_id first_register;
    unsigned count;
} element_summary;

static ptxk_type untyped_like(ptxk_type type) {
    ptxk_type found = PTXK_TYPE_B8;
    while (found < PTXK_TYPE_B128 && ptxk_type_bits(found) < ptxk_type_bits(type))
        found++;
    return found;
}

/* One type for all integers and one for all plain floats. Bits, which go with any, have none. */
static ptxk_type flavor_of(ptxk_type type) {
    if (ptxk_type_is_untyped(type))
        return PTXK_TYPE_UNKNOWN;
    if (is_integer(type))
        return PTXK_TYPE_U64;
    return ptxk_type_is_float(type) && type != PTXK_TYPE_F16X2 ? PTXK_TYPE_F64 : type;
}

/* ptxas compares only neighbors. The index of a layer is an integer, whatever follows it. */
static bool add_flavor(attempt *self, const variant *wanted, node_id element, ptxk_type flavor,
                       element_summary *all) {
    bool is_layer = wanted->traits & TRAIT(LAYERED) && all->count == 1;
    ptxk_type previous = is_layer ? PTXK_TYPE_U64 : all->previous;
    all->previous = is_layer ? PTXK_TYPE_UNKNOWN : flavor;
    return !flavor || !previous || flavor == previous ||
           REFUSE_SYMBOL(AT_TYPE, OPERAND_TYPE, element,
                         is_defined(symbol_named(self, element)) ? symbol_named(self, element)
                                                                 : NULL,
                         is_layer ? "`%s` is the index of a layer, and must be an integer"
                                  : "`%s` is not of the same kind as the element before it",
                         SHOWN(element));
}

static bool add_register(attempt *self, const variant *wanted, unsigned access, node_id element,
                         element_summary *all) {
    bool is_component = kind_of(self->module, element) == PTXK_KIND_SELECTION;
    node_id name = is_component ? ptxk_component_base(self, element) : element;
    if (!name)
        return false;
    const symbol *found = symbol_named(self, name);
    ptxk_type type = found->is.type;
    variant own = {.type = {NO_SLOT, type}, .traits = TRAIT(SPECIAL)};
    if ((found->is.space != PTXK_SPACE_REG || found->is.lanes > 1) &&
        !ptxk_fit_register(self, &own, access, name, is_component ? found->is.lanes : 1))
        return false;
    if (!all->type) {
        all->type = type;
        all->first_register = name;
    } else if (type != all->type) {
        if (ptxk_type_bits(type) != ptxk_type_bits(all->type))
            return REFUSE_SYMBOL(AT_TYPE, OPERAND_TYPE, element, found,
                                 "`%s` is `%s`, but the elements before it have %d bits",
                                 SHOWN(element), ptxk_type_name(type), ptxk_type_bits(all->type));
        all->type = untyped_like(type);
    }
    return add_flavor(self, wanted, element, flavor_of(type), all);
}

static bool add_element(attempt *self, const variant *wanted, unsigned access, node_id element,
                        element_summary *all) {
    ptxk_kind kind = kind_of(self->module, element);
    all->count++;
    if (kind == PTXK_KIND_NAME || kind == PTXK_KIND_SELECTION)
        return add_register(self, wanted, access, element, all);
    if (kind == PTXK_KIND_SINK)
        return (access == OPERAND_WRITTEN ? !(wanted->traits & TRAIT(REGISTER))
                                          : wanted->traits & TRAIT(SINK)) ||
               REFUSE(AT_KIND, OPERAND, element, "this element cannot be `_`");
    variant plain = *wanted;
    plain.traits &= ~TRAIT(REGISTER);
    if ((access & OPERAND_WRITTEN || wanted->traits & TRAIT(REGISTER)) &&
        !ptxk_fit_scalar(self, &plain, access, element))
        return false;
    folded value;
    return ptxk_fold_operand(self, wanted, element, &value) &&
           ptxk_fit_range(self, wanted, element, value) &&
           add_flavor(self, wanted, element, is_float(value) ? PTXK_TYPE_F64 : PTXK_TYPE_U64, all);
}

/* Constants that have no register among them are always held to the type of the vector. */
static bool fit_constants(attempt *self, const variant *wanted, unsigned access, node_id vector) {
    bool has_constant = false;
    FOR_EACH_CHILD (element, self->module, vector) {
        if (kind_of(self->module, element) == PTXK_KIND_SINK)
            continue;
        if (!ptxk_fit_scalar(self, wanted, access, element))
            return false;
        has_constant = true;
    }
    return has_constant || REFUSE(AT_TYPE, OPERAND, vector, "the vector needs a register");
}

static bool is_long_enough(const variant *wanted, unsigned length, unsigned actual) {
    return actual == length ||
           (wanted->traits & TRAIT(PADDED) && actual > length && (actual == 2 || actual == 4));
}

static bool fit_without_braces(attempt *self, const variant *wanted, unsigned access,
                               node_id operand, unsigned length) {
    unsigned lanes = symbol_named(self, operand)->is.lanes;
    if (lanes > 1 && !(wanted->traits & TRAIT(LISTED)))
        return ptxk_fit_register(self, wanted, access, operand,
                                 is_long_enough(wanted, length, lanes) ? lanes : length);
    if (is_lone_element(self->read, wanted) || wanted->traits & TRAIT(BRACES) ||
        (kind_of(self->module, operand) == PTXK_KIND_SINK && wanted->traits & TRAIT(SINK)))
        return ptxk_fit_scalar(self, wanted, access, operand);
    return REFUSE(AT_SHAPE, OPERAND, operand, "a vector of %u is needed here, in braces", length);
}

bool ptxk_fit_vector(attempt *self, const variant *wanted, unsigned access, node_id operand) {
    unsigned length = ptxk_vector_length(self->read, wanted);
    if (kind_of(self->module, operand) != PTXK_KIND_VECTOR)
        return fit_without_braces(self, wanted, access, operand, length);
    element_summary all = {0};
    FOR_EACH_CHILD (element, self->module, operand)
        if (!add_element(self, wanted, access, element, &all))
            return false;
    if (!is_long_enough(wanted, length, all.count))
        return REFUSE(AT_KIND, OPERAND, operand, "the vector has %u element%s; %u %s needed",
                      all.count, all.count == 1 ? "" : "s", length, length == 1 ? "is" : "are");
    if (!all.type)
        return fit_constants(self, wanted, access, operand);
    ptxk_type type = word_number(self->read, wanted->type);
    bool is_integer_for_float = has_own_type(wanted) && is_integer(all.type) &&
                                flavor_of(type) == PTXK_TYPE_F64 && ptxk_type_is_declarable(type) &&
                                ptxk_type_bits(type) == ptxk_type_bits(all.type);
    return ptxk_register_type_fits(self, wanted, all.type) || is_integer_for_float ||
           REFUSE_SYMBOL(AT_TYPE, OPERAND_TYPE, operand, symbol_named(self, all.first_register),
                         "the elements are `%s`; `%s` is needed", ptxk_type_name(all.type),
                         ptxk_type_name(type));
}

static bool fit_label(attempt *self, node_id operand, symbol_kind kind, const char *what) {
    const symbol *found = symbol_named(self, operand);
    return found->is.kind == kind ||
           REFUSE_SYMBOL(AT_KIND, OPERAND, operand, found, "%s is needed here", what);
}

static bool fit_event(attempt *self, node_id operand) {
    self->checker->is_particular = true;
    return (!is_defined(symbol_named(self, operand)) &&
            name_set_find(&self->checker->events, node_text(self->module, operand)) != NO_NAME) ||
           REFUSE(AT_KIND, OPERAND, operand, "the name of a `.metadata_label` is needed here");
}

static bool fit_variant(attempt *self, const variant *wanted, unsigned access, node_id operand) {
    switch ((operand_shape)wanted->shape) {
    case SHAPE_SCALAR:
        if (wanted->traits & TRAIT(BRACES) && kind_of(self->module, operand) == PTXK_KIND_VECTOR)
            return ptxk_fit_vector(self, wanted, access, operand);
        return ptxk_fit_scalar(self, wanted, access, operand) &&
               (!(wanted->traits & TRAIT(POINTER)) ||
                ptxk_fit_pointer_width(self, operand, NULL, word_number(self->read, wanted->type)));
    case SHAPE_VECTOR:
        return ptxk_fit_vector(self, wanted, access, operand);
    case SHAPE_LABEL:
        return fit_label(self, operand, SYMBOL_LABEL, "a label");
    case SHAPE_LABELS:
        return fit_label(self, operand, SYMBOL_BRANCH_TARGETS, "the label of a `.branchtargets`");
    case SHAPE_EVENT:
        return fit_event(self, operand);
    case SHAPE_SINK:
        return kind_of(self->module, operand) == PTXK_KIND_SINK ||
               REFUSE(AT_SHAPE, OPERAND, operand, "`_` is needed here");
    default:
        return ptxk_fit_address(self, wanted, operand);
    }
}

static bool fit_single(attempt *self, const form_operand *formal, node_id operand) {
    FOR_EACH_IN (each, ptxk_variants, formal->variants) {
        if (fit_variant(self, each, formal->access, operand))
            return !each->gate || ptxk_need_gate(self, operand, &ptxk_gates[each->gate]);
        if (self->has_reported)
            break;
    }
    return false;
}

static bool fit_operand(attempt *self, const form_operand *formal, node_id operand) {
    const form_operand *second = &ptxk_form_operands[formal->second];
    if (kind_of(self->module, operand) != PTXK_KIND_PAIR)
        return fit_single(self, formal, operand) &&
               (!formal->second || second->is_optional ||
                REFUSE(AT_VALUE, OPERAND, operand, "`|` and a predicate must follow"));
    if (!formal->second)
        return REFUSE(AT_SHAPE, OPERAND, operand, "this instruction has no second result");
    return fit_single(self, formal, first_child_of(self->module, operand)) &&
           fit_single(self, second, last_child_of(self->module, operand));
}

/* `spare` is how many of the optional operands are there. */
bool ptxk_fit_operands(attempt *self, const uint16_t *formals, size_t count, size_t spare,
                       node_id first) {
    node_id operand = first;
    for (size_t i = 0; i < count; i++) {
        const form_operand *formal = &ptxk_form_operands[formals[i]];
        if (formal->is_optional && !spare)
            continue;
        self->position++;
        bool fits = fit_operand(self, formal, operand);
        if (!fits && (!formal->is_optional || self->has_reported))
            return false;
        self->position -= !fits;
        spare -= fits && formal->is_optional;
        operand = fits ? next_sibling_of(self->module, operand) : operand;
    }
    return !spare;
}
