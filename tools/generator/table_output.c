/* Writes a table as C. */
#include <string.h>

#include "base/name_table.h"
#include "table.h"
#include "util.h"

static const char *c_type(const table_column *column) {
    if (column->refers_to)
        return format("ptxk_%s", column->refers_to->name);
    return equal(column->type_name, "flag") ? "bool" : "int";
}

static const char *query(const table *self, const char *type, const char *property) {
    const char *gap = type[strlen(type) - 1] == '*' ? "" : " ";
    return format("%s%sptxk_%s_%s(ptxk_%s value)", type, gap, self->name, property, self->name);
}

static const char *lookup(const table *self) {
    return format("ptxk_%s ptxk_%s_from_name(const char *name, size_t length)", self->name,
                  self->name);
}

static void declare(FILE *header, const table *self, const char *description,
                    const char *signature) {
    fputc('\n', header);
    output_comment(header, "", description);
    fprintf(header, "%s%s;\n", self->is_private ? "" : "PTXK_API ", signature);
}

FILE *table_open_header(const table *self, const char *folder, const char *extra_include) {
    const char *stem = self->file.stem;
    FILE *out = output_open(
        folder, format(self->is_private ? "directives/%s.h" : "include/ptxkit/%s.h", stem),
        self->file.path);
    fprintf(out, "#ifndef PTXKIT_%s_H\n#define PTXKIT_%s_H\n\n#include <ptxkit/%s.h>\n",
            upper_identifier(stem), upper_identifier(stem), extra_include);
    for (size_t i = 0; i < self->used_count; i++)
        fprintf(out, "#include <ptxkit/%s.h>\n", self->used[i]->file.stem);
    fputs("\nPTXK_BEGIN_DECLARATIONS\n\n", out);

    output_comment(out, "", format("%s Values count up from 1 without a gap.", self->description));
    fprintf(out, "typedef enum ptxk_%s {\n    PTXK_%s_UNKNOWN = 0,\n", self->name,
            upper_identifier(self->name));
    for (const table_row *row = self->rows; row < self->rows + self->row_count; row++) {
        output_comment(out, "    ", row->description);
        fprintf(out, "    %s = %d,\n", row->enumerator, row->number);
    }
    fprintf(out, "} ptxk_%s;\n", self->name);

    declare(out, self, "Its name, a static string, or NULL for a value that is not listed.",
            query(self, "const char *", "name"));
    declare(out, self,
            "A static sentence about it, maybe empty, or NULL for a value that is not listed.",
            query(self, "const char *", "description"));
    declare(out, self, "The value with this name, or the unknown value.", lookup(self));
    for (const table_column *c = self->columns; c < self->columns + self->column_count; c++)
        declare(out, self, c->description, query(self, c_type(c), c->name));
    return out;
}

void table_close_header(FILE *header) {
    fputs("\nPTXK_END_DECLARATIONS\n\n#endif\n", header);
    output_close(header);
}

/* All the texts of a table, which become one string. */
typedef struct {
    const char **items;
    size_t count, length;
} text_pool;

/* Gives its offset. None is 0. */
static uint32_t add_text(text_pool *pool, const char *text) {
    *APPEND(pool->items, pool->count) = text;
    pool->length += strlen(text) + 1;
    return (uint32_t)(pool->length - strlen(text));
}

static void write_texts(FILE *out, const text_pool *pool) {
    fputs("\nstatic const char texts[] = \"\"", out);
    for (size_t i = 0; i < pool->count; i++)
        fprintf(out, "\n    \"\\0\" %s", quoted(pool->items[i]));
    fputs(";\n", out);
}

static void write_rows(FILE *out, const table *self, text_pool *pool) {
    fputs("static const struct row {\n    uint32_t name, description;\n", out);
    for (const table_column *c = self->columns; c < self->columns + self->column_count; c++)
        fprintf(out, "    %s %s;\n", c_type(c), c->name);
    fputs("} rows[] = {\n    {.name = 0", out);
    for (const table_column *c = self->columns; c < self->columns + self->column_count; c++)
        if (c->fallback && c->fallback[0] == '-')
            fprintf(out, ", .%s = %s", c->name, c->fallback);
    fputs("},\n", out);
    for (const table_row *row = self->rows; row < self->rows + self->row_count; row++) {
        fprintf(out, "    {%u", add_text(pool, row->name));
        fprintf(out, ", %u", add_text(pool, row->description));
        for (size_t c = 0; c < self->column_count; c++)
            fprintf(out, ", %s", row->cells[c]);
        fputs("},\n", out);
    }
    fputs("};\n", out);
}

