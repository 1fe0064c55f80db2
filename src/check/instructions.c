/* Finds the form that an instruction has. What follows from a mnemonic is worked out once. */
#include "check/operands.h"
#include "tree/walk.h"

#define NO_PLAN UINT32_MAX

static void list_operands(plan *self) {
    FOR_EACH_IN (operand, ptxk_form_operands, self->read.form->operands) {
        if (!operand_applies(&self->read, operand))
            continue;
        self->least += !operand->is_optional;
        self->operands[self->most++] = (uint16_t)(operand - ptxk_form_operands);
    }
}

static NEVER_INLINE uint32_t make_plans(checker *self, const mnemonic *written) {
    size_t first = self->plans.count;
    FOR_EACH_IN (each, ptxk_forms, ptxk_opcode_forms[written->opcode]) {
        reading read;
        gate needed;
        if (!may_be_read_as(written, each) || !ptxk_read_as(written, each, &read) ||
            !ptxk_obeys_rules(&read, self->on, &needed))
            continue;
        plan made = {.read = read, .needed = needed, .is_settled = ptxk_is_settled(self, &needed)};
        list_operands(&made);
        if (!ARRAY_PUSH(&self->module->allocator, self->plans, made))
            lacks_memory(self);
    }
    if (self->plans.count == first)
        return NO_PLAN;
    ARRAY_LAST(self->plans).is_last = true;
    return (uint32_t)first + 1;
}

static bool check_guard(checker *self, node_id guard) {
    node_id name = last_child_of(self->module, guard);
    const symbol *found = symbol_at(self->names, name);
    self->is_particular |= found->is.kind == SYMBOL_SPECIAL;
    if (found->is.kind == SYMBOL_SPECIAL && found->is.type == PTXK_TYPE_PRED)
        return ptxk_require_since(self, name, ptxk_special_register_since(found->node), 0,
                                  ptxk_special_register_oldest_target(found->node),
                                  ptxk_special_register_name(found->node));
    return found->is.type == PTXK_TYPE_PRED ||
           (ptxk_require_defined(self, name) &&
            (FAIL(OPERAND_TYPE, name, "`%s` is not a predicate", SHOWN(name)) ||
             ptxk_help_declared(self, found)));
}

static bool try_plan(attempt *self, plan *tried, node_id first, size_t count) {
    if (count < tried->least || count > tried->most)
        return false;
    self->read = &tried->read;
    self->needed = (gate){0};
    self->gated = 0;
    self->position = 0;
    return ptxk_fit_operands(self, tried->operands, tried->most, count - tried->least, first);
}

static bool has_only_defined_names(checker *self, node_id first) {
    bool is_fine = true;
    for (node_id operand = first; operand; operand = next_sibling_of(self->module, operand))
        for (ptxk_walk walk = walk_begin(node_of(self, operand)); walk_next(&walk);)
            if (walk.is_entering && kind_of(self->module, walk.node.id) == PTXK_KIND_NAME)
                is_fine &= ptxk_require_defined(self, walk.node.id);
    return is_fine;
}

static void explain_count(checker *self, node_id instruction, const plan *plans, size_t count) {
    unsigned counts = 0;
    do
        counts |= (2U << plans->most) - (1U << plans->least);
    while (!plans++->is_last);
    phrase allowed = {0};
    for (size_t index = 0, total = (size_t)__builtin_popcount(counts); counts; counts &= counts - 1)
        ptxk_add(&allowed, "%s%d", list_gap(index++, total), __builtin_ctz(counts));
    ptxk_report(&self->errors, PTXK_CODE_OPERAND_COUNT, ptxk_mnemonic_span(self, instruction, 0),
                "`%s` takes %s operand%s, not %zu",
                EXCERPT(ptxk_instruction_mnemonic(node_of(self, instruction))), allowed.text,
                strcmp(allowed.text, "1") == 0 ? "" : "s", count);
}

