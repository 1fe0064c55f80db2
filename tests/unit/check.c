/* The checker on all but the forms of instructions. The verdicts are those of ptxas 13.5. */
#include "support.h"

#define ON(version, target) ".version " version "\n.target " target "\n"
#define BODY(statements) ".entry k() { .reg .b32 r; .reg .b64 d; .reg .f32 f; " statements " }"
#define EVENT ".metadata_section { .metadata 4 { \"a\", .metadata_label \"ev\" } } "
#define EXTERN(parameters) ".extern .func g(" parameters "); "

/* A module, with HEADER unless it has its own, and the codes of its errors. */
static const struct {
    const char *text, *codes;
} modules[] = {
    /* Headers */
    {ON("7.9", "sm_80") "frob", "unknown-version"},
    {ON("12.0", "sm_300") ".entry k() { frob; }", "unknown-version"},
    {ON("7.0", "sm_90") ".global .u32 x;", "needs-version"},
    {ON("7.0", "sm_90"), ""},
    {ON("9.0", "sm_99"), "unknown-target"},
    {ON("9.0", "debug"), "unknown-target debug"},
    {ON("9.0", "sm_90, texmode_unified, texmode_independent"), "unknown-target"},
    {ON("9.0", "sm_90, map_f64_to_f32"), "unknown-target"},
    {ON("1.4", "sm_10, map_f64_to_f32") ".tex .u32 t; .reg .u32 r; .const[1] .u32 c;", ""},
    {ON("9.0", "sm_90, debug"), "debug"},
    {ON("9.0", "sm_90") ".address_size 16", "directive"},
    {ON("2.2", "sm_20") ".address_size 64", "needs-version"},
    {"\xef\xbb\xbf" HEADER, "encoding"},
    {".file 1 \"caf\xc3\xa9\" .pragma \"\xc3\xa9\";", "encoding encoding"},
    {"// caf\xc3\xa9\n.file 1 \"a/*\xc3\xa9*/\"", ""},

    /* A stem changes its meaning between two uses */
    {BODY(".reg .b32 %r<4>; not.b32 r, %r1; { .reg .b64 %r<2>; not.b64 d, %r1; not.b32 r, %r3; } "
          "not.b32 r, %r1;"),
     ""},
    {BODY(".reg .b32 %r<4>; not.b32 r, %r1; { .reg .b64 %r1; not.b64 d, %r1; } not.b32 r, %r1;"),
     ""},
    {BODY("{ .reg .b32 %r<4>; not.b32 r, %r1; } not.b32 r, %r1;"), "undefined"},
    {BODY(".reg .b32 %r<4>; not.b32 r, %r3; not.b32 %r, %r4;"), "undefined undefined"},

    /* Events */
    {ON("9.5", "sm_107f") ".metadata_section { .metadata_domain 1 }", ""},
    {ON("9.5", "sm_107f") ".metadata_section { .metadata_domain 2 }", "directive"},
    {ON("9.5", "sm_120") ".metadata_section { .metadata_domain 1 }", "needs-target"},
    {ON("9.5", "sm_107a") EVENT BODY("trace.mark 1, ev; trace.mark.b32 1, r, ev;"), ""},
    {ON("9.5", "sm_107a") EVENT BODY("trace.mark 1, ev; trace.mark 1, other;"), "undefined"},
    {ON("9.5", "sm_107a") EVENT BODY(".reg .b32 ev; trace.mark 1, ev;"), "operand"},
    {ON("9.5", "sm_107a") BODY("trace.mark 1, ev;") EVENT, "undefined"},

    /* Variables */
    {".reg .u32 a; .local .u32 b; .tex .u32 t; .const[2] .u32 c;",
     "removed removed removed removed"},
    {ON("1.4", "sm_10") ".tex .f32 t;", "declaration"},
    {".param .u32 a; .global .pred p; .global .v4 .f64 v;", "declaration declaration declaration"},
    {".global .align 3 .u32 a; .shared .attribute(.managed) .u32 b;", "declaration declaration"},
    {".global .attribute(.shiny) .u32 a; .func .attribute(.managed) f() {}",
     "declaration declaration"},
    {ON("7.8", "sm_90") ".global .attribute(.unified(1, 2)) .u32 a;", "needs-version"},
    {ON("8.3", "sm_60") ".global .b128 a;", "needs-target"},
    {".global .u32 a[], b[2][0]; .extern .global .u32 c[];", "declaration declaration"},
    {".const .texref a; .global .samplerref s; .common .global .texref t;",
     "declaration declaration declaration"},
    {".common .const .u32 a; .common .func f() {}", "declaration declaration"},
    {BODY(".reg .u32 a[2]; .param .v2 .u32 b; .reg .u32 c<4294967296>;"),
     "declaration declaration overflow"},
    {ON("1.3", "sm_10") ".entry k { .param .u32 a; }", ""},
    {ON("1.4", "sm_10") ".entry k { .param .u32 a; }", "needs-version"},
    {".const .b8 a[65536];", ""},
    {".const .b8 a[65536], b, c;", "space-limit"},
    {".global .u32 a, a; .global .u32 %tid; .func a() {}", "duplicate duplicate duplicate"},
    {".extern .global .u32 a[]; .visible .global .u32 a[2]; .extern .global .u32 a[2];", ""},
    {".extern .global .u32 a, b; .visible .global .s32 a; .global .u32 b;",
     "redeclaration redeclaration"},

    /* Initializers */
    {".shared .u32 a = 1; .extern .global .u32 b = 1;", "initializer initializer"},
    {".global .u64 a = b, b; .global .u64 c = c;", "undefined undefined"},
    {".shared .u32 s; .func f() {} .global .u64 a = s, b = f+4, c = generic(f), d = f;",
     "initializer initializer initializer"},
    {ON("3.0", "sm_30") ".global .u32 a; .entry k() {} .global .u32 b = generic(a), c = k;",
     "needs-version needs-target"},
    {ON("7.0", "sm_80") ".global .u32 a; .global .u8 b = 0xff(a);", "needs-version"},
    {".global .texref a[1] = {{width = 2 * 2, filter_mode = linear}};", ""},
    {".global .texref a = 1, b = {1}, c = {height = tall}; .global .surfref s = {filter_mode = 1};",
     "initializer initializer initializer initializer"},

    /* Functions */
    {".entry k(.reg .u32 a, .param .b8 b[], .param .u64 .ptr .param c) {}",
     "parameter parameter parameter"},
    {".entry k(.param .u32 a, .param .u32 a) { .reg .u32 a; }", "duplicate duplicate"},
    {".entry k(.param .b8 a[32764], .param .texref t) {}", ""},
    {".entry k(.param .b8 a, .param .align 4 .b8 b[32761]) {}", "space-limit"},
    {ON("8.0", "sm_90") ".entry k(.param .b8 a[4353]) {}", "needs-version"},
    {ON("1.4", "sm_13") ".entry k(.param .b8 a[257]) {}", "needs-version"},
    {".func f(.local .u32 a, .param .u64 .ptr b, .reg .u32 _, .param .b8 c[], .reg .u32 d) {}",
     "parameter parameter parameter parameter"},
    {".func (.reg .u32 a, .param .u32 b) f() {} .func (.reg .u32 a) g() .noreturn {}",
     "parameter directive"},
    {".visible .func f(.reg .u32 a); .func f(.reg .u32 b) {}", ""},
    {".func f(.reg .u32 a); .func f(.reg .s32 a); .func f(.param .u32 a); .func f() {}",
     "redeclaration redeclaration redeclaration"},
    {".func f(.param .align 4 .b8 a[4]); .func f(.param .b8 a[4]) {} .func g(); .entry g() {}",
     "redeclaration redeclaration"},
    {".func f(); .visible .func f() {} .func g() .noreturn; .func g() {}",
     "redeclaration redeclaration"},
    {".func f() {} .func f(); .extern .func g() {}", "duplicate declaration"},
    {".func f();", "undefined"},
    {".func f() { .extern .func g(); } .func h() { call g; }", ""},

    /* Directives, pragmas and aliases */
    {".entry k() .maxntid 8, 4, 2 .maxnreg 9 .maxnreg 8 .language \"PTX\", 10 .pragma \"x\"; {}",
     ""},
    {".entry k() .maxntd 1 .noreturn .maxnreg .maxntid 0 .minnctapersm 1, 2 .language \"c\" {}",
     "directive directive directive directive directive directive"},
    {".entry k() .reqntid 1 .maxntid 1 .blocksareclusters .maxnctapersm 1 {}",
     "directive directive removed"},
    {".func f() .abi_preserve 1 .abi_preserve 1 .noreturn .maxnreg 1 {}",
     "directive directive directive"},
    {".pragma \"nounroll\", \"frequency 2\";", "directive"},
    {ON("8.2", "sm_80") BODY(".pragma \"used_bytes_mask 1\";"), "needs-version"},
    {".func f() {} .func g(); .alias g, f;", ""},
    {".func f() {} .func g(); .alias g, f; .alias g, f; .alias f, f; .alias h, f;",
     "alias alias undefined"},
    {".weak .func f() {} .func g(); .alias g, f; .entry k() {} .func h(); .alias h, k;",
     "alias alias"},
    {".func f(.reg .u32 a) {} .func g(); .alias g, f;", "alias"},

    /* Scopes */
    {BODY(".reg .u32 %x<3>; { .reg .f32 %x<2>; mov.f32 %x1, f; mov.u32 %x2, 1; } mov.u32 %x01, 1;"),
     ""},
    {BODY(".reg .u32 %x<3>, %x1, %y1, %y<2>, %x<4>;"), "duplicate duplicate duplicate"},
    {BODY("mov.u32 x, 1; mov.u32 x, 2; .reg .u32 x;"), "undefined"},
    {BODY("{ bra a; } a: b: { bra b; b: } bra c; { c: } a:"), "undefined duplicate"},
    {".global .u32 a;" BODY("bra a; a:"), "operand"},
    {BODY(".reg .u32 %laneid; mov.u32 %laneid, 1; @r ret; @%is_explicit_cluster ret;"),
     "operand-type"},
    {BODY(".reg .u32 lost?, %n<2>; mov.u32 lost, %n1; mov.u32 gone, 1;"), "syntax undefined"},

    /* Calls */
    {EXTERN(".reg .b32 a, .param .f32 b, .param .align 4 .b8 c[]")
         BODY(".param .align 4 .b8 p[8]; call g, (f, 1.0, p); call.uni g, (1, r);"),
     ""},
    {EXTERN(".reg .u32 a")
         BODY("call g; call g, (r, r); call (r), g, (r); call g, (d); call g, (1.0); call g, (_);"),
     "call call call call call call"},
    {EXTERN(".param .align 4 .b8 a[4]") BODY(
         ".param .b8 p[4]; .param .align 4 .b8 q[8]; call g, (p); call g, (q); call g, (%tid);"),
     "call call call"},
    {BODY("call k; call r; call missing;"), "call call undefined"},
    {BODY("p: .callprototype (.reg .b32 _) _ (.reg .b64 _); call (_), d, (d), p; call d, p; call "
          "(r), f, (d), p; call d, r;"),
     "call call call"},
    {".func g0() {} .func g1(.reg .u32 a) {} .global .u64 t[] = {g0};" BODY(
         "s: .calltargets g<2>; call d, t; call d, s;"),
     "call"},
    {BODY("t: .branchtargets a<2>, b; brx.idx r, t; a0: a1: b:"), ""},
    {BODY("t: .branchtargets a<3>, r, c; s: .calltargets k; a0: a1:"),
     "operand operand undefined operand"},
    {ON("5.0", "sm_30") BODY("t: .branchtargets a; a:"), "needs-version"},

    /* Debug information */
    {".file 1 \"a\" .file 1 \"b\"", "duplicate"},
    {ON("3.1", "sm_30") ".file 1 \"a\", 1 .section .a { .b32 b+1 .b8 -1 .b32 b-c }",
     "needs-version needs-version needs-version needs-version"},
    {BODY(".loc 1 9 1 .loc 1 2 3, function_name s+1, inlined_at 1 9 1 .loc 1 2 3, function_name s, "
          "inlined_at 1 8 1"),
     "debug"},
    {BODY(".loc 1 4294967296 1"), "overflow"},
    {".section .a { .b8 255, -128, 0xff .b16 65535 .b32 4294967296 .quad 1 .4byte x }", ""},
    {".section .a { .u8 1 .b8 256 .b16 -32769 .b8 x y: y: }", "debug debug debug debug duplicate"},
    {"@@DWARF .byte 1", "removed"},
    {".nv_intermediate_source_section {}" BODY(".loc_intermediate 1 1 1"),
     "needs-version needs-version"},
};