static void write_query(FILE *out, const table *self, const char *type, const char *property) {
    fprintf(out, "\n%s {\n    return rows[(size_t)value <= %zu ? value : 0].%s;\n}\n",
            query(self, type, property), self->row_count, property);
}

static void write_text_query(FILE *out, const table *self, const char *property) {
    fprintf(out, "\n%s {\n    return (size_t)value - 1 < %zu ? texts + rows[value].%s : NULL;\n}\n",
            query(self, "const char *", property), self->row_count, property);
}

static void place(name_slot *slots, size_t size, text_pool *pool, const char *name, int value) {
    size_t at = name_hash(name, strlen(name)) & (size - 1);
    while (slots[at].name)
        at = (at + 1) & (size - 1);
    slots[at] = (name_slot){add_text(pool, name), (uint16_t)strlen(name), (uint16_t)value};
}

static void write_slots(FILE *out, const table *self, text_pool *pool) {
    size_t size = 4;
    while (size < self->row_count * (self->synonym_prefix ? 4 : 2))
        size *= 2;
    name_slot *slots = allocate(size, sizeof *slots);
    for (const table_row *row = self->rows; row < self->rows + self->row_count; row++) {
        place(slots, size, pool, row->name, row->number);
        const char *prefix = self->canonical_prefix;
        if (prefix && strncmp(row->name, prefix, strlen(prefix)) == 0)
            place(slots, size, pool,
                  format("%s%s", self->synonym_prefix, row->name + strlen(prefix)), row->number);
    }
    fprintf(out, "\nstatic const name_slot slots[%zu] = {\n", size);
    for (size_t i = 0; i < size; i++)
        if (slots[i].name)
            fprintf(out, "    [%zu] = {%u, %d, %d},\n", i, slots[i].name, slots[i].length,
                    slots[i].value);
    fputs("};\n", out);
}

FILE *table_open_source(const table *self, const char *folder, const char *extra_include) {
    FILE *out = output_open(folder, format("%s.c", self->file.stem), self->file.path);
    fprintf(out, self->is_private ? "#include \"directives/%s.h\"\n" : "#include <ptxkit/%s.h>\n",
            self->file.stem);
    fputs("\n#include \"base/name_table.h\"\n", out);
    if (extra_include)
        fprintf(out, "#include \"%s\"\n", extra_include);
    fputc('\n', out);
    text_pool pool = {0};
    write_rows(out, self, &pool);
    write_slots(out, self, &pool);
    write_texts(out, &pool);
    write_text_query(out, self, "name");
    write_text_query(out, self, "description");
    for (const table_column *c = self->columns; c < self->columns + self->column_count; c++)
        write_query(out, self, c_type(c), c->name);
    fprintf(out,
            "\n%s {\n"
            "    return (ptxk_%s)name_find(texts, slots, sizeof slots / sizeof *slots, name, "
            "length);\n}\n",
            lookup(self), self->name);
    return out;
}

/* For the lexer: a re2c definition that matches the names of the rows for which `flag` is set. */
static void write_pattern(FILE *out, const table *self, const table_column *flag) {
    const char *names = "";
    for (const table_row *row = self->rows; row < self->rows + self->row_count; row++)
        if (!flag || equal(row->cells[flag - self->columns], "true"))
            names = format("%s%s%s", names, *names ? " | " : "", quoted(row->name));
    if (*names)
        fprintf(out, "    %s_%s = %s;\n", self->name, flag ? flag->name : "name", names);
}

static void write_patterns(const table *self, const char *folder) {
    FILE *out = output_open(folder, format("%s.re", self->file.stem), self->file.path);
    write_pattern(out, self, NULL);
    for (const table_column *c = self->columns; c < self->columns + self->column_count; c++)
        if (equal(c->type_name, "flag"))
            write_pattern(out, self, c);
    output_close(out);
}

void table_generate(const char *path, const char *folder) {
    const table *self = table_read(path);
    table_close_header(table_open_header(self, folder, "base"));
    output_close(table_open_source(self, folder, NULL));
    write_patterns(self, folder);
}

void private_table_generate(const char *path, const char *folder) {
    table self = *table_read(path);
    self.is_private = true;
    table_close_header(table_open_header(&self, folder, "base"));
    output_close(table_open_source(&self, folder, NULL));
}
