/* The lossless writer. Untouched nodes are copied. In an edited node, each gap between children is
   matched against what the printer would put there: the tokens that both have are copied with
   their surroundings, and of the rest only comments and line ends stay. */
#include <stdlib.h>

#include "print/canonical.h"
#include "print/residue.h"
#include "tree/visit.h"

/* An edited node that is being written. */
typedef struct {
    text_range range;
    uint32_t cursor;   /* its text is dealt with up to here */
    uint32_t gap_end;  /* where the next child from that text starts, while others come first */
    bool is_inserting; /* the last child was not from that text */
    bool is_reordered; /* its words are not in the printer's order, so no gap can be copied */
    ptxk_text indentation;
} frame;

typedef struct {
    copier copy;
    ARRAY(frame) frames;
    ptxk_buffer wanted; /* what the printer has put out since the last child */
    typesetter printer;
} lossless;

static bool is_from(text_range parent, text_range child) {
    return parent.start <= child.start && child.end <= parent.end;
}

static ptxk_text take_wanted(lossless *self) {
    writer_fail(&self->copy.set.out, ptxk_writer_flush(&self->printer.out));
    ptxk_text text = {self->wanted.data ? self->wanted.data : "", self->wanted.length};
    self->wanted.length = 0;
    return text;
}

/* The blanks before the first child that starts a line, labels aside. */
static ptxk_text indentation_in(const ptxk_module *module, node_id parent) {
    text_range whole = record_of(module, parent)->range;
    FOR_EACH_CHILD (child, module, parent) {
        text_range own = record_of(module, child)->range;
        if (!is_from(whole, own) || kind_of(module, child) == PTXK_KIND_LABEL)
            continue;
        ptxk_text before = text_in(module, (text_range){whole.start, own.start});
        size_t start = before.length;
        while (start && is_blank(before.data[start - 1]))
            start--;
        if (start && before.data[start - 1] == '\n')
            return text_slice(before, start, before.length);
    }
    ptxk_kind kind = kind_of(module, parent);
    return text_of(kind == PTXK_KIND_MODULE || kind == PTXK_KIND_FUNCTION ? "" : "\t");
}

/* Copies the tokens that the old text and `*wanted` start with, and takes them off both. */
static void copy_common_start(lossless *self, frame *at, ptxk_text *wanted) {
    ptxk_text old = text_in(
        self->copy.module,
        (text_range){at->cursor, ptxk_next_cut(&self->copy, at->cursor, at->gap_end).start});
    ptxk_tokenizer olds = {old, 0};
    ptxk_tokenizer news = {*wanted, 0};
    ptxk_token matched[2] = {{0}, {0}};
    for (ptxk_token a, b;
         ptxk_next_code_token(&news, &b) && ptxk_next_code_token(&olds, &a) &&
         text_equal(text_slice(old, a.start, a.end), text_slice(*wanted, b.start, b.end));)
        matched[0] = a, matched[1] = b;
    if (at->is_inserting && matched[0].end && wanted->data[0] == ' ' && old.data[0] > ' ')
        copy_text(&self->copy, text_of(" ")); /* after a new guard */
    copy_text(&self->copy, text_slice(old, 0, matched[0].end));
    at->cursor += (uint32_t)matched[0].end;
    *wanted = text_slice(*wanted, matched[1].end, wanted->length);
}

static size_t count_tokens(ptxk_tokenizer *tokenizer, size_t most) {
    size_t count = 0;
    for (ptxk_token token; count < most && ptxk_next_code_token(tokenizer, &token);)
        count++;
    return count;
}

/* Takes the tokens that both end with off `*wanted`, and gives where they start in the old text. */
static uint32_t find_common_end(lossless *self, const frame *at, ptxk_text *wanted) {
    uint32_t start = at->cursor;
    for (text_range cut;
         (cut = ptxk_next_cut(&self->copy, start, at->gap_end)).start < at->gap_end;)
        start = cut.end;
    ptxk_text old = text_in(self->copy.module, (text_range){start, at->gap_end});
    ptxk_tokenizer olds = {old, 0};
    ptxk_tokenizer news = {*wanted, 0};
    size_t old_count = count_tokens(&(ptxk_tokenizer){old, 0}, SIZE_MAX);
    size_t new_count = count_tokens(&(ptxk_tokenizer){*wanted, 0}, SIZE_MAX);
    count_tokens(old_count > new_count ? &olds : &news,
                 old_count > new_count ? old_count - new_count : new_count - old_count);
    size_t old_start = old.length;
    size_t new_start = wanted->length;
    for (ptxk_token a, b; ptxk_next_code_token(&olds, &a) && ptxk_next_code_token(&news, &b);) {
        if (!text_equal(text_slice(old, a.start, a.end), text_slice(*wanted, b.start, b.end)))
            old_start = old.length, new_start = wanted->length;
        else if (old_start == old.length)
            old_start = a.start, new_start = b.start;
    }
    wanted->length = new_start;
    return start + (uint32_t)old_start;
}

