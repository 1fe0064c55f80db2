/* A short text for people, built from pieces. What does not fit is cut off. */
#ifndef BASE_PHRASE_H
#define BASE_PHRASE_H

#include <stddef.h>

typedef struct {
    size_t length;
    char text[400];
} phrase;

void ptxk_add(phrase *to, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* What stands before item `index` of "a, b or c". */
static inline const char *list_gap(size_t index, size_t count) {
    return !index ? "" : index + 1 < count ? ", " : " or ";
}

#endif
