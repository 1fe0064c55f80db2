/* The rules and gates of a mnemonic, and what to say if it fits no form. */
#include <ptxkit/token.h>

#include "check/checker.h"

/* Of word `index` after the opcode; of all the mnemonic if there is no such word. */
static ptxk_span span_of_word(const checker *self, node_id instruction, size_t index) {
    ptxk_text text = node_text(self->module, instruction);
    ptxk_tokenizer tokenizer = ptxk_tokenize(text.data, text.length);
    ptxk_token token;
    ptxk_next_code_token(&tokenizer, &token);
    if (token.kind == PTXK_TOKEN_KIND_AT) {
        while (token.kind != PTXK_TOKEN_KIND_NAME)
            ptxk_next_code_token(&tokenizer, &token);
        ptxk_next_code_token(&tokenizer, &token);
    }
    const char *opcode = ptxk_opcode_name(mnemonic_of(self->module, instruction)->opcode);
    for (const char *c = opcode; c && *c; c++)
        index += *c == '.';
    ptxk_token found = token;
    while (ptxk_next_code_token(&tokenizer, &token) && text.data[token.start] == '.' &&
           token.kind != PTXK_TOKEN_KIND_FLOAT) {
        found.end = token.end;
        if (index-- == 0) {
            found = token;
            break;
        }
    }
    ptxk_span span = written_span(self->module, instruction);
    return (ptxk_span){span.source, span.start + (uint32_t)found.start,
                       span.start + (uint32_t)found.end};
}

/* Of the first such word; of all the mnemonic if it has none. */
ptxk_span ptxk_mnemonic_span(const checker *self, node_id instruction, uint32_t word) {
    const mnemonic *written = mnemonic_of(self->module, instruction);
    size_t index = 0;
    while (index < written->word_count && (!word || written->words[index] != word))
        index++;
    return span_of_word(self, instruction, index < written->word_count ? index : UINT16_MAX);
}

void ptxk_require_reading(checker *self, node_id instruction, const plan *chosen) {
    const reading *read = &chosen->read;
    uint32_t culprit = 0;
    for (size_t i = 0;
         i < read->form->slots.count && is_allowed(self, &ptxk_gates[read->form->gate]); i++)
        if (!is_allowed(self, &ptxk_gates[ptxk_choices[read->chosen[i]].gate]))
            culprit = ptxk_choices[read->chosen[i]].word;
    ptxk_text text = ptxk_instruction_mnemonic(node_of(self, instruction));
    phrase what = {0};
    if (culprit)
        ptxk_add(&what, culprit == GENERIC_WORD ? "a %s address in " : "`%s` in ",
                 ptxk_word_name(culprit));
    ptxk_add(&what, "`%s`", EXCERPT(text));
    ptxk_require(self, ptxk_mnemonic_span(self, instruction, culprit), &chosen->needed, what.text);
}

static void explain_rule(checker *self, node_id instruction, const reading *read,
                         const form_rule *rule) {
    phrase message = {0};
    uint32_t word = 0;
    slice premise = rule->premise.slots;
    FOR_EACH_IN (slot, ptxk_word_slots, premise) {
        const char *gap =
            !word ? ""
            : rule->forbids && slot + 1 == ptxk_word_slots + premise.first + premise.count
                ? " does not go with "
                : " with ";
        word = ptxk_shared_word(read, slot);
        ptxk_add(&message, word == GENERIC_WORD ? "%sa %s address" : "%s`%s`", gap,
                 ptxk_word_name(word));
    }
    if (!word)
        ptxk_add(&message, "`%s`",
                 ptxk_opcode_name(mnemonic_of(self->module, instruction)->opcode));
    ptxk_add(&message, "%s",
             !rule->forbids      ? " needs "
             : premise.count < 2 ? " is not allowed"
                                 : "");
    FOR_EACH_IN (slot, ptxk_word_slots, rule->consequence.slots) {
        if (!ptxk_shared_word(read, slot)) {
            ptxk_add_words(&message, slot);
            break;
        }
    }
    if (rule->premise.gate)
        ptxk_add(&message, " at this `.version` and `.target`");
    ptxk_report(&self->errors, rule->forbids ? PTXK_CODE_MODIFIER : PTXK_CODE_MISSING_MODIFIER,
                ptxk_mnemonic_span(self, instruction, word), "%s", message.text);
}

