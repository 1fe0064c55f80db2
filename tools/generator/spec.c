#include "spec.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "print/layout.h"
#include "util.h"

void spec_fail(const spec_line *line, const char *format, ...) {
    fprintf(stderr, "%s:%d: error: ", line->path, line->number);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}

static char unescape(const spec_line *line, char letter) {
    switch (letter) {
    case 'n':
        return LAYOUT_LINE;
    case 'p':
        return LAYOUT_PARAGRAPH;
    case '>':
        return LAYOUT_INDENT;
    case '<':
        return LAYOUT_OUTDENT;
    case '"':
    case '\\':
        return letter;
    default:
        spec_fail(line, "unknown escape in a string");
    }
}

static const char *read_string(const spec_line *line, const char **cursor) {
    const char *c = *cursor + 1;
    char *text = allocate(strlen(c), 1);
    for (char *end = text; *c != '"'; c++, end++) {
        if (!*c)
            spec_fail(line, "the string is not closed");
        *end = *c;
        if (*c == '\\')
            *end = unescape(line, *++c);
    }
    *cursor = c + 1;
    return text;
}

static void read_words(spec_line *line) {
    static const char blanks[] = " \t\r";
    const char *c = line->text;
    while (c += strspn(c, blanks), *c && *c != '#') {
        spec_word *word = APPEND(line->words, line->count);
        int key_length = (int)strspn(c, "abcdefghijklmnopqrstuvwxyz_");
        if (key_length && c[key_length] == '=') {
            word->key = format("%.*s", key_length, c);
            c += key_length + 1;
        }
        word->is_quoted = *c == '"';
        if (word->is_quoted) {
            word->text = read_string(line, &c);
        } else {
            word->text = format("%.*s", (int)strcspn(c, blanks), c);
            c += strlen(word->text);
        }
    }
}

spec_file spec_read(const char *path) {
    char *rest = read_file(path);
    if (!rest)
        die("%s: error: %s", path, strerror(errno));
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    spec_file file = {.path = path, .stem = format("%.*s", (int)strcspn(name, "."), name)};
    for (int number = 1; rest; number++) {
        spec_line line = {.path = path, .number = number, .text = split(&rest, '\n')};
        line.is_indented = isblank((unsigned char)line.text[0]);
        read_words(&line);
        if (line.count)
            *APPEND(file.lines, file.count) = line;
    }
    if (!file.count)
        die("%s:1: error: the file declares nothing", path);
    return file;
}

const char *spec_sibling(const spec_line *line, const char *name) {
    const char *slash = strrchr(line->path, '/');
    return format("%.*s%s", slash ? (int)(slash + 1 - line->path) : 0, line->path, name);
}

static spec_word *take(spec_line *line, const char *key, const char *text, bool is_quoted) {
    for (spec_word *word = line->words; word < line->words + line->count; word++) {
        bool has_form = key ? equal(word->key, key) : !word->key && word->is_quoted == is_quoted;
        if (!word->is_taken && has_form && (!text || equal(word->text, text))) {
            word->is_taken = true;
            return word;
        }
    }
    return NULL;
}

bool spec_starts(spec_line *line, const char *keyword) {
    return !line->is_indented && equal(line->words[0].text, keyword) && spec_flag(line, keyword);
}

const char *spec_word_next(spec_line *line, const char *what) {
    const spec_word *word = take(line, NULL, NULL, false);
    if (!word)
        spec_fail(line, "expected %s", what);
    return word->text;
}

const char *spec_option(spec_line *line, const char *key, const char *fallback) {
    const spec_word *word = take(line, key, NULL, false);
    return word ? word->text : fallback;
}

bool spec_flag(spec_line *line, const char *name) {
    return take(line, NULL, name, false) != NULL;
}

const char *spec_description(spec_line *line) {
    const spec_word *word = take(line, NULL, NULL, true);
    return word ? word->text : "";
}

void spec_finish(const spec_line *line) {
    for (const spec_word *word = line->words; word < line->words + line->count; word++)
        if (!word->is_taken)
            spec_fail(line, "unexpected `%s`", word->key ? word->key : word->text);
}

int spec_number(const spec_line *line, const char *text) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < INT_MIN || number > INT_MAX)
        spec_fail(line, "expected a number, found `%s`", text);
    return (int)number;
}
