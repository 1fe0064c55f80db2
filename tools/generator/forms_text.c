/* The text of instruction specs: continued lines, macros and small tokens. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "forms.h"
#include "util.h"

enum {
    FORM_INDENTATION = 4
};

bool at_end(cursor *c) {
    c->at += strspn(c->at, " \t\r");
    return !*c->at;
}

bool peeks(cursor *c, const char *characters) {
    return !at_end(c) && strchr(characters, *c->at);
}

bool takes(cursor *c, char character) {
    bool is_there = !at_end(c) && *c->at == character;
    c->at += is_there;
    return is_there;
}

void unexpected(cursor *c, const char *wanted) {
    if (at_end(c))
        spec_fail(c->line, "expected %s, found the end of the line", wanted);
    spec_fail(c->line, "expected %s, found `%.*s`", wanted, (int)strcspn(c->at, " "), c->at);
}

void expect(cursor *c, char character) {
    if (!takes(c, character))
        unexpected(c, format("`%c`", character));
}

static int name_length(const char *text, const char *other_characters) {
    const char *end = text;
    while (*end && (isalnum((unsigned char)*end) || *end == '_' || strchr(other_characters, *end)))
        end++;
    return (int)(end - text);
}

const char *take_name(cursor *c, const char *other_characters) {
    if (at_end(c) || !name_length(c->at, other_characters))
        unexpected(c, "a name");
    const char *name = format("%.*s", name_length(c->at, other_characters), c->at);
    c->at += strlen(name);
    return name;
}

bool takes_keyword(cursor *c, const char *keyword) {
    size_t length = strlen(keyword);
    if (at_end(c) || name_length(c->at, "") != (int)length || strncmp(c->at, keyword, length) != 0)
        return false;
    c->at += length;
    return true;
}

int take_number(cursor *c) {
    char *end = NULL;
    long number = strtol(c->at, &end, 10);
    if (end == c->at || number < INT32_MIN || number > INT32_MAX)
        unexpected(c, "a number");
    c->at = end;
    return (int)number;
}

static const char *expand(const spec_line *line, const char *text, const macros *defined) {
    const char *dollar = strchr(text, '$');
    if (!dollar)
        return text;
    cursor rest = {line, dollar + 1};
    const char *name = take_name(&rest, "");
    for (size_t i = defined->count; i--;)
        if (equal(defined->names[i], name))
            return format("%.*s%s%s", (int)(dollar - text), text, defined->texts[i],
                          expand(line, rest.at, defined));
    spec_fail(line, "`$%s` is not defined", name);
}

static const char *without_comment(const char *text) {
    size_t length = strcspn(text, "#");
    while (length && isspace((unsigned char)text[length - 1]))
        length--;
    return format("%.*s", (int)length, text);
}

cursor next_statement(const spec_file *file, size_t *index, macros *defined) {
    const spec_line *line = &file->lines[*index];
    const char *text = without_comment(line->text);
    while (++*index < file->count && strspn(file->lines[*index].text, " ") > FORM_INDENTATION)
        text = format("%s%s", text, without_comment(file->lines[*index].text));
    cursor c = {line, expand(line, text, defined)};
    if (line->is_indented || !takes_keyword(&c, "define"))
        return c;
    size_t count = defined->count;
    *APPEND(defined->names, count) = take_name(&c, "");
    expect(&c, '=');
    at_end(&c);
    *APPEND(defined->texts, defined->count) = c.at;
    return (cursor){line, ""};
}

value_range read_range(cursor *c) {
    value_range range = {.low = take_number(c), .step = 1};
    range.high = range.low;
    if (takes(c, '.')) {
        expect(c, '.');
        range.high = take_number(c);
        range.step = takes(c, '/') ? take_number(c) : 1;
    }
    if (range.high < range.low || range.step < 1)
        spec_fail(c->line, "the range is empty");
    return range;
}
