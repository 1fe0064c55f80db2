#include "util.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}

void *allocate(size_t count, size_t item_size) {
    void *memory = calloc(count + 1, item_size);
    if (!memory)
        die("out of memory");
    return memory;
}

void *grow(void *array, size_t count, size_t item_size) {
    bool is_full = (count & (count - 1)) == 0; /* capacities are powers of two */
    if (!is_full)
        return array;
    void *grown = allocate(2 * count, item_size);
    return count ? memcpy(grown, array, count * item_size) : grown;
}

char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    size_t size = (size_t)vsnprintf(NULL, 0, pattern, arguments) + 1;
    va_end(arguments);
    char *text = allocate(size, 1);
    va_start(arguments, pattern);
    vsnprintf(text, size, pattern, arguments);
    va_end(arguments);
    return text;
}

bool equal(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return NULL;
    char *text = NULL;
    size_t capacity = 0;
    bool is_empty = getdelim(&text, &capacity, '\0', file) < 0;
    fclose(file);
    return is_empty ? allocate(1, 1) : text;
}

char *split(char **rest, char separator) {
    char *piece = *rest;
    if (piece && (*rest = strchr(piece, separator)) != NULL)
        *(*rest)++ = '\0';
    return piece;
}

char *upper_identifier(const char *name) {
    char *identifier = allocate(strlen(name), 1);
    size_t length = 0;
    for (const char *c = name; *c; c++) {
        if (!isalnum((unsigned char)*c))
            continue;
        if (length && !isalnum((unsigned char)c[-1]))
            identifier[length++] = '_';
        identifier[length++] = (char)toupper((unsigned char)*c);
    }
    return identifier;
}

char *quoted(const char *text) {
    char *literal = allocate(4 * strlen(text) + 2, 1);
    char *end = literal;
    *end++ = '"';
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c < ' ' || *c == '"' || *c == '\\' || *c == '?')
            end += snprintf(end, 5, "\\%03o", *c);
        else
            *end++ = (char)*c;
    }
    *end = '"';
    return literal;
}

FILE *output_open(const char *folder, const char *name, const char *source) {
    const char *path = format("%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    if (!file)
        die("%s: %s", path, strerror(errno));
    if (source)
        fprintf(file, "/* Generated from %s. Do not edit. */\n", source);
    return file;
}

void output_close(FILE *file) {
    if (ferror(file) | fclose(file))
        die("cannot write a generated file: %s", strerror(errno));
}

void output_comment(FILE *file, const char *indent, const char *text) {
    if (!*text)
        return;
    fprintf(file, "%s/** ", indent);
    for (const char *c = text; *c; c++) {
        fputc(*c, file);
        if ((c[0] == '/' && c[1] == '*') || (c[0] == '*' && c[1] == '/'))
            fputc(' ', file);
    }
    fputs(" */\n", file);
}
