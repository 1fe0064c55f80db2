/* Comparing, hashing and showing borrowed text. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <endian.h>
#include <stdarg.h>
#include <string.h>

#include "base/memory.h"

#define EACH_BYTE UINT64_C(0x0101010101010101)
#define GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15) /* times 2^64: it spreads bits well */

static inline ptxk_text text_of(const char *string) {
    return (ptxk_text){string, strlen(string)};
}

static inline ptxk_text text_slice(ptxk_text text, size_t start, size_t end) {
    return (ptxk_text){text.data + start, end - start};
}

static ALWAYS_INLINE uint64_t load_bytes(const char *from, size_t count) {
    uint64_t word = 0;
    memcpy(&word, from, count);
    return le64toh(word);
}

/* Whether the first and the last `size` bytes of two texts of that length are the same. */
static ALWAYS_INLINE bool have_same_ends(const char *a, const char *b, size_t length, size_t size) {
    size_t last = length - size;
    return !((load_bytes(a, size) ^ load_bytes(b, size)) |
             (load_bytes(a + last, size) ^ load_bytes(b + last, size)));
}

static inline bool text_equal(ptxk_text a, ptxk_text b) {
    return a.length == b.length && (!a.length || memcmp(a.data, b.data, a.length) == 0);
}

/* The same, without a call for the lengths that most names have. */
static ALWAYS_INLINE bool name_equal(ptxk_text a, ptxk_text b) {
    if (a.length != b.length || a.length < 4 || a.length > 16)
        return text_equal(a, b);
    return a.length < 8 ? have_same_ends(a.data, b.data, a.length, 4)
                        : have_same_ends(a.data, b.data, a.length, 8);
}

static inline bool text_starts_with(ptxk_text text, ptxk_text prefix) {
    return text.length >= prefix.length &&
           text_equal((ptxk_text){text.data, prefix.length}, prefix);
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static ALWAYS_INLINE uint64_t hash_mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * GOLDEN_RATIO;
    hash = (hash ^ hash >> 32) * 0xd6e8feb86659fd93U;
    return hash ^ hash >> 32;
}

/* Tells apart all texts of up to three bytes. */
static inline uint32_t pack_short_text(ptxk_text text) {
    const unsigned char *bytes = (const unsigned char *)text.data;
    size_t length = text.length;
    return length ? (uint32_t)length << 24 | bytes[0] << 16 | bytes[length / 2] << 8 |
                        bytes[length - 1]
                  : 0;
}

/* Reads a word at a time; the last may overlap the one before it. */
static ALWAYS_INLINE uint64_t hash_text(uint64_t seed, ptxk_text text) {
    uint64_t hash = seed + text.length;
    if (text.length < 4)
        return hash_mix(hash, pack_short_text(text));
    if (text.length < 8)
        return hash_mix(hash, load_bytes(text.data, 4) << 32 |
                                  load_bytes(text.data + text.length - 4, 4));
    for (size_t i = 0; i + 8 < text.length; i += 8)
        hash = hash_mix(hash, load_bytes(text.data + i, 8));
    return hash_mix(hash, load_bytes(text.data + text.length - 8, 8));
}

/* The length of the UTF-8 character that `text` starts with, or 0 if it is malformed. */
size_t ptxk_character_length(ptxk_text text);

/* The same, but also 0 for a character that a terminal would act on. */
size_t ptxk_printable_length(ptxk_text text);

/* A new C string, or NULL when memory runs out. */
char *ptxk_format_text(const ptxk_allocator *allocator, const char *format, va_list values)
    __attribute__((format(printf, 2, 0)));

/* The start of a user's text, made safe for a message. */
typedef struct {
    char text[96];
} excerpt;

excerpt ptxk_excerpt(ptxk_text text);

/* A C string that lasts to the end of the enclosing statement. */
#define EXCERPT(source) (ptxk_excerpt(source).text)

#endif
