/* Puts out pieces of PTX with the white space that the schema's strings ask for: all of it in the
   spaced layout, and in the compact one only what keeps tokens apart. */
#ifndef PRINT_TYPESETTER_H
#define PRINT_TYPESETTER_H

#include <ptxkit/print.h>

#include "base/writer.h"
#include "print/layout.h"

/* Or deep blocks would make the output grow as a square. */
enum {
    MAX_INDENTATION = 16
};

typedef struct {
    bool is_compact;
    int indentation;
    int owed_lines;  /* 2 makes a blank line */
    bool owes_space; /* in the compact layout: one may be needed */
    char last;       /* the last character put out, or 0 */
    writer out;
} typesetter;

void ptxk_settle_white_space(typesetter *self, ptxk_text next);

static inline void set_text(typesetter *self, ptxk_text text) {
    if (!text.length)
        return;
    if (self->owed_lines | self->owes_space)
        ptxk_settle_white_space(self, text);
    put_text(&self->out, text);
    self->last = text.data[text.length - 1];
}

static inline void set_control(typesetter *self, char control) {
    if (control == LAYOUT_INDENT || control == LAYOUT_OUTDENT)
        self->indentation += control == LAYOUT_INDENT ? 1 : -1;
    else if (self->is_compact)
        self->owes_space = true;
    else if (self->owed_lines < 2)
        self->owed_lines = control == LAYOUT_PARAGRAPH ? 2 : 1;
}

/* Sets one of the schema's strings. */
static inline void set_string(typesetter *self, const char *string) {
    for (const char *c = string; *c; c++) {
        if (*c < ' ' || (*c == ' ' && self->is_compact)) {
            set_control(self, *c);
            continue;
        }
        if (self->owed_lines | self->owes_space)
            ptxk_settle_white_space(self, text_of(c));
        put_char(&self->out, *c);
        self->last = *c;
    }
}

/* A line end that the compact layout needs too. */
static inline void set_line_end(typesetter *self) {
    self->owed_lines = self->owed_lines ? self->owed_lines : 1;
}

#endif
