/* Integers in a row, which can be megabytes long, taken without the tokenizer if they are plain. */
#ifndef LEX_RUN_H
#define LEX_RUN_H

#include <ptxkit/handle.h>

#include "base/text.h"

/* How many there are, or 0 if a comment or a long literal means that each must be read. */
size_t ptxk_count_plain_integers(ptxk_integers integers);

/* Whether the text is exactly `1, 2, 3`, with no signs. */
bool ptxk_are_tidy_integers(ptxk_integers integers);

/* Token `place` of a node's text, counted from the end if negative, if only decimal numbers stand
   between it and that end or the first token: `<8>`, `.align 8` or `.loc 1 2 3`. */
bool ptxk_find_plain_integer(ptxk_text text, int place, ptxk_text *found);

#endif
