/* strip, extract, rename, retarget and merge. */
#include "support.h"

static ptxk_diagnostics *errors;

/* The text after a job that has gone well; otherwise where its errors are. */
static char *outcome(ptxk_status status, ptxk_node root) {
    char *text = errors ? places_of(ptxk_diagnostics_module(errors), errors) : written(root);
    ck_assert_int_eq(status, errors ? PTXK_INVALID : PTXK_OK);
    if (errors && root.id)
        ck_assert_str_eq(written(root), string_of(ptxk_module_text(root.module)));
    ptxk_diagnostics_free(errors);
    return strncmp(text, HEADER, strlen(HEADER)) == 0 ? text + strlen(HEADER) : text;
}

TEST(strip_removes_debug_information_and_nothing_else) {
    ptxk_node root =
        parse(".version 9.0\n.target sm_90, debug\n.target debug\n.address_size 64\n.file 1 \"a\"\n"
              ".entry k() {\n .local .u32 a; // .loc\nmark:\n .loc 1 2 3\nboth0:\nidle:\n t: "
              ".branchtargets both<1>; frob;\n}\n"
              ".section .debug_info { .b64 mark .b64 both0 }\n");
    ck_assert_str_eq(outcome(ptxk_strip(root.module, &errors), root),
                     ".entry k() {\n .local .u32 a; // .loc\nboth0:\nidle:\n t: .branchtargets "
                     "both<1>; frob;\n}\n");
}

static const char *const extractions[][2] = {
    {".global .u32 a, b;\n// of f\n.func f() {}\n.entry k() { frob b; call optix; }\n.entry k2() { "
     "call f; }\n",
     ".global .u32 b;\n.entry k() { frob b; call optix; }\n"},
    {".func f();\n.func g();\n.alias g, f;\n.func h() {}\n.global .u64 t = g;\n.entry k() { frob "
     "t; }\n.func f() { .reg .u32 h; frob h; }\n",
     ".func f();\n.func g();\n.alias g, f;\n.global .u64 t = g;\n.entry k() { frob t; }\n.func f() "
     "{ .reg .u32 h; frob h; }\n"},
    {".entry k() { .loc 2 1 1, function_name b, inlined_at 2 1 1 }\n.file 1 \"a\"\n.file 2 "
     "\"b\"\n.section .debug_str {\na:\n.b8 1\nb:\n.b8 2\n}\n",
     ".entry k() { .loc 2 1 1, function_name b, inlined_at 2 1 1 }\n.file 2 \"b\"\n.section "
     ".debug_str {\nb:\n.b8 2\n}\n"},
    {".entry k() { }\n.section .debug_str { a: .b8 1 }\n", ".entry k() { }\n"},
    {".entry k() { a: }\n.entry j() { b: }\n.file 1 \"a\"\n.section .debug_info { .b64 a .b64 b "
     ".b32 j }\n",
     ".entry k() { a: }\n.file 1 \"a\"\n.section .debug_info { .b64 a .b64 0 .b32 0 }\n"},
    {".entry k2() { }\n.global .u32 k;", "1:1 not-found"},
};

TEST_EACH(extract_keeps_what_a_kernel_reaches, extractions) {
    ptxk_node root = parse(format(HEADER "%s", extractions[_i][0]));
    ck_assert_str_eq(outcome(ptxk_extract(root.module, (const char *[]){"k"}, 1, &errors), root),
                     extractions[_i][1]);
}

static const struct {
    ptxk_renaming renamings[2];
    const char *before, *after;
} renames[] = {
    {{{"a", "z"}},
     ".global .u32 a, a_all; .func f() { use [a+1]; { .reg .u32 a; use a; } } // a\n.section .s { "
     ".b64 a }",
     ".global .u32 z, a_all; .func f() { use [z+1]; { .reg .u32 a; use a; } } // a\n.section .s { "
     ".b64 z }"},
    {{{"a", "b"}, {"b", "a"}},
     ".func a(); .func b() { call a; } .func a() {}",
     ".func b(); .func a() { call b; } .func b() {}"},
    {{{"g", "h"}, {"optix", "trace"}},
     ".global .u32 g<2>; .func f() { use g1; call optix; }",
     ".global .u32 h<2>; .func f() { use h1; call trace; }"},
    {{{"f1", "g"}},
     ".func f0(); .func f1(); .func h() { t: .calltargets f<2>; }",
     ".func f0(); .func g(); .func h() { t: .calltargets f0, g; }"},
    {{{"a", "r"}},
     ".global .u32 a; .func f() { .reg .u32 r; }",
     ".global .u32 r; .func f() { .reg .u32 r; }"},
    {{{"a", "r1"}}, ".global .u32 a; .func f() { .reg .u32 r<2>; use a; }", "4:39 conflict"},
    {{{"a", "end"}}, ".global .u32 a; .func f() { bra end; end: }", "1:1 conflict, 4:38 conflict"},
    {{{"a", "b"}}, ".global .u32 a, b;", "4:17 conflict"},
    {{{"g", "h"}}, ".global .u32 g<2>, h1;", "4:20 conflict"},
    {{{"g", "h1"}}, ".global .u32 g<2>;", "1:1 conflict"},
    {{{"a", "x"}, {"b", "x"}}, ".global .u32 a, b;", "1:1 conflict"},
    {{{"a", "x"}, {"a", "y"}}, ".global .u32 a;", "1:1 conflict"},
    {{{"a", "b; .entry evil"}}, ".global .u32 a;", "1:1 conflict"},
    {{{"a", "%tid"}}, ".global .u32 a;", "1:1 conflict"},
    {{{"r", "x"}}, ".func f() { .reg .u32 r; }", "1:1 not-found"},
};

