/* Helpers for a short-lived program: they exit on failure, and memory is never freed. */
#ifndef UTIL_H
#define UTIL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Adds a zeroed item to a heap array, and gives its address. */
#define APPEND(array, count)                                                                       \
    ((array) = grow((array), (count), sizeof *(array)), &(array)[(count)++])

void *grow(void *array, size_t count, size_t item_size);
void *allocate(size_t count, size_t item_size);

_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
bool equal(const char *a, const char *b);

/* The text of a file, or NULL if it cannot be read. */
char *read_file(const char *path);

/* Cuts the next piece off `*rest`, at `separator`. NULL after the last one. */
char *split(char **rest, char separator);

/* `SHARED_CTA` for `.shared::cta`. */
char *upper_identifier(const char *name);

/* `text` as a C string literal. */
char *quoted(const char *text);

/* Opens a file in the output folder, and writes the notice that it is generated. */
FILE *output_open(const char *folder, const char *name, const char *source);
void output_close(FILE *file);

/* Writes `text` as a comment on a line of its own, unless it is empty. */
void output_comment(FILE *file, const char *indent, const char *text);

#endif
