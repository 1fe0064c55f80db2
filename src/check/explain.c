/* The tables as text for people, in the notation of the PTX manual. */
#include <ptxkit/check.h>

#include "base/writer.h"
#include "isa/forms.h"

static const char *version_ranked(uint32_t rank) {
    return ptxk_version_name(ptxk_version_of_rank(rank));
}

static phrase describe(const gate *self) {
    static const gate open;
    phrase text = {0};
    if (self->since)
        ptxk_add(&text, "ISA %s or later", version_ranked(self->since));
    if (self->until)
        ptxk_add(&text, "%sbefore ISA %s", text.length ? ", " : "", version_ranked(self->until));
    if (memcmp(self->excluded, open.excluded, sizeof open.excluded) != 0) {
        ptxk_add(&text, "%s", text.length ? "; " : "");
        ptxk_add_targets(&text, self);
    }
    if (!text.length)
        ptxk_add(&text, "all versions and targets");
    return text;
}

static void put_slot(writer *out, const word_slot *slot) {
    bool is_optional = slot->is_optional || ptxk_find_choice(slot, GENERIC_WORD);
    bool is_set = slot->choices.count > 1;
    const char *gap = "";
    put_string(out, is_optional ? "{" : is_set ? "(" : "");
    FOR_EACH_IN (each, ptxk_choices, slot->choices) {
        if (each->word != GENERIC_WORD || !is_set) {
            ptxk_put_format(out, "%s%s", gap, ptxk_word_name(each->word));
            gap = "|";
        }
    }
    put_string(out, is_optional ? "}" : is_set ? ")" : "");
}

static void put_slots(writer *out, slice slots, const char *gap) {
    FOR_EACH_IN (slot, ptxk_word_slots, slots) {
        put_string(out, gap);
        put_slot(out, slot);
    }
}

static void put_operands(writer *out, slice operands, const char *gap);

static void put_variant(writer *out, const char *name, const variant *each) {
    bool is_address = each->shape >= SHAPE_ADDRESS && each->shape <= SHAPE_HANDLE &&
                      !(each->traits & TRAIT(BARE));
    ptxk_put_format(out,
                    is_address                    ? "[%s"
                    : each->shape == SHAPE_VECTOR ? "{%s...}"
                                                  : "%s",
                    each->shape == SHAPE_SINK ? "_" : name);
    if (each->type.number)
        ptxk_put_format(out, ":%s", ptxk_type_name(each->type.number));
    if (each->ranges.count) {
        phrase values = {0};
        ptxk_add_ranges(&values, each->ranges);
        ptxk_put_format(out, " (%s)", values.text);
    }
    put_operands(out, each->extras, ", ");
    put_string(out, is_address ? "]" : "");
}

static void put_operand(writer *out, const form_operand *operand) {
    FOR_EACH_IN (each, ptxk_variants, operand->variants) {
        put_string(out, each > ptxk_variants + operand->variants.first ? " or " : "");
        put_variant(out, ptxk_operand_names + operand->name, each);
    }
    if (operand->second)
        put_operands(out, (slice){operand->second, 1}, "|");
}

static void put_operands(writer *out, slice operands, const char *gap) {
    FOR_EACH_IN (operand, ptxk_form_operands, operands) {
        bool is_optional = operand->is_optional || operand->only_with;
        ptxk_put_format(out, "%s%s", is_optional ? "{" : "", gap);
        put_operand(out, operand);
        if (operand->only_with)
            put_slots(out, (slice){operand->only_with, 1}, " if ");
        put_string(out, is_optional ? "}" : "");
        gap = ", ";
    }
}

static bool adds_to(const gate *base, const gate *other) {
    gate both = *base;
    narrow_gate(&both, other);
    return memcmp(&both, base, sizeof both) != 0;
}

static void put_word_gates(writer *out, const form *self) {
    FOR_EACH_IN (slot, ptxk_word_slots, self->slots) {
        const choice *end = ptxk_choices + slot->choices.first + slot->choices.count;
        const char *gap = "      ";
        FOR_EACH_IN (each, ptxk_choices, slot->choices) {
            if (!adds_to(&ptxk_gates[self->gate], &ptxk_gates[each->gate]))
                continue;
            ptxk_put_format(out, "%s%s", gap, ptxk_word_name(each->word));
            bool goes_on = each + 1 < end && each[1].gate == each->gate;
            gap = goes_on ? " " : "      ";
            if (!goes_on)
                ptxk_put_format(out, ": %s\n", describe(&ptxk_gates[each->gate]).text);
        }
    }
    FOR_EACH_IN (operand, ptxk_form_operands, self->operands)
        FOR_EACH_IN (each, ptxk_variants, operand->variants) {
            if (!adds_to(&ptxk_gates[self->gate], &ptxk_gates[each->gate]))
                continue;
            put_string(out, "      ");
            put_variant(out, ptxk_operand_names + operand->name, each);
            ptxk_put_format(out, ": %s\n", describe(&ptxk_gates[each->gate]).text);
        }
}

