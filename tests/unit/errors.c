/* Syntax errors: their wording, recovery after them, and limits. */
#include "support.h"

static char *errors_in(const char *text) {
    ptxk_module *module = parse_broken(text);
    return places_of(module, ptxk_module_diagnostics(module));
}

TEST(an_error_shows_its_line_and_a_caret) {
    ptxk_buffer *out = new_buffer();
    ptxk_module *module = parse_broken(KERNEL("\tadd.s32 /*é\033*/ %r1 %r2, 1;\r\n"));
    assert_ok(ptxk_diagnostics_write(ptxk_module_diagnostics(module), PTXK_STYLE_PLAIN,
                                     ptxk_to_buffer(out)));
    ck_assert_str_eq(out->data, "<input>:6:22: error: expected `,` or `;`, found `%r2` [syntax]\n"
                                "    \tadd.s32 /*é\\x1b*/ %r1 %r2, 1;\n"
                                "    \t                      ^~~\n");
}

static const struct {
    const char *text, *message;
} wordings[] = {
    {KERNEL("add %r1, ;"), "expected an operand, found `;`"},
    {KERNEL("add ];"), "expected an operand or `;`, found `]`"},
    {KERNEL("7;"), "expected a statement or `}`, found `7`"},
    {KERNEL("@%p 1;"), "expected an instruction, found `1`"},
    {KERNEL("mov a, (1 + 2;"), "expected `)`, found `;`"},
    {KERNEL("mov a, 1 + ;"), "expected a constant, found `;`"},
    {KERNEL("mov a, 1 ? 2;"), "expected an operator or `:`, found `;`"},
    {HEADER "ret;", "expected a declaration or a directive, found `ret`"},
    {HEADER ".entry k() {", "expected a statement or `}`, found the end of the text"},
    {HEADER "/* open", "this comment has no `*/`"},
    {HEADER ".file 1 \"open\n", "this string has no closing quote"},
    {HEADER ".source_begin\n", "this text has no `.source_end`"},
    {HEADER ".global .u32 \033;", "found `\\x1b`, which cannot stand here"},
    {HEADER "#define N 4\n.global .u32 a[N];\n.global .u32 b[N];", "PTX has no preprocessor"},
    {HEADER "# a remark\n", "expected a line marker, found `# a remark`"},
    {"\xff\xfe.", "this is UTF-16 text, not PTX text"},
    {"\177ELF", "this is an ELF file, such as a cubin or a library, not PTX text"},
    {"\x50\xed\x55\xba", "this is a fatbin, not PTX text"},
    {"\nFatbin ptx code:\n====\narch = sm_90\n" HEADER,
     "this is a listing by cuobjdump, with its banners, not PTX text"},
};

TEST_EACH(an_error_says_what_was_expected_and_found, wordings) {
    const ptxk_diagnostics *list = ptxk_module_diagnostics(parse_broken(wordings[_i].text));
    ck_assert_uint_eq(ptxk_diagnostics_count(list), 1);
    ck_assert_str_eq(ptxk_diagnostics_get(list, 0)->message, wordings[_i].message);
}

static const struct {
    const char *text, *places;
} recoveries[] = {
    {KERNEL("add a b;\nret;\nsub a,, b;\nmul [;\n"), "6:7 syntax, 8:7 syntax, 9:6 syntax"},
    {KERNEL(".loc 1 2\nadd.s32 a b;\n.loc 1 x 3\nret;\n"), "7:1 syntax, 7:11 syntax, 8:8 syntax"},
    {KERNEL(".loc 1 2 3\nadd a b;\n.loc 1 2 3 4\nret ?;\n"), "7:7 syntax, 8:12 syntax, 9:5 syntax"},
    {KERNEL("ld {a b}, [c];\nld {a, b, [c];\nst [c], a, b};\nret;\n"),
     "6:7 syntax, 7:11 syntax, 8:13 syntax"},
    {KERNEL("ld {a, ?, c}, [d]; st [a], {,}; mov {a,}, b; ret;"),
     "6:8 syntax, 6:29 syntax, 6:40 syntax"},
    {KERNEL("mov.u32 %a, 1\nmov.u32 %b, 2\nL:\nmov.u32 %c, 3\n"),
     "7:1 syntax, 8:1 syntax, 10:1 syntax"},
    {KERNEL("mov.u32 %a, 1\n{\n.reg .b32 ?;\n}\nret ?;\n"), "7:1 syntax, 8:11 syntax, 10:5 syntax"},
    {KERNEL("call (r),\nf ?,\n(\na,\nb\n);\nret ?;\n"), "7:3 syntax, 12:5 syntax"},
    {HEADER ".entry k(\n.param .u32,\n.param .u32 b\n)\n{\nret ?;\n}\n.global x;",
     "5:12 syntax, 9:5 syntax, 11:9 syntax"},
    {HEADER ".visible .entyr k(\n.param .u32 b\n)\n.maxntid 1\n{\nret ?;\n}\n",
     "4:10 syntax, 9:5 syntax"},
    {HEADER ".entry k()\n.reg .b32 a;\nmov a, 1;\n}\n.global x;", "5:1 syntax, 8:9 syntax"},
    {HEADER ".entry a() {\nret;\n.visible .entry b()\n{\nret ?;\n}\n", "6:10 syntax, 8:5 syntax"},
    {KERNEL("}\nmov a, 1;\n.loc 1 2 3\nret;\n") ".global x;", "7:1 syntax, 11:9 syntax"},
    {HEADER ".global .u32 a[2] = {1 2};\n.global .u32 b\n.global .u32 c = ;",
     "4:24 syntax, 6:1 syntax, 6:18 syntax"},
    {HEADER ".section .a {\n.b8 1 2\n.b8 3\n.b8 ?\n.section .b {\n.b8 }",
     "5:7 syntax, 7:5 syntax, 8:1 syntax, 9:5 syntax"},
    {".version x\n.target\n.address_size 64\n.global x;", "1:10 syntax, 3:1 syntax, 4:9 syntax"},
    {".target sm_90\n.address_size 64\n.global x;", "1:1 header, 3:9 syntax"},
};

