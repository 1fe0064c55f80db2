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

static ALWAYS_INLINE text_range just_scanned(const scanner *s) {
    return (text_range){(uint32_t)(s->start - s->text), (uint32_t)(s->cursor - s->text)};
}

static NEVER_INLINE int scan_any(scanner *s) {
    return scan_token(s);
}

/* Takes in the modifiers that stand apart, as in `ld .global`. Gives the token after them. */
static NEVER_INLINE int scan_spaced_modifiers(scanner *s) {
    for (scanner ahead = *s;; s->cursor = ahead.cursor) {
        int token = scan_any(&ahead);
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

static ALWAYS_INLINE int mnemonic_token(const parser *p) {
    bool is_call = p->module->mnemonics.decoded.items[p->mnemonic].opcode == PTXK_OPCODE_CALL;
    return is_call ? TOKEN_CALL : TOKEN_MNEMONIC;
}

/* Goes on from a name that starts a statement. It stays a name only if it is a label. */
static ALWAYS_INLINE int scan_mnemonic(parser *p) {
    scanner *s = &p->scanner;
    const char *name_end = s->cursor;
    s->cursor = scan_modifiers(name_end);
    if (UNLIKELY(!scan_operand_follows(s->cursor)) &&
        (*s->cursor == ':' || scan_spaced_modifiers(s) == TOKEN_COLON) && s->cursor == name_end)
        return TOKEN_NAME;
    ptxk_text written = {s->start, (size_t)(s->cursor - s->start)};
    p->mnemonic = name_set_find(&p->module->mnemonics.spellings, written);
    if (UNLIKELY(p->mnemonic == NO_NAME))
        add_mnemonic(p, written);
    return mnemonic_token(p);
}

static NEVER_INLINE int scan_first(parser *p) {
    p->next = NEXT_IS_ANY;
    int token = scan_any(&p->scanner);
    return token == TOKEN_NAME ? scan_mnemonic(p) : token;
}

static ALWAYS_INLINE int make_up_token(parser *p, text_range *value) {
    *value = (text_range){p->made_up_offset, p->made_up_offset};
    if (p->next == NEXT_CLOSES_BRACE)
        return TOKEN_RIGHT_BRACE;
    p->next = p->syntax == PTXK_SYNTAX_STATEMENT ? NEXT_STARTS_STATEMENT : NEXT_IS_ANY;
    return TOKEN_AS_MODULE + (int)(p->syntax - PTXK_SYNTAX_MODULE);
}

static int yylex(text_range *value, parser *p) {
    if (p->next != NEXT_IS_ANY && p->next != NEXT_STARTS_STATEMENT)
        return make_up_token(p, value);
    int token = p->next == NEXT_IS_ANY ? scan_any(&p->scanner) : scan_first(p);
    *value = just_scanned(&p->scanner);
    return token;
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