static void put_condition(writer *out, const char *lead, condition said) {
    put_string(out, lead);
    put_slots(out, said.slots, " ");
    if (said.gate)
        ptxk_put_format(out, " [%s]", describe(&ptxk_gates[said.gate]).text);
}

static bool has_any_word(const form *self, const word_slot *words) {
    FOR_EACH_IN (slot, ptxk_word_slots, self->slots)
        FOR_EACH_IN (each, ptxk_choices, words->choices)
            if (ptxk_find_choice(slot, each->word))
                return true;
    return false;
}

static bool may_apply(const form *self, const form_rule *rule) {
    FOR_EACH_IN (words, ptxk_word_slots, rule->premise.slots)
        if (!has_any_word(self, words))
            return false;
    return true;
}

static bool is_listed_before(const form *first, const form *own, const form_rule *rule) {
    for (const form *each = first; each < own; each++)
        FOR_EACH_IN (other, ptxk_form_rules, each->rules)
            if (memcmp(other, rule, sizeof *rule) == 0 && may_apply(each, rule))
                return true;
    return false;
}

static void put_opcode(writer *out, ptxk_opcode opcode) {
    slice forms = ptxk_opcode_forms[opcode];
    ptxk_put_format(out, "%s: %s\n", ptxk_opcode_name(opcode), ptxk_opcode_description(opcode));
    FOR_EACH_IN (each, ptxk_forms, forms) {
        ptxk_put_format(out, "\n  %s", ptxk_opcode_name(opcode));
        put_slots(out, each->slots, "");
        put_operands(out, each->operands, " ");
        ptxk_put_format(out, ";\n      %s\n", describe(&ptxk_gates[each->gate]).text);
        put_word_gates(out, each);
    }
    const char *heading = "\nRules:\n";
    FOR_EACH_IN (each, ptxk_forms, forms)
        FOR_EACH_IN (rule, ptxk_form_rules, each->rules) {
            if (!may_apply(each, rule) || is_listed_before(ptxk_forms + forms.first, each, rule))
                continue;
            put_string(out, heading);
            heading = "";
            bool has_premise = rule->premise.slots.count || rule->premise.gate;
            put_condition(out,
                          rule->forbids ? "  never"
                          : has_premise ? "  with"
                                        : "  always",
                          rule->premise);
            if (!rule->forbids)
                put_condition(out, " it needs", rule->consequence);
            put_char(out, '\n');
        }
}

/* What all the forms of an opcode need. */
static gate loosest_gate(ptxk_opcode opcode) {
    gate loosest = {UINT32_MAX, 0, {UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX}};
    FOR_EACH_IN (each, ptxk_forms, ptxk_opcode_forms[opcode]) {
        gate own = ptxk_gates[each->gate];
        FOR_EACH_IN (rule, ptxk_form_rules, each->rules)
            if (!rule->premise.slots.count && !rule->premise.gate)
                narrow_gate(&own, &ptxk_gates[rule->consequence.gate]);
        loosest.since = own.since < loosest.since ? own.since : loosest.since;
        for (int i = 0; i < TARGET_WORDS; i++)
            loosest.excluded[i] &= own.excluded[i];
    }
    return loosest;
}

static void put_target(writer *out, ptxk_target target) {
    ptxk_put_format(out, "%s: %s\n  needs ISA %s or later\n", ptxk_target_name(target),
                    !ptxk_target_sm(target) ? ptxk_target_description(target)
                    : ptxk_target_is_architecture_specific(target)
                        ? "An architecture, with the features that only it has."
                    : ptxk_target_is_family_specific(target)
                        ? "An architecture, with the features of its family."
                        : "An architecture.",
                    ptxk_version_name(ptxk_target_since(target)));
    if (!ptxk_target_sm(target))
        return;
    ptxk_put_format(
        out, "  family: %s\n  its code runs on:", ptxk_target_name(ptxk_target_family(target)));
    for (ptxk_target gpu = 1; ptxk_target_name(gpu); gpu++)
        if (ptxk_target_runs_on(target, gpu))
            ptxk_put_format(out, " %s", ptxk_target_name(gpu));
    put_string(out, "\n  opcodes that it lacks:");
    for (ptxk_opcode opcode = 1; ptxk_opcode_name(opcode); opcode++) {
        gate loosest = loosest_gate(opcode);
        if (gate_excludes(&loosest, target))
            ptxk_put_format(out, " %s", ptxk_opcode_name(opcode));
    }
    put_char(out, '\n');
}

