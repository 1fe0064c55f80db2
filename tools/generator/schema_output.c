/* Writes the node schema as C: typed accessors, the reflection table and tag constructors. */
#include "schema.h"
#include "util.h"

static const char *accessor(const schema_node *node, const schema_field *field) {
    return format("%s ptxk_%s_%s(ptxk_node node)", field->type.c_type, node->name, field->name);
}

static const char *computer(const schema_node *node, const schema_field *field) {
    return format("ptxk_compute_%s_%s", node->name, field->name);
}

static const char *arity(const schema_field *field) {
    if (field->is_list)
        return field->is_optional ? "ANY" : "SOME";
    return field->is_optional ? "OPTIONAL" : "ONE";
}

static const char *accessor_note(const schema_field *field) {
    if (!field->kind_names)
        return field->is_optional ? " Zero if absent." : "";
    const char *shape = field->is_list       ? "The first of a list of"
                        : field->is_optional ? "Null or"
                                             : "One";
    return format(" %s %s.", shape, field->kind_names);
}

static void write_public_header(const schema *self, const char *folder) {
    FILE *out = table_open_header(self->kinds, folder, "handle");
    fputs("\n/* Typed accessors. None can fail: on a node of another kind, each gives zero, an "
          "empty\n"
          "   text or the null node. Texts belong to the node's module. */\n",
          out);
    for (size_t i = 0; i < self->kinds->row_count; i++) {
        const schema_node *node = &self->nodes[i];
        fputs(node->field_count ? "\n" : "", out);
        FOR_EACH_FIELD (field, node) {
            output_comment(out, "", format("%s%s", field->description, accessor_note(field)));
            fprintf(out, "PTXK_API %s;\n", accessor(node, field));
        }
    }
    table_close_header(out);
}

static void write_tag_constructor(FILE *out, const schema_node *node) {
    const char *parameters = "";
    const char *value = "0";
    FOR_EACH_FIELD (field, node) {
        if (field->storage != IN_TAG)
            continue;
        parameters = format("%s%sunsigned %s", parameters, *parameters ? ", " : "", field->name);
        value = format("%s | %s << %d", value, field->name, field->place);
    }
    if (*parameters)
        fprintf(out, "static inline unsigned %s_tag(%s) {\n    return %s;\n}\n", node->name,
                parameters, value);
}

static void write_private_header(const schema *self, const char *folder) {
    FILE *out = output_open(folder, "node_fields.h", self->kinds->file.path);
    fputs("#ifndef NODE_FIELDS_H\n#define NODE_FIELDS_H\n\n#include <ptxkit/reflect.h>\n\n", out);
    fprintf(out, "enum { KIND_LIMIT = %zu };\n", self->kinds->row_count + 1);
    for (size_t i = 0; i < self->kinds->row_count; i++) {
        const schema_node *node = &self->nodes[i];
        fputc('\n', out);
        write_tag_constructor(out, node);
        FOR_EACH_FIELD (field, node) {
            if (field->storage == IN_CODE)
                fprintf(out, "ptxk_value %s(ptxk_node node);\n", computer(node, field));
            if (field->storage == IN_CHILDREN)
                fprintf(out, "enum { SLOT_%s_%s = %d };\n", upper_identifier(node->name),
                        upper_identifier(field->name), field->place);
        }
    }
    fputs("\n#endif\n", out);
    output_close(out);
}

