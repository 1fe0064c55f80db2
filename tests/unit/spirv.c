/* tests/system/test_spirv.py compares the same words with SPIRV-Tools and SPIRV-Headers. */
#include "support.h"

static const char *shown(const ptxk_spirv_immediate *words, size_t count) {
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        text = format("%s%s %x;", text, ptxk_spirv_part_name(words[i].part), words[i].word);
    return text;
}

static const struct {
    ptxk_constant constant;
    const char *words;
} numbers[] = {
    {{PTXK_TYPE_S8, 0x80}, "short ffffff80;"},
    {{PTXK_TYPE_S16, 0x7fff}, "short 7fff;"},
    {{PTXK_TYPE_U16, 0xfffe}, "short fffe;"},
    {{PTXK_TYPE_F16, 0xbc00}, "short bc00;"},
    {{PTXK_TYPE_U64, 1}, "long_start 1;long_cont 0;"},
    {{PTXK_TYPE_S64, UINT64_MAX - 1}, "long_start fffffffe;long_cont ffffffff;"},
    {{PTXK_TYPE_B128, 5}, "long_start 5;long_cont 0;long_cont 0;long_cont 0;"},
};

TEST_EACH(constants_go_both_ways, numbers) {
    ptxk_constant original = numbers[_i].constant;
    ptxk_spirv_immediate words[PTXK_SPIRV_CONSTANT_WORDS];
    size_t count = 0;
    assert_ok(ptxk_spirv_encode_constant(original, words, &count));
    ck_assert_str_eq(shown(words, count), numbers[_i].words);
    ptxk_constant decoded;
    assert_ok(ptxk_spirv_decode_constant(words, count, original.type, &decoded));
    ck_assert_uint_eq(decoded.bits, original.bits);
    ck_assert_int_eq(ptxk_spirv_decode_constant(words, count - 1, original.type, &decoded),
                     PTXK_INVALID);
    words[0].part = PTXK_SPIRV_PART_LONG_CONT;
    ck_assert_int_eq(ptxk_spirv_decode_constant(words, count, original.type, &decoded),
                     PTXK_INVALID);
}

static const char *const strings[][2] = {{"", "short 0;"},
                                         {"abc", "short 636261;"},
                                         {"abcd", "long_start 64636261;long_cont 0;"},
                                         {"é", "short a9c3;"}};

TEST_EACH(strings_go_both_ways, strings) {
    ptxk_spirv_immediate words[2];
    size_t count = 0;
    ptxk_text text = {strings[_i][0], strlen(strings[_i][0])};
    ck_assert_int_eq(ptxk_spirv_encode_string(text, NULL, 0, &count), PTXK_TOO_LARGE);
    assert_ok(ptxk_spirv_encode_string(text, words, count, &count));
    ck_assert_str_eq(shown(words, count), strings[_i][1]);
    char decoded[8];
    assert_ok(ptxk_spirv_decode_string(words, count, decoded));
    ck_assert_str_eq(decoded, text.data);
    words[count - 1].word |= 0x41000000; /* in the padding, or in place of the NUL */
    ck_assert_int_eq(ptxk_spirv_decode_string(words, count, decoded), PTXK_INVALID);
}

TEST(what_spirv_lacks_is_an_error) {
    ptxk_spirv_immediate words[PTXK_SPIRV_CONSTANT_WORDS] = {
        {PTXK_SPIRV_PART_SHORT, PTXK_SPIRV_KIND_NUMBER, 0x80}};
    ptxk_constant constant;
    ptxk_rounding rounding;
    size_t count = 0;
    ck_assert_int_eq(ptxk_spirv_decode_constant(words, 1, PTXK_TYPE_S8, &constant), PTXK_INVALID);
    ck_assert_int_eq(ptxk_spirv_decode_rounding(words[0], &rounding), PTXK_INVALID);
    ck_assert_int_eq(ptxk_spirv_encode_constant((ptxk_constant){PTXK_TYPE_PRED, 1}, words, &count),
                     PTXK_INVALID);
    ck_assert_int_eq(ptxk_spirv_encode_string((ptxk_text){"a\0b", 3}, words, 4, &count),
                     PTXK_INVALID);
    ck_assert_int_eq(ptxk_spirv_encode_string((ptxk_text){"\xc0\x80", 2}, words, 4, &count),
                     PTXK_INVALID);
    ck_assert_int_eq(ptxk_spirv_encode_rounding(PTXK_ROUNDING_RNA, words), PTXK_INVALID);
    ck_assert_int_eq(ptxk_spirv_encode_rounding(PTXK_ROUNDING_RS, words), PTXK_INVALID);
    ck_assert_int_eq(ptxk_spirv_encode_space(PTXK_SPACE_SHARED_CLUSTER, words), PTXK_INVALID);
    ck_assert_int_eq(ptxk_spirv_encode_space(PTXK_SPACE_UNKNOWN, words), PTXK_INVALID);
    assert_ok(ptxk_spirv_encode_rounding(PTXK_ROUNDING_RMI, words));
    assert_ok(ptxk_spirv_decode_rounding(words[0], &rounding));
    ck_assert_int_eq(rounding, PTXK_ROUNDING_RM);
}

TEST(the_order_is_part_then_kind_then_word) {
    static const ptxk_spirv_immediate sorted[] = {
        {PTXK_SPIRV_PART_SHORT, PTXK_SPIRV_KIND_NUMBER, 1},
        {PTXK_SPIRV_PART_SHORT, PTXK_SPIRV_KIND_NUMBER, UINT32_MAX},
        {PTXK_SPIRV_PART_SHORT, PTXK_SPIRV_KIND_STRING, 0},
        {PTXK_SPIRV_PART_LONG_START, PTXK_SPIRV_KIND_NUMBER, 1},
        {PTXK_SPIRV_PART_LONG_CONT, PTXK_SPIRV_KIND_NUMBER, 0}};
    for (size_t i = 0; i < COUNT(sorted); i++) {
        for (size_t j = 0; j < COUNT(sorted); j++) {
            ck_assert_int_eq(ptxk_spirv_compare(sorted[i], sorted[j]), (i > j) - (i < j));
            ck_assert(ptxk_spirv_equal(sorted[i], sorted[j]) == (i == j));
            ck_assert((ptxk_spirv_hash(sorted[i]) == ptxk_spirv_hash(sorted[j])) == (i == j));
        }
    }
}