static void put_special(writer *out, const char *format, ptxk_special_register special) {
    gate needed = ptxk_gate_of(ptxk_special_register_since(special), 0,
                               ptxk_special_register_oldest_target(special));
    needed.since = needed.since == VERSION_RANK(1, 0) ? 0 : needed.since;
    ptxk_put_format(out, format, ptxk_special_register_name(special),
                    ptxk_special_register_description(special),
                    ptxk_special_register_is_vector(special) ? ".v4" : "",
                    ptxk_type_name(ptxk_special_register_type(special)), describe(&needed).text);
}

static void put_coverage(writer *out) {
    ptxk_put_format(out,
                    "# ISA coverage\n\nWhat ptxkit checks, up to PTX ISA %s. `ptxkit explain isa` "
                    "writes this page from `grammar/`,\n"
                    "and `ptxkit explain NAME` gives the details.\n\n## Instructions\n\n"
                    "| Opcode | Meaning | Forms | Its oldest form needs |\n|---|---|---|---|\n",
                    ptxk_version_name(ptxk_version_newest()));
    for (ptxk_opcode each = 1; ptxk_opcode_name(each); each++) {
        gate loosest = loosest_gate(each);
        ptxk_put_format(out, "| `%s` | %s | %u | %s |\n", ptxk_opcode_name(each),
                        ptxk_opcode_description(each), ptxk_opcode_forms[each].count,
                        describe(&loosest).text);
    }
    put_string(out,
               "\n## Special registers\n\n| Name | Meaning | Type | Needs |\n|---|---|---|---|\n");
    for (ptxk_special_register each = 1; ptxk_special_register_name(each); each++)
        put_special(out, "| `%s` | %s | `%s%s` | %s |\n", each);
    put_string(out, "\n## Targets\n\n| Name | Lowest `.version` |\n|---|---|\n");
    for (ptxk_target each = 1; ptxk_target_name(each); each++)
        ptxk_put_format(out, "| `%s` | %s |\n", ptxk_target_name(each),
                        ptxk_version_name(ptxk_target_since(each)));
    put_string(out, "\n## Error codes\n\n| Code | Meaning |\n|---|---|\n");
    for (ptxk_code each = 1; ptxk_code_name(each); each++)
        ptxk_put_format(out, "| `%s` | %s |\n", ptxk_code_name(each), ptxk_code_description(each));
}

/* `mul` brings `mul.lo` and the others, and `ld.global.u32` stands for `ld`. */
static bool put_opcodes(writer *out, ptxk_text name) {
    size_t count = 0;
    for (ptxk_opcode each = 1; name.length && ptxk_opcode_name(each); each++) {
        ptxk_text own = text_of(ptxk_opcode_name(each));
        if (text_starts_with(own, name) &&
            (!own.data[name.length] || own.data[name.length] == '.')) {
            put_string(out, count++ ? "\n" : "");
            put_opcode(out, each);
        }
    }
    if (!count && ptxk_leading_opcode(name))
        put_opcode(out, ptxk_leading_opcode(name));
    return count || ptxk_leading_opcode(name);
}

ptxk_status ptxk_explain(ptxk_text name, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    ptxk_target target = ptxk_target_from_name(name.data, name.length);
    ptxk_special_register special = ptxk_special_register_from_name(name.data, name.length);
    ptxk_code code = ptxk_code_from_name(name.data, name.length);
    bool is_opcode = put_opcodes(&out, name);
    if (target)
        put_target(&out, target);
    if (special)
        put_special(&out, "%s: %s\n  type %s%s\n  %s\n", special);
    if (code)
        ptxk_put_format(&out, "%s[%s]: %s\n", out.used || is_opcode ? "\n" : "",
                        ptxk_code_name(code), ptxk_code_description(code));
    if (ptxk_text_is(name, "isa"))
        put_coverage(&out);
    else if (!is_opcode && !target && !special && !code)
        return PTXK_INVALID;
    return ptxk_writer_flush(&out);
}
