/* Large trees. These would not end if time were quadratic; `make bench` has the times. */
#include "support.h"

/* Inserts before each instruction, and gives the bytes that the module asked for in all. */
static size_t insert_before_each(size_t count) {
    ledger counts = {0};
    char *text = format(KERNEL("%s"), repeat("add.s32 a, b, 1;\n", count));
    ptxk_module *module = NULL;
    assert_ok(ptxk_parse(text, strlen(text),
                         &(ptxk_parse_options){.allocator = allocator_with(&counts)}, &module));
    ptxk_node block = find(ptxk_module_root(module), PTXK_KIND_BLOCK);
    ptxk_node fence = parse_as(PTXK_SYNTAX_STATEMENT, "membar.gl;");
    size_t good = 0;
    PTXK_FOR_EACH (statement, ptxk_block_statements(block))
        good += ptxk_node_same(ptxk_node_parent(statement), block);
    PTXK_FOR_EACH (statement, ptxk_block_statements(block))
        good += ptxk_insert_before(statement, fence, NULL) == PTXK_OK;
    size_t index = 0;
    PTXK_FOR_EACH (statement, ptxk_block_statements(block))
        good += ptxk_node_same(ptxk_node_parent(statement), block) &&
                ptxk_text_is(ptxk_instruction_mnemonic(statement),
                             index++ % 2 ? "add.s32" : "membar.gl");
    ck_assert_uint_eq(good, 4 * count);
    ck_assert_uint_eq(strlen(written(block)), count * strlen("membar.gl;\nadd.s32 a, b, 1;\n") + 3);
    ptxk_module_free(module);
    ck_assert_uint_eq(counts.live, 0);
    return counts.bytes;
}

TEST(a_million_insertions_take_linear_work) {
    ck_assert_uint_lt(insert_before_each(1000000), 15 * insert_before_each(100000));
}

TEST(a_million_statements_need_no_white_space) {
    ptxk_node root = parse(format(KERNEL("%s"), repeat("ret;", 1000000)));
    ck_assert_str_eq(checked(root.module), "");
    ck_assert_uint_eq(strlen(printed(find(root, PTXK_KIND_BLOCK), PTXK_LAYOUT_COMPACT)), 4000002);
}

TEST(a_million_term_sum_needs_no_recursion) {
    ptxk_node sum = parse_as(PTXK_SYNTAX_OPERAND, format("1%s", repeat("+1", 999999)));
    ptxk_constant value;
    assert_ok(ptxk_evaluate(sum, PTXK_TYPE_U32, &value, NULL));
    ck_assert_uint_eq(value.bits, 1000000);
    ptxk_node copy;
    assert_ok(ptxk_node_clone(sum, parse(HEADER).module, &copy));
    ck_assert(ptxk_node_equal(sum, copy, PTXK_WITH_SPANS));
    ck_assert_uint_eq(strlen(printed(copy, PTXK_LAYOUT_COMPACT)), 1999999);
}