static ptxk_text text_of_word(const checker *self, node_id instruction, size_t index) {
    ptxk_text rest = ptxk_instruction_mnemonic(node_of(self, instruction));
    const char *opcode = ptxk_opcode_name(mnemonic_of(self->module, instruction)->opcode);
    rest = text_slice(rest, strlen(opcode), rest.length);
    ptxk_text word = rest;
    while (ptxk_next_word(&rest, &word) && index--)
        continue;
    return word;
}

/* Suggests the mnemonic with `near->wanted`, which is a part of it, replaced. */
static bool suggest(checker *self, node_id instruction, const suggestion *near) {
    ptxk_text all = ptxk_instruction_mnemonic(node_of(self, instruction));
    size_t start = (size_t)(near->wanted.data - all.data);
    if (near->best.length)
        ptxk_report_help(&self->errors, "did you mean `%s%s%s`?",
                         EXCERPT(text_slice(all, 0, start)), EXCERPT(near->best),
                         EXCERPT(text_slice(all, start + near->wanted.length, all.length)));
    return near->best.length;
}

/* Tries each opcode against as many words of the mnemonic as it has. */
static bool suggest_opcode(checker *self, node_id instruction, size_t shortest) {
    ptxk_text all = ptxk_instruction_mnemonic(node_of(self, instruction));
    suggestion best = {0};
    for (size_t end = shortest; end <= all.length && end < 64; end++) {
        suggestion near = {.wanted = text_slice(all, 0, end)};
        if (end < all.length && all.data[end] != '.')
            continue;
        for (ptxk_opcode each = 1; ptxk_opcode_name(each); each++)
            ptxk_consider(&near, text_of(ptxk_opcode_name(each)));
        if (near.best.length && (!best.best.length || near.distance <= best.distance))
            best = near;
    }
    return suggest(self, instruction, &best);
}

static bool fits_a_form(const mnemonic *written) {
    reading read;
    FOR_EACH_IN (each, ptxk_forms, ptxk_opcode_forms[written->opcode])
        if (ptxk_read_as(written, each, &read))
            return true;
    return false;
}

/* `mul.lo.s32` for `mul.s32` and for `mul.s32.lo`. */
static bool suggest_longer_opcode(checker *self, node_id instruction) {
    ptxk_text all = ptxk_instruction_mnemonic(node_of(self, instruction));
    ptxk_text own = text_of(ptxk_opcode_name(mnemonic_of(self->module, instruction)->opcode));
    for (ptxk_opcode each = 1; ptxk_opcode_name(each); each++) {
        ptxk_text name = text_of(ptxk_opcode_name(each));
        if (!text_starts_with(name, own) || name.data[own.length] != '.')
            continue;
        phrase whole = {0};
        ptxk_add(&whole, "%s", name.data);
        ptxk_text rest = text_slice(all, own.length, all.length);
        for (ptxk_text word; ptxk_next_word(&rest, &word);)
            if (!ptxk_text_is(word, name.data + own.length))
                ptxk_add(&whole, "%s", EXCERPT(word));
        mnemonic tried = ptxk_decode_mnemonic(text_of(whole.text));
        if (fits_a_form(&tried)) {
            ptxk_report_help(&self->errors, "did you mean `%s`?", whole.text);
            return true;
        }
    }
    return false;
}

enum {
    MAX_LISTED = 12
};

/* What would fill the first gap of `best`, or of any form that is as near. */
static phrase missing_words(const mnemonic *written, const reading *best) {
    uint32_t words[MAX_LISTED + 1];
    size_t count = 0;
    FOR_EACH_IN (each, ptxk_forms, ptxk_opcode_forms[written->opcode]) {
        reading read;
        ptxk_read_as(written, each, &read);
        if (read.unplaced != best->unplaced ||
            __builtin_popcount(read.unfilled) != __builtin_popcount(best->unfilled))
            continue;
        slice choices = ptxk_word_slots[each->slots.first + __builtin_ctz(read.unfilled)].choices;
        FOR_EACH_IN (option, ptxk_choices, choices) {
            size_t at = 0;
            while (at < count && words[at] != option->word)
                at++;
            if (at == count && count <= MAX_LISTED)
                words[count++] = option->word;
        }
    }
    phrase list = {0};
    for (size_t i = 0; i < count; i++)
        ptxk_add(&list, i == MAX_LISTED ? "%sthe like" : "%s`%s`", list_gap(i, count),
                 ptxk_word_name(words[i]));
    return list;
}

