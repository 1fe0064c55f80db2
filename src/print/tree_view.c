/* The tree, drawn for people. */
#include <ptxkit/show.h>

#include "print/colors.h"
#include "tree/visit.h"

enum {
    MAX_DRAWN_DEPTH = 32, /* deeper lines state their depth, or the output would grow as a square */
    MAX_SHOWN = 60,       /* bytes of source */
    NEARBY = 1024,
};

typedef struct {
    ptxk_style style;
    const ptxk_field *field; /* that the next node is in */
    size_t depth;
    bool has_more[MAX_DRAWN_DEPTH + 1]; /* by depth: whether a sibling is still to come */
    ptxk_span last_span;
    ptxk_position last_position;
    writer out;
} artist;

static void put_branches(artist *self) {
    for (size_t depth = 1; depth < self->depth && depth < MAX_DRAWN_DEPTH; depth++)
        if (self->has_more[depth])
            put_string(&self->out, "│ ");
        else
            put_string(&self->out, "  ");
    if (self->depth > MAX_DRAWN_DEPTH) {
        put_string(&self->out, "(depth ");
        ptxk_put_number(&self->out, self->depth);
        put_string(&self->out, ") ");
    } else if (self->depth) {
        put_string(&self->out, self->has_more[self->depth] ? "├─" : "└─");
    }
}

/* Nodes mostly come in the order of the text, so each position follows from the last. */
static ptxk_position position_of(artist *self, ptxk_node node) {
    ptxk_span span = written_span(node.module, node.id);
    uint32_t distance = span.start - self->last_span.start;
    if (self->depth && span.source == self->last_span.source && distance < NEARBY)
        self->last_position =
            ptxk_advance(self->last_position, ptxk_node_text(node).data - distance, distance);
    else
        self->last_position = ptxk_source_position(node.module, span.source, span.start);
    self->last_span = span;
    return self->last_position;
}

/* The start of the first line, with each run of blanks as one. */
static void put_source(writer *out, ptxk_text text) {
    char shown[MAX_SHOWN];
    size_t length = 0;
    size_t at = 0;
    for (size_t most = text.length < NEARBY ? text.length : NEARBY; at < most && length < MAX_SHOWN;
         at++) {
        char c = text.data[at];
        if (LIKELY(c > ' ') || (c != ' ' && c != '\t' && c != '\r' && c != '\n'))
            shown[length++] = c;
        else if (c == '\n')
            break;
        else if (c != '\r' && length && shown[length - 1] != ' ')
            shown[length++] = ' ';
    }
    ptxk_put_escaped(out, (ptxk_text){shown, length}, "");
    if (at < text.length)
        put_string(out, "…");
}

static void put_value(artist *self, const ptxk_field *field, ptxk_value value) {
    if (value.type == PTXK_VALUE_NONE || value.type == PTXK_VALUE_INTEGERS ||
        (value.type == PTXK_VALUE_FLAG && !value.flag))
        return;
    put_char(&self->out, ' ');
    put_string(&self->out, field->name);
    if (value.type != PTXK_VALUE_FLAG)
        put_char(&self->out, '=');
    if (value.type == PTXK_VALUE_INTEGER)
        ptxk_put_number(&self->out, value.integer);
    else if (value.type == PTXK_VALUE_ENUM)
        put_string(&self->out, field->enumerator_name(value.enumerator));
    else if (value.type == PTXK_VALUE_TEXT)
        put_source(&self->out, value.text);
}

static bool open_node(void *context, ptxk_node node) {
    artist *self = context;
    writer *out = &self->out;
    ptxk_kind kind = kind_of(node.module, node.id);
    if (self->depth <= MAX_DRAWN_DEPTH)
        self->has_more[self->depth] = next_sibling_of(node.module, node.id) != 0;
    put_color(out, self->style, COLOR_DIM);
    put_branches(self);
    if (self->depth) {
        put_string(out, self->field->name);
        put_string(out, ": ");
    }
    put_color(out, self->style, COLOR_NONE);
    put_colored(out, self->style, COLOR_BOLD, ptxk_kind_name(kind));
    put_char(out, ' ');
    put_position(out, position_of(self, node));
    put_color(out, self->style, COLOR_CYAN);
    FOR_EACH_FIELD (field, kind)
        if (field->storage != IN_CHILDREN && field->storage != IN_TEXT)
            put_value(self, field, field_get(node, field));
    put_color(out, self->style, COLOR_GREEN);
    if (kind != PTXK_KIND_MODULE) {
        put_string(out, "  ");
        put_source(out, node_text(node.module, node.id));
    }
    put_color(out, self->style, COLOR_NONE);
    put_char(out, '\n');
    bool has_children = last_child_of(node.module, node.id) != 0;
    self->depth += has_children;
    return has_children;
}

static void skip_value(void *context, ptxk_node node, const ptxk_field *field) {
    (void)context, (void)node, (void)field;
}

static void note_field(void *context, const ptxk_field *field, bool unused) {
    (void)unused;
    ((artist *)context)->field = field;
}

static void close_node(void *context, ptxk_node node) {
    (void)node;
    ((artist *)context)->depth--;
}

ptxk_status ptxk_write_tree(ptxk_node node, ptxk_style style, ptxk_output output) {
    if (!node.id)
        return PTXK_BAD_ARGUMENT;
    static const field_visitor view = {open_node, skip_value, note_field, note_field, close_node};
    artist self;
    memset(&self, 0, offsetof(artist, out));
    self.style = style;
    writer_begin(&self.out, output);
    visit_fields(node, &view, &self, &self.out.status);
    return ptxk_writer_flush(&self.out);
}
