/* Words that decode encode back to themselves. Five bytes make a word, after one for the type. */
#include "support.h"

enum {
    MAX_WORDS = 16,
    WORD_BYTES = 5
};

static void require_same(const ptxk_spirv_immediate *a, const ptxk_spirv_immediate *b,
                         size_t count) {
    for (size_t i = 0; i < count; i++)
        REQUIRE(ptxk_spirv_equal(a[i], b[i]) && ptxk_spirv_hash(a[i]) == ptxk_spirv_hash(b[i]));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ptxk_spirv_immediate words[MAX_WORDS] = {0};
    size_t count = 0;
    for (; count < MAX_WORDS && (count + 1) * WORD_BYTES < size; count++) {
        const uint8_t *bytes = data + 1 + count * WORD_BYTES;
        words[count].part = bytes[0] & 3;
        words[count].kind = bytes[0] >> 2 & 7;
        memcpy(&words[count].word, bytes + 1, sizeof words->word);
    }
    ptxk_spirv_immediate again[MAX_WORDS];
    size_t length = 0;
    ptxk_constant constant;
    if (size && !ptxk_spirv_decode_constant(words, count, data[0], &constant)) {
        REQUIRE(!ptxk_spirv_encode_constant(constant, again, &length) && length == count);
        require_same(words, again, count);
    }
    char text[4 * MAX_WORDS];
    if (!ptxk_spirv_decode_string(words, count, text)) {
        ptxk_text decoded = {text, strlen(text)};
        REQUIRE(!ptxk_spirv_encode_string(decoded, again, MAX_WORDS, &length) && length == count);
        require_same(words, again, count);
    }
    ptxk_rounding rounding;
    if (!ptxk_spirv_decode_rounding(words[0], &rounding)) {
        REQUIRE(!ptxk_spirv_encode_rounding(rounding, again));
        require_same(words, again, 1);
    }
    return 0;
}
