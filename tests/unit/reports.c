/* Summaries and differences. */
#include "support.h"

static char *summarized(const char *text, ptxk_target architecture,
                        ptxk_status (*write)(const ptxk_summary *, ptxk_output)) {
    ptxk_summary *summary = NULL;
    ptxk_buffer *shown = new_buffer();
    assert_ok(ptxk_summarize(parse(text).module, architecture, &summary, NULL));
    assert_ok(write(summary, ptxk_to_buffer(shown)));
    ptxk_summary_free(summary);
    return shown->data;
}

/* As `cuobjdump -elf` shows them. */
static const struct {
    ptxk_target architecture;
    const char *offsets;
} layouts[] = {
    {PTXK_TARGET_SM_80, "0 32 36 65535 40 160 "},
    {PTXK_TARGET_UNKNOWN, "0 48 52 65535 56 240 "},
    {PTXK_TARGET_SM_120, "0 64 68 65535 72 256 "},
};

TEST_EACH(parameters_lie_as_ptxas_puts_them, layouts) {
    ptxk_node root = parse(
        HEADER ".entry k(.param .u8 a, .param .align 64 .b8 b[3], .param .u16 c, .param .texref t,"
               ".param .u8 d, .param .align 256 .b8 e[1]) {}");
    ptxk_summary *summary = NULL;
    assert_ok(ptxk_summarize(root.module, layouts[_i].architecture, &summary, NULL));
    char *offsets = "";
    for (size_t i = 0; i < summary->functions[0].parameter_count; i++)
        offsets = format("%s%d ", offsets, (int)summary->functions[0].parameters[i].offset);
    ptxk_summary_free(summary);
    ck_assert_str_eq(offsets, layouts[_i].offsets);
}

TEST(an_offset_is_never_guessed) {
    ptxk_summary *summary = NULL;
    ptxk_node root = parse(".version 9.0 .target sm_300 .entry k(.param .align 32 .b8 a[1]) {}");
    ck_assert_int_eq(ptxk_summarize(root.module, PTXK_TARGET_UNKNOWN, &summary, NULL),
                     PTXK_INVALID);
    ck_assert_int_eq(ptxk_summarize(root.module, PTXK_TARGET_DEBUG, &summary, NULL),
                     PTXK_BAD_ARGUMENT);
    ck_assert_ptr_null(summary);
}

#define SUMMARIZED                                                                                 \
    HEADER                                                                                         \
    ".extern .global .u32 e; .extern .shared .b8 pool[]; .const .u16 c<3>;"                        \
    ".func f(.reg .v2 .u32 a) { .extern .func g(); }"                                              \
    ".entry k(.param .b8 p[6]) .maxntid 8, 2 .pragma \"x\"; .language \"ptx\" {"                   \
    ".reg .v2 .f32 a<4>; { .reg .f32 b; .local .u64 l[2]; }"                                       \
    "ld.const.u16 a0, [c1]; ld.u32 a0, [pool]; frob.x c0; frob.y; call optix; call optix; }"

TEST(a_summary_is_json) {
    char *json = summarized(SUMMARIZED, PTXK_TARGET_UNKNOWN, ptxk_write_summary_json);
    assert_contains(
        json,
        "{\"name\": \"p\", \"offset\": 0, \"size\": 6, \"alignment\": 1, \"type\": \".b8[6]\"}], "
        "\"directives\": {\"maxntid\": [8, 2], \"language\": [\"ptx\"]}, \"param_bytes\": 6, "
        "\"registers\": {\".f32\": 9}, "
        "\"memory\": {\"shared\": 0, \"dynamic_shared\": true, \"local\": 16, \"const\": 6, "
        "\"global\": 0}, \"instructions\": 6}");
    assert_contains(json, "\"externals\": [\"e\", \"g\", \"optix\"]");
    assert_contains(json, "\"instruction_mix\": {\"call\": 2, \"frob\": 2, \"ld\": 2}");
}

