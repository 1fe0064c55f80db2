/* Tokens, with no parse. Tokenizing never fails and never allocates. */
#ifndef PTXKIT_TOKEN_H
#define PTXKIT_TOKEN_H

#include <ptxkit/token_kinds.h>

PTXK_BEGIN_DECLARATIONS

/** The bytes from `start` up to `end`. ptxk_token_kind_class gives its class, and
    ptxk_token_kind_is_broken tells text that is not PTX. */
typedef struct ptxk_token {
    ptxk_token_kind kind;
    size_t start, end;
} ptxk_token;

typedef struct ptxk_tokenizer {
    ptxk_text text;
    size_t offset; /**< Where the next token starts. */
} ptxk_tokenizer;

/** Starts on `text`, which is borrowed and needs no NUL. */
PTXK_API ptxk_tokenizer ptxk_tokenize(const char *text, size_t length);

/** Takes the next token, or returns false at the end. Each byte is in exactly one token. */
PTXK_API bool ptxk_next_token(ptxk_tokenizer *tokenizer, ptxk_token *token);

/** Like ptxk_next_token, but passes over white space, comments and line markers. */
PTXK_API bool ptxk_next_code_token(ptxk_tokenizer *tokenizer, ptxk_token *token);

PTXK_END_DECLARATIONS

#endif
