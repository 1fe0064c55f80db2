#include "print/residue.h"

#include <stdlib.h>

enum {
    NEAR = 4
};

static int by_start(const void *a, const void *b) {
    const text_range *left = a;
    const text_range *right = b;
    if (left->start != right->start)
        return left->start < right->start ? -1 : 1;
    return (left->end < right->end) - (left->end > right->end);
}

static bool is_sorted(const text_range *cuts, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (by_start(&cuts[i - 1], &cuts[i]) > 0)
            return false;
    return true;
}

void ptxk_copier_begin(copier *self, ptxk_node root, ptxk_output output) {
    const ptxk_module *module = self->module = root.module;
    writer_begin(&self->set.out, output);
    ptxk_text text = ptxk_module_text(module);
    const char *lf = memchr(text.data, '\n', text.length < BUFSIZ ? text.length : BUFSIZ);
    self->line_end = lf && lf > text.data && lf[-1] == '\r' ? "\r\n" : "\n";
    if (!record_of(module, root.id)->is_edited || !module->cuts.count)
        return;
    self->cuts = ptxk_allocate(&module->allocator, module->cuts.count, sizeof *self->cuts);
    if (!self->cuts) {
        writer_fail(&self->set.out, PTXK_NO_MEMORY);
        return;
    }
    self->cut_count = module->cuts.count;
    memcpy(self->cuts, module->cuts.items, self->cut_count * sizeof *self->cuts);
    if (!is_sorted(self->cuts, self->cut_count))
        qsort(self->cuts, self->cut_count, sizeof *self->cuts, by_start);
}

ptxk_status ptxk_copier_end(copier *self) {
    ptxk_release_memory(&self->module->allocator, self->cuts);
    return ptxk_writer_flush(&self->set.out);
}

text_range ptxk_next_cut(copier *self, uint32_t start, uint32_t end) {
    const text_range *cuts = self->cuts;
    size_t at = self->next_cut; /* mostly right already, or nearly */
    for (int i = 0; i < NEAR && at < self->cut_count && cuts[at].start < start; i++)
        at++;
    for (int i = 0; i < NEAR && at && cuts[at - 1].start >= start; i++)
        at--;
    if ((at && cuts[at - 1].start >= start) || (at < self->cut_count && cuts[at].start < start)) {
        at = 0;
        for (size_t step = (size_t)1 << (63 - __builtin_clzll(self->cut_count)); step; step /= 2)
            at += at + step <= self->cut_count && cuts[at + step - 1].start < start ? step : 0;
    }
    self->next_cut = at;
    while (at < self->cut_count && cuts[at].start < end && cuts[at].end > end) /* not of this gap */
        at++;
    return at < self->cut_count && cuts[at].start < end ? cuts[at] : (text_range){end, end};
}

void ptxk_break_line(copier *self, int count, ptxk_text indentation) {
    self->needs_line_end = false;
    for (; count && self->set.last; count--)
        set_text(&self->set, text_of(self->line_end));
    set_text(&self->set, indentation);
}

static bool has_line_end(ptxk_text text) {
    return text.length && memchr(text.data, '\n', text.length);
}

/* White space is held back until it is known what stands on both sides of it. */
typedef struct {
    ptxk_text held;
    bool has_dropped; /* something has gone since `held` */
} tidier;

/* `blanks`, which may be empty, follow what has been dropped. */
static void join_blanks(copier *self, tidier *tidy, ptxk_text blanks) {
    ptxk_text held = tidy->held;
    if (has_line_end(held) && has_line_end(blanks)) { /* it had a line to itself */
        while (held.data[held.length - 1] != '\n')
            held.length--;
        held.length -= 1 + (held.length > 1 && held.data[held.length - 2] == '\r');
        copy_text(self, held);
    }
    if (has_line_end(blanks) || (!has_line_end(tidy->held) && !blanks.length))
        tidy->held = blanks;
    tidy->has_dropped = false;
}

static void pass_token(copier *self, tidier *tidy, ptxk_token_kind kind, ptxk_text text) {
    if (!ptxk_token_kind_is_trivia(kind)) {
        tidy->has_dropped = true;
    } else if (kind == PTXK_TOKEN_KIND_WHITESPACE && tidy->has_dropped) {
        join_blanks(self, tidy, text);
    } else {
        add_text(self, tidy->held);
        *tidy = (tidier){text_slice(text, 0, kind == PTXK_TOKEN_KIND_WHITESPACE ? text.length : 0),
                         false};
        if (kind != PTXK_TOKEN_KIND_WHITESPACE)
            copy_text(self, text);
        self->needs_line_end |=
            kind == PTXK_TOKEN_KIND_LINE_COMMENT || kind == PTXK_TOKEN_KIND_LINE_MARKER;
    }
}

void ptxk_copy_residue(copier *self, text_range range) {
    tidier tidy = {text_of(""), false};
    while (range.start < range.end) {
        text_range cut = ptxk_next_cut(self, range.start, range.end);
        ptxk_tokenizer tokenizer = {text_in(self->module, (text_range){range.start, cut.start}), 0};
        for (ptxk_token token; ptxk_next_token(&tokenizer, &token);)
            pass_token(self, &tidy, token.kind, text_slice(tokenizer.text, token.start, token.end));
        tidy.has_dropped |= cut.start < cut.end;
        range.start = cut.end;
    }
    if (tidy.has_dropped)
        join_blanks(self, &tidy, text_of(""));
    copy_text(self, tidy.held);
}
