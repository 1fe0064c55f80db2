/* Tells whether an expected token is next, in fewer steps than the lexer takes to find out. A guess
   gives the end of the token, or NULL. */
#ifndef PARSE_GUESS_H
#define PARSE_GUESS_H

#include "parse/tokens.h"

static ALWAYS_INLINE const char *guess_mark(const char *start, char mark) {
    return *start == mark ? start + 1 : NULL;
}

/* `word` ends with the blank that must follow it. */
static ALWAYS_INLINE const char *guess_word(const scanner *s, const char *start, const char *word) {
    size_t length = strlen(word);
    bool is_there = (size_t)(s->limit - start) >= length && memcmp(start, word, length) == 0;
    return is_there ? start + length - 1 : NULL;
}

static ALWAYS_INLINE const char *end_of_guess(const scanner *s, const char *start, int token) {
    switch (token) {
    case TOKEN_NAME:
        return guess_name(start);
    case TOKEN_INTEGER:
        return guess_integer(start);
    case TOKEN_SINGLE:
        return guess_bits(start, 'f', 8);
    case TOKEN_FLOAT:
        return guess_bits(start, 'd', 16);
    case TOKEN_TYPE:
        return guess_width(start);
    case TOKEN_FUNCTION_NAME:
        return guess_word(s, start, "function_name ");
    case TOKEN_INLINED_AT:
        return guess_word(s, start, "inlined_at ");
    case TOKEN_COMMA:
        return guess_mark(start, ',');
    case TOKEN_SEMICOLON:
        return guess_mark(start, ';');
    case TOKEN_COLON:
        return guess_mark(start, ':');
    case TOKEN_PLUS:
        return guess_mark(start, '+');
    case TOKEN_MINUS:
        return guess_mark(start, '-');
    case TOKEN_LEFT_PAREN:
        return guess_mark(start, '(');
    case TOKEN_RIGHT_PAREN:
        return guess_mark(start, ')');
    case TOKEN_LEFT_BRACKET:
        return guess_mark(start, '[');
    case TOKEN_RIGHT_BRACKET:
        return guess_mark(start, ']');
    case TOKEN_LEFT_BRACE:
        return guess_mark(start, '{');
    case TOKEN_RIGHT_BRACE:
        return guess_mark(start, '}');
    default:
        return NULL;
    }
}

/* Takes the token if it is at `start`, which must not be that of a statement. */
static ALWAYS_INLINE bool guess(scanner *s, const char *start, int token, text_range *value) {
    const char *end = end_of_guess(s, start, token);
    if (!end)
        return false;
    s->start = start;
    s->cursor = end;
    *value = just_scanned(s);
    return true;
}

/* Where the next white space is, unless that is far off or near the end. Reads a word at a time. */
static ALWAYS_INLINE const char *find_space(const scanner *s, const char *cursor) {
    enum {
        FAR = 96
    };
    if (s->limit - cursor < FAR)
        return NULL;
    for (const char *end = cursor + FAR; cursor < end; cursor += sizeof(uint64_t)) {
        uint64_t word = load_bytes(cursor, sizeof word);
        uint64_t spaces = (word - (' ' + 1) * EACH_BYTE) & ~word & 0x80 * EACH_BYTE;
        if (spaces)
            return cursor + __builtin_ctzll(spaces) / 8;
    }
    return NULL;
}

/* A mnemonic that the module already has needs no lexing. */
static ALWAYS_INLINE const char *guess_mnemonic(parser *p, const char *start) {
    const char *end = find_space(&p->scanner, start);
    if (!end || !scan_operand_follows(end))
        return NULL;
    ptxk_text written = {start, (size_t)(end - start)};
    p->mnemonic = name_set_find(&p->module->mnemonics.spellings, written);
    return p->mnemonic == NO_NAME ? NULL : end;
}

/* As scan_first, but faster for an instruction, a `.loc` or a label. */
static NEVER_INLINE int guess_first(parser *p) {
    scanner *s = &p->scanner;
    const char *start = s->start = scan_trivia(s->cursor);
    p->next = NEXT_IS_ANY;
    if (*start >= 'a' && (s->cursor = guess_mnemonic(p, start)) != NULL)
        return mnemonic_token(p);
    if ((s->cursor = guess_word(s, start, ".loc\t")) != NULL)
        return TOKEN_LOC;
    if ((s->cursor = guess_label(start)) != NULL)
        return TOKEN_NAME;
    if ((s->cursor = guess_mark(start, ',')) != NULL) /* the `.loc` before goes on */
        return TOKEN_COMMA;
    s->cursor = start;
    return scan_first(p);
}

#endif
