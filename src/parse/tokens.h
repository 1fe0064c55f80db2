/* Feeds Bison: the generated lexer, with mnemonics made one token. Part of the generated parser. */
#ifndef PARSE_TOKENS_H
#define PARSE_TOKENS_H

#include "parse/parser.h"

#define TOKEN(kind) SCANNED(TOKEN_##kind)
#define RESERVED(word, kind) TOKEN(word)
#define TRIVIA(kind) continue
#define SKIPS_TRIVIA true
#define BROKEN(kind) TOKEN(YYUNDEF)
#define AT_END TOKEN(YYEOF)
#define PEEK ((unsigned char)*cursor) /* a module's text ends with a NUL */
#include "lexer.h"

static bool is_modifier(int token, const scanner *s) {
    if (token == TOKEN_SPACE) /* `.reg` is none: a semicolon is missing before it */
        return ptxk_space_from_name(s->start, (size_t)(s->cursor - s->start)) != PTXK_SPACE_REG;
    return token == TOKEN_DOT_WORD || token == TOKEN_TYPE || token == TOKEN_VECTOR ||
           token == TOKEN_LINKAGE || token == TOKEN_ALIAS;
}

/* Small enough to be returned in registers. */
typedef struct {
    text_range range;
    int token;
} lexeme;

static ALWAYS_INLINE lexeme just_scanned(const scanner *s, int token) {
    return (lexeme){{(uint32_t)(s->start - s->text), (uint32_t)(s->cursor - s->text)}, token};
}

static NEVER_INLINE lexeme scan_lexeme(scanner *s) {
    return just_scanned(s, scan_token(s));
}

/* Takes in the modifiers that stand apart, as in `ld .global`. Gives the token after them. */
static NEVER_INLINE int scan_spaced_modifiers(scanner *s) {
    for (scanner ahead = *s;; s->cursor = ahead.cursor) {
        int token = scan_lexeme(&ahead).token;
        if (!is_modifier(token, &ahead))
            return token;
    }
}

static NEVER_INLINE void add_mnemonic(parser *p, ptxk_text written) {
    ptxk_module *module = p->module;
    ptxk_status status =
        ptxk_add_mnemonic(&module->mnemonics, &module->allocator, written, &p->mnemonic);
    if (status != PTXK_OK)
        abandon(p, status);
}

/* Goes on from a name that starts a statement. It stays a name only if it is a label. */
static ALWAYS_INLINE int scan_mnemonic(parser *p) {
    scanner *s = &p->scanner;
    const char *name_end = s->cursor;
    s->cursor = scan_modifiers(s, name_end);
    if (UNLIKELY(!scan_operand_follows(s, s->cursor)) &&
        (*s->cursor == ':' || scan_spaced_modifiers(s) == TOKEN_COLON) && s->cursor == name_end)
        return TOKEN_NAME;
    ptxk_text written = {s->start, (size_t)(s->cursor - s->start)};
    p->mnemonic = name_set_find(&p->module->mnemonics.spellings, written);
    if (UNLIKELY(p->mnemonic == NO_NAME))
        add_mnemonic(p, written);
    bool is_call = name_end - s->start == 4 && memcmp(s->start, "call", 4) == 0;
    return is_call ? TOKEN_CALL : TOKEN_MNEMONIC;
}

static lexeme made_up_lexeme(parser *p) {
    text_range nowhere = {p->made_up_offset, p->made_up_offset};
    if (p->next == NEXT_CLOSES_BRACE)
        return (lexeme){nowhere, TOKEN_RIGHT_BRACE};
    p->next = p->syntax == PTXK_SYNTAX_STATEMENT ? NEXT_STARTS_STATEMENT : NEXT_IS_ANY;
    return (lexeme){nowhere, TOKEN_AS_MODULE + (int)(p->syntax - PTXK_SYNTAX_MODULE)};
}

static NEVER_INLINE lexeme first_lexeme(parser *p) {
    if (UNLIKELY(p->next != NEXT_STARTS_STATEMENT))
        return made_up_lexeme(p);
    p->next = NEXT_IS_ANY;
    lexeme first = scan_lexeme(&p->scanner);
    return first.token == TOKEN_NAME ? just_scanned(&p->scanner, scan_mnemonic(p)) : first;
}

static ALWAYS_INLINE int yylex(text_range *value, parser *p) {
    lexeme next = p->next == NEXT_IS_ANY ? scan_lexeme(&p->scanner) : first_lexeme(p);
    *value = next.range;
    return next.token;
}

/* For the automaton, after a complete phrase: there, one of two tokens is nearly certain. */
static ALWAYS_INLINE int yylex_after_phrase(text_range *value, parser *p) {
    scanner *s = &p->scanner;
    if (p->next != NEXT_IS_ANY || (*s->cursor != ',' && *s->cursor != ';'))
        return yylex(value, p);
    s->start = s->cursor++;
    *value = just_scanned(s, 0).range;
    return *s->start == ',' ? TOKEN_COMMA : TOKEN_SEMICOLON;
}

/* Bison's stack comes from the module's allocator, and is remembered in case of abandon(). */
static void *allocate_stack(parser *p, size_t size) {
    void *stack = ptxk_allocate(&p->module->allocator, size, 1);
    if (!stack)
        abandon(p, PTXK_NO_MEMORY);
    p->stack = stack;
    return stack;
}

static void release_stack(parser *p, void *stack) {
    ptxk_release_memory(&p->module->allocator, stack);
    if (p->stack == stack)
        p->stack = NULL;
}

#define YYMALLOC(size) allocate_stack(p, size)
#define YYFREE(stack) release_stack(p, stack)
#define YYMAXDEPTH 1000000 /* the limits on nesting are met long before this */
#define yyerror(p, message) abandon(p, PTXK_NO_MEMORY)

#endif
