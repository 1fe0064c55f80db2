/* Recognises what compilers mostly write, so that the printer and the formatter can copy it whole.
 */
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

/* The bits in the tag of a `data` node. */
enum {
    ONLY_BYTES = 1,       /* it is `.b8`, and each value is plainly 0 to 255 */
    ONE_ON_EACH_LINE = 2, /* and its text is nothing but lines such as `.b8 255` */
    ONLY_BYTE_LINES = ONLY_BYTES | ONE_ON_EACH_LINE
};

/* Takes the first such line off `lines`. */
static inline ptxk_text take_byte_line(ptxk_text *lines) {
    const char *line = lines->data;
    size_t has_second = is_digit(line[5]);
    size_t length = strlen(".b8 0") + has_second + has_second * is_digit(line[6]);
    *lines = text_slice(*lines, length + (length < lines->length), lines->length);
    return (ptxk_text){line, length};
}

#endif
