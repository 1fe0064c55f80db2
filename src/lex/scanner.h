/* The state of the lexer that re2c generates from grammar/ptx.re. */
#ifndef LEX_SCANNER_H
#define LEX_SCANNER_H

#include "base/memory.h"

typedef struct {
    const char *text, *limit;
    const char *start, *cursor; /* around the last token */
} scanner;

/* For the macros that the lexer's users define. */
#define SCANNED(token)                                                                             \
    do {                                                                                           \
        s->start = start;                                                                          \
        s->cursor = cursor;                                                                        \
        return token;                                                                              \
    } while (0)

#endif
