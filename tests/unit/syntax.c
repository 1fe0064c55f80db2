/* What parses, and how it prints. */
#include "support.h"

static const struct {
    const char *text, *spaced, *compact;
} statements[] = {
    {"ld /*c*/ .global\n.u32 %r1 , [ %rd1 + -4 ] ;", "ld.global.u32 %r1, [%rd1+-4];",
     "ld.global.u32%r1,[%rd1+-4];"},
    {"@ ! %p bra $L;", "@!%p bra $L;", "@!%p bra $L;"},
    {"frob.new::mode.7z a, b;", "frob.new::mode.7z a, b;", "frob.new::mode.7z a,b;"},
    {"mov.u32 add .x, %tid .y;", "mov.u32 add.x, %tid.y;", "mov.u32 add.x,%tid.y;"},
    {"mov.f32 %f, .5;", "mov.f32 %f, .5;", "mov.f32%f,.5;"},
    {"nanosleep.f32 .5;", "nanosleep.f32 .5;", "nanosleep.f32 .5;"},
    {"prefetch.const [2];", "prefetch.const [2];", "prefetch.const [2];"},
    {"mov.s32 a, 7% 4 - -1;", "mov.s32 a, 7 % 4 - -1;", "mov.s32 a,7% 4--1;"},
    {"bar.sync (1)+1;", "bar.sync (1) + 1;", "bar.sync(1)+1;"},
    {"call(r),f,(1,(2),a),P;", "call (r), f, (1, (2), a), P;", "call(r),f,(1,(2),a),P;"},
    {"call call;", "call call;", "call call;"},
    {"call :", "call:", "call:"},
    {"vadd4.u32 %r0.b32, -%r1.b0;", "vadd4.u32 %r0.b32, -%r1.b0;", "vadd4.u32%r0.b32,-%r1.b0;"},
    {"tex {a,b}|p, [t,s,{c}];", "tex {a, b}|p, [t, s, {c}];", "tex{a,b}|p,[t,s,{c}];"},
    {".align 8 .local.b8 x[2][3];", ".local .align 8 .b8 x[2][3];", ".local.align 8 .b8 x[2][3];"},
    {".reg.v2.f32 %v < 3 >, w;", ".reg .v2 .f32 %v<3>, w;", ".reg.v2.f32%v<3>,w;"},
    {".reg .u32;", ".reg .u32;", ".reg.u32;"},
    {".const[2] .b32 c[];", ".const[2] .b32 c[];", ".const[2].b32 c[];"},
    {"ld.const[2] .b32 a, [c];", "ld.const[2].b32 a, [c];", "ld.const[2].b32 a,[c];"},
    {".tex .u32 t;", ".tex .u32 t;", ".tex.u32 t;"},
    {".const .u8 x[]={1,2 ,/**/3,4+1,0x6,7,8};", ".const .u8 x[] = {1, 2, 3, 4 + 1, 0x6, 7, 8};",
     ".const.u8 x[]={1,2,3,4+1,0x6,7,8};"},
    {"P:.callprototype _;", "P: .callprototype _;", "P:.callprototype _;"},
    {"{.loc 1 2 3 L:ret;}", "{\n\t.loc 1 2 3\nL:\n\tret;\n}", "{.loc 1 2 3 L:ret;}"},
    {"{.target sm_80 fence.sc;}", "{\n\t.target sm_80\n\tfence.sc;\n}",
     "{.target sm_80 fence.sc;}"},
    {"ret\n# 4 \"a.cu\" 1\n;", "ret;", "ret;"},
};

TEST_EACH(statements_print_canonically, statements) {
    ptxk_node node = parse_as(PTXK_SYNTAX_STATEMENT, statements[_i].text);
    ck_assert_str_eq(printed(node, PTXK_LAYOUT_SPACED), statements[_i].spaced);
    ck_assert_str_eq(printed(node, PTXK_LAYOUT_COMPACT), statements[_i].compact);
    ck_assert(ptxk_node_equal(node, parse_as(PTXK_SYNTAX_STATEMENT, statements[_i].compact),
                              PTXK_IGNORE_SPANS));
}

