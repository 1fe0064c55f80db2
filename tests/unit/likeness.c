/* The checker passes an instruction that is like an earlier valid one, and takes other short ways.
   Each case here differs from what came before in one thing. The verdicts are those of ptxas 13.5.
 */
#include "support.h"

#define DECLARATIONS                                                                               \
    ".reg .b32 r; .reg .b64 d; .reg .f32 f; .reg .f64 g; .reg .pred p; .reg .v2 .b32 v; "          \
    ".shared .b32 s; .local .b32 l; .param .b32 a;"

/* A valid statement, and an invalid one. */
static const char *const near_twins[][2] = {
    {"not.b32 r, r;", "not.b32 r, d;"},
    {"not.b32 r, 1;", "not.b32 r, 0d3ff0000000000000;"},
    {"not.b32 r, 0f3f800000;", "not.b32 r, 0d3ff0000000000000;"},
    {"not.b64 d, 0xffffffffffffffff;", "not.b64 d, 0xfffffffffffffffff;"},
    {"not.b64 d, -1;", "not.b64 d, -999999999999999999999;"},
    {"not.b32 r, 1/1;", "not.b32 r, 1/0;"},
    {"neg.f64 g, 1e30;", "neg.f64 g, 1e3000;"},
    {"not.pred p, !p;", "not.pred p, -p;"},
    {"bar.sync 15;", "bar.sync 16;"},
    {"mov.b32 r, v.y;", "mov.b32 r, v.q;"},
    {"mov.u32 r, %laneid;", "mov.u32 r, %cluster_ctarank;"},
    {"ld.shared.b32 r, [s];", "ld.shared.b32 r, [l];"},
    {"ld.b32 r, [d+4];", "ld.b32 r, [d+0f3f800000];"},
    {"st.param.b32 [a], r;", "@p st.param.b32 [a], r;"},
    {"@p ret;", "@r ret;"},
    {"mov.b64 d, {r, r};", "mov.b64 d, r, {r};"},
    {"redux.sync.add.s32 r, r, 1;", ".target sm_75 redux.sync.add.s32 r, r, 1;"},
};

static char *verdict_on(const char *text) {
    return checked(parse(format(".version 9.0 .target sm_80 .address_size 64 %s", text)).module);
}

TEST_EACH(a_valid_instruction_does_not_excuse_its_near_twin, near_twins) {
    const char *valid = near_twins[_i][0];
    const char *frame = ".entry k() { %s %s %s\n%s }";
    ck_assert_str_eq(verdict_on(format(frame, DECLARATIONS, valid, valid, "")), "");
    char *alone = verdict_on(format(frame, DECLARATIONS, "", "", near_twins[_i][1]));
    ck_assert_str_ne(alone, "");
    ck_assert_str_eq(verdict_on(format(frame, DECLARATIONS, valid, valid, near_twins[_i][1])),
                     alone);
}

/* The same text twice, and the lines of the errors. */
static const char *const repeats[][2] = {
    {".func f() { .reg .b32 r; ld.param::func.b32 r, [r]; }\n"
     ".entry k() { .reg .b32 r; ld.param::func.b32 r, [r]; }",
     "2:50 address"},
    {".func f() {\nbra x; } .func g() {\nbra x; }", "2:5 undefined, 3:5 undefined"},
    {".func f() {\nelect.sync _|p, 1;\nelect.sync _|p, 1; }", "2:14 undefined"},
    {".func f() {\nfence.sc.cluster;\nfence.sc.cluster; }", "2:1 needs-target, 3:1 needs-target"},
};

TEST_EACH(an_error_is_found_each_time, repeats) {
    ck_assert_str_eq(verdict_on(repeats[_i][0]), repeats[_i][1]);
}

/* A count, the last name of its range, and the first beyond it. */
static const char *const ranges[][3] = {
    {"10", "%r9", "%r10"},
    {"19", "%r018", "%r019"},
    {"1000", "%r999", "%r1000"},
    {"9999999", "%r9999998", "%r9999999"},
    {"10000001", "%r10000000", "%r10000001"},
    {"5", "%r4", "%rr4"},
};

TEST_EACH(a_range_that_was_just_used_ends_where_it_should, ranges) {
    char *text = format(".entry k() { .reg .b32 %%r<%s>; not.b32 %%r0, %%r1; not.b32 %%r0, %s;\n"
                        "not.b32 %s, 1; }",
                        ranges[_i][0], ranges[_i][1], ranges[_i][2]);
    ck_assert_str_eq(verdict_on(text), "2:9 undefined");
}

TEST(a_label_hides_a_register_of_a_range) {
    ck_assert_str_eq(verdict_on(".entry k() { .reg .b32 a<2>, longer<2>; not.b32 a1, longer1;"
                                "{ a1: longer1: bra a1; bra longer1; } not.b32 a1, longer1; }"),
                     "");
}

TEST(there_may_be_more_names_than_were_foreseen) {
    char *names = "";
    for (int i = 0; i < 500; i++)
        names = format("%s n%dx,", names, i);
    char *text =
        format(".entry k() { .reg .b32%s last; not.b32 n0x, last;\nnot.b32 n499x, n500x; }", names);
    ck_assert_str_eq(verdict_on(text), "2:16 undefined");
}

TEST(a_flood_of_syntax_errors_brings_no_false_ones) {
    char *text = format(HEADER ".func f(); .entry k() { bra end; %s end ?: } .func f() ? {}",
                        repeat("ret ?;\n", 20000));
    assert_lacks(checked(parse_broken(text)), "undefined");
}

/* A place, the same or another one as `inlined_at` names it, and the errors. */
static const char *const places[][3] = {
    {"1 16 3", "1 16 3", ""},
    {"1 0x10 3", "1 16 3", ""},
    {"1 16 3", "1  020 /* 4 */ 3", ""},
    {"1 16 3", "1 1 63", "2:13 debug"},
    {"1 16 3", "1 16 30", "2:13 debug"},
    {"1 16 3", "1 4294967312 3", "2:13 overflow"},
};

TEST_EACH(places_compare_by_their_numbers, places) {
    char *text = format(".entry k() { .loc %s\n.loc 1 2 3, function_name s, inlined_at %s }",
                        places[_i][0], places[_i][1]);
    ck_assert_str_eq(verdict_on(text), places[_i][2]);
}

/* Wherever it lies in the words that a run is read by. */
TEST_TIMES(a_run_is_counted_and_its_literals_are_bounded, 24) {
    char *start = format("%s%s", repeat("1,", _i / 2), _i % 2 ? "10, " : "0,");
    const char *frame = ".global .u64 t[%d] =\n{%s%s, 2, 3};";
    int count = _i / 2 + 4;
    ck_assert_str_eq(verdict_on(format(frame, count, start, "0xffffffffffffffff")), "");
    ck_assert_str_eq(verdict_on(format(frame, count, start, "1 /* , */")), "");
    ck_assert_str_eq(verdict_on(format(frame, count - 1, start, "1")), "2:2 initializer");
    ck_assert_str_eq(verdict_on(format(frame, count, start, "0xfffffffffffffffff")),
                     "2:2 overflow");
}

TEST(a_byte_too_large_is_found_among_plain_lines) {
    const char *frame = ".section .debug_str {\n.b8 1,2\n.b8 3,%d\n.b8 4\n.b8 5,6\n}";
    ck_assert_str_eq(verdict_on(format(frame, 255)), "");
    ck_assert_str_eq(verdict_on(format(frame, 256)), "3:7 debug");
}
