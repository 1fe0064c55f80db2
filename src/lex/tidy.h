/* Recognises what compilers mostly write, so that the printer and formatter can copy it whole. */
#ifndef LEX_TIDY_H
#define LEX_TIDY_H

#include <ptxkit/nodes.h>

#include "base/text.h"

/* A statement with the right white space, but perhaps for that between these two parts. */
typedef struct {
    ptxk_text head; /* `@%p bra`, `.loc` or `.b32` */
    ptxk_text rest;
    bool has_gap;
} tidy_statement;

static inline bool may_be_tidy(ptxk_kind kind) {
    return kind == PTXK_KIND_INSTRUCTION || kind == PTXK_KIND_LOC || kind == PTXK_KIND_DATA ||
           kind == PTXK_KIND_REFERENCE;
}

/* The text must be that of a node. */
bool ptxk_read_tidy(ptxk_text text, tidy_statement *statement);

/* The length of the `, 1, 2` that the text starts with, taken until there are `enough` bytes. */
size_t ptxk_tidy_elements(ptxk_text text, size_t enough);

/* A `data` node has this tag if its text is nothing but lines such as `.b8 255` or `.b8 1,2,3`. */
enum {
    ONLY_BYTE_LINES = 1
};

#define BYTE_LINE_START ".b8 "

/* The number that starts at `digits`, in such text. A comma follows it, or the end of its line. */
static inline ptxk_text byte_at(const char *digits) {
    size_t has_second = is_digit(digits[1]);
    return (ptxk_text){digits, 1 + has_second + (has_second & is_digit(digits[2]))};
}

#endif