static NEVER_INLINE void explain_operands(checker *self, node_id instruction, plan *plans,
                                          node_id first, size_t count) {
    if (!has_only_defined_names(self, first))
        return;
    complaint furthest = {0};
    attempt again = {self, self->module, instruction, .furthest = &furthest};
    for (plan *each = plans; !try_plan(&again, each, first, count) && !each->is_last;)
        each++;
    if (!furthest.at) {
        explain_count(self, instruction, plans, count);
        return;
    }
    ptxk_report(&self->errors, furthest.code, written_span(self->module, furthest.at), "%s",
                furthest.message.text);
    if (furthest.subject)
        ptxk_help_declared(self, furthest.subject);
}

/* Of two forms that fit, one that is allowed is better, and then the older. */
static bool is_better(const checker *self, const gate *candidate, const gate *best) {
    int gain = is_allowed(self, candidate) - is_allowed(self, best);
    gain = gain ? gain
                : gate_excludes(best, self->on.target) - gate_excludes(candidate, self->on.target);
    return gain ? gain > 0 : candidate->since < best->since;
}

static void require_gates(checker *self, plan *chosen, const attempt *fitted) {
    if (!chosen->is_settled) {
        ptxk_require_reading(self, fitted->instruction, chosen);
        chosen->is_settled = ptxk_is_settled(self, &chosen->needed);
    }
    if (!fitted->gated || !is_allowed(self, &chosen->needed) ||
        ptxk_is_settled(self, &fitted->needed))
        return;
    phrase what = {0};
    ptxk_add(&what, "the operand `%s`", SHOWN(fitted->gated));
    ptxk_require(self, written_span(self->module, fitted->gated), &fitted->needed, what.text);
}

static bool choose_plan(checker *self, node_id instruction, plan *plans, node_id first) {
    size_t count = 0;
    for (node_id operand = first; operand; operand = next_sibling_of(self->module, operand))
        count++;
    attempt current = {self, self->module, instruction, .furthest = NULL};
    attempt best;
    gate best_gate;
    plan *chosen = NULL;
    for (plan *each = plans; !current.has_reported; each++) {
        if (try_plan(&current, each, first, count)) {
            if (each->is_settled && !current.gated &&
                (!self->survey || each->is_last || !each->needed.since))
                return true;
            gate both = each->needed;
            narrow_gate(&both, &current.needed);
            if (!chosen || is_better(self, &both, &best_gate))
                chosen = each, best = current, best_gate = both;
        }
        if (each->is_last)
            break;
    }
    if (chosen)
        require_gates(self, chosen, &best);
    else if (!current.has_reported)
        explain_operands(self, instruction, plans, first, count);
    return chosen && chosen->is_settled && !best.gated && !current.has_reported;
}

bool ptxk_check_instruction(checker *self, node_id instruction) {
    const ptxk_module *module = self->module;
    node_id first = first_child_of(module, instruction);
    bool is_guard_fine = true;
    if (kind_of(module, first) == PTXK_KIND_GUARD) {
        is_guard_fine = check_guard(self, first);
        first = next_sibling_of(module, first);
    }
    plan_list *list = &self->plans_of[record_of(module, instruction)->tag];
    if (!list->first || list->target != self->on.target)
        *list = (plan_list){make_plans(self, mnemonic_of(module, instruction)), self->on.target};
    if (list->first == NO_PLAN) {
        if (!self->errors.lacks_memory)
            ptxk_explain_mnemonic(self, instruction);
        return false;
    }
    plan *plans = &self->plans.items[list->first - 1];
    if (ptxk_variants[ptxk_form_operands[plans->operands[0]].variants.first].shape != SHAPE_CALL)
        return choose_plan(self, instruction, plans, first) && is_guard_fine;
    if (has_only_defined_names(self, first))
        ptxk_check_call(self, instruction, first);
    return false;
}