static ptxk_module *any_module(const char *text) {
    ptxk_module *module = NULL;
    text = strstr(text, ".version") ? text : format(HEADER "%s", text);
    ptxk_parse(text, strlen(text), NULL, &module);
    return keep_module(module);
}

TEST_EACH(modules_get_the_verdict_of_ptxas, modules) {
    ptxk_diagnostics *errors = NULL;
    ptxk_check(any_module(modules[_i].text), &errors);
    char *codes = "";
    for (size_t i = 0; errors && i < ptxk_diagnostics_count(errors); i++)
        codes = format("%s%s%s", codes, i ? " " : "",
                       ptxk_code_name(ptxk_diagnostics_get(errors, i)->code));
    ptxk_diagnostics_free(errors);
    ck_assert_msg(strcmp(codes, modules[_i].codes) == 0, "%s: %s", modules[_i].text, codes);
}

TEST_EACH(the_fixtures_are_valid, fixtures) {
    ck_assert_str_eq(checked(load(fixtures[_i]).module), "");
}

static const char *const advice[][2] = {
    {BODY("mov.u32 r, %lanid;"), "4:64: error: `%lanid` is not defined [undefined]"},
    {BODY("mov.u32 r, %lanid;"), "help: did you mean `%laneid`?"},
    {BODY("bra loop_end; loop_ned:"), "help: did you mean `loop_ned`?"},
    {BODY(".reg .u32 %x<3>; mov.u32 %x3, 1;"), "help: the declaration on line 4 ends with `%x2`"},
    {BODY("{ .reg .u32 x; } mov.u32 x, 1;"),
     "help: the declaration on line 4 is not in scope here"},
    {BODY("add.u32 r, r, d;"), "help: `d` is declared on line 4"},
    {ON("9.0", "sm_9Oa"), "help: did you mean `sm_90a`?"},
    {ON("10.0", "sm_90"), "`.version 10.0` is newer than this ptxkit"},
    {ON("7.10", "sm_90"), "PTX has no `.version 7.10`"},
    {ON("08.0", "sm_90"), "PTX has no `.version 08.0`"},
    {ON("7.0", "sm_80") ".entry k() .explicitcluster {}",
     "help: it needs `.version 7.8` or later, and runs on sm_90 or later\n"},
    {BODY("wgmma.fence.sync.aligned;"), "help: it runs on sm_90a only\n"},
    {".tex .u32 t;", "help: it was removed in `.version 1.5`"},
};

