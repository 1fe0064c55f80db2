/* The canonical printer. It knows no kind of node: the strings of grammar/nodes.spec drive it. */
#include "lex/literal.h"
#include "print/typesetter.h"
#include "tree/fields.h"

/* A node that is being printed. */
typedef struct {
    node_id id;
    node_id child; /* the next one to print */
    const ptxk_field *field, *end;
    bool is_in_field; /* whether a child in `field` has been printed */
} frame;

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

static void print_value(typesetter *set, ptxk_node node, const ptxk_field *field) {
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

static frame open_node(typesetter *set, const ptxk_module *module, node_id id) {
    const node_shape *shape = &ptxk_shapes[kind_of(module, id)];
    set_string(set, shape->open);
    const ptxk_field *end = shape->fields ? shape->fields + shape->field_count : NULL;
    return (frame){id, first_child_of(module, id), shape->fields, end, false};
}

/* Most nodes are names and literals, which need no frame. */
static bool is_plain_text(ptxk_kind kind) {
    return ptxk_shapes[kind].fields && ptxk_shapes[kind].fields->storage == IN_TEXT;
}

/* Prints up to the next child that needs a frame, and gives that. 0 once the node is done. */
static node_id advance(typesetter *set, const ptxk_module *module, frame *at) {
    while (at->field != at->end) {
        const ptxk_field *field = at->field;
        node_id child = at->child;
        if (field->storage != IN_CHILDREN) {
            if (field->is_printed)
                print_value(set, handle_of(module, at->id), field);
        } else if (child && record_of(module, child)->slot == field->place) {
            set_string(set, at->is_in_field ? field->between : field->before);
            at->is_in_field = true;
            at->child = next_sibling_of(module, child);
            if (!is_plain_text(kind_of(module, child)))
                return child;
            set_text(set, node_text(module, child));
            continue;
        } else {
            set_string(set, at->is_in_field ? field->after : field->otherwise);
        }
        at->field++;
        at->is_in_field = false;
    }
    set_string(set, ptxk_shapes[kind_of(module, at->id)].close);
    return 0;
}

ptxk_status ptxk_print(ptxk_node node, ptxk_layout layout, ptxk_output output) {
    if (!node.id)
        return PTXK_BAD_ARGUMENT;
    const ptxk_module *module = node.module;
    typesetter set;
    memset(&set, 0, offsetof(typesetter, out));
    set.is_compact = layout == PTXK_LAYOUT_COMPACT;
    writer_begin(&set.out, output);

    ARRAY(frame) outer = {0};
    frame current = open_node(&set, module, node.id);
    while (set.out.status == PTXK_OK) {
        node_id child = advance(&set, module, &current);
        if (!child && !outer.count)
            break;
        if (!child)
            current = outer.items[--outer.count];
        else if (ARRAY_PUSH(&module->allocator, outer, current))
            current = open_node(&set, module, child);
        else
            writer_fail(&set.out, PTXK_NO_MEMORY);
    }
    ptxk_release_memory(&module->allocator, outer.items);
    if (kind_of(module, node.id) == PTXK_KIND_MODULE && set.last)
        put_char(&set.out, '\n');
    return ptxk_writer_flush(&set.out);
}
