/* Reads and validates a table. */
#include "table.h"

#include <stdlib.h>

#include "util.h"

const table *table_find_used(const table *self, const char *name) {
    for (size_t i = 0; i < self->used_count; i++)
        if (equal(self->used[i]->name, name))
            return self->used[i];
    return equal(self->name, name) ? self : NULL;
}

const table_row *table_find_row(const table *self, const char *name) {
    for (size_t i = 0; i < self->row_count; i++)
        if (equal(self->rows[i].name, name))
            return &self->rows[i];
    return NULL;
}

const char *table_cell(const table *self, const table_row *row, const char *column) {
    for (size_t i = 0; i < self->column_count; i++)
        if (equal(self->columns[i].name, column))
            return row->cells[i];
    spec_fail(&self->file.lines[0], "the column `%s` is missing", column);
}

table *table_begin(const char *path, const char *keyword) {
    table *self = allocate(1, sizeof *self);
    self->file = spec_read(path);
    spec_line *line = &self->file.lines[0];
    if (!spec_starts(line, keyword))
        spec_fail(line, "expected `%s NAME` first", keyword);
    self->name = spec_word_next(line, "a name");
    self->description = spec_description(line);
    return self;
}

bool table_read_use(table *self, spec_line *line) {
    static int depth;
    if (!spec_starts(line, "use"))
        return false;
    const char *path = spec_sibling(line, spec_word_next(line, "a file name"));
    if (!read_file(path))
        spec_fail(line, "cannot read %s", path);
    if (++depth > 16)
        spec_fail(line, "the files use each other in a circle");
    const table *used = table_read(path);
    depth--;
    *APPEND(self->used, self->used_count) = used;
    return true;
}

table_row *table_add_row(table *self, spec_line *line) {
    table_row row = {.line = line, .number = spec_number(line, spec_word_next(line, "a number"))};
    row.name = spec_word_next(line, "a name after the number");
    row.enumerator = format("PTXK_%s_%s", upper_identifier(self->name),
                            spec_option(line, "as", upper_identifier(row.name)));
    row.description = spec_description(line);
    for (const table_row *other = self->rows; other < self->rows + self->row_count; other++) {
        if (equal(other->name, row.name) || equal(other->enumerator, row.enumerator))
            spec_fail(line, "`%s` is already on line %d", row.name, other->line->number);
        if (other->number == row.number)
            spec_fail(line, "number %d is already on line %d", row.number, other->line->number);
    }
    table_row *added = APPEND(self->rows, self->row_count);
    *added = row;
    return added;
}

void table_add_column(table *self, spec_line *line, table_column column) {
    column.refers_to = table_find_used(self, column.type_name);
    if (!column.refers_to && !equal(column.type_name, "flag") && !equal(column.type_name, "number"))
        spec_fail(line, "`%s` is not `flag`, `number` or a table in use", column.type_name);
    *APPEND(self->columns, self->column_count) = column;
}

static void read_column(table *self, spec_line *line) {
    table_column column = {.name = spec_word_next(line, "the name of the column")};
    column.type_name = spec_word_next(line, "the type of the column");
    column.is_required = spec_flag(line, "required");
    column.fallback = spec_option(line, "default", NULL);
    column.description = spec_description(line);
    table_add_column(self, line, column);
}

static const char *read_cell(const table_column *column, spec_line *line) {
    if (equal(column->type_name, "flag"))
        return spec_flag(line, column->name) ? "true" : "false";
    const char *text = spec_option(line, column->name, column->fallback);
    if (!text && column->is_required)
        spec_fail(line, "`%s=` is missing", column->name);
    if (!text)
        return "0";
    if (!column->refers_to)
        return format("%d", spec_number(line, text));
    const table_row *row = table_find_row(column->refers_to, text);
    if (!row)
        spec_fail(line, "`%s` is not in %s", text, column->refers_to->file.path);
    return row->enumerator;
}

static int by_number(const void *a, const void *b) {
    int left = ((const table_row *)a)->number;
    int right = ((const table_row *)b)->number;
    return (left > right) - (left < right);
}

void table_end(table *self) {
    if (!self->row_count)
        spec_fail(&self->file.lines[0], "the table has no rows");
    qsort(self->rows, self->row_count, sizeof *self->rows, by_number);
    for (size_t i = 0; i < self->row_count; i++) {
        table_row *row = &self->rows[i];
        if (row->number != (int)i + 1)
            spec_fail(row->line, "the next free number is %zu, not %d", i + 1, row->number);
        row->cells = allocate(self->column_count, sizeof *row->cells);
        for (size_t c = 0; c < self->column_count; c++)
            row->cells[c] = read_cell(&self->columns[c], row->line);
    }
    for (size_t i = 0; i < self->file.count; i++)
        spec_finish(&self->file.lines[i]);
}

const table *table_read(const char *path) {
    table *self = table_begin(path, "table");
    for (size_t i = 1; i < self->file.count; i++) {
        spec_line *line = &self->file.lines[i];
        if (spec_starts(line, "column")) {
            read_column(self, line);
        } else if (spec_starts(line, "synonym")) {
            self->synonym_prefix = spec_word_next(line, "a prefix");
            self->canonical_prefix = spec_word_next(line, "the prefix that it stands for");
        } else if (!table_read_use(self, line)) {
            table_add_row(self, line);
        }
    }
    table_end(self);
    return self;
}