TEST_EACH(rename_knows_scopes, renames) {
    ptxk_node root = parse(format(HEADER "%s", renames[_i].before));
    size_t count = renames[_i].renamings[1].from ? 2 : 1;
    ck_assert_str_eq(outcome(ptxk_rename(root.module, renames[_i].renamings, count, &errors), root),
                     renames[_i].after);
}

#define SINGLES ".entry k { .reg .f32 f; .reg .f64 d;\n"

static const struct {
    const char *before;
    ptxk_version version;
    ptxk_target target;
    const char *after;
} retargets[] = {
    {".version 9.0 // v\n.target sm_90, texmode_independent\n.entry k { call optix; }",
     PTXK_VERSION_7_0, PTXK_TARGET_SM_80,
     ".version 7.0 // v\n.target sm_80, texmode_independent\n.entry k { call optix; }"},
    {".version 7.0 .target sm_80", 0, PTXK_TARGET_SM_120, ".version 8.7 .target sm_120"},
    {".version 12.0 .target sm_300 .entry k {}", PTXK_VERSION_9_0, PTXK_TARGET_SM_90,
     ".version 9.0 .target sm_90 .entry k {}"},
    {HEADER ".entry k {\ngriddepcontrol.wait;\nfrob; }", 0, PTXK_TARGET_SM_80,
     "5:1 needs-target, 6:1 unknown-opcode"},
    {HEADER ".entry k {}", PTXK_VERSION_7_0, 0, "2:9 needs-version"},
    {".version 2.3 .target sm_12 " SINGLES "add.f32 f, f, f;\nadd.ftz.f32 f, f, f;\nmov.f32 f, "
     "f;\nmad.ftz.f32 f, f, f, f;\nmov.f64 d, d; }",
     0, PTXK_TARGET_SM_20, "2:1 meaning, 5:1 meaning, 6:1 meaning"},
    {".version 1.4 .target sm_13 " SINGLES "cvt.f64.f32 d, f; }", PTXK_VERSION_2_0, 0,
     "2:1 meaning"},
    {".version 3.0 .target sm_20 .global .u32 a; .const .u32 c; .global .u32 p[] = {c,\na};",
     PTXK_VERSION_4_0, 0, "2:1 meaning"},
};

TEST_EACH(retarget_needs_the_same_meaning, retargets) {
    ptxk_node root = parse(retargets[_i].before);
    ptxk_status status =
        ptxk_retarget(root.module, retargets[_i].version, retargets[_i].target, &errors);
    ck_assert_str_eq(outcome(status, root), retargets[_i].after);
}

