/* Reads a spec file as lines of words. A mistake ends the program with its file and line. */
#ifndef SPEC_H
#define SPEC_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *key;  /* what stands before `=` in `key=value`, or NULL */
    const char *text; /* with quotes removed and escapes decoded */
    bool is_quoted;
    bool is_taken;
} spec_word;

typedef struct {
    const char *path;
    int number;
    bool is_indented;
    const char *text; /* the whole line, as written */
    spec_word *words;
    size_t count;
} spec_line;

typedef struct {
    const char *path;
    const char *stem; /* `targets` for `grammar/targets.spec` */
    spec_line *lines; /* without blank lines and comments */
    size_t count;
} spec_file;

spec_file spec_read(const char *path);

/* The path of the file `name` in the folder of the file that `line` is from. */
const char *spec_sibling(const spec_line *line, const char *name);

_Noreturn void spec_fail(const spec_line *line, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Each function below takes words from a line; spec_finish refuses those that are left. */

bool spec_starts(spec_line *line, const char *keyword);
const char *spec_word_next(spec_line *line, const char *what);
const char *spec_option(spec_line *line, const char *key, const char *fallback);
bool spec_flag(spec_line *line, const char *name);
const char *spec_description(spec_line *line); /* a string without a key, or "" */
void spec_finish(const spec_line *line);

int spec_number(const spec_line *line, const char *text);

#endif
