/* The canonical printer. It knows no kind of node: the strings of grammar/nodes.spec drive it. */
#include "lex/literal.h"
#include "print/canonical.h"
#include "tree/visit.h"

static void print_integers(typesetter *set, ptxk_integers integers, const char *between) {
    bool is_negated = false;
    ptxk_text text;
    for (const char *gap = ""; ptxk_integers_next_text(&integers, &is_negated, &text);) {
        set_string(set, gap);
        set_string(set, is_negated ? "-" : "");
        set_text(set, text);
        gap = between;
    }
}

void ptxk_print_value(void *context, ptxk_node node, const ptxk_field *field) {
    typesetter *set = context;
    if (!field->is_printed)
        return;
    bool is_token = field->storage == IN_TOKEN && field->type != PTXK_VALUE_INTEGERS;
    ptxk_value value = {.type = PTXK_VALUE_TEXT};
    if (!is_token)
        value = field_get(node, field);
    else if ((value.text = ptxk_field_token(node.module, node.id, field)).data == NULL)
        value.type = PTXK_VALUE_NONE;

    if (value.type == PTXK_VALUE_NONE || (value.type == PTXK_VALUE_FLAG && !value.flag)) {
        set_string(set, field->otherwise);
        return;
    }
    set_string(set, field->before);
    if (value.type == PTXK_VALUE_TEXT)
        set_text(set, value.text);
    else if (value.type == PTXK_VALUE_ENUM)
        set_text(set, text_of(field->enumerator_name(value.enumerator)));
    else if (value.type == PTXK_VALUE_INTEGERS)
        print_integers(set, value.integers, field->between);
    else if (value.type == PTXK_VALUE_INTEGER)
        ptxk_put_number(&set->out, value.integer);
    if (field->token == PTXK_TOKEN_KIND_RAW_TEXT || field->owner == PTXK_KIND_ERROR)
        set_line_end(set);
    set_string(set, field->after);
}

/* Most nodes are names and literals, which are done at once. */
static bool open_node(void *set, ptxk_node node) {
    const node_shape *shape = &ptxk_shapes[kind_of(node.module, node.id)];
    bool is_plain_text = shape->fields && shape->fields->storage == IN_TEXT;
    if (is_plain_text)
        set_text(set, node_text(node.module, node.id));
    else
        set_string(set, shape->open);
    return !is_plain_text;
}

static void close_node(void *set, ptxk_node node) {
    set_string(set, ptxk_shapes[kind_of(node.module, node.id)].close);
}

ptxk_status ptxk_print(ptxk_node node, ptxk_layout layout, ptxk_output output) {
    if (!node.id)
        return PTXK_BAD_ARGUMENT;
    const ptxk_module *module = node.module;
    typesetter set;
    memset(&set, 0, offsetof(typesetter, out));
    set.is_compact = layout == PTXK_LAYOUT_COMPACT;
    writer_begin(&set.out, output);

    static const field_visitor printer = {open_node, ptxk_print_value, print_separator,
                                          print_field_end, close_node};
    visit_fields(node, &printer, &set, &set.out.status);
    if (kind_of(module, node.id) == PTXK_KIND_MODULE && set.last)
        put_char(&set.out, '\n');
    return ptxk_writer_flush(&set.out);
}
