#include "lex/run.h"

#include "lex/literal.h"

/* The top bit of each byte that is `c`. */
static uint64_t bytes_equal_to(uint64_t word, unsigned char c) {
    const uint64_t low_bits = 0x7f * EACH_BYTE;
    word ^= c * EACH_BYTE;
    return ~(((word & low_bits) + low_bits) | word | low_bits);
}

size_t ptxk_count_plain_integers(ptxk_integers integers) {
    const char *at = integers.cursor;
    size_t length = (size_t)(integers.limit - at);
    if (length < sizeof(uint64_t) || memchr(at, '/', length) || memchr(at, '#', length))
        return 0;
    size_t count = 1;
    size_t width = 0; /* since the last comma or blank */
    size_t widest = 0;
    for (; integers.limit - at >= (ptrdiff_t)sizeof(uint64_t); at += sizeof(uint64_t)) {
        uint64_t word = load_bytes(at, sizeof word);
        uint64_t commas = bytes_equal_to(word, ',');
        uint64_t breaks = commas | bytes_equal_to(word, ' ');
        count += (commas >> 7) * EACH_BYTE >> 56;
        width += breaks ? (size_t)__builtin_ctzll(breaks) / 8 : sizeof word;
        widest = width > widest ? width : widest;
        width = breaks ? (size_t)__builtin_clzll(breaks) / 8 : width;
    }
    for (; at < integers.limit; at++) {
        count += *at == ',';
        width = *at == ',' || *at == ' ' ? 0 : width + 1;
        widest = width > widest ? width : widest;
    }
    return widest <= SAFE_DIGITS ? count : 0;
}

static ALWAYS_INLINE bool is_untidy(const char *at) {
    return ((at[0] == ',') != (at[1] == ' ')) | ((at[0] < '0') & (at[0] != ',') & (at[0] != ' '));
}

/* In blocks of a fixed size, for which compilers use vector instructions. */
bool ptxk_are_tidy_integers(ptxk_integers integers) {
    enum {
        BLOCK = 64
    };
    const char *at = integers.cursor;
    uint8_t faults = 0;
    for (; !faults && integers.limit - at > BLOCK; at += BLOCK)
        for (size_t i = 0; i < BLOCK; i++)
            faults |= is_untidy(at + i);
    for (; !faults && at + 1 < integers.limit; at++)
        faults = is_untidy(at);
    return !faults;
}

static bool is_decimal(ptxk_text digits) {
    return digits.length == 1 || (digits.length && digits.data[0] != '0');
}

static bool find_from_end(ptxk_text text, int count, ptxk_text *found) {
    for (size_t end = text.length, start = end; count--; end = --start) {
        while (start && is_digit(text.data[start - 1]))
            start--;
        *found = text_slice(text, start, end);
        if (!is_decimal(*found) || !start || text.data[start - 1] != ' ')
            return false;
    }
    return true;
}

bool ptxk_find_plain_integer(ptxk_text text, int place, ptxk_text *found) {
    if (place <= 0)
        return place && find_from_end(text, -place, found);
    size_t end = 1;
    while (text.data[0] == '.' && text.data[end] >= 'a')
        end++;
    while (place--) {
        size_t start = end += text.data[end] == ' ' || text.data[end] == '\t';
        while (end < text.length && is_digit(text.data[end]))
            end++;
        *found = text_slice(text, start, end);
        if (!is_decimal(*found))
            return false;
    }
    char next = text.data[end];
    return end == text.length || next == ' ' || next == ',' || next == '>' || next == ']';
}