TEST_EACH(errors_come_with_help, advice) {
    ptxk_diagnostics *errors = NULL;
    ptxk_buffer *shown = new_buffer();
    ck_assert_int_eq(ptxk_check(any_module(advice[_i][0]), &errors), PTXK_INVALID);
    assert_ok(ptxk_diagnostics_write(errors, PTXK_STYLE_PLAIN, ptxk_to_buffer(shown)));
    ck_assert_uint_eq(ptxk_diagnostics_count(errors), 1);
    ptxk_diagnostics_free(errors);
    assert_contains(shown->data, advice[_i][1]);
}

TEST(diagnostics_are_json_too) {
    ptxk_diagnostics *errors = NULL;
    ptxk_buffer *json = new_buffer();
    ptxk_check(any_module(".file 1 \"a\" .file 1 \"b\" .global .u32 a, a;"), &errors);
    assert_ok(ptxk_diagnostics_write_json(errors, ptxk_to_buffer(json)));
    ptxk_diagnostics_free(errors);
    assert_contains(json->data,
                    "\"help\": null, \"file\": \"<input>\", \"line\": 4, \"column\": 13, \"span\": "
                    "{\"start\": 56, \"end\": 67}}, {\"code\": \"duplicate\"");
}

TEST(another_header_can_be_tried) {
    ptxk_module *module = any_module(".entry k() .explicitcluster {}");
    assert_ok(ptxk_check_for(module, PTXK_VERSION_7_8, PTXK_TARGET_UNKNOWN, NULL));
    ck_assert_int_eq(ptxk_check_for(module, PTXK_VERSION_UNKNOWN, PTXK_TARGET_SM_89, NULL),
                     PTXK_INVALID);
    ck_assert_int_eq(ptxk_check_for(module, PTXK_VERSION_UNKNOWN, PTXK_TARGET_DEBUG, NULL),
                     PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_check(parse_as(PTXK_SYNTAX_OPERAND, "1").module, NULL),
                     PTXK_BAD_ARGUMENT);
}

