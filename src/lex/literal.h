/* The values of literals. Each text must be one whole token of its kind. */
#ifndef LEX_LITERAL_H
#define LEX_LITERAL_H

#include <ptxkit/handle.h>

#include "base/text.h"

typedef struct {
    uint64_t value;
    bool is_unsigned;
    bool overflows; /* as ptxas judges it, which lets some wrap around */
} integer_literal;

enum {
    SAFE_DIGITS = 18 /* no literal this short overflows */
};

integer_literal ptxk_read_integer(ptxk_text text);

typedef struct {
    uint64_t bits;
    bool is_single;
    bool overflows; /* or is too small for a normal double */
} float_literal;

/* The text must be followed by a byte that cannot continue it. */
float_literal ptxk_read_float(ptxk_text text);

/* A literal of a sequence, as written and with its sign apart. */
typedef struct {
    ptxk_text text;
    uint64_t magnitude;
    bool is_negated, overflows;
} listed_integer;

bool ptxk_next_unusual_integer(ptxk_integers *integers, listed_integer *next);

static ALWAYS_INLINE bool next_integer(ptxk_integers *integers, listed_integer *next) {
    const char *start = integers->cursor;
    if (start == integers->limit)
        return false;
    start += *start == ',';
    start += *start == ' ' || *start == '\t';
    const char *end = start;
    uint64_t value = 0;
    for (; is_digit(*end); end++)
        value = value * 10 + (uint64_t)(*end - '0');
    size_t length = (size_t)(end - start);
    bool is_octal = *start == '0' && length > 1;
    if (UNLIKELY(length - 1 >= SAFE_DIGITS || is_octal || *end > '9'))
        return ptxk_next_unusual_integer(integers, next);
    *next = (listed_integer){.text = {start, length}, .magnitude = value};
    integers->cursor = end;
    return true;
}

#endif
