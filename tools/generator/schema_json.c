/* Writes the node schema as a JSON Schema for what `ptxkit json` prints. */
#include "schema.h"
#include "util.h"

static void write_string(FILE *out, const char *text) {
    fputc('"', out);
    for (const char *c = text; *c; c++)
        fprintf(out, *c == '"' || *c == '\\' ? "\\%c" : "%c", *c);
    fputc('"', out);
}

static void write_names(FILE *out, const table *names, const bool *wanted) {
    const char *gap = "";
    fputs("\"enum\": [", out);
    for (const table_row *row = names->rows; row < names->rows + names->row_count; row++) {
        if (wanted && !wanted[row->number])
            continue;
        fputs(gap, out);
        write_string(out, row->name);
        gap = ", ";
    }
    fputs("]", out);
}

static void write_value(FILE *out, const table *kinds, const schema_field *field) {
    const char *type = field->type.value_type;
    if (field->kind_names) {
        fputs("{\"$ref\": \"#\", \"properties\": {\"kind\": {", out);
        write_names(out, kinds, field->accepts);
        fputs("}}}", out);
    } else if (field->enumeration) {
        fputs("{", out);
        write_names(out, field->enumeration, NULL);
        fputs("}", out);
    } else if (equal(type, "INTEGERS")) {
        fputs("{\"type\": \"array\", \"minItems\": 1, \"items\": {\"type\": \"integer\"}}", out);
    } else if (equal(type, "INTEGER")) {
        fputs("{\"$ref\": \"#/$defs/u64\"}", out);
    } else {
        fprintf(out, "{\"type\": \"%s\"}", equal(type, "FLAG") ? "boolean" : "string");
    }
}

static void write_field(FILE *out, const table *kinds, const schema_field *field) {
    fprintf(out, ",\n      \"%s\": {\"description\": ", field->name);
    write_string(out, field->description);
    if (field->is_list)
        fprintf(out, ", \"type\": \"array\", \"minItems\": %d, \"items\": ", !field->is_optional);
    else
        fputs(field->is_optional ? ", \"anyOf\": [{\"type\": \"null\"}, " : ", \"allOf\": [", out);
    write_value(out, kinds, field);
    fputs(field->is_list ? "}" : "]}", out);
}

static void write_node(FILE *out, const table *kinds, size_t index, const schema_node *node) {
    fprintf(out, ",\n    \"%s\": {\"description\": ", node->name);
    write_string(out, kinds->rows[index].description);
    fputs(", \"additionalProperties\": false,\n      \"required\": [\"kind\"", out);
    FOR_EACH_FIELD (field, node)
        fprintf(out, ", \"%s\"", field->name);
    fputs("], \"properties\": {\"kind\": true, \"span\": true", out);
    FOR_EACH_FIELD (field, node)
        write_field(out, kinds, field);
    fputs("}}", out);
}

void schema_write_json(const schema *self, const char *folder) {
    const table *kinds = self->kinds;
    FILE *out = output_open(folder, "ptxkit-tree.schema.json", NULL);
    fputs("{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n"
          "  \"title\": \"A node of a ptxkit tree\",\n"
          "  \"type\": \"object\",\n  \"required\": [\"kind\", \"span\"],\n"
          "  \"properties\": {\n    \"kind\": {",
          out);
    write_names(out, kinds, NULL);
    fputs("},\n    \"span\": {\"type\": \"object\", \"required\": [\"start\", \"end\"],\n"
          "      \"propertyNames\": {\"enum\": [\"start\", \"end\", \"source\"]},\n"
          "      \"additionalProperties\": {\"$ref\": \"#/$defs/u64\"}}\n  },\n  \"allOf\": [",
          out);
    for (size_t i = 0; i < kinds->row_count; i++)
        fprintf(out,
                "%s\n    {\"if\": {\"properties\": {\"kind\": {\"const\": \"%s\"}}}, "
                "\"then\": {\"$ref\": \"#/$defs/%s\"}}",
                i ? "," : "", self->nodes[i].name, self->nodes[i].name);
    fputs("\n  ],\n  \"$defs\": {\n"
          "    \"u64\": {\"type\": \"integer\", \"minimum\": 0, \"maximum\": 18446744073709551615}",
          out);
    for (size_t i = 0; i < kinds->row_count; i++)
        write_node(out, kinds, i, &self->nodes[i]);
    fputs("\n  }\n}\n", out);
    output_close(out);
}