static ptxk_text without_last_blanks(ptxk_text text) {
    while (text.length &&
           (is_blank(text.data[text.length - 1]) || text.data[text.length - 1] == '\n'))
        text.length--;
    return text;
}

/* Up to `end`, where a child from the node's own text starts, or where the node ends. */
static void close_gap(lossless *self, frame *at, uint32_t end) {
    copier *copy = &self->copy;
    if (!at->is_inserting && !at->is_reordered &&
        ptxk_next_cut(copy, at->cursor, end).start == end) {
        self->printer.out.used = self->wanted.length = 0;
        copy_text(copy, text_in(copy->module, (text_range){at->cursor, end}));
        return;
    }
    ptxk_text wanted = take_wanted(self);
    bool ends_line = self->printer.owed_lines;
    at->gap_end = end;
    if (!at->is_inserting)
        copy_common_start(self, at, &wanted);
    uint32_t common = find_common_end(self, at, &wanted);
    bool has_blanks =
        common > at->cursor &&
        strchr(" \t\r\n", text_in(copy->module, (text_range){common - 1, common}).data[0]);
    add_text(copy, has_blanks ? without_last_blanks(wanted) : wanted);
    if (ends_line && at->is_inserting && !has_blanks && common == end && end < at->range.end)
        ptxk_break_line(copy, 1, at->indentation);
    ptxk_copy_residue(copy, (text_range){at->cursor, common});
    add_text(copy, text_in(copy->module, (text_range){common, end}));
    copy->set.owes_space = true;
    at->is_inserting = false;
}

static uint32_t next_own_start(const ptxk_module *module, const frame *at, node_id child) {
    while (child && !is_from(at->range, record_of(module, child)->range))
        child = next_sibling_of(module, child);
    return child ? record_of(module, child)->range.start : at->range.end;
}

/* Up to a child that an edit has put in. It takes the place of a removed one, if there is one. */
static void open_gap(lossless *self, frame *at, node_id child) {
    copier *copy = &self->copy;
    const ptxk_module *module = copy->module;
    ptxk_text wanted = take_wanted(self);
    bool starts_line = self->printer.owed_lines;
    if (!at->is_inserting)
        at->gap_end = next_own_start(module, at, child);
    if (!at->indentation.data)
        at->indentation = indentation_in(module, ptxk_parent_of(module, child));
    copy_common_start(self, at, &wanted);
    at->is_inserting = true;
    text_range cut = ptxk_next_cut(copy, at->cursor, at->gap_end);
    ptxk_text before = text_in(module, (text_range){at->cursor, cut.start});
    if (cut.start < at->gap_end && !without_last_blanks(wanted).length &&
        !count_tokens(&(ptxk_tokenizer){before, 0}, 1)) {
        copy_text(copy, before);
        at->cursor = cut.end;
    } else if (starts_line) {
        ptxk_kind kind = kind_of(module, child);
        add_text(copy, wanted);
        size_t remarks = copy->set.last ? ptxk_end_of_remarks(before, 0) : 0;
        copy_text(copy, text_slice(before, 0, remarks));
        at->cursor += (uint32_t)remarks;
        ptxk_break_line(copy, 1 + (ptxk_shapes[kind].open[0] == LAYOUT_PARAGRAPH),
                        kind == PTXK_KIND_LABEL ? text_of("") : at->indentation);
    } else {
        add_text(copy, wanted);
    }
    copy->set.owes_space = true;
}

/* The comments that an inserted node came with are the rest of its source. */
static void copy_remarks(lossless *self, node_id node, bool is_after) {
    text_range own = record_of(self->copy.module, node)->range;
    const source *holder = ptxk_source_at(self->copy.module, own.start);
    text_range range = is_after ? (text_range){own.end, holder->base + holder->length}
                                : (text_range){holder->base, own.start};
    copy_text(&self->copy, text_in(self->copy.module, range));
    if (range.start < range.end && self->copy.set.last == '\n')
        copy_text(&self->copy, ARRAY_LAST(self->frames).indentation);
    self->copy.needs_line_end |= is_after && range.start < range.end;
}

static void end_child(lossless *self, node_id node) {
    if (self->frames.count && ARRAY_LAST(self->frames).is_inserting)
        copy_remarks(self, node, true);
    self->printer.owed_lines = 0;
    self->printer.last = '_';
}

