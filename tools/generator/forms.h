/* Compiles grammar/instructions/ to the tables of isa/form_layout.h. */
#ifndef FORMS_H
#define FORMS_H

#include "isa/form_layout.h"
#include "table.h"

void forms_generate(const char *path, const char *folder);

/* ---- forms_text.c: lines, with their continuations and macros resolved ---- */

typedef struct {
    const spec_line *line;
    const char *at;
} cursor;

typedef struct {
    const char **names, **texts;
    size_t count;
} macros;

/* Takes the line at `*index` with those that continue it. A `define` gives an empty text. */
cursor next_statement(const spec_file *file, size_t *index, macros *defined);

/* These pass over blanks first. */
bool at_end(cursor *c);
bool peeks(cursor *c, const char *characters);
bool takes(cursor *c, char character);
bool takes_keyword(cursor *c, const char *keyword);
void expect(cursor *c, char character);
const char *take_name(cursor *c, const char *other_characters);
int take_number(cursor *c);
value_range read_range(cursor *c); /* `4`, `0..15` or `8..256/8` */
_Noreturn void unexpected(cursor *c, const char *wanted);

/* ---- forms_output.c: the tables being filled ---- */

typedef struct {
    const char *type, *name;
    const char *pattern; /* of an item, with `%` for each member */
    size_t item_size;
    char *items;
    size_t count;
} pool;

typedef struct {
    const table *opcodes, *versions, *targets;
    const table *words[WORD_ROUNDING + 1];
    pool gates, choices, slots, rules, ranges, terms, variants, operands, forms, opcode_forms,
        names;
} isa;

void isa_begin(isa *self, const char *grammar);
void isa_write(const isa *self, const char *source, const char *folder);

/* Adds a run of items, unless the pool has it already. */
slice intern(pool *self, const void *items, size_t count);

#define ITEM(type, from, index) (&((const type *)(from).items)[index])

/* ---- forms_words.c ---- */

/* The slots of a form, and the letters that name them. */
typedef struct {
    word_slot slots[MAX_SLOTS];
    char letters[MAX_SLOTS + 1];
    size_t count;
    gate gate;
} slot_list;

uint32_t intern_gate(isa *self, gate added);

/* Narrows `result` by the gates that come next. */
void read_gates(isa *self, cursor *c, gate *result);
word_slot read_slot(isa *self, cursor *c);

/* Reads up to a `|`, a `then` or the end. */
slot_list read_slots(isa *self, cursor *c);

/* ---- forms_operands.c ---- */

slice read_operands(isa *self, cursor *c, const slot_list *bound);

#endif
