#include <ptxkit/show.h>

#include "base/writer.h"
#include "lex/literal.h"
#include "tree/visit.h"

static bool open_node(void *out, ptxk_node node) {
    ptxk_span span = ptxk_node_span(node);
    put_string(out, "{\"kind\":\"");
    put_string(out, ptxk_kind_name(kind_of(node.module, node.id)));
    put_string(out, "\",\"span\":{\"start\":");
    ptxk_put_number(out, span.start);
    put_string(out, ",\"end\":");
    ptxk_put_number(out, span.end);
    if (span.source) {
        put_string(out, ",\"source\":");
        ptxk_put_number(out, span.source);
    }
    put_char(out, '}');
    return true;
}

static void put_key(writer *out, const ptxk_field *field) {
    put_string(out, ",\"");
    put_string(out, field->name);
    put_string(out, "\":");
}

static void put_integers(writer *out, ptxk_integers integers) {
    listed_integer next;
    for (char gap = '['; next_integer(&integers, &next); gap = ',') {
        put_char(out, gap);
        if (next.is_negated)
            put_char(out, '-');
        ptxk_put_number(out, next.magnitude);
    }
    put_char(out, ']');
}

static void put_value(void *out, ptxk_node node, const ptxk_field *field) {
    ptxk_value value = field_get(node, field);
    put_key(out, field);
    if (value.type == PTXK_VALUE_TEXT)
        ptxk_put_json_string(out, value.text);
    else if (value.type == PTXK_VALUE_ENUM)
        ptxk_put_json_string(out, text_of(field->enumerator_name(value.enumerator)));
    else if (value.type == PTXK_VALUE_INTEGER)
        ptxk_put_number(out, value.integer);
    else if (value.type == PTXK_VALUE_INTEGERS)
        put_integers(out, value.integers);
    else
        put_string(out, value.type != PTXK_VALUE_FLAG ? "null" : value.flag ? "true" : "false");
}

static void start_child(void *out, const ptxk_field *field, bool is_first) {
    if (is_first)
        put_key(out, field);
    if (field_is_list(field))
        put_char(out, is_first ? '[' : ',');
}

static void end_children(void *out, const ptxk_field *field, bool has_any) {
    if (!has_any) {
        put_key(out, field);
        put_string(out, field_is_list(field) ? "[]" : "null");
    } else if (field_is_list(field)) {
        put_char(out, ']');
    }
}

static void close_node(void *out, ptxk_node node) {
    (void)node;
    put_char(out, '}');
}

ptxk_status ptxk_write_json(ptxk_node node, ptxk_output output) {
    if (!node.id)
        return PTXK_BAD_ARGUMENT;
    static const field_visitor json = {open_node, put_value, start_child, end_children, close_node};
    writer out;
    writer_begin(&out, output);
    visit_fields(node, &json, &out, &out.status);
    put_char(&out, '\n');
    return ptxk_writer_flush(&out);
}