static void write_field(FILE *out, const table_row *kind, const schema_node *node,
                        const schema_field *field) {
    static const char *const storages[] = {"IN_CHILDREN", "IN_TAG", "IN_TOKEN", "IN_CODE"};
    fprintf(out, "    {.name = \"%s\", .description = %s,\n", field->name,
            quoted(field->description));
    fprintf(out, "     .owner = %s, .type = PTXK_VALUE_%s, .arity = PTXK_ARITY_%s,\n",
            kind->enumerator, field->type.value_type, arity(field));
    fprintf(out, "     .storage = %s, .place = %d, .bits = %d, .token = PTXK_TOKEN_KIND_%s,\n",
            field->is_whole_text ? "IN_TEXT" : storages[field->storage], field->place, field->bits,
            field->type.token);
    if (field->storage == IN_CODE)
        fprintf(out, "     .compute = %s,\n", computer(node, field));
    if (field->enumeration)
        fprintf(out, "     .enumeration = \"%s\", .enumerator_name = name_of_%s,\n",
                field->enumeration->name, field->enumeration->name);
    fprintf(out, "     .is_printed = %d, .is_compared = %d,\n", field->is_printed,
            field->is_compared);
    fprintf(out, "     .before = %s, .between = %s, .after = %s, .otherwise = %s},\n",
            quoted(field->before), quoted(field->between), quoted(field->after),
            quoted(field->otherwise));
}

static void write_fields(FILE *out, const table_row *kind, const schema_node *node) {
    if (!node->field_count)
        return;
    fprintf(out, "\nstatic const ptxk_field %s_fields[] = {\n", node->name);
    FOR_EACH_FIELD (field, node)
        write_field(out, kind, node, field);
    fputs("};\n", out);
    FOR_EACH_FIELD (field, node) {
        const char *arguments = format("(node, &%s_fields[%td])", node->name, field - node->fields);
        const char *value = field->storage == IN_CHILDREN ? format("field_child%s", arguments)
                            : field->storage == IN_TAG
                                ? format("field_bits%s", arguments)
                                : format("field_get%s.%s", arguments, field->type.member);
        fprintf(out, "\n%s {\n    return %s;\n}\n", accessor(node, field), value);
    }
}

static void write_shape(FILE *out, const table *kinds, size_t index, const schema_node *node) {
    fprintf(out, "    [%s] = {.open = %s, .close = %s,\n", kinds->rows[index].enumerator,
            quoted(node->open), quoted(node->close));
    if (node->field_count)
        fprintf(out, "        .fields = %s_fields, .field_count = %zu,\n", node->name,
                node->field_count);
    unsigned lists = 0;
    FOR_EACH_FIELD (field, node) {
        if (field->storage != IN_CHILDREN)
            continue;
        lists |= (unsigned)field->is_list << field->place;
        fprintf(out, "        .field_of_slot[%d] = %td,\n", field->place, field - node->fields);
        if (field->place == 0 && !field->is_optional)
            fputs("        .needs_first_slot = true,\n", out);
    }
    for (size_t kind = 1; kind <= kinds->row_count; kind++) {
        unsigned slots = 0;
        FOR_EACH_FIELD (field, node)
            slots |= field->accepts[kind] ? 1U << field->place : 0;
        if (slots)
            fprintf(out, "        .slots_for[%s] = %#x,\n", kinds->rows[kind - 1].enumerator,
                    slots);
    }
    fprintf(out, "        .list_slots = %#x},\n", lists);
}

static void write_source(const schema *self, const char *folder) {
    const table *kinds = self->kinds;
    FILE *out = table_open_source(kinds, folder, "tree/fields.h");
    for (size_t i = 0; i < kinds->used_count; i++)
        fprintf(out,
                "\n__attribute__((unused)) static const char *name_of_%s(int value) {\n"
                "    return ptxk_%s_name((ptxk_%s)value);\n}\n",
                kinds->used[i]->name, kinds->used[i]->name, kinds->used[i]->name);
    for (size_t i = 0; i < kinds->row_count; i++)
        write_fields(out, &kinds->rows[i], &self->nodes[i]);
    fputs("\nconst node_shape ptxk_shapes[KIND_LIMIT] = {\n", out);
    for (size_t i = 0; i < kinds->row_count; i++)
        write_shape(out, kinds, i, &self->nodes[i]);
    fputs("};\n", out);
    output_close(out);
}

void schema_generate(const char *path, const char *folder) {
    schema self = schema_read(path);
    write_public_header(&self, folder);
    write_private_header(&self, folder);
    write_source(&self, folder);
    schema_write_json(&self, folder);
}