TEST(a_module_prints_canonically) {
    ck_assert_str_eq(
        printed(
            parse(".version 99.1.target sm_999z.extern.func f.entry k(.param.u32 a).novel 1,\"x\"{}"
                  ".section.a{.b8 1\n.b8 2\n.b8 3\n.b8 4\n,5 .b16 6}"),
            PTXK_LAYOUT_SPACED),
        ".version 99.1\n.target sm_999z\n\n.extern .func f;\n\n"
        ".entry k(\n\t.param .u32 a\n)\n.novel 1, \"x\"\n{\n}\n\n"
        ".section .a\n{\n\t.b8 1, 2, 3, 4, 5\n\t.b16 6\n}\n");
}

static const char *const malformed[] = {
    HEADER ";",
    HEADER ".global .u32 x;;",
    HEADER ".global .u32 a.b;",
    HEADER ".global .bf16 x;",
    HEADER ".global .u32 x[2*3];",
    HEADER ".global .u32 x[2][];",
    HEADER ".global .u32 x[2] = {1, 2, 3,};",
    HEADER ".global .u64 p = global(a);",
    HEADER ".global .u32 inlined_at;",
    HEADER ".shared::cta .u32 x;",
    HEADER ".entry k(.param .u64 .ptr .u32 p) {}",
    HEADER ".func f() .pragma \"a\"; {}",
    HEADER ".section .a { .b8 1; }",
    HEADER ".target sm_80",
    HEADER ".address_size 64",
    HEADER ".version 9.0",
    "",
    ".target sm_80",
    ".version 9.0",
    ".version 9\n.target sm_80",
    ".version 9.\n.target sm_80",
    ".version\n9.0\n.target sm_80",
    KERNEL("mov.f32 a, -0f3f800000;"),
    KERNEL("mov.u32 a, 7%4;"),
    KERNEL("mov.u32 a, 08;"),
    KERNEL("ld.u32 a, [b-4];"),
    KERNEL("ld.u32 a, [4+b];"),
    KERNEL("ld.u32 a, [b].other;"),
    KERNEL("mov.u32 a, _;"),
    KERNEL("and.pred a, b|c;"),
    KERNEL("mov.u32 a, (b);"),
    KERNEL("a.b: ret;"),
    KERNEL(".local .align 8.b8 x;"),
    KERNEL("ret\n.reg .b32 x;"),
};

TEST_EACH(malformed_text_gives_one_error, malformed) {
    ptxk_module *module = parse_broken(malformed[_i]);
    ck_assert_msg(ptxk_diagnostics_count(ptxk_module_diagnostics(module)) == 1, "%s",
                  malformed[_i]);
}

TEST(module_variables_tell_their_space) {
    static const ptxk_space expected[] = {PTXK_SPACE_GLOBAL, PTXK_SPACE_CONST, PTXK_SPACE_SHARED,
                                          PTXK_SPACE_TEX};
    ptxk_node item =
        find(parse(HEADER ".global .u32 a; .const .u32 b; .shared .u32 c; .tex .u32 d;"),
             PTXK_KIND_DECLARATION);
    for (size_t i = 0; i < COUNT(expected); i++, item = ptxk_node_next(item)) {
        ck_assert_int_eq(ptxk_declaration_space(item), expected[i]);
        ck_assert_int_eq(ptxk_variable_space(ptxk_declaration_variables(item)), expected[i]);
        ck_assert_int_eq(ptxk_variable_type(ptxk_declaration_variables(item)),
                         i < 3 ? PTXK_TYPE_U32 : PTXK_TYPE_TEXREF);
    }
}

