/* Holds the tables of forms, and writes them as C. */
#include <string.h>

#include "forms.h"
#include "util.h"

#define POOL(type, name, pattern)                                                                  \
    (pool) {                                                                                       \
#type, name, pattern, sizeof(type), allocate(1, sizeof(type)), 1                           \
    }

void isa_begin(isa *self, const char *grammar) {
    *self = (isa){
        .opcodes = table_read(format("%s/opcodes.spec", grammar)),
        .versions = table_read(format("%s/versions.spec", grammar)),
        .targets = table_read(format("%s/targets.spec", grammar)),
        .words = {[WORD_MODIFIER] = table_read(format("%s/modifiers.spec", grammar)),
                  [WORD_TYPE] = table_read(format("%s/types.spec", grammar)),
                  [WORD_SPACE] = table_read(format("%s/spaces.spec", grammar)),
                  [WORD_ROUNDING] = table_read(format("%s/roundings.spec", grammar))},
        .gates = POOL(gate, "gates", "%,%,{%,%,%,%}"),
        .choices = POOL(choice, "choices", "%,%,%"),
        .slots = POOL(word_slot, "word_slots", "{%,%},%"),
        .rules = POOL(form_rule, "form_rules", "{{%,%},%},{{%,%},%},%"),
        .ranges = POOL(value_range, "value_ranges", "%,%,%"),
        .terms = POOL(length_term, "length_terms", "%,{%,%}"),
        .variants = POOL(variant, "variants", "%,%,%,{%,%},{%,%},{%,%},{%,%},{%,%}"),
        .operands = POOL(form_operand, "form_operands", "%,%,%,%,{%,%},%"),
        .forms = POOL(form, "forms", "{%,%},{%,%},{%,%},%,{%,%}"),
        .opcode_forms = POOL(slice, "opcode_forms", "%,%"),
        .names = POOL(char, "operand_names", NULL),
    };
    if (self->targets->row_count >= (size_t)TARGET_WORDS * 32)
        spec_fail(&self->targets->file.lines[0], "gates have no room for this many targets");
    const table *modifiers = self->words[WORD_MODIFIER];
    for (const table_row *row = modifiers->rows; row < modifiers->rows + modifiers->row_count;
         row++)
        if ((unsigned)spec_number(row->line, table_cell(modifiers, row, "order")) > MAX_ORDER)
            spec_fail(row->line, "`order` is at most %d", MAX_ORDER);
}

slice intern(pool *self, const void *items, size_t count) {
    size_t size = self->item_size;
    if (!count)
        return (slice){0, 0};
    for (size_t first = 0; first + count <= self->count; first++)
        if (memcmp(self->items + first * size, items, count * size) == 0)
            return (slice){(uint32_t)first, (uint32_t)count};
    for (size_t i = 0; i < count; i++) {
        self->items = grow(self->items, self->count, size);
        memcpy(self->items + self->count++ * size, (const char *)items + i * size, size);
    }
    return (slice){(uint32_t)(self->count - count), (uint32_t)count};
}

static void write_pool(FILE *out, const pool *self) {
    fprintf(out, "\nconst %s ptxk_%s[] = {\n", self->type, self->name);
    const int32_t *member = (const int32_t *)self->items;
    for (size_t i = 0; i < self->count; i++) {
        fputs("    {", out);
        for (const char *c = self->pattern; *c; c++)
            if (*c == '%')
                fprintf(out, "%d", *member++);
            else
                fputc(*c, out);
        fputs("},\n", out);
    }
    fputs("};\n", out);
}

void isa_write(const isa *self, const char *source, const char *folder) {
    FILE *out = output_open(folder, "forms.c", source);
    fputs("#include \"isa/forms.h\"\n", out);
    const pool *pools[] = {&self->gates,  &self->choices,     &self->slots,    &self->rules,
                           &self->ranges, &self->terms,       &self->variants, &self->operands,
                           &self->forms,  &self->opcode_forms};
    for (size_t i = 0; i < COUNT(pools); i++)
        write_pool(out, pools[i]);
    fputs("\nconst char ptxk_operand_names[] =", out);
    for (size_t at = 0; at < self->names.count; at += strlen(self->names.items + at) + 1)
        fprintf(out, "\n    \"%s\\0\"", self->names.items + at);
    fputs(";\n", out);
    output_close(out);
}
