/* Reads the operands of a form. */
#include <ctype.h>
#include <string.h>

#include "forms.h"
#include "util.h"

typedef struct {
    isa *tables;
    cursor *c;
    const slot_list *bound;
} reader;

static bool holds(const reader *self, size_t slot, word_class class) {
    slice choices = self->bound->slots[slot].choices;
    return CLASS_OF(ITEM(choice, self->tables->choices, choices.first)->word) == class;
}

static bool peeks_letter(reader *self) {
    return !at_end(self->c) && isupper((unsigned char)*self->c->at);
}

static factor read_factor(reader *self) {
    if (!peeks_letter(self))
        return (factor){NO_SLOT, (uint32_t)take_number(self->c)};
    const char *found = strchr(self->bound->letters, *self->c->at);
    if (!found)
        spec_fail(self->c->line, "no slot is named `%c`", *self->c->at);
    self->c->at++;
    return (factor){(uint32_t)(found - self->bound->letters), 0};
}

static factor read_slot_letter(reader *self, word_class class) {
    factor letter = read_factor(self);
    if (!holds(self, letter.slot, class))
        spec_fail(self->c->line, "the slot `%c` holds no %s", self->bound->letters[letter.slot],
                  self->tables->words[class]->name);
    return letter;
}

/* A type or a space, or the letter of the slot that holds one. */
static factor read_word_of(reader *self, word_class class) {
    if (peeks_letter(self))
        return read_slot_letter(self, class);
    const char *name = take_name(self->c, ".");
    const table_row *row = table_find_row(self->tables->words[class], name);
    if (!row)
        spec_fail(self->c->line, "`%s` is not a %s", name, self->tables->words[class]->name);
    return (factor){NO_SLOT, (uint32_t)row->number};
}

static factor first_space(const reader *self) {
    for (size_t i = 0; i < self->bound->count; i++)
        if (holds(self, i, WORD_SPACE))
            return (factor){(uint32_t)i, 0};
    return (factor){NO_SLOT, 0};
}

static slice read_length(reader *self) {
    length_term *terms = NULL;
    size_t count = 0;
    for (char operation = '*';; operation = *self->c->at++) {
        factor by = read_factor(self);
        *APPEND(terms, count) = (length_term){(uint32_t)operation, by};
        if (!peeks(self->c, "*/-"))
            break;
    }
    expect(self->c, '}');
    return intern(&self->tables->terms, terms, count);
}

static factor read_home(reader *self) {
    if (!takes(self->c, '('))
        return first_space(self);
    factor space = read_word_of(self, WORD_SPACE);
    expect(self->c, ')');
    return space;
}

static slice read_ranges(reader *self, bool is_multiple) {
    value_range *ranges = NULL;
    size_t count = 0;
    expect(self->c, '(');
    do
        *APPEND(ranges, count) =
            is_multiple ? (value_range){1, 0, take_number(self->c)} : read_range(self->c);
    while (!takes(self->c, ')'));
    return intern(&self->tables->ranges, ranges, count);
}

static uint32_t trait_named(const reader *self, const char *name) {
#define AS_NAME(name) #name,
    static const char *const names[] = {OPERAND_TRAITS(AS_NAME)};
    for (unsigned i = 0; i < TRAIT_COUNT; i++)
        if (equal(names[i], upper_identifier(name)))
            return 1U << i;
    spec_fail(self->c->line, "`%s` is not a trait of operands", name);
}

static void read_traits(reader *self, variant *result) {
    cursor *c = self->c;
    gate needed = {0};
    while (read_gates(self->tables, c, &needed),
           islower((unsigned char)*c->at) && !takes_keyword(&(cursor){c->line, c->at}, "if")) {
        const char *name = take_name(c, "");
        if (equal(name, "in") || equal(name, "multiple_of"))
            result->ranges = read_ranges(self, !equal(name, "in"));
        else
            result->traits |= trait_named(self, name);
        if (equal(name, "in_space"))
            result->home = read_home(self);
    }
    result->gate = intern_gate(self->tables, needed);
}

static slice read_list(reader *self);

