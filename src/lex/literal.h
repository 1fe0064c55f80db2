/* The values of literals. Each text must be one whole token of its kind. */
#ifndef LEX_LITERAL_H
#define LEX_LITERAL_H

#include <ptxkit/handle.h>

typedef struct {
    uint64_t value;
    bool is_unsigned;
    bool overflows; /* as ptxas judges it, which lets some wrap around */
} integer_literal;

integer_literal ptxk_read_integer(ptxk_text text);

typedef struct {
    uint64_t bits;
    bool is_single;
    bool overflows; /* or is too small for a normal double */
} float_literal;

/* The text must be followed by a byte that cannot continue it. */
float_literal ptxk_read_float(ptxk_text text);

/* The next literal of a sequence, as written and with its sign apart. */
bool ptxk_integers_next_text(ptxk_integers *integers, bool *is_negated, ptxk_text *text);

#endif