static const char *const merges[][3] = {
    {HEADER ".extern .func (.reg .u32 r) f(.reg .u32 a);\n.extern .global .u32 v;\n",
     HEADER ".visible .global .align 8 .u32 v = 1;\n.visible .func (.reg .u32 y) f(.reg .u32 x) {}",
     ".visible.func(.reg.u32 y)f(.reg.u32 x);.extern.global.align 8 .u32 v;.visible.global.align 8 "
     ".u32 v=1;.visible.func(.reg.u32 y)f(.reg.u32 x){}"},
    {HEADER ".visible .func f() {}",
     HEADER ".extern .func f(); .extern .global .u32 a; .func g() { call f; }",
     ".visible.func f(){}.extern.global.u32 a;.func g(){call f;}"},
    {HEADER ".global .u32 a, b, b$1$; .func f() {}",
     HEADER ".visible .global .u32 a; .global .u32 b; .entry k() { bra f; f: }",
     ".global.u32 a$2$,b,b$1$;.func f(){}.visible.global.u32 a;.global.u32 b$3$;.entry k(){bra "
     "f$3$;f$3$:}"},
    {HEADER ".weak .func f() .noreturn { exit; } .common .global .v2 .b8 c[2], d;",
     HEADER
     ".weak .func f() .noreturn { x: trap; } .common .global .v2 .b8 c[4]; .section .s { .b64 x }",
     ".weak.func f().noreturn{exit;}.extern.global.v2 .b8 c[4];.common.global.v2 .b8 "
     "d;.common.global.v2 .b8 c[4];.section.s{.b64 0}"},
    {HEADER ".extern .shared .b8 s[];", HEADER ".extern .shared .b32 s[];",
     ".extern.shared.b8 s[];.extern.shared.b32 s$2$[];"},
    {HEADER ".file 1 \"a\" .section .debug_str { n: .b16 1, 2 .b32 n }",
     HEADER ".file 1 \"b\" .entry k() { .loc 1 1 1 .loc 1 2 2, function_name n, inlined_at 1 1 1 } "
            ".section .debug_str { n: .b32 .debug_str }",
     ".file 1\"a\".file 3\"b\".entry k(){.loc 3 1 1 .loc 3 2 2,function_name n$2$,inlined_at 3 1 "
     "1}.section.debug_str{n:.b16 1,2 .b32 n n$2$:.b32 .debug_str+8}"},
    {".version 7.0 .target sm_80", ".version 8.0 .target sm_90a, debug .section .s {}",
     ".version 8.0 .target sm_90a,debug.section.s{}"},
    {".version 9.0 .target sm_100a", ".version 8.0 .target sm_90", ".version 9.0 .target sm_100a"},

    {HEADER ".visible .func f() {}", HEADER ".visible .func f() {}", "4:1 conflict"},
    {HEADER ".extern .func f(.reg .u32 a);", HEADER ".visible .func f() {}", "4:1 conflict"},
    {HEADER ".extern .global .u32 a, b, c;",
     HEADER ".extern .const .u32 a;\n.extern .global .f32 b;\n.extern .func c();",
     "4:21 conflict, 5:22 conflict, 6:1 conflict"},
    {HEADER ".const .b8 a[40000];", HEADER ".const .b8 a[40000];", "4:12 space-limit"},
    {HEADER, ".version 9.0 .target sm_90", "1:1 conflict"},
    {".version 9.0 .target sm_90a", ".version 9.0 .target sm_100", "1:22 conflict"},
    {".version 9.0 .target sm_90", ".version 9.0 .target sm_90, texmode_independent",
     "1:22 conflict"},
    {".version 9.0 .target sm_90", ".version 9.0 .target sm_300", "1:22 conflict"},
    {".version 6.0 .target sm_60 .entry k { .reg .pred p;\nvote.all.pred p, p; frob; }",
     ".version 7.0 .target sm_80", "2:1 missing-modifier"},
};

TEST_EACH(merge_links_modules, merges) {
    const ptxk_module *modules[] = {parse(merges[_i][0]).module, parse(merges[_i][1]).module};
    ptxk_module *merged = NULL;
    ptxk_status status = ptxk_merge(modules, 2, &merged, &errors);
    if (!merged) {
        ck_assert_str_eq(outcome(status, (ptxk_node){0}), merges[_i][2]);
        return;
    }
    const char *expected = merges[_i][2];
    ptxk_node wanted =
        parse(strstr(expected, ".version") ? expected : format(HEADER "%s", expected));
    ck_assert_str_eq(printed(ptxk_module_root(keep_module(merged)), PTXK_LAYOUT_COMPACT),
                     printed(wanted, PTXK_LAYOUT_COMPACT));
    ck_assert_str_eq(checked(merged), "");
}

TEST(jobs_refuse_what_is_no_sound_module) {
    ptxk_module *broken = parse_broken(HEADER "?");
    ptxk_module *fragment = parse_as(PTXK_SYNTAX_OPERAND, "a").module;
    ptxk_module *merged = NULL;
    ck_assert_str_eq(outcome(ptxk_strip(broken, &errors), ptxk_module_root(broken)), "4:1 syntax");
    ck_assert_int_eq(ptxk_merge((const ptxk_module *[]){broken}, 1, &merged, NULL), PTXK_INVALID);
    ck_assert_int_eq(ptxk_merge((const ptxk_module *[]){fragment}, 1, &merged, NULL),
                     PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_strip(fragment, &errors), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_retarget(broken, PTXK_VERSION_8_0, PTXK_TARGET_DEBUG, NULL),
                     PTXK_BAD_ARGUMENT);
}
