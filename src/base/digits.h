/* Numbers as decimal text, which is much of what the views of a module write. */
#ifndef BASE_DIGITS_H
#define BASE_DIGITS_H

#include "base/text.h"

enum {
    NUMBER_ROOM = 24 /* what may be written over, whatever the length of the number */
};

/* Takes two numbers below 10^4, in the halves of a word, and gives a digit in each byte. */
static ALWAYS_INLINE uint64_t split_into_digits(uint64_t fours) {
    uint64_t hundreds = fours * 10486 >> 20 & 0x0000007f0000007f;
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000f;
    return tens | (twos - 10 * tens) << 8;
}

/* Writes a number below 10^8, with zeros before it if it is padded. Gives its end. */
static ALWAYS_INLINE char *write_group(char *to, uint32_t number, bool is_padded) {
    uint64_t digits = split_into_digits(number / 10000 | (uint64_t)(number % 10000) << 32);
    unsigned zeros = is_padded ? 0 : (unsigned)__builtin_ctzll(digits | UINT64_C(1) << 56) / 8;
    digits = htole64((digits + '0' * EACH_BYTE) >> 8 * zeros);
    memcpy(to, &digits, sizeof digits);
    return to + sizeof digits - zeros;
}

char *ptxk_write_large_number(char *to, uint64_t number);

/* Gives the end of the text. */
static ALWAYS_INLINE char *write_number(char *to, uint64_t number) {
    if (number < 100) {
        unsigned tens = (unsigned)number / 10;
        to[0] = (char)('0' + tens);
        to += tens != 0;
        to[0] = (char)('0' + ((unsigned)number - 10 * tens));
        return to + 1;
    }
    return LIKELY(number < 100000000) ? write_group(to, (uint32_t)number, false)
                                      : ptxk_write_large_number(to, number);
}

#endif
