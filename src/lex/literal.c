#include "lex/literal.h"

#include <float.h>
#include <locale.h>
#include <ptxkit/token.h>
#include <stdlib.h>

enum {
    WARP_SIZE = 32,
    LOWER_CASE = 0x20
};

/* Without a branch, since digits and letters mix at random. */
static unsigned digit_value(char c) {
    return (c & 0xfU) + 9 * (c >> 6 & 1U);
}

static ALWAYS_INLINE integer_literal read_digits(ptxk_text digits, unsigned base) {
    uint64_t value = 0;
    uint64_t ever = 0; /* the bits of the value before any digit */
    for (size_t i = 0; i < digits.length; i++) {
        ever |= value;
        value = value * base + digit_value(digits.data[i]);
    }
    return (integer_literal){.value = value, .overflows = ever > INT64_MAX};
}

static int prefix_letter(ptxk_text text) {
    return text.length > 2 && text.data[0] == '0' ? text.data[1] | LOWER_CASE : 0;
}

integer_literal ptxk_read_integer(ptxk_text text) {
    if (text.data[0] == 'W')
        return (integer_literal){.value = WARP_SIZE};
    bool has_suffix = text.data[text.length - 1] == 'U';
    text.length -= has_suffix;
    int letter = prefix_letter(text);
    integer_literal literal =
        letter == 'x' || letter == 'b'
            ? read_digits(text_slice(text, 2, text.length), letter == 'x' ? 16 : 2)
            : read_digits(text, text.data[0] == '0' ? 8 : 10);
    literal.is_unsigned = has_suffix || literal.value > INT64_MAX;
    return literal;
}

float_literal ptxk_read_float(ptxk_text text) {
    int letter = prefix_letter(text);
    if (letter == 'f' || letter == 'd')
        return (float_literal){.bits = read_digits(text_slice(text, 2, text.length), 16).value,
                               .is_single = letter == 'f'};
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0); /* static: it cannot fail */
    locale_t callers = uselocale(plain);
    double value = strtod(text.data, NULL);
    uselocale(callers);
    freelocale(plain);

    size_t zeros = strspn(text.data, "0.");
    bool is_zero = zeros >= text.length || !is_digit(text.data[zeros]);
    float_literal literal = {.overflows = value > DBL_MAX || (value < DBL_MIN && !is_zero)};
    memcpy(&literal.bits, &value, sizeof value);
    return literal;
}

bool ptxk_next_unusual_integer(ptxk_integers *integers, listed_integer *next) {
    static const char byte_line[] = "\n.b8 ";
    ptxk_text rest = {integers->cursor, (size_t)(integers->limit - integers->cursor)};
    ptxk_tokenizer tokenizer = {rest, text_starts_with(rest, text_of(byte_line)) ? strlen(byte_line)
                                      : text_starts_with(rest, text_of(", "))    ? strlen(", ")
                                                                                 : 0};
    bool is_negated = false;
    for (ptxk_token token; ptxk_next_token(&tokenizer, &token);) {
        is_negated |= token.kind == PTXK_TOKEN_KIND_MINUS;
        if (token.kind != PTXK_TOKEN_KIND_INTEGER)
            continue;
        ptxk_text text = text_slice(rest, token.start, token.end);
        integer_literal literal = ptxk_read_integer(text);
        *next = (listed_integer){text, literal.value, is_negated, literal.overflows};
        integers->cursor += token.end;
        return true;
    }
    return false;
}

bool ptxk_integers_next(ptxk_integers *integers, uint64_t *value) {
    listed_integer next;
    if (!next_integer(integers, &next))
        return false;
    *value = next.is_negated ? -next.magnitude : next.magnitude;
    return true;
}