/* After the name in `[name]`, `[name S]`, `[name:tmem]` or `[name:.texref, ...]`. */
static void read_address(reader *self, variant *result) {
    cursor *c = self->c;
    result->shape = SHAPE_ADDRESS;
    if (takes(c, ':')) {
        result->shape = takes_keyword(c, "tmem") ? SHAPE_TENSOR_MEMORY : SHAPE_HANDLE;
        if (result->shape == SHAPE_HANDLE)
            result->type = read_word_of(self, WORD_TYPE);
    } else {
        result->type = peeks_letter(self) ? read_slot_letter(self, WORD_SPACE) : first_space(self);
    }
    read_traits(self, result);
    if (takes(c, ','))
        result->extras = read_list(self);
    expect(c, ']');
}

static variant read_variant(reader *self, const char **name) {
    static const char *const keywords[] = {[SHAPE_LABEL] = "label",
                                           [SHAPE_LABELS] = "labels",
                                           [SHAPE_EVENT] = "event",
                                           [SHAPE_CALL] = "call",
                                           [SHAPE_SINK] = "sink"};
    cursor *c = self->c;
    variant result = {.type = {NO_SLOT, 0}, .home = {NO_SLOT, 0}};
    if (takes(c, '[')) {
        const char *own = take_name(c, "");
        *name = **name ? *name : own;
        read_address(self, &result);
        return result;
    }
    for (uint32_t shape = SHAPE_LABEL; shape < COUNT(keywords) && !result.shape; shape++)
        result.shape = takes_keyword(c, keywords[shape]) ? shape : SHAPE_SCALAR;
    if (!result.shape && takes(c, '{')) {
        result.shape = SHAPE_VECTOR;
        result.length = read_length(self);
    }
    if (result.shape <= SHAPE_VECTOR)
        result.type = read_word_of(self, WORD_TYPE);
    read_traits(self, &result);
    const table *types = self->tables->words[WORD_TYPE];
    if (result.type.number &&
        equal(table_cell(types, &types->rows[result.type.number - 1], "is_opaque"), "true")) {
        result.shape = SHAPE_HANDLE;
        result.traits |= TRAIT(BARE);
    }
    return result;
}

static form_operand read_operand(reader *self) {
    cursor *c = self->c;
    form_operand result = {.access = takes(c, '=')   ? OPERAND_WRITTEN
                                     : takes(c, '+') ? OPERAND_READ | OPERAND_WRITTEN
                                                     : OPERAND_READ};
    const char *name = "";
    if (!peeks(c, "[")) {
        name = take_name(c, "");
        result.is_optional = takes(c, '?');
        expect(c, ':');
    }
    variant *variants = NULL;
    size_t count = 0;
    do
        *APPEND(variants, count) = read_variant(self, &name);
    while (takes(c, '/'));
    result.variants = intern(&self->tables->variants, variants, count);
    result.name = intern(&self->tables->names, name, strlen(name) + 1).first;
    if (takes_keyword(c, "if")) {
        word_slot words = read_slot(self->tables, c);
        result.only_with = intern(&self->tables->slots, &words, 1).first;
    }
    if (takes(c, '|')) {
        form_operand second = read_operand(self);
        result.second = intern(&self->tables->operands, &second, 1).first;
    }
    return result;
}

static slice read_list(reader *self) {
    form_operand operands[MAX_OPERANDS];
    size_t count = 0;
    do {
        if (count == MAX_OPERANDS)
            spec_fail(self->c->line, "a form has at most %d operands", MAX_OPERANDS);
        operands[count] = read_operand(self);
        if (count && operands[count].access & ~operands[count - 1].access & OPERAND_WRITTEN)
            spec_fail(self->c->line, "the operands that are written must come first");
        count++;
    } while (takes(self->c, ','));
    return intern(&self->tables->operands, operands, count);
}

slice read_operands(isa *self, cursor *c, const slot_list *bound) {
    slice operands = at_end(c) ? (slice){0} : read_list(&(reader){self, c, bound});
    if (!at_end(c))
        unexpected(c, "`,` or the end of the line");
    return operands;
}
