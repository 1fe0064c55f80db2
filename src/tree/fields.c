/* Reflection, and the fields that are read again from a node's text. */
#include "tree/fields.h"

#include "lex/literal.h"
#include "lex/run.h"

ptxk_text ptxk_field_token(const ptxk_module *module, node_id id, const ptxk_field *field) {
    ptxk_text text = node_text(module, id);
    ptxk_text found;
    if (field->type == PTXK_VALUE_INTEGER && ptxk_find_plain_integer(text, field->place, &found))
        return found;
    ptxk_tokenizer tokenizer = ptxk_tokenize(text.data, text.length);
    ptxk_token token;
    ptrdiff_t index = field->place;
    if (index < 0) {
        while (ptxk_next_code_token(&tokenizer, &token))
            index++;
        tokenizer.offset = 0;
    }
    while (ptxk_next_code_token(&tokenizer, &token))
        if (index-- == 0 && (!field->token || field->token == token.kind))
            return text_slice(text, token.start, token.end);
    return (ptxk_text){NULL, 0};
}

/* Without the first line and the last. */
static ptxk_text inner_lines(ptxk_text text) {
    size_t end = text.length;
    while (text.data[end - 1] != '\n')
        end--;
    return text_slice(text, strcspn(text.data, "\n") + 1, end);
}

ptxk_value ptxk_token_value(const ptxk_module *module, node_id id, const ptxk_field *field) {
    ptxk_value value;
    memset(&value, 0, sizeof value);
    ptxk_text token = ptxk_field_token(module, id, field);
    if (!token.data)
        return value;
    value.type = field->type;
    if (field->type == PTXK_VALUE_INTEGERS) {
        ptxk_text all = node_text(module, id);
        value.integers = (ptxk_integers){token.data, all.data + all.length};
    } else if (field->type == PTXK_VALUE_INTEGER) {
        value.integer = ptxk_read_integer(token).value;
    } else if (field->token == PTXK_TOKEN_KIND_STRING) {
        value.text = text_slice(token, 1, token.length - 1);
    } else {
        value.text = field->token == PTXK_TOKEN_KIND_RAW_TEXT ? inner_lines(token) : token;
    }
    return value;
}

const ptxk_field *ptxk_kind_field(ptxk_kind kind, size_t index) {
    bool exists = (size_t)kind < KIND_LIMIT && index < ptxk_shapes[kind].field_count;
    return exists ? &ptxk_shapes[kind].fields[index] : NULL;
}

const ptxk_field *ptxk_kind_find_field(ptxk_kind kind, const char *name) {
    const ptxk_field *field = ptxk_kind_field(kind, 0);
    for (size_t i = 1; field && strcmp(field->name, name) != 0; i++)
        field = ptxk_kind_field(kind, i);
    return field;
}

const char *ptxk_field_name(const ptxk_field *field) {
    return field->name;
}

const char *ptxk_field_description(const ptxk_field *field) {
    return field->description;
}

ptxk_value_type ptxk_field_type(const ptxk_field *field) {
    return field->type;
}

ptxk_arity ptxk_field_arity(const ptxk_field *field) {
    return field->arity;
}

bool ptxk_field_accepts(const ptxk_field *field, ptxk_kind kind) {
    return field->storage == IN_CHILDREN && (size_t)kind < KIND_LIMIT &&
           (ptxk_shapes[field->owner].slots_for[kind] >> field->place & 1);
}

const char *ptxk_field_enumeration(const ptxk_field *field) {
    return field->enumeration;
}

const char *ptxk_field_enumerator_name(const ptxk_field *field, int enumerator) {
    return field->enumerator_name ? field->enumerator_name(enumerator) : NULL;
}

ptxk_value ptxk_node_get(ptxk_node node, const ptxk_field *field) {
    return field ? field_get(node, field) : (ptxk_value){0};
}

const ptxk_field *ptxk_node_field(ptxk_node node) {
    ptxk_node parent = ptxk_node_parent(node);
    if (!parent.id)
        return NULL;
    return field_of_slot(ptxk_node_kind(parent), record_of(node.module, node.id)->slot);
}