TEST_EACH(each_mistake_gives_one_error, recoveries) {
    ck_assert_str_eq(errors_in(recoveries[_i].text), recoveries[_i].places);
}

/* Plants a stray token in three statements of a kernel. */
TEST_TIMES(three_planted_errors_give_three, 200) {
    static const char *const strays[] = {" ? ", " = ", " ` ", " \"x\" ", " ) ( ", " ]] ", " @@ "};
    char *text = string_of(ptxk_module_text(load(fixtures[2]).module));
    ptxk_node statements[40];
    uint32_t count = 0;
    PTXK_FOR_EACH (statement, ptxk_block_statements(find(parse(text), PTXK_KIND_BLOCK)))
        statements[count++] = statement;
    uint64_t seed = (uint64_t)_i;
    for (uint32_t third = 3; third > 0; third--) {
        ptxk_node victim = statements[(third - 1) * (count / 3) + random_below(&seed, count / 3)];
        uint32_t at = ptxk_node_span(ptxk_node_last_child(victim)).start;
        text = format("%.*s%s%s", (int)at, text, strays[random_below(&seed, COUNT(strays))],
                      text + at);
    }
    ck_assert_msg(ptxk_diagnostics_count(ptxk_module_diagnostics(parse_broken(text))) == 3, "%s",
                  text);
}

TEST(an_error_node_holds_the_text) {
    ptxk_node root = ptxk_module_root(
        parse_broken(KERNEL("ret;\nadd a  b; // c\nexit;\n") ".entry (x) { ret; }"));
    ptxk_node error = find(root, PTXK_KIND_ERROR);
    assert_text(ptxk_error_text(error), "add a  b;");
    assert_text(ptxk_instruction_mnemonic(ptxk_node_next(error)), "exit");
    assert_text(ptxk_error_text(ptxk_node_last_child(root)), ".entry (x)");
    ck_assert_str_eq(printed(ptxk_node_last_child(root), PTXK_LAYOUT_SPACED),
                     ".entry (x)\n{\n\tret;\n}");
}

TEST_EACH(any_truncation_gives_a_tree, fixtures) {
    ptxk_text text = ptxk_module_text(load(fixtures[_i]).module);
    for (size_t length = 0; length < text.length; length++) {
        ptxk_module *module = NULL;
        ptxk_parse(text.data, length, NULL, &module);
        ck_assert_uint_le(ptxk_diagnostics_count(ptxk_module_diagnostics(keep_module(module))), 2);
        ck_assert_uint_eq(ptxk_node_span(ptxk_module_root(module)).end, length);
        printed(ptxk_module_root(module), PTXK_LAYOUT_COMPACT);
        checked(module);
    }
}

static char *nested(const char *open, const char *middle, const char *close, size_t depth) {
    return format("%s%s%s", repeat(open, depth), middle, repeat(close, depth));
}

TEST(blocks_nest_up_to_the_limit) {
    parse(format(HEADER ".entry k() %s", nested("{", "", "}", PTXK_MAX_BLOCK_DEPTH)));
    ck_assert_str_eq(
        errors_in(format(HEADER ".entry k() %s", nested("{", "", "}", PTXK_MAX_BLOCK_DEPTH + 1))),
        "4:2060 limit");
}

static const char *const nestings[][2] = {
    {"(", ")"}, {"-", ""}, {"0?0:", ""}, {"{", "}"}, {"1|1&1+1*(", ")"}};

TEST_EACH(expressions_nest_up_to_the_limit, nestings) {
    const char *const *pair = nestings[_i];
    parse(format(HEADER ".global .u32 x = %s;",
                 nested(pair[0], "1", pair[1], PTXK_MAX_EXPRESSION_DEPTH)));
    char *places = errors_in(format(HEADER ".global .u32 x = %s;",
                                    nested(pair[0], "1", pair[1], PTXK_MAX_EXPRESSION_DEPTH + 1)));
    ck_assert_str_eq(strchr(places, ' '), " limit");
}

TEST(diagnostics_have_a_cap) {
    const ptxk_diagnostics *list =
        ptxk_module_diagnostics(parse_broken(format(KERNEL("%s"), repeat("ret ?;\n", 20000))));
    ck_assert_uint_eq(ptxk_diagnostics_count(list), PTXK_MAX_DIAGNOSTICS + 1);
    ck_assert_int_eq(ptxk_diagnostics_get(list, PTXK_MAX_DIAGNOSTICS)->code, PTXK_CODE_LIMIT);
    ck_assert_ptr_null(ptxk_diagnostics_get(list, PTXK_MAX_DIAGNOSTICS + 1));
}
