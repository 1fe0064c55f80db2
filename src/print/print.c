/* The canonical printer. It knows no kind of node: the strings of grammar/nodes.spec drive it. */
#include "lex/literal.h"
#include "lex/run.h"
#include "lex/tidy.h"
#include "print/canonical.h"
#include "tree/visit.h"

static void print_integers(typesetter *set, ptxk_integers integers, const char *between) {
    if (!set->is_compact && ptxk_are_tidy_integers(integers)) {
        set_text(set, (ptxk_text){integers.cursor, (size_t)(integers.limit - integers.cursor)});
        return;
    }
    listed_integer next;
    for (const char *gap = ""; next_integer(&integers, &next); gap = between) {
        set_string(set, gap);
        if (next.is_negated)
            set_string(set, "-");
        set_text(set, next.text);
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

/* Its blanks are single, and the layout decides on each. */
static void set_tidy_text(typesetter *set, ptxk_text text) {
    for (const char *blank;
         set->is_compact && (blank = memchr(text.data, ' ', text.length)) != NULL;) {
        size_t length = (size_t)(blank - text.data);
        set_text(set, text_slice(text, 0, length));
        set_string(set, " ");
        text = text_slice(text, length + 1, text.length);
    }
    set_text(set, text);
}

static void set_byte_lines(typesetter *set, ptxk_text lines) {
    ptxk_text byte = byte_at(lines.data + strlen(BYTE_LINE_START));
    set_text(set, text_slice(lines, 0, strlen(BYTE_LINE_START) + byte.length));
    ptxk_text between = {", ", set->is_compact ? 1 : 2};
    for (const char *at; (at = byte.data + byte.length) < lines.data + lines.length;) {
        byte = UNLIKELY(*at == ',') ? byte_at(at + 1) : byte_at(at + strlen("\n" BYTE_LINE_START));
        put_text(&set->out, between);
        put_text(&set->out, byte);
    }
}

/* Most nodes can be copied. False if this one must be gone through field by field. */
static bool copy_node(typesetter *set, ptxk_node node) {
    const node_record *record = record_of(node.module, node.id);
    const ptxk_field *first = ptxk_shapes[record->kind].fields;
    ptxk_text text = node_text(node.module, node.id);
    tidy_statement tidy;
    if (first && first->storage == IN_TEXT) {
        set_text(set, text);
    } else if (record->kind == PTXK_KIND_DATA && record->tag == ONLY_BYTE_LINES) {
        set_byte_lines(set, text);
    } else if (may_be_tidy(record->kind) && !record->is_edited && ptxk_read_tidy(text, &tidy)) {
        set_tidy_text(set, tidy.head);
        set_string(set, tidy.has_gap ? " " : "");
        set_tidy_text(set, tidy.rest);
    } else {
        return false;
    }
    return true;
}

static bool open_node(void *set, ptxk_node node) {
    if (copy_node(set, node))
        return false;
    set_string(set, ptxk_shapes[kind_of(node.module, node.id)].open);
    return true;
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