static void report_word(checker *self, node_id instruction, const reading *read, size_t index) {
    const mnemonic *written = mnemonic_of(self->module, instruction);
    uint32_t word = written->words[index];
    ptxk_text text = text_of_word(self, instruction, index);
    bool is_of_opcode = false;
    FOR_EACH_IN (each, ptxk_forms, ptxk_opcode_forms[written->opcode])
        FOR_EACH_IN (slot, ptxk_word_slots, each->slots)
            is_of_opcode |= ptxk_find_choice(slot, word) != 0;
    bool has_free_slot = false;
    uint32_t rival = 0;
    for (size_t i = 0; i < read->form->slots.count; i++) {
        if (!ptxk_find_choice(&ptxk_word_slots[read->form->slots.first + i], word))
            continue;
        rival = ptxk_choices[read->chosen[i]].word;
        has_free_slot |= !rival || rival == GENERIC_WORD;
    }
    phrase message = {0};
    if (!is_of_opcode)
        ptxk_add(&message, "`%s` takes no `%s`", ptxk_opcode_name(written->opcode), EXCERPT(text));
    else if (has_free_slot || rival == word)
        ptxk_add(&message, "`%s` is %s", EXCERPT(text),
                 has_free_slot ? "out of order" : "repeated");
    else if (rival)
        ptxk_add(&message, "`%s` does not go with `%s`", EXCERPT(text), ptxk_word_name(rival));
    else
        ptxk_add(&message, "no form of `%s` has `%s` with these other words",
                 ptxk_opcode_name(written->opcode), EXCERPT(text));
    ptxk_report(&self->errors, PTXK_CODE_MODIFIER, span_of_word(self, instruction, index), "%s",
                message.text);
}

static void advise_on_word(checker *self, node_id instruction, const reading *read, size_t index) {
    const mnemonic *written = mnemonic_of(self->module, instruction);
    const char *opcode = ptxk_opcode_name(written->opcode);
    uint32_t word = written->words[index];
    suggestion near = {.wanted = text_of_word(self, instruction, index)};
    bool is_misplaced = false;
    for (size_t i = 0; i < read->form->slots.count; i++) {
        uint32_t taken = ptxk_choices[read->chosen[i]].word;
        if (taken && taken != GENERIC_WORD)
            continue;
        FOR_EACH_IN (each, ptxk_choices, ptxk_word_slots[read->form->slots.first + i].choices) {
            is_misplaced |= each->word == word;
            if (each->word != GENERIC_WORD && !word)
                ptxk_consider(&near, text_of(ptxk_word_name(each->word)));
        }
    }
    if (suggest_longer_opcode(self, instruction) || suggest(self, instruction, &near) ||
        (!word && suggest_opcode(self, instruction, strlen(opcode) + 1)))
        return;
    if (read->unfilled && !is_misplaced)
        ptxk_report_help(&self->errors, "it could have %s", missing_words(written, read).text);
    else
        ptxk_report_help(&self->errors, "`ptxkit explain %s` lists its forms", opcode);
}

/* A word that has no place weighs more than one that is missing. */
static int distance_of(const reading *read) {
    return 3 * __builtin_popcount(read->unplaced) + 2 * __builtin_popcount(read->unfilled);
}

void ptxk_explain_mnemonic(checker *self, node_id instruction) {
    const mnemonic *written = mnemonic_of(self->module, instruction);
    ptxk_text text = ptxk_instruction_mnemonic(node_of(self, instruction));
    reading best = {0};
    FOR_EACH_IN (each, ptxk_forms, ptxk_opcode_forms[written->opcode]) {
        reading read;
        ptxk_read_as(written, each, &read);
        if (!best.form || distance_of(&read) < distance_of(&best))
            best = read;
    }
    ptxk_span whole = ptxk_mnemonic_span(self, instruction, 0);
    if (!best.form) {
        ptxk_report(&self->errors, PTXK_CODE_UNKNOWN_OPCODE, whole, "`%s` is not an instruction",
                    EXCERPT(text));
        suggest_opcode(self, instruction, 1);
    } else if (best.unplaced) {
        report_word(self, instruction, &best, (size_t)__builtin_ctz(best.unplaced));
        advise_on_word(self, instruction, &best, (size_t)__builtin_ctz(best.unplaced));
    } else if (best.unfilled) {
        ptxk_report(&self->errors, PTXK_CODE_MISSING_MODIFIER, whole, "`%s` needs %s",
                    EXCERPT(text), missing_words(written, &best).text);
    } else {
        explain_rule(self, instruction, &best, ptxk_broken_rule(&best, self->on));
    }
}
