/* White space and comments, which are lexed again from the gaps between nodes. */
#ifndef LEX_TRIVIA_H
#define LEX_TRIVIA_H

#include <ptxkit/token.h>

static inline bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

/* The end of the comments that follow `offset` on its line. */
size_t ptxk_end_of_remarks(ptxk_text text, size_t offset);

/* The end of the last comment from `offset` on. */
size_t ptxk_end_of_comments(ptxk_text text, size_t offset);

/* The start of the first comment or code from `offset` on. */
size_t ptxk_end_of_blanks(ptxk_text text, size_t offset);

#endif
