#include "python.h"

#include <ctype.h>
#include <glob.h>
#include <string.h>

#include "schema.h"
#include "util.h"

/* The kinds that have methods of their own, in bases.py. */
static const char extended[] = " module function parameter variable instruction name ";

static FILE *open_python(const char *folder, const char *name, const char *summary) {
    FILE *out = output_open(folder, name, NULL);
    fprintf(out, "\"\"\"%s Generated from grammar/. Do not edit.\"\"\"\n\n", summary);
    return out;
}

static const char *class_name(const char *name) {
    char *result = allocate(strlen(name) + 1, 1);
    for (size_t i = 0, length = 0; name[i]; i++)
        if (name[i] != '_')
            result[length++] = (char)(i && name[i - 1] != '_' ? name[i] : toupper(name[i]));
    return result;
}

/* `SM_90A`, or where a digit would come first, `V9_2`. */
static const char *member_name(const table *of, const char *enumerator) {
    const char *name = enumerator + strlen("PTXK__") + strlen(of->name);
    return isdigit((unsigned char)*name) ? format("%c%s", toupper(*of->name), name) : name;
}

static const char *cell_value(const table_column *column, const char *cell) {
    if (column->refers_to)
        return equal(cell, "0") ? "None"
                                : format("%s.%s", class_name(column->refers_to->name),
                                         member_name(column->refers_to, cell));
    return equal(cell, "true") ? "True" : equal(cell, "false") ? "False" : cell;
}

static void write_enum(FILE *out, const table *self) {
    fprintf(out, "\n\nclass %s(Word):\n    %s\n\n", class_name(self->name),
            quoted(self->description));
    for (const table_row *row = self->rows; row < self->rows + self->row_count; row++)
        fprintf(out, "    %s = %s\n", member_name(self, row->enumerator), quoted(row->name));
    for (size_t i = 0; i < self->column_count; i++) {
        const table_column *column = &self->columns[i];
        const char *type = !column->refers_to
                               ? equal(column->type_name, "flag") ? "bool" : "int"
                               : format("%s%s", class_name(column->type_name),
                                        column->is_required || column->fallback ? "" : " | None");
        fprintf(out,
                "\n    @property\n    def %s%s(self) -> %s:\n        %s\n        return "
                "cast(\"%s\", self._row[%zu])\n",
                column->name, equal(column->name, "class") ? "_" : "", type,
                quoted(column->description), type, i + 1);
    }
}

static void write_rows(FILE *out, const table *self) {
    fprintf(out, "\ndescribe(%s, %s, [\n", class_name(self->name), quoted(self->name));
    for (const table_row *row = self->rows; row < self->rows + self->row_count; row++) {
        fprintf(out, "    (%s,", quoted(row->description));
        for (size_t i = 0; i < self->column_count; i++)
            fprintf(out, " %s,", cell_value(&self->columns[i], row->cells[i]));
        fputs("),\n", out);
    }
    fputs("])\n", out);
    if (self->synonym_prefix)
        fprintf(out, "SYNONYMS[%s] = %s, %s\n", class_name(self->name),
                quoted(self->synonym_prefix), quoted(self->canonical_prefix));
}

static void write_enums(const char *path, const schema *nodes, const char *folder) {
    glob_t files;
    if (glob(format("%s/*.spec", path), 0, NULL, &files) != 0)
        die("%s: error: cannot list the spec files", path);
    const table **tables = allocate(files.gl_pathc, sizeof *tables);
    for (size_t i = 0; i < files.gl_pathc; i++)
        tables[i] = equal(files.gl_pathv[i], nodes->kinds->file.path)
                        ? nodes->kinds
                        : table_read(files.gl_pathv[i]);
    FILE *out = open_python(folder, "enums.py", "The tables of PTX.");
    fputs("from __future__ import annotations\n\nfrom typing import cast\n\nfrom .words import "
          "SYNONYMS, Word, describe\n\n__all__ = [",
          out);
    for (size_t i = 0; i < files.gl_pathc; i++)
        fprintf(out, "\n    \"%s\",", class_name(tables[i]->name));
    fputs("\n]\n", out);
    for (size_t i = 0; i < files.gl_pathc; i++)
        write_enum(out, tables[i]);
    for (size_t i = 0; i < files.gl_pathc; i++)
        write_rows(out, tables[i]);
    output_close(out);
}

static const char *field_type(const schema *self, const schema_field *field) {
    const char *type = "";
    for (size_t i = 0; field->storage == IN_CHILDREN && i < self->kinds->row_count; i++)
        if (field->accepts[i + 1])
            type = format("%s%s%s", type, *type ? " | " : "", class_name(self->nodes[i].name));
    if (field->storage != IN_CHILDREN)
        type = field->enumeration ? format("enums.%s", class_name(field->enumeration->name))
               : equal(field->type.value_type, "FLAG")     ? "bool"
               : equal(field->type.value_type, "INTEGER")  ? "int"
               : equal(field->type.value_type, "INTEGERS") ? "list[int]"
                                                           : "str";
    return field->is_list       ? format("tuple[%s, ...]", type)
           : field->is_optional ? format("%s | None", type)
                                : type;
}

static void write_class(FILE *out, const schema *self, size_t index, bool is_stub) {
    const schema_node *node = &self->nodes[index];
    const table_row *row = &self->kinds->rows[index];
    bool is_extended = strstr(extended, format(" %s ", node->name));
    fprintf(out, "\n\nclass %s(bases.%s):\n    %s\n\n    __slots__ = ()\n    __match_args__ = (",
            class_name(node->name), is_extended ? format("%sBase", class_name(node->name)) : "Node",
            quoted(row->description));
    FOR_EACH_FIELD (field, node)
        fprintf(out, "\"%s\", ", field->name);
    fputs(")\n", out);
    if (!is_stub)
        fprintf(out, "    kind = enums.Kind.%s\n", member_name(self->kinds, row->enumerator));
    FOR_EACH_FIELD (field, node) {
        if (is_stub)
            fprintf(out, "    @property\n    def %s(self) -> %s:\n        %s\n", field->name,
                    field_type(self, field), quoted(field->description));
        else
            fprintf(out, "    %s = property(field(%d, %zu), doc=%s)\n", field->name, row->number,
                    (size_t)(field - node->fields), quoted(field->description));
    }
}

static void write_nodes(const schema *self, const char *folder, bool is_stub) {
    FILE *out =
        open_python(folder, is_stub ? "nodes.pyi" : "nodes.py", "A class for each kind of node.");
    fprintf(out, "from . import bases, enums\n%s\n__all__ = [",
            is_stub ? "" : "from ._native import field\n");
    for (size_t i = 0; i < self->kinds->row_count; i++)
        fprintf(out, "\n    \"%s\",", class_name(self->nodes[i].name));
    fputs("\n]\n", out);
    for (size_t i = 0; i < self->kinds->row_count; i++)
        write_class(out, self, i, is_stub);
    output_close(out);
}

void python_generate(const char *path, const char *folder) {
    schema nodes = schema_read(format("%s/nodes.spec", path));
    write_enums(path, &nodes, folder);
    write_nodes(&nodes, folder, false);
    write_nodes(&nodes, folder, true);
}
