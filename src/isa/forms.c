#include "isa/forms.h"

enum {
    UNORDERED = 0,
    TYPE_ORDER = MAX_ORDER + 1,
    SPACE_ORDER
};

static unsigned order_of(uint32_t word) {
    if (CLASS_OF(word) == WORD_MODIFIER)
        return (unsigned)ptxk_modifier_order(NUMBER_OF(word));
    return CLASS_OF(word) == WORD_TYPE    ? TYPE_ORDER
           : CLASS_OF(word) == WORD_SPACE ? SPACE_ORDER
                                          : UNORDERED;
}

uint16_t ptxk_find_choice(const word_slot *slot, uint32_t word) {
    FOR_EACH_IN (each, ptxk_choices, slot->choices)
        if (each->word == word)
            return (uint16_t)(each - ptxk_choices);
    return 0;
}

static bool has_word(const reading *self, uint32_t word) {
    for (size_t i = 0; i < self->form->slots.count; i++)
        if (ptxk_choices[self->chosen[i]].word == word)
            return true;
    return false;
}

/* Puts the word into the first free slot that takes it, from `*next` on. */
static bool place(reading *self, uint32_t word, uint8_t *next) {
    for (uint8_t i = *next; i < self->form->slots.count; i++) {
        if (self->chosen[i])
            continue;
        self->chosen[i] = ptxk_find_choice(&ptxk_word_slots[self->form->slots.first + i], word);
        if (self->chosen[i]) {
            *next = i + 1;
            return true;
        }
    }
    return CLASS_OF(word) == WORD_MODIFIER && ptxk_modifier_may_repeat(NUMBER_OF(word)) &&
           has_word(self, word);
}

bool ptxk_read_as(const mnemonic *written, const form *as, reading *result) {
    *result = (reading){.form = as};
    uint8_t next_slot[SPACE_ORDER + 1] = {0};
    for (size_t i = 0; i < written->word_count; i++) {
        next_slot[UNORDERED] = 0;
        if (!place(result, written->words[i], &next_slot[order_of(written->words[i])]))
            result->unplaced |= 1U << i;
    }
    for (size_t i = 0; i < as->slots.count; i++) {
        const word_slot *slot = &ptxk_word_slots[as->slots.first + i];
        if (!result->chosen[i] && !slot->is_optional &&
            (result->chosen[i] = ptxk_find_choice(slot, GENERIC_WORD)) == 0)
            result->unfilled |= 1U << i;
    }
    return !result->unplaced && !result->unfilled;
}

uint32_t ptxk_shared_word(const reading *self, const word_slot *slot) {
    uint64_t summary = 0;
    for (size_t i = 0; i < self->form->slots.count; i++)
        summary |= WORD_BIT(ptxk_choices[self->chosen[i]].word);
    FOR_EACH_IN (each, ptxk_choices, slot->choices)
        if (summary & WORD_BIT(each->word) && has_word(self, each->word))
            return each->word;
    return 0;
}

static bool has_words(const reading *self, slice slots) {
    FOR_EACH_IN (slot, ptxk_word_slots, slots)
        if (!ptxk_shared_word(self, slot))
            return false;
    return true;
}

/* Narrows `*needed` by the rules that apply, up to the first that is broken. */
static const form_rule *apply_rules(const reading *self, platform on, gate *needed) {
    FOR_EACH_IN (rule, ptxk_form_rules, self->form->rules) {
        if (!has_words(self, rule->premise.slots) ||
            !gate_is_open(&ptxk_gates[rule->premise.gate], on))
            continue;
        if (rule->forbids || !has_words(self, rule->consequence.slots))
            return rule;
        narrow_gate(needed, &ptxk_gates[rule->consequence.gate]);
    }
    return NULL;
}

bool ptxk_obeys_rules(const reading *self, platform on, gate *needed) {
    *needed = ptxk_gates[self->form->gate];
    for (size_t i = 0; i < self->form->slots.count; i++)
        narrow_gate(needed, &ptxk_gates[ptxk_choices[self->chosen[i]].gate]);
    return !apply_rules(self, on, needed);
}

const form_rule *ptxk_broken_rule(const reading *self, platform on) {
    return apply_rules(self, on, &(gate){0});
}

static uint32_t value_of(const reading *self, factor named) {
    if (named.slot == NO_SLOT)
        return named.number;
    return self->chosen[named.slot] ? ptxk_choices[self->chosen[named.slot]].value : 1;
}

uint32_t ptxk_vector_length(const reading *self, const variant *vector) {
    uint32_t length = 1;
    FOR_EACH_IN (term, ptxk_length_terms, vector->length) {
        uint32_t value = value_of(self, term->by);
        if (term->operation == '/')
            length = value ? (length + value - 1) / value : 0;
        else
            length = term->operation == '-' ? length - value : length * value;
    }
    return length;
}

void ptxk_add_words(phrase *to, const word_slot *slot) {
    for (size_t i = 0; i < slot->choices.count; i++) {
        uint32_t word = ptxk_choices[slot->choices.first + i].word;
        ptxk_add(to, word == GENERIC_WORD ? "%sa %s address" : "%s`%s`",
                 list_gap(i, slot->choices.count), ptxk_word_name(word));
    }
}

void ptxk_add_ranges(phrase *to, slice ranges) {
    for (size_t i = 0; i < ranges.count; i++) {
        value_range range = ptxk_value_ranges[ranges.first + i];
        ptxk_add(to, "%s", list_gap(i, ranges.count));
        if (range.step > 1)
            ptxk_add(to, "a multiple of %d%s", range.step, range.low < range.high ? " from " : "");
        if (range.low <= range.high)
            ptxk_add(to, "%d", range.low);
        if (range.low < range.high)
            ptxk_add(to, " to %d", range.high);
    }
}
