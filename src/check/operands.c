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
    ptxk_type type; /* of its registers; untyped if they differ */
    ptxk_type previous;
    node_id first_register;
    unsigned count;
} element_summary;

static ptxk_type untyped_like(ptxk_type type) {
    ptxk_type found = PTXK_TYPE_B8;
    while (found < PTXK_TYPE_B128 && ptxk_type_bits(found) < ptxk_type_bits(type))
        found++;
    return found;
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
    if (all->type && type != all->previous) {
        if (ptxk_type_bits(type) != ptxk_type_bits(all->previous) ||
            (!(wanted->traits & TRAIT(MIXED)) && !ptxk_type_fits(all->previous, type, false)))
            return REFUSE_SYMBOL(AT_TYPE, OPERAND_TYPE, element, found,
                                 "`%s` is `%s`, but the element before it is `%s`", SHOWN(element),
                                 ptxk_type_name(type), ptxk_type_name(all->previous));
        all->type = untyped_like(type);
    } else if (!all->type) {
        all->type = type;
        all->first_register = name;
    }
    all->previous = type;
    return true;
}

static bool add_element(attempt *self, const variant *wanted, unsigned access, node_id element,
                        element_summary *all) {
    ptxk_kind kind = kind_of(self->module, element);
    all->count++;
    if (kind == PTXK_KIND_NAME || kind == PTXK_KIND_SELECTION)
        return add_register(self, wanted, access, element, all);
    if (kind == PTXK_KIND_SINK)
        return access == OPERAND_WRITTEN || REFUSE(AT_KIND, OPERAND, element, "`_` cannot be read");
    folded unused;
    if (wanted->traits & TRAIT(MIXED))
        return ptxk_fold_operand(self, element, &unused);
    return ptxk_fit_scalar(self, wanted, access, element);
}

bool ptxk_fit_vector(attempt *self, const variant *wanted, unsigned access, node_id operand) {
    unsigned length = ptxk_vector_length(self->read, wanted);
    ptxk_kind kind = kind_of(self->module, operand);
    if (kind != PTXK_KIND_VECTOR) {
        if (length == 1 && (is_lone_element(self->read, wanted) || wanted->traits & TRAIT(BRACES)))
            return ptxk_fit_scalar(self, wanted, access, operand);
        if (kind == PTXK_KIND_NAME && symbol_named(self, operand)->is.lanes > 1)
            return ptxk_fit_register(self, wanted, access, operand, length);
        if (kind == PTXK_KIND_SINK && wanted->traits & TRAIT(SINK))
            return true;
        return REFUSE(AT_SHAPE, OPERAND, operand, "a vector of %u is needed here, in braces",
                      length);
    }
    element_summary all = {0};
    FOR_EACH_CHILD (element, self->module, operand)
        if (!add_element(self, wanted, access, element, &all))
            return false;
    if (all.count != length)
        return REFUSE(AT_KIND, OPERAND, operand, "the vector has %u elements; %u are needed",
                      all.count, length);
    if (!all.type)
        return access == OPERAND_READ ||
               REFUSE(AT_TYPE, OPERAND, operand, "the vector needs a register");
    ptxk_type type = word_number(self->read, wanted->type);
    return ptxk_type_fits(type, wanted->traits & TRAIT(MIXED) ? untyped_like(all.type) : all.type,
                          wanted->traits & TRAIT(WIDE)) ||
           REFUSE_SYMBOL(AT_TYPE, OPERAND_TYPE, operand, symbol_named(self, all.first_register),
                         "the elements are `%s`; `%s` is needed", ptxk_type_name(all.type),
                         ptxk_type_name(type));
}

static bool fit_label(attempt *self, node_id operand, symbol_kind kind, const char *what) {
    const symbol *found = symbol_named(self, operand);
    return found->is.kind == kind ||
           REFUSE_SYMBOL(AT_KIND, OPERAND, operand, found, "%s is needed here", what);
}

static bool fit_variant(attempt *self, const variant *wanted, unsigned access, node_id operand) {
    switch ((operand_shape)wanted->shape) {
    case SHAPE_SCALAR:
        if (wanted->traits & TRAIT(BRACES) && kind_of(self->module, operand) == PTXK_KIND_VECTOR)
            return ptxk_fit_vector(self, wanted, access, operand);
        return ptxk_fit_scalar(self, wanted, access, operand);
    case SHAPE_VECTOR:
        return ptxk_fit_vector(self, wanted, access, operand);
    case SHAPE_LABEL:
        return fit_label(self, operand, SYMBOL_LABEL, "a label");
    case SHAPE_LABELS:
        return fit_label(self, operand, SYMBOL_BRANCH_TARGETS, "the label of a `.branchtargets`");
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

/* `spare` is how many of the optional operands are there. `last_fit` may be NULL. */
bool ptxk_fit_operands(attempt *self, const uint16_t *formals, size_t count, size_t spare,
                       node_id first, uint32_t *last_fit) {
    node_id operand = first;
    for (size_t i = 0; i < count; i++) {
        const form_operand *formal = &ptxk_form_operands[formals[i]];
        if (formal->is_optional && !spare)
            continue;
        self->position++;
        uint32_t is = symbol_named(self, operand)->is.bits;
        bool fits = is && last_fit && last_fit[i] == is;
        if (!fits) {
            self->is_particular = false;
            fits = fit_operand(self, formal, operand);
            if (fits && last_fit && !self->gated && !self->is_particular && is)
                last_fit[i] = is;
        }
        if (!fits && (!formal->is_optional || self->has_reported))
            return false;
        self->position -= !fits;
        spare -= fits && formal->is_optional;
        operand = fits ? next_sibling_of(self->module, operand) : operand;
    }
    return !spare;
}