TEST(a_summary_is_a_table) {
    char *table = summarized(SUMMARIZED, PTXK_TARGET_UNKNOWN, ptxk_write_summary);
    assert_contains(
        table,
        "kernel k\n  parameters    offset  size align  type        name\n"
        "                     0     6     1  .b8[6]      p\n  directive     .maxntid 8, 2\n");
    assert_contains(summarized(HEADER ".entry _Z1kPf() {}", 0, ptxk_write_summary),
                    "demangled     k(float*)\n");
    assert_contains(
        summarized(".version 1.3 .target sm_10 .entry k { .param .u8 a; .param .u32 b; }", 0,
                   ptxk_write_summary),
        " 4     4     4  .u32        b\n");
}

static char *difference(const char *before, const char *after) {
    ptxk_buffer *text = new_buffer();
    bool differs = false;
    assert_ok(ptxk_diff(parse(before).module, parse(after).module, PTXK_STYLE_PLAIN,
                        ptxk_to_buffer(text), &differs));
    ck_assert(differs == (text->length != 0));
    return differs ? text->data + strlen("--- <input>\n+++ <input>\n") : "";
}

#define CODE(statements) KERNEL(".reg .u32 r<9>, x;\n" statements)

static const char *const differences[][3] = {
    {CODE("a: add.u32 r1, r2, 16; .loc 1 1 1 t: .branchtargets a; bra a;"),
     KERNEL(".reg .u32 %q<3>; idle: b: add.u32 %q2, %q0, 0x10; u: .branchtargets b; { bra b; }"),
     ""},
    {HEADER ".func f(.reg .u32 a); .func g() {} .func f(.reg .u32 a) {}",
     ".version 9.0 .target sm_90, debug .address_size 64 .func f(.reg .u32 b) {} .func g() {}", ""},
    {CODE("mov.u32 r1, 1; mov.u32 r2, 2;\nsub.u32 x, r1, r2;"),
     CODE("mov.u32 r1, 1; mov.u32 r2, 2;\nsub.u32 x, r2, r1;"),
     "@@ -8 +8 @@ k\n- sub.u32 x, r1, r2;\n+ sub.u32 x, r2, r1;\n"},
    {CODE("mov.u32 r1, 1;\nnot.b32 r2, r1;\nnot.b32 r3, r2;"),
     CODE("mov.u32 r1, 1;\nneg.s32 r2, r1;\nnot.b32 r3, r1;\nnot.b32 r4, r3;"),
     "@@ -8 +8 @@ k\n+ neg.s32 r2, r1;\n"},
    {HEADER ".global .u32 a = 1;\n.func f() { ret; }",
     ".version 8.0 .target sm_90 .address_size 64\n.global .u32 a = 2;\n.visible .entry g(.param "
     ".u8 p) .maxnreg 9 {}",
     "@@ -1 +1 @@ (module)\n- .version 9.0\n+ .version 8.0\n@@ -4 +2 @@ a\n- .global .u32 a = "
     "1;\n+ .global .u32 a = 2;\n"
     "@@ -5 +0 @@ f\n- .func f\n- ret;\n@@ -0 +3 @@ g\n+ .visible .entry g .maxnreg 9\n+ .param "
     ".u8 p\n"},
};

TEST_EACH(diff_is_blind_to_numbering_but_not_to_data_flow, differences) {
    ck_assert_str_eq(difference(differences[_i][0], differences[_i][1]), differences[_i][2]);
}

TEST(diff_gets_past_many_changes) {
    char *text = difference(format(KERNEL("%s"), repeat("a; b; c;", 2000)),
                            format(KERNEL("%s"), repeat("a; x; c;", 2000)));
    size_t lines = 0;
    for (const char *c = text; (c = strstr(c, "\n- ")) != NULL; c++)
        lines++;
    ck_assert_uint_eq(lines, 2000);
    bool differs = false;
    ck_assert_int_eq(ptxk_diff(parse_broken("?"), parse(HEADER).module, 0,
                               ptxk_to_buffer(new_buffer()), &differs),
                     PTXK_INVALID);
}