/* `.align 8 .global .u32 x;`, with a child added or removed. */
static bool is_reordered(lossless *self, node_id node) {
    const ptxk_module *module = self->copy.module;
    ptxk_kind kind = kind_of(module, node);
    if (kind != PTXK_KIND_DECLARATION && kind != PTXK_KIND_PARAMETER)
        return false;
    ptxk_tokenizer tokenizer = {node_text(module, node), 0};
    ptxk_token token;
    while (ptxk_next_code_token(&tokenizer, &token) && token.kind == PTXK_TOKEN_KIND_LINKAGE)
        continue;
    text_range rest = record_of(module, node)->range;
    bool has_changed = false;
    FOR_EACH_CHILD (child, module, node) {
        text_range own = record_of(module, child)->range;
        has_changed = has_changed || !is_from(rest, own) ||
                      ptxk_next_cut(&self->copy, rest.start, own.start).start < own.start;
        rest.start = has_changed ? rest.start : own.end;
    }
    return token.kind != PTXK_TOKEN_KIND_SPACE &&
           (has_changed || ptxk_next_cut(&self->copy, rest.start, rest.end).start < rest.end);
}

static bool open_node(void *context, ptxk_node node) {
    lossless *self = context;
    const node_record *record = record_of(node.module, node.id);
    frame *parent = self->frames.count ? &ARRAY_LAST(self->frames) : NULL;
    if (parent && is_from(parent->range, record->range)) {
        close_gap(self, parent, record->range.start);
        parent->cursor = record->range.end;
    } else if (parent) {
        open_gap(self, parent, node.id);
        copy_remarks(self, node.id, false);
    }
    frame own = {record->range, record->range.start,
                 .is_reordered = record->is_edited && is_reordered(self, node.id)};
    if (record->is_edited && ARRAY_PUSH(&node.module->allocator, self->frames, own)) {
        self->printer.owed_lines = 0;
        self->printer.last = 0;
        set_string(&self->printer, ptxk_shapes[record->kind].open);
        return true;
    }
    if (record->is_edited)
        writer_fail(&self->copy.set.out, PTXK_NO_MEMORY);
    copy_text(&self->copy, node_text(node.module, node.id));
    end_child(self, node.id);
    return false;
}

static void close_node(void *context, ptxk_node node) {
    lossless *self = context;
    set_string(&self->printer, ptxk_shapes[kind_of(node.module, node.id)].close);
    close_gap(self, &ARRAY_LAST(self->frames), ARRAY_LAST(self->frames).range.end);
    self->frames.count--;
    end_child(self, node.id);
}

static void note_value(void *context, ptxk_node node, const ptxk_field *field) {
    ptxk_print_value(&((lossless *)context)->printer, node, field);
}

static void start_child(void *context, const ptxk_field *field, bool is_first) {
    print_separator(&((lossless *)context)->printer, field, is_first);
}

static void end_children(void *context, const ptxk_field *field, bool has_any) {
    print_field_end(&((lossless *)context)->printer, field, has_any);
}

ptxk_status ptxk_write(ptxk_node node, ptxk_output output) {
    if (!node.id)
        return PTXK_BAD_ARGUMENT;
    const ptxk_allocator *allocator = &node.module->allocator;
    lossless *self = ptxk_allocate_zeroed(allocator, 1, sizeof *self);
    if (!self)
        return PTXK_NO_MEMORY;
    self->wanted.allocator = *allocator;
    writer_begin(&self->printer.out, ptxk_to_buffer(&self->wanted));
    ptxk_copier_begin(&self->copy, node, output);
    static const field_visitor visitor = {open_node, note_value, start_child, end_children,
                                          close_node};
    visit_fields(node, &visitor, self, &self->copy.set.out.status);
    ptxk_status status = ptxk_copier_end(&self->copy);
    ptxk_buffer_free(&self->wanted);
    ptxk_release_memory(allocator, self->frames.items);
    ptxk_release_memory(allocator, self);
    return status;
}

ptxk_status ptxk_reparse(const ptxk_module *module, ptxk_module **copy) {
    ptxk_buffer text = {.allocator = module->allocator};
    ptxk_parse_options options = {.name = ptxk_source_name(module, 0),
                                  .allocator = module->allocator};
    *copy = NULL;
    ptxk_status status = ptxk_write(ptxk_module_root(module), ptxk_to_buffer(&text));
    if (status == PTXK_OK)
        status = ptxk_parse(text.data, text.length, &options, copy);
    ptxk_buffer_free(&text);
    return status;
}
