/* Numbers on their way from the text to a view, which has short ways for the plain ones. */
#include <inttypes.h>

#include "support.h"

static void assert_shown_in_json(uint64_t value) {
    ptxk_buffer *json = new_buffer();
    ptxk_node literal = parse_as(PTXK_SYNTAX_OPERAND, format("0x%" PRIX64, value));
    assert_ok(ptxk_write_json(literal, ptxk_to_buffer(json)));
    assert_contains(json->data, format("\"value\":%" PRIu64 ",", value));
}

TEST(numbers_are_written_as_printf_writes_them) {
    uint64_t state = 1;
    for (uint64_t power = 1, digits = 1; digits <= 20; power *= 10, digits++) {
        assert_shown_in_json(power - 1);
        assert_shown_in_json(power);
        for (int i = 0; i < 20; i++)
            assert_shown_in_json(power +
                                 (uint64_t)random_below(&state, UINT32_MAX) * 4294967291U % power);
    }
    assert_shown_in_json(UINT64_MAX);
}

/* Each is the place 1 8 0. */
static const char *const spellings[] = {
    "1 8 0", "1\t8  0", "01 010 00", "0x1 8U 0b0", "1 /* 2 */ 8 // 3\n 0", "1U8U0",
};

TEST_EACH(the_numbers_of_a_place_may_be_spelled_in_any_way, spellings) {
    ptxk_node loc =
        parse_as(PTXK_SYNTAX_STATEMENT,
                 format(".loc %s, function_name s, inlined_at %s", spellings[_i], spellings[_i]));
    ptxk_node call = ptxk_loc_inlining(loc);
    ck_assert_str_eq(format("%d %d %d, %d %d %d", (int)ptxk_loc_file(loc), (int)ptxk_loc_line(loc),
                            (int)ptxk_loc_column(loc), (int)ptxk_inlining_file(call),
                            (int)ptxk_inlining_line(call), (int)ptxk_inlining_column(call)),
                     "1 8 0, 1 8 0");
}

static const char *const gaps[] = {", ", ",", " ,", ",  ", ",\t", ",\n", ",/**/", ", // ,\n"};

TEST_EACH(a_run_prints_tidily_wherever_it_is_untidy, gaps) {
    for (size_t before = 0; before < 50; before++) {
        const char *frame = ".global .u32 t[] = {%s1%s0x2%s};";
        char *start = repeat("7, ", before);
        char *end = repeat(", 7", 49 - before);
        ptxk_node table = parse_as(PTXK_SYNTAX_ITEM, format(frame, start, gaps[_i], end));
        ck_assert_str_eq(printed(table, PTXK_LAYOUT_SPACED), format(frame, start, ", ", end));
    }
}
