#include <ptxkit/token.h>

#include "lex/tidy.h"
#include "lex/trivia.h"

#define TOKEN(kind) SCANNED(PTXK_TOKEN_KIND_##kind)
#define RESERVED(word, kind) TOKEN(kind)
#define TRIVIA(kind) TOKEN(kind)
#define SKIPS_TRIVIA false
#define BROKEN(kind) TOKEN(kind)
#define AT_END TOKEN(UNKNOWN)
#define PEEK (cursor < s->limit ? (unsigned char)*cursor : 0)
#include "lexer.h"

ptxk_tokenizer ptxk_tokenize(const char *text, size_t length) {
    return (ptxk_tokenizer){{text, length}, 0};
}

bool ptxk_next_token(ptxk_tokenizer *tokenizer, ptxk_token *token) {
    const char *text = tokenizer->text.data;
    size_t start = tokenizer->offset;
    if (start >= tokenizer->text.length) {
        *token = (ptxk_token){PTXK_TOKEN_KIND_UNKNOWN, start, start};
        return false;
    }
    scanner s = {.text = text, .limit = text + tokenizer->text.length, .cursor = text + start};
    ptxk_token_kind kind = (ptxk_token_kind)scan_token(&s);
    bool runs_to_line_end = kind == PTXK_TOKEN_KIND_LINE_COMMENT ||
                            kind == PTXK_TOKEN_KIND_LINE_MARKER || kind == PTXK_TOKEN_KIND_RAW_TEXT;
    if (runs_to_line_end && s.cursor[-1] == '\r') /* the CR of a CRLF is white space */
        s.cursor--;
    tokenizer->offset = (size_t)(s.cursor - text);
    *token = (ptxk_token){kind, start, tokenizer->offset};
    return true;
}

bool ptxk_next_code_token(ptxk_tokenizer *tokenizer, ptxk_token *token) {
    while (ptxk_next_token(tokenizer, token))
        if (!ptxk_token_kind_is_trivia(token->kind))
            return true;
    return false;
}

bool ptxk_read_tidy(ptxk_text text, tidy_statement *statement) {
    const scanner s = {.text = text.data, .limit = text.data + text.length};
    const char *gap = scan_tidy_head(&s, text.data);
    const char *rest = gap;
    while (rest < s.limit && is_blank(*rest))
        rest++;
    if (gap == text.data || gap == s.limit || !(rest > gap || *rest == ';'))
        return false;
    *statement = (tidy_statement){
        {text.data, (size_t)(gap - text.data)}, {rest, (size_t)(s.limit - rest)}, *rest != ';'};
    return scan_tidy_rest(&s, rest) == s.limit;
}

size_t ptxk_tidy_elements(ptxk_text text, size_t enough) {
    const scanner s = {.text = text.data, .limit = text.data + text.length};
    const char *end = text.data;
    for (const char *next;
         (size_t)(end - text.data) < enough && (next = scan_tidy_element(&s, end)) != NULL;)
        end = next;
    return (size_t)(end - text.data);
}
