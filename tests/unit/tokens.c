#include "support.h"

static const struct {
    const char *text;
    ptxk_token_class class;
    const char *kind;
    bool is_broken;
} singles[] = {
    {"// a", PTXK_TOKEN_CLASS_COMMENT, "line_comment", false},
    {"/*/ * \n**/", PTXK_TOKEN_CLASS_COMMENT, "block_comment", false},
    {"/* a *", PTXK_TOKEN_CLASS_COMMENT, "open_comment", true},
    {"%r1", PTXK_TOKEN_CLASS_IDENTIFIER, "name", false},
    {"$L__BB0$1", PTXK_TOKEN_CLASS_IDENTIFIER, "name", false},
    {"_", PTXK_TOKEN_CLASS_IDENTIFIER, "sink", false},
    {"inlined_at", PTXK_TOKEN_CLASS_IDENTIFIER, "keyword", false},
    {"0xfFU", PTXK_TOKEN_CLASS_LITERAL, "integer", false},
    {"WARP_SZ", PTXK_TOKEN_CLASS_LITERAL, "integer", false},
    {".5e-3", PTXK_TOKEN_CLASS_LITERAL, "float", false},
    {"0F3f800000", PTXK_TOKEN_CLASS_LITERAL, "single", false},
    {"<<", PTXK_TOKEN_CLASS_PUNCTUATION, "shift_left", false},
    {"%", PTXK_TOKEN_CLASS_PUNCTUATION, "percent", false},
    {"é", PTXK_TOKEN_CLASS_PUNCTUATION, "stray", true},
    {" \t\r\n\f\x1a", PTXK_TOKEN_CLASS_WHITESPACE, "whitespace", false},
    {"\xef\xbb\xbf", PTXK_TOKEN_CLASS_WHITESPACE, "byte_order_mark", false},
    {".entry", PTXK_TOKEN_CLASS_DIRECTIVE, "directive", false},
    {".const[2]", PTXK_TOKEN_CLASS_DIRECTIVE, "space", false},
    {".f16x2", PTXK_TOKEN_CLASS_DIRECTIVE, "type", false},
    {".L2::128B", PTXK_TOKEN_CLASS_DIRECTIVE, "dot_word", false},
    {"# 1 \"a.cu\" 2", PTXK_TOKEN_CLASS_DIRECTIVE, "line_marker", false},
    {"#define A", PTXK_TOKEN_CLASS_DIRECTIVE, "preprocessor", true},
    {"\"a\n\\\"", PTXK_TOKEN_CLASS_STRING, "string", false},
    {"\"a", PTXK_TOKEN_CLASS_STRING, "open_string", true},
    {".source_begin\n.source_end }", PTXK_TOKEN_CLASS_STRING, "open_raw_text", true},
};

TEST_EACH(each_class_has_its_tokens, singles) {
    ptxk_tokenizer tokenizer = ptxk_tokenize(singles[_i].text, strlen(singles[_i].text));
    ptxk_token token;
    ck_assert(ptxk_next_token(&tokenizer, &token));
    ck_assert_str_eq(ptxk_token_kind_name(token.kind), singles[_i].kind);
    ck_assert_int_eq(ptxk_token_kind_class(token.kind), singles[_i].class);
    ck_assert(ptxk_token_kind_is_broken(token.kind) == singles[_i].is_broken);
    ck_assert(!ptxk_next_token(&tokenizer, &token));
}

TEST(the_classes_are_ordered) {
    static const char *const names[] = {"comment",    "identifier", "literal", "punctuation",
                                        "whitespace", "directive",  "string",  NULL};
    for (size_t i = 0; i < COUNT(names); i++)
        ck_assert_pstr_eq(ptxk_token_class_name((ptxk_token_class)(i + 1)), names[i]);
}

/* The text has no NUL after it, so the sanitizers see any read past its end. */
TEST_TIMES(each_byte_is_in_one_token, 50) {
    static const char alphabet[] = "/*\"#.%0fx1e_ \n\r\0\xff:;line";
    uint64_t seed = (uint64_t)_i;
    size_t length = 1 + random_below(&seed, 400);
    char *text = keep(malloc(length));
    for (size_t i = 0; i < length; i++)
        text[i] = alphabet[random_below(&seed, sizeof alphabet)];
    size_t end = 0;
    ptxk_tokenizer tokenizer = ptxk_tokenize(text, length);
    for (ptxk_token token; ptxk_next_token(&tokenizer, &token); end = token.end)
        ck_assert(token.start == end && token.end > end && ptxk_token_kind_class(token.kind));
    ck_assert_uint_eq(end, length);
}

TEST(highlighting_colours_and_disarms) {
    const char text[] = "ld.u8 1;\r\n//\033[2J\xc2\x9b";
    ptxk_buffer *out = new_buffer();
    assert_ok(ptxk_write_highlighted((ptxk_text){text, strlen(text)}, PTXK_STYLE_COLOR,
                                     ptxk_to_buffer(out)));
    ck_assert_str_eq(out->data,
                     "ld\033[33m.u8\033[0m \033[35m1\033[0m;\n\033[2m//\\x1b[2J\\xc2\\x9b\033[0m");
}
