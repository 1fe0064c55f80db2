/* Names whose plain form is large. */
#include "support.h"

static char *summary_of(const char *name) {
    ptxk_module *module = parse(format(HEADER ".entry %s() {}", name)).module;
    ptxk_summary *summary = NULL;
    ptxk_buffer *text = new_buffer();
    assert_ok(ptxk_summarize(module, PTXK_TARGET_UNKNOWN, &summary, NULL));
    assert_ok(ptxk_write_summary(summary, ptxk_to_buffer(text)));
    ptxk_summary_free(summary);
    return text->data;
}

TEST(many_back_references_that_do_not_nest_are_demangled) {
    assert_contains(summary_of(format("_Z1f1a1b1c%s", repeat("S1_S0_", 50))),
                    format("demangled     f(a, b, c%s)\n", repeat(", c, b", 50)));
}

TEST(many_packs_that_do_not_nest_are_demangled) {
    assert_contains(summary_of(format("_Z6sparseIJicEEv%s", repeat("DpT_", 9))),
                    format("sparse<int, char>(int, char%s)\n", repeat(", int, char", 8)));
}

TEST(nested_packs_stay_mangled) {
    assert_lacks(summary_of(format("_Z1fIJiiiiEEv%s%s", repeat("Dp1pIT_", 30), repeat("E", 30))),
                 "demangled");
}
