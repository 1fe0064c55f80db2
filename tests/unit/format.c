/* The formatter. */
#include "support.h"

static char *formatted(ptxk_node root) {
    ptxk_buffer *text = new_buffer();
    assert_ok(ptxk_format(root.module, ptxk_to_buffer(text)));
    return text->data;
}

static const char *const layouts[][2] = {
    {".global.u32 a [2]={ 1 ,-2 } ,b<3>;", ".global .u32 a[2] = {1, -2}, b<3>;\n"},
    {".global .u64 a=(1+2)*3% 4<5?6:7,b=0xff ( generic ( a ) + 1 );",
     ".global .u64 a = (1 + 2) * 3 % 4 < 5 ? 6 : 7, b = 0xff(generic(a)+1);\n"},
    {".entry k(.param .u32 a,//a\n.param .u32 b//b\n).maxntid 1,2{ret;}.file 1 \"f\"",
     "\n.entry k(\n\t.param .u32 a, //a\n\t.param .u32 b //b\n)\n.maxntid 1, "
     "2\n{\n\tret;\n}\n\n.file 1 \"f\"\n"},
    {"// k\n.entry k(){\n\n\n  // first\nL : @ ! p ld .u32 { a , b } | p , [ c + -4 ] , %tid .x ; "
     "/* why */\n\n\n{mul .lo a;}\n// last\n\n}// end",
     "\n// k\n.entry k()\n{\n\t// first\nL:\n\t@!p ld.u32 {a, b}|p, [c+-4], %tid.x; /* why "
     "*/\n\n\t{\n\t\tmul .lo a;\n\t}\n\t// last\n} // end\n"},
    {".func f(){call(a),g,//why\n(b);\n  # 3 \"f\"\n}",
     "\n.func f()\n{\n\tcall (a), g, //why\n\t\t(b);\n# 3 \"f\"\n}\n"},
    {".func f(){a.1d.5;b.2ex.1e+3;}", "\n.func f()\n{\n\ta.1d .5;\n\tb.2ex .1e+3;\n}\n"},
    {"/* a \r\n b */ \r\n.section .s{x:.b8 1,2 .b8 3}",
     "\n/* a \n b */\n.section .s\n{\nx:\n\t.b8 1, 2\n\t.b8 3\n}\n"},
};

TEST_EACH(there_is_one_layout, layouts) {
    char *once = formatted(parse(format(HEADER "%s", layouts[_i][0])));
    ck_assert_str_eq(once + strlen(HEADER), layouts[_i][1]);
    ck_assert_str_eq(formatted(parse(once)), once);
}

/* The same tokens, with other blanks between them. */
static char *reindented(ptxk_text text, uint64_t *seed) {
    ptxk_buffer *result = new_buffer();
    ptxk_tokenizer tokenizer = ptxk_tokenize(text.data, text.length);
    for (ptxk_token token; ptxk_next_token(&tokenizer, &token);) {
        ptxk_to_buffer(result).write(result, text.data + token.start, token.end - token.start);
        if (token.kind == PTXK_TOKEN_KIND_WHITESPACE || token.kind == PTXK_TOKEN_KIND_COMMA)
            ptxk_to_buffer(result).write(result, " \t  ", random_below(seed, 5));
    }
    return result->data;
}

TEST_EACH(indentation_leaves_no_trace, fixtures) {
    ptxk_node root = load(fixtures[_i]);
    uint64_t seed = 1;
    char *once = formatted(root);
    ck_assert_str_eq(formatted(parse(reindented(ptxk_module_text(root.module), &seed))), once);
    ck_assert(ptxk_node_equal(parse(once), root, PTXK_IGNORE_SPANS));
}

/* Statements in the usual layout are copied whole; with a form feed in them, they are not. */
static const char *const usual[] = {
    KERNEL("@!%p1 bra \t$L__BB0_2;\nret;\nret ;\n@%p  ret;\nmov.u32 %r1, %tid.x;\n"),
    KERNEL("ld.v2.f32 {%f1, _}, [%rd1+-8];\nst.b8 [a], -1;\nmov.f32 f, 0f3F800000;\n"),
    KERNEL("ld.b8 r, [WARP_SZ+4];\ncall.uni f;\nmma.sp::2:4 a.b0, [b+4];\n"),
    KERNEL(".loc\t1 2 3\n.loc 1 2 3, function_name $L__info, inlined_at 1 20 0\n"),
    HEADER ".section .a {\n.b8 1\n.b8 22\n.b8 255\n.b8 256\n.b8 0\n.b32 7, -8\n.b64 x\n.b8 9\n}",
    HEADER ".global .b8 a[] = {1, 22, 255, 0, 010, 0x1f, 1, 22, 255, 0, 1, 22, 255, 0, 1, 22, 255, "
           "0, 1, 22, 255, 0, 1, 22, 255, 0, 1, 22, 255, 0, 1, 22, 255, 0, 1, 22, 255, 0, 1 + 2};",
};

TEST_EACH(the_usual_layout_is_no_special_case, usual) {
    char *unusual = format("%s", "");
    for (const char *c = usual[_i]; *c; c++)
        unusual = format("%s%s%c", unusual, strchr(" \t;", *c) ? "\f" : "", *c);
    ptxk_node roots[] = {parse(usual[_i]), parse(unusual)};
    ck_assert_str_eq(formatted(roots[0]), formatted(roots[1]));
    ck_assert_str_eq(printed(roots[0], PTXK_LAYOUT_SPACED), printed(roots[1], PTXK_LAYOUT_SPACED));
    ck_assert_str_eq(printed(roots[0], PTXK_LAYOUT_COMPACT),
                     printed(roots[1], PTXK_LAYOUT_COMPACT));
}

TEST(long_initializers_are_wrapped) {
    char *text = formatted(parse(format(HEADER ".global .b8 a[] = {%s0};", repeat("255,", 100))));
    for (const char *line = text; *line; line = strchr(line, '\n') + 1)
        ck_assert_uint_le(strcspn(line, "\n"), 100);
}

TEST(edits_count_and_errors_stop_it) {
    ptxk_node root = parse(HEADER);
    ptxk_buffer *text = new_buffer();
    assert_ok(ptxk_append_text(root, ".global.u32 a;", NULL, NULL));
    ck_assert_str_eq(formatted(root), HEADER ".global .u32 a;\n");
    ck_assert_int_eq(ptxk_format(parse_broken(HEADER "?"), ptxk_to_buffer(text)), PTXK_INVALID);
    ck_assert_int_eq(ptxk_format(parse_as(PTXK_SYNTAX_OPERAND, "a").module, ptxk_to_buffer(text)),
                     PTXK_BAD_ARGUMENT);
    ck_assert_uint_eq(text->length, 0);
}
