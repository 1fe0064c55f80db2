/* Reads and validates the node schema. */
#include "schema.h"

#include <string.h>

#include "tree/layout.h"
#include "util.h"

static const schema_type child_type = {"", "NODE", "ptxk_node", "node", "UNKNOWN"};
static const schema_type value_types[] = {
    {"flag", "FLAG", "bool", "flag", "UNKNOWN"},
    {"number", "INTEGER", "uint64_t", "integer", "UNKNOWN"},
    {"integer", "INTEGER", "uint64_t", "integer", "INTEGER"},
    {"integers", "INTEGERS", "ptxk_integers", "integers", "UNKNOWN"},
    {"word", "TEXT", "ptxk_text", "text", "UNKNOWN"},
    {"string", "TEXT", "ptxk_text", "text", "STRING"},
    {"raw", "TEXT", "ptxk_text", "text", "RAW_TEXT"},
};

typedef struct {
    spec_line *line;
    const char *name, *members;
} group;

typedef struct {
    table *kinds;
    group *groups;
    size_t group_count;
    schema_node *nodes;
    size_t node_count;
} reader;

static void read_type(const reader *self, schema_field *field, char *text) {
    char *last = &text[strlen(text) - 1];
    field->is_optional = *last == '?' || *last == '*';
    field->is_list = *last == '+' || *last == '*';
    if (field->is_optional || field->is_list)
        *last = '\0';
    for (size_t i = 0; i < COUNT(value_types); i++)
        if (equal(value_types[i].spec_name, text))
            field->type = value_types[i];
    field->enumeration = table_find_used(self->kinds, text);
    if (field->enumeration)
        field->type = (schema_type){text, "ENUM", format("ptxk_%s", text), "enumerator", "UNKNOWN"};
    if (!field->type.spec_name) {
        field->type = child_type;
        field->kind_names = text;
    } else if (field->is_list) {
        spec_fail(field->line, "only children can be a list");
    }
}

static int tag_width(schema_field *field) {
    if (equal(field->type.spec_name, "flag"))
        return 1;
    if (equal(field->type.spec_name, "number"))
        return spec_number(field->line, spec_option(field->line, "bits", "no `bits=`"));
    if (!field->enumeration)
        spec_fail(field->line, "the field needs `token=`, `computed` or `derived`");
    int bits = 1;
    while (field->enumeration->row_count >> bits)
        bits++;
    return bits;
}

static void read_storage(schema_node *node, schema_field *field) {
    spec_line *line = field->line;
    const char *token = spec_option(line, "token", NULL);
    field->is_printed = !spec_flag(line, "derived");
    if (field->kind_names) {
        field->storage = IN_CHILDREN;
        field->place = node->slot_count++;
    } else if (!field->is_printed || spec_flag(line, "computed")) {
        field->storage = IN_CODE;
    } else if (token) {
        field->storage = IN_TEXT;
        field->is_whole_text = equal(token, "all");
        field->place = field->is_whole_text ? 0 : spec_number(line, token);
    } else {
        field->storage = IN_TAG;
        field->place = node->tag_bits;
        field->bits = tag_width(field);
        node->tag_bits += field->bits;
    }
    if (node->slot_count > 1 << SLOT_BITS || node->tag_bits > TAG_BITS)
        spec_fail(line, "the fields of `%s` do not fit in a node", node->name);
}

static void read_field(reader *self, spec_line *line) {
    if (!self->node_count)
        spec_fail(line, "a field must follow a `node` line");
    schema_node *node = &self->nodes[self->node_count - 1];
    schema_field *field = APPEND(node->fields, node->field_count);
    field->line = line;
    field->name = spec_word_next(line, "the name of the field");
    for (const schema_field *other = node->fields; other < field; other++)
        if (equal(other->name, field->name))
            spec_fail(line, "`%s` is already on line %d", field->name, other->line->number);
    read_type(self, field, format("%s", spec_word_next(line, "the type of the field")));
    read_storage(node, field);
    field->is_compared = !spec_flag(line, "spelling");
    field->before = spec_option(line, "before", "");
    field->between = spec_option(line, "between", "");
    field->after = spec_option(line, "after", "");
    field->otherwise = spec_option(line, "otherwise", "");
    field->description = spec_description(line);
}

static void read_node(reader *self, spec_line *line) {
    const table_row *row = table_add_row(self->kinds, line);
    if (row->number >= 1 << KIND_BITS)
        spec_fail(line, "a node has no room for this many kinds");
    schema_node *node = APPEND(self->nodes, self->node_count);
    node->name = row->name;
    node->open = spec_option(line, "open", "");
    node->close = spec_option(line, "close", "");
}

/* Marks the kinds in `a|b|c`. A group may name only the `group_count` groups above it. */
static void mark_kinds(const reader *self, const spec_line *line, const char *names,
                       size_t group_count, bool *accepts) {
    for (char *rest = format("%s", names); rest;) {
        const char *name = split(&rest, '|');
        const table_row *row = table_find_row(self->kinds, name);
        size_t g = 0;
        while (g < group_count && !equal(self->groups[g].name, name))
            g++;
        if (row)
            accepts[row->number] = true;
        else if (g < group_count)
            mark_kinds(self, self->groups[g].line, self->groups[g].members, g, accepts);
        else
            spec_fail(line, "`%s` is not a type, a kind or a group", name);
    }
}

static schema resolve(const reader *self) {
    schema result = {self->kinds, allocate(self->node_count, sizeof(schema_node))};
    for (const schema_node *node = self->nodes; node < self->nodes + self->node_count; node++) {
        result.nodes[table_find_row(self->kinds, node->name)->number - 1] = *node;
        for (schema_field *field = node->fields; field < node->fields + node->field_count;
             field++) {
            field->accepts = allocate(self->node_count + 1, sizeof(bool));
            if (field->kind_names)
                mark_kinds(self, field->line, field->kind_names, self->group_count, field->accepts);
        }
    }
    return result;
}

schema schema_read(const char *path) {
    reader self = {.kinds = table_begin(path, "schema")};
    const spec_file *file = &self.kinds->file;
    for (spec_line *line = file->lines + 1; line < file->lines + file->count; line++) {
        if (line->is_indented) {
            read_field(&self, line);
        } else if (spec_starts(line, "node")) {
            read_node(&self, line);
        } else if (spec_starts(line, "group")) {
            group *added = APPEND(self.groups, self.group_count);
            added->line = line;
            added->name = spec_word_next(line, "the name of the group");
            added->members = spec_word_next(line, "its kinds, as `a|b`");
        } else if (!table_read_use(self.kinds, line)) {
            spec_fail(line, "expected `node`, `group`, `use` or an indented field");
        }
    }
    table_add_column(self.kinds, file->lines,
                     (table_column){.name = "syntax",
                                    .type_name = "syntax",
                                    .is_required = true,
                                    .description = "A syntax under which such a node parses."});
    table_add_column(
        self.kinds, file->lines,
        (table_column){.name = "is_debug",
                       .type_name = "flag",
                       .description = "Whether it is a statement or item of debug information."});
    table_end(self.kinds);
    return resolve(&self);
}
