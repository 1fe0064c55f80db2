/* A table: numbered names with properties. It becomes an enum with lookups and queries. */
#ifndef TABLE_H
#define TABLE_H

#include <stdio.h>

#include "spec.h"

typedef struct table table;

typedef struct {
    const char *name;
    const char *description;
    const char *type_name; /* `flag`, `number` or the name of a table */
    const table *refers_to;
    const char *fallback;
    bool is_required;
} table_column;

typedef struct {
    spec_line *line;
    int number;
    const char *name;
    const char *enumerator;
    const char *description;
    const char **cells; /* a C expression for each column */
} table_row;

struct table {
    spec_file file;
    const char *name;
    const char *description;
    bool is_private;
    const char *synonym_prefix, *canonical_prefix;
    const table **used;
    size_t used_count;
    table_column *columns;
    size_t column_count;
    table_row *rows; /* in the order of their numbers, from 1 */
    size_t row_count;
};

const table *table_read(const char *path);
void table_generate(const char *path, const char *folder);

/* The same, for a table that is no part of the API. */
void private_table_generate(const char *path, const char *folder);

/* The steps of table_read, for the schema, whose kinds are a table too. */
table *table_begin(const char *path, const char *keyword);
bool table_read_use(table *self, spec_line *line);
table_row *table_add_row(table *self, spec_line *line);
void table_add_column(table *self, spec_line *line, table_column column);
void table_end(table *self);

const table *table_find_used(const table *self, const char *name);
const table_row *table_find_row(const table *self, const char *name);
const char *table_cell(const table *self, const table_row *row, const char *column);

/* These write the files' shared parts; the caller may add to them, and then closes them. */
FILE *table_open_header(const table *self, const char *folder, const char *extra_include);
void table_close_header(FILE *header);
FILE *table_open_source(const table *self, const char *folder, const char *extra_include);

#endif
