/* Copying a module's text around what edits have cut out of it. */
#ifndef PRINT_RESIDUE_H
#define PRINT_RESIDUE_H

#include "lex/trivia.h"
#include "print/typesetter.h"
#include "tree/module.h"

typedef struct {
    const ptxk_module *module;
    text_range *cuts; /* by their starts, the longest first */
    size_t cut_count, next_cut;
    const char *line_end;
    bool needs_line_end; /* a comment has been written that runs to the end of its line */
    typesetter set;
} copier;

void ptxk_copier_begin(copier *self, ptxk_node root, ptxk_output output);
ptxk_status ptxk_copier_end(copier *self);

/* The first cut that lies within `start` and `end`, or the empty range at `end`. */
text_range ptxk_next_cut(copier *self, uint32_t start, uint32_t end);

/* Copies the comments and white space of a range. A line that this leaves empty goes. */
void ptxk_copy_residue(copier *self, text_range range);

void ptxk_break_line(copier *self, int count, ptxk_text indentation);

static inline void copy_text(copier *self, ptxk_text text) {
    if (UNLIKELY(self->needs_line_end) && text.length) {
        if (text.data[0] != '\n' && !text_starts_with(text, text_of("\r\n")))
            ptxk_break_line(self, 1, text_of(""));
        self->needs_line_end = false;
    }
    set_text(&self->set, text);
}

/* For text that did not follow what is before it: keeps the two apart if need be. */
static inline void add_text(copier *self, ptxk_text text) {
    self->set.owes_space = true;
    copy_text(self, text);
}

#endif
