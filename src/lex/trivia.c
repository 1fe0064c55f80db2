#include "lex/trivia.h"

#include <string.h>

static bool is_of_class(ptxk_token token, ptxk_token_class class) {
    return ptxk_token_kind_class(token.kind) == class;
}

size_t ptxk_end_of_remarks(ptxk_text text, size_t offset) {
    ptxk_tokenizer tokenizer = {text, offset};
    for (ptxk_token token;
         ptxk_next_token(&tokenizer, &token) && ptxk_token_kind_is_trivia(token.kind);) {
        if (is_of_class(token, PTXK_TOKEN_CLASS_COMMENT))
            offset = token.end;
        else if (memchr(text.data + token.start, '\n', token.end - token.start))
            break;
    }
    return offset;
}

size_t ptxk_end_of_comments(ptxk_text text, size_t offset) {
    ptxk_tokenizer tokenizer = {text, offset};
    for (ptxk_token token; ptxk_next_token(&tokenizer, &token);)
        offset = is_of_class(token, PTXK_TOKEN_CLASS_COMMENT) ? token.end : offset;
    return offset;
}

size_t ptxk_end_of_blanks(ptxk_text text, size_t offset) {
    ptxk_tokenizer tokenizer = {text, offset};
    ptxk_token token;
    while (ptxk_next_token(&tokenizer, &token) && is_of_class(token, PTXK_TOKEN_CLASS_WHITESPACE))
        continue;
    return token.start;
}