TEST(operators_bind_as_in_c) {
    ptxk_node top = parse_as(PTXK_SYNTAX_OPERAND, "1 - 2 - 3 * -4 << 5");
    ck_assert_int_eq(ptxk_binary_operator(top), PTXK_OPERATOR_SHIFT_LEFT);
    assert_text(ptxk_node_text(ptxk_binary_left(ptxk_binary_left(top))), "1 - 2");
    assert_text(ptxk_node_text(ptxk_binary_right(ptxk_binary_left(top))), "3 * -4");
}

TEST(typed_accessors_read_the_fixture) {
    ptxk_node root = load(fixtures[0]);
    ck_assert_int_eq(ptxk_version_directive_version(ptxk_module_items(root)), PTXK_VERSION_9_5);
    ck_assert_int_eq(ptxk_target_string_target(find(root, PTXK_KIND_TARGET_STRING)),
                     PTXK_TARGET_SM_107A);
    ptxk_node file = find(root, PTXK_KIND_FILE);
    assert_text(ptxk_file_path(file), "language.cu");
    ck_assert_uint_eq(ptxk_file_size(file), 4096);
    ck_assert_uint_eq(ptxk_file_size(ptxk_node_next(file)), 0);
    ck_assert_uint_eq(ptxk_inlining_line(find(root, PTXK_KIND_INLINING)), 9);
    ck_assert_int_eq(ptxk_pointer_space(find(root, PTXK_KIND_POINTER)), PTXK_SPACE_GLOBAL);
    assert_text(ptxk_selection_selector(find(root, PTXK_KIND_SELECTION)), ".x");
    assert_text(ptxk_name_text(ptxk_reference_origin(find(root, PTXK_KIND_REFERENCE))), "text");
    assert_text(ptxk_code_block_text(find(root, PTXK_KIND_CODE_BLOCK)),
                "\t\tanything \" goes /* here\n");
    ck_assert_uint_eq(ptxk_float_literal_bits(find(root, PTXK_KIND_FLOAT_LITERAL)), 0x3fc00000);
    ck_assert(ptxk_guard_is_negated(find(root, PTXK_KIND_GUARD)));
    ck_assert_uint_eq(ptxk_loc_line(file), 0);
    ck_assert_uint_eq(ptxk_function_body(file).id, 0);
}

static const struct {
    const char *before, *line_end, *after;
    size_t after_length;
} savings[] = {{"\xef\xbb\xbf", "\n", "", 0},
               {"", "\r\n", "", 0},
               {"", "\n", "\0", 1},
               {"", " \t\n", "\x1a", 1},
               {"// caf\xc3\xa9 \xff\n", "\n", "// end", 6}};

TEST_EACH(files_parse_as_people_save_them, savings) {
    ptxk_node clean = load(fixtures[2]);
    ptxk_text text = ptxk_module_text(clean.module);
    ptxk_buffer *saved = new_buffer();
    ptxk_output out = ptxk_to_buffer(saved);
    out.write(saved, savings[_i].before, strlen(savings[_i].before));
    for (const char *c = text.data; c < text.data + text.length; c++)
        out.write(saved, *c == '\n' ? savings[_i].line_end : c,
                  *c == '\n' ? strlen(savings[_i].line_end) : 1);
    out.write(saved, savings[_i].after, savings[_i].after_length);
    ptxk_module *module = NULL;
    assert_ok(ptxk_parse(saved->data, saved->length, NULL, &module));
    ck_assert(ptxk_node_equal(clean, ptxk_module_root(keep_module(module)), PTXK_IGNORE_SPANS));
}

TEST(bad_calls_give_no_module) {
    ptxk_module *module = NULL;
    ck_assert_int_eq(ptxk_parse("", (size_t)UINT32_MAX, NULL, &module), PTXK_TOO_LARGE);
    ck_assert_int_eq(ptxk_parse("", 0, &(ptxk_parse_options){.syntax = 999}, &module),
                     PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_parse_file("tests/fixtures/absent.ptx", NULL, &module), PTXK_IO_ERROR);
    ck_assert_int_eq(ptxk_parse_file("tests/fixtures", NULL, &module), PTXK_IO_ERROR);
    ck_assert_ptr_null(module);
}
