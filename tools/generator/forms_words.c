/* Reads gates, and the slots of a mnemonic. */
#include <ctype.h>
#include <string.h>

#include "forms.h"
#include "util.h"

static const table_row *row_named(const cursor *c, const table *in, const char *name) {
    const table_row *row = table_find_row(in, name);
    if (!row)
        spec_fail(c->line, "`%s` is not in %s", name, in->file.path);
    return row;
}

static int number_in(const table *in, const table_row *row, const char *column) {
    return spec_number(row->line, table_cell(in, row, column));
}

static const table_row *current_name(const table *targets, const table_row *target) {
    for (size_t i = 0; i < targets->row_count; i++)
        if (equal(targets->rows[i].enumerator, table_cell(targets, target, "renamed_to")))
            return &targets->rows[i];
    return target;
}

/* sm_80 stands for all from there on, sm_100f for the `f` and `a` targets of its family from there
   on, and sm_90a for itself. */
static bool stands_for(const table *targets, const table_row *named, const table_row *target) {
    const char *alone = "is_architecture_specific";
    const char *in_family = "is_family_specific";
    named = current_name(targets, named);
    target = current_name(targets, target);
    if (equal(table_cell(targets, named, alone), "true"))
        return named == target;
    if (number_in(targets, target, "sm") < number_in(targets, named, "sm"))
        return false;
    if (!equal(table_cell(targets, named, in_family), "true"))
        return true;
    return equal(table_cell(targets, named, "family"), table_cell(targets, target, "family")) &&
           (equal(table_cell(targets, target, alone), "true") ||
            equal(table_cell(targets, target, in_family), "true"));
}

static gate read_targets(const isa *self, cursor *c, bool is_negated) {
    const table *targets = self->targets;
    bool *is_named = allocate(targets->row_count, sizeof *is_named);
    char *names = format("%s", take_name(c, "|"));
    for (const char *name; (name = split(&names, '|')) != NULL;)
        for (size_t i = 0; i < targets->row_count; i++)
            is_named[i] |= stands_for(targets, row_named(c, targets, name), &targets->rows[i]);
    gate result = {0};
    for (size_t i = 0; i < targets->row_count; i++)
        if (is_named[i] == is_negated && number_in(targets, &targets->rows[i], "sm"))
            result.excluded[(i + 1) / 32] |= 1U << (i + 1) % 32;
    return result;
}

static void read_adjacent_gates(const isa *self, cursor *c, gate *result) {
    while (*c->at == '@' || *c->at == '!') {
        bool is_negated = takes(c, '!');
        expect(c, '@');
        gate read = {0};
        if (isdigit((unsigned char)*c->at)) {
            const table_row *version = row_named(c, self->versions, take_name(c, "."));
            *(is_negated ? &read.until : &read.since) =
                VERSION_RANK(number_in(self->versions, version, "major"),
                             number_in(self->versions, version, "minor"));
        } else {
            read = read_targets(self, c, is_negated);
        }
        narrow_gate(result, &read);
    }
}

void read_gates(isa *self, cursor *c, gate *result) {
    while (peeks(c, "@!"))
        read_adjacent_gates(self, c, result);
}

uint32_t intern_gate(isa *self, gate added) {
    return intern(&self->gates, &added, 1).first;
}

typedef struct {
    choice *items;
    size_t count;
} choice_list;

static void add_choice(const isa *self, const cursor *c, choice_list *list, const char *name,
                       int value) {
    word_class class = WORD_ROUNDING;
    while (class != WORD_MODIFIER && !table_find_row(self->words[class], name))
        class --;
    uint32_t word = WORD(class, row_named(c, self->words[class], name)->number);
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].word == word)
            spec_fail(c->line, "`%s` is in this set twice", name);
    *APPEND(list->items, list->count) = (choice){word, (uint32_t)value, 0};
}

/* `.v4=4`, or `.m64n{8..256/8}k16`, where each word has its number as its value. */
static void read_word(const isa *self, cursor *c, choice_list *list) {
    const char *name = take_name(c, strncmp(c->at, ".const[", 7) == 0 ? ".[]" : ".:");
    if (*c->at != '{') {
        add_choice(self, c, list, name, *c->at == '=' && takes(c, '=') ? take_number(c) : 1);
        return;
    }
    expect(c, '{');
    value_range range = read_range(c);
    expect(c, '}');
    const char *rest = isalnum((unsigned char)*c->at) || *c->at == ':' ? take_name(c, ":") : "";
    for (int number = range.low; number <= range.high; number += range.step)
        add_choice(self, c, list, format("%s%d%s", name, number, rest), number);
}

static void gate_choices(isa *self, cursor *c, choice_list *list, size_t first) {
    gate shared = {0};
    read_adjacent_gates(self, c, &shared);
    for (size_t i = first; i < list->count; i++) {
        gate own = *ITEM(gate, self->gates, list->items[i].gate);
        narrow_gate(&own, &shared);
        list->items[i].gate = intern_gate(self, own);
    }
}

static void read_choices(isa *self, cursor *c, choice_list *list) {
    size_t first = list->count;
    if (takes(c, '(')) {
        do
            read_choices(self, c, list);
        while (!takes(c, ')'));
    } else {
        read_word(self, c, list);
    }
    gate_choices(self, c, list, first);
}

word_slot read_slot(isa *self, cursor *c) {
    choice_list list = {0};
    read_choices(self, c, &list);
    bool is_optional = *c->at == '?' && takes(c, '?');
    gate_choices(self, c, &list, 0);
    return (word_slot){intern(&self->choices, list.items, list.count), is_optional};
}

slot_list read_slots(isa *self, cursor *c) {
    slot_list list = {0};
    while (read_gates(self, c, &list.gate),
           !at_end(c) && *c->at != '|' && strncmp(c->at, "then", 4) != 0) {
        if (list.count == MAX_SLOTS)
            spec_fail(c->line, "a form has at most %d slots", MAX_SLOTS);
        char letter = '-';
        if (isupper((unsigned char)c->at[0]) && c->at[1] == ':') {
            letter = c->at[0];
            if (strchr(list.letters, letter))
                spec_fail(c->line, "two slots are named `%c`", letter);
            c->at += 2;
        }
        list.letters[list.count] = letter;
        list.slots[list.count++] = read_slot(self, c);
    }
    return list;
}
