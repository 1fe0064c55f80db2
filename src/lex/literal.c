#include "lex/literal.h"

#include <float.h>
#include <locale.h>
#include <ptxkit/token.h>
#include <stdlib.h>

#include "base/text.h"

enum {
    WARP_SIZE = 32,
    LOWER_CASE = 0x20
};

static integer_literal read_digits(ptxk_text digits, unsigned base) {
    integer_literal literal = {0};
    for (size_t i = 0; i < digits.length; i++) {
        char c = digits.data[i];
        literal.overflows |= literal.value > INT64_MAX;
        literal.value *= base;
        literal.value += (unsigned)(is_digit(c) ? c - '0' : (c | LOWER_CASE) - 'a' + 10);
    }
    return literal;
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

bool ptxk_integers_next_text(ptxk_integers *integers, bool *is_negated, ptxk_text *text) {
    *is_negated = false;
    while (integers->cursor != integers->limit) {
        const char *start = integers->cursor;
        if (*start == ',' || *start == ' ') {
            integers->cursor++;
            continue;
        }
        ptxk_tokenizer tokenizer = ptxk_tokenize(start, (size_t)(integers->limit - start));
        ptxk_token token;
        ptxk_next_token(&tokenizer, &token);
        integers->cursor += token.end;
        *is_negated |= token.kind == PTXK_TOKEN_KIND_MINUS;
        if (token.kind == PTXK_TOKEN_KIND_INTEGER) {
            *text = (ptxk_text){start, token.end};
            return true;
        }
    }
    return false;
}

bool ptxk_integers_next(ptxk_integers *integers, uint64_t *value) {
    bool is_negated = false;
    ptxk_text text;
    if (!ptxk_integers_next_text(integers, &is_negated, &text))
        return false;
    *value = ptxk_read_integer(text).value;
    *value = is_negated ? -*value : *value;
    return true;
}