static const char *const requirements[][2] = {
    {ON("9.0", "sm_10") ".entry k { ret; }", "1.0 sm_10 "},
    {ON("9.0", "sm_80") BODY("\nredux.sync.add.u32 r, r, 1;\nld.global.L2::128B.b32 r, [d];"),
     "7.4 sm_80 4:1 needs-target, 5:1 needs-version"},
    {ON("6.0", "sm_90") BODY("\nmov.u32 r, %clusterid.x;"),
     "7.8 sm_90 2:9 needs-version, 4:12 needs-version, 4:12 needs-target"},
    {ON("9.0", "sm_70") BODY(""), "5.1 sm_10 2:9 needs-version"},
    {ON("9.0", "sm_90a") BODY("\nelect.sync _|%p, 1;"), NULL},
    {ON("9.0", "sm_103a") BODY("\ntcgen05.fence::before_thread_sync;"),
     "8.8 sm_100f 2:9 needs-version, 4:1 needs-target"},
};

TEST_EACH(requires_finds_the_lowest_header, requirements) {
    ptxk_module *module = any_module(requirements[_i][0]);
    ptxk_requirements needed;
    ck_assert_int_eq(ptxk_requires(module, &needed, NULL),
                     requirements[_i][1] ? PTXK_OK : PTXK_INVALID);
    if (requirements[_i][1]) {
        ck_assert_str_eq(format("%s %s %s", ptxk_version_name(needed.version),
                                ptxk_target_name(needed.target), places_of(module, needed.reasons)),
                         requirements[_i][1]);
        ptxk_buffer *notes = new_buffer();
        assert_ok(ptxk_diagnostics_write_notes(needed.reasons, ptxk_to_buffer(notes)));
        assert_lacks(notes->data, "error");
    }
    ptxk_diagnostics_free(needed.reasons);
}

static char *explained(const char *name) {
    ptxk_buffer *text = new_buffer();
    ptxk_status status = ptxk_explain((ptxk_text){name, strlen(name)}, ptxk_to_buffer(text));
    ck_assert_int_eq(status, text->length ? PTXK_OK : PTXK_INVALID);
    return text->data;
}

TEST(explain_knows_all_the_tables) {
    for (ptxk_opcode each = 1; ptxk_opcode_name(each); each++)
        assert_contains(explained(ptxk_opcode_name(each)),
                        format("\n  %s", ptxk_opcode_name(each)));
    assert_contains(explained("mul"), "mul.wide: ");
    assert_contains(explained("ld.global.u32"), "ld: Load.");
    assert_contains(explained("wgmma.fence"), "ISA 8.0 or later; sm_90a\n");
    assert_contains(explained("sm_100f"), "its code runs on: sm_100 sm_100a sm_100f sm_103 ");
    assert_contains(explained("debug"), "[debug]: ");
    assert_contains(explained("%clusterid"), "type .v4.u32\n  ISA 7.8 or later; sm_90 or later");
    assert_contains(explained("isa"), "| `shfl` | ");
    ck_assert_str_eq(explained("frob"), "");
}
