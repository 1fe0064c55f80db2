/* Each byte is in exactly one token, and the views of tokens are harmless. */
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ptxk_text text = {(const char *)data, size};
    ptxk_tokenizer tokenizer = ptxk_tokenize(text.data, size);
    size_t end = 0;
    for (ptxk_token token; ptxk_next_token(&tokenizer, &token); end = token.end)
        REQUIRE(token.start == end && token.end > end && ptxk_token_kind_class(token.kind));
    REQUIRE(end == size);
    REQUIRE(!ptxk_write_tokens(text, PTXK_STYLE_PLAIN, TERMINAL));
    REQUIRE(!ptxk_write_tokens_json(text, TERMINAL));
    REQUIRE(!ptxk_write_highlighted(text, PTXK_STYLE_PLAIN, TERMINAL));
    return 0;
}
