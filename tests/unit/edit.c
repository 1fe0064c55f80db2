/* Edits, and the text that is written after them. */
#include "support.h"

/* `at` is the text of the innermost node to edit. A verb is before, after, instead, end or remove.
 */
static const struct {
    const char *before, *at;
    char verb;
    const char *text, *after;
} edits[] = {
    {"{\n  a; // one\n\n  // two\n  b;\n}", "b;", 'b', "x;",
     "{\n  a; // one\n  x;\n\n  // two\n  b;\n}"},
    {"{\n  a; // one\n}", "a;", 'a', "// why\nx; // so\nL: y;",
     "{\n  a; // one\n  // why\n  x; // so\nL:\n  y;\n}"},
    {"{\r\n\ta;\r\n}", "a;", 'b', "x;", "{\r\n\tx;\r\n\ta;\r\n}"},
    {"{ a; b; }", "a;", 'a', "x; // end", "{ a;\n\tx; // end\n b; }"},
    {"{\n\ta;\n\tb;\n\tc;\n}", "b;", 'r', NULL, "{\n\ta;\n\tc;\n}"},
    {"{\n\ta; /* 1 */ b; // 2\n}", "b;", 'r', NULL, "{\n\ta; /* 1 */ // 2\n}"},
    {"{\n\ta;\n\t{ /* inner */ b; }\n}", "{ /* inner */ b; }", 'r', NULL, "{\n\ta;\n}"},
    {"{\n   a  ; // kept\n}", "a  ;", 'i', "x;", "{\n   x; // kept\n}"},
    {"{}", "{}", 'e', "ret;", "{\n\tret;\n}"},
    {"add  a , b /*c*/ ;", "b", 'i', "[b+4]", "add  a , [b+4] /*c*/ ;"},
    {"add a, b, c;", "b", 'r', NULL, "add a, c;"},
    {"add a, /*x*/ b;", "b", 'r', NULL, "add a/*x*/;"},
    {"add a, b;", "b", 'b', "1", "add a, 1, b;"},
    {"ret;", "ret;", 'e', "a", "ret a;"},
    {"ret;", "ret;", 'e', "@!p", "@!p ret;"},
    {"@p ret;", "@p", 'r', NULL, "ret;"},
    {"call(r),f;", "(r)", 'r', NULL, "call f;"},
    {"ld a, [b];", "[b]", 'e', "8", "ld a, [b+8];"},
    {".align 8 .global .u32 x;", "x", 'i', "y", ".align 8 .global .u32 y;"},
    {".global .u32 x[] = {1, 2};", "{1, 2}", 'e', "3", ".global .u32 x[] = {1, 2, 3};"},
    {".func f(.reg .u32 a /*a*/ );", "(.reg .u32 a /*a*/ )", 'e', ".reg .u32 b",
     ".func f(.reg .u32 a, /*a*/\n\t.reg .u32 b );"},

    /* What the grammar does not allow, or what would smuggle in other PTX. */
    {"add a, b;", "b", 'i', "b; trap", NULL},
    {"add a, b;", "b", 'i', "b, c", NULL},
    {"add a, b;", "b", 'i', "p|q", NULL},
    {"add a, 2*3;", "2", 'i', "1+1", NULL},
    {"add a, [b];", "b", 'r', NULL, NULL},
    {"st {a};", "a", 'r', NULL, NULL},
    {"@p ret;", "@p", 'b', "@q", NULL},
    {"{ a; }", "a;", 'a', "} .entry evil {", NULL},
    {"{ a; }", "a;", 'a', "b; /* open", NULL},
    {"{ a; }", "a;", 'a', ".visible .global .u32 x;", NULL},
    {"{ a; }", "a;", 'a', "", NULL},
};

static ptxk_node node_written(ptxk_node root, const char *text) {
    ptxk_node found = {0};
    for (ptxk_walk walk = ptxk_walk_begin(root); ptxk_walk_next(&walk);)
        found =
            walk.is_entering && ptxk_text_is(ptxk_node_text(walk.node), text) ? walk.node : found;
    return found;
}

TEST_EACH(an_edit_touches_only_its_place, edits) {
    ptxk_node root = parse_as(PTXK_SYNTAX_STATEMENT, edits[_i].before);
    ptxk_node at = node_written(root, edits[_i].at);
    char verb = edits[_i].verb;
    ptxk_status status = verb == 'r'
                             ? ptxk_remove(at)
                             : (verb == 'b'   ? ptxk_insert_text_before
                                : verb == 'a' ? ptxk_insert_text_after
                                : verb == 'i' ? ptxk_replace_text
                                              : ptxk_append_text)(at, edits[_i].text, NULL, NULL);
    ck_assert_msg((status == PTXK_OK) == (edits[_i].after != NULL), "%s: %d", edits[_i].before,
                  status);
    char *expected = (char *)(edits[_i].after ? edits[_i].after : edits[_i].before);
    ck_assert_str_eq(written(root), expected);
    ck_assert_str_eq(printed(root, PTXK_LAYOUT_COMPACT),
                     printed(parse_as(PTXK_SYNTAX_STATEMENT, expected), PTXK_LAYOUT_COMPACT));
    ptxk_module *copy = NULL;
    assert_ok(ptxk_node_to_module(root, &copy));
    ck_assert_str_eq(written(ptxk_module_root(keep_module(copy))), expected);
}

TEST_EACH(an_unedited_module_is_written_as_it_was, fixtures) {
    ptxk_node root = load(fixtures[_i]);
    ck_assert_str_eq(written(root), string_of(ptxk_module_text(root.module)));
}

TEST(words_out_of_order_are_put_right_when_they_must_be) {
    ptxk_node root = parse_as(PTXK_SYNTAX_STATEMENT, ".align 8 .global .u32 x;");
    assert_ok(ptxk_insert_text_before(find(root, PTXK_KIND_VARIABLE), "y", NULL, NULL));
    ck_assert(
        ptxk_node_equal(parse_as(PTXK_SYNTAX_STATEMENT, written(root)), root, PTXK_IGNORE_SPANS));
}

TEST(the_header_keeps_its_order) {
    ptxk_node root = parse(HEADER ".global .u32 x;");
    ptxk_node version = ptxk_module_items(root);
    ptxk_node variable = ptxk_node_last_child(root);
    ck_assert_int_eq(ptxk_insert_before(version, variable, NULL), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_insert_after(version, variable, NULL), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_append(root, version, NULL), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_remove(ptxk_node_next(version)), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_remove(root), PTXK_BAD_ARGUMENT);
    assert_ok(ptxk_replace_text(version, ".version 8.0", NULL, NULL));
    assert_ok(ptxk_append_text(root, ".entry k() {}", NULL, NULL));
    ck_assert_str_eq(
        written(root),
        ".version 8.0\n.target sm_90\n.address_size 64\n.global .u32 x;\n\n.entry k() {}");
}

TEST(a_body_takes_only_prototypes_of_functions) {
    ptxk_node body = find(parse(KERNEL("")), PTXK_KIND_BLOCK);
    ck_assert_int_eq(ptxk_append(body, parse_as(PTXK_SYNTAX_ITEM, ".func f() {}"), NULL),
                     PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_append(body, parse_as(PTXK_SYNTAX_ITEM, ".entry f();"), NULL),
                     PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_append(body, parse_as(PTXK_SYNTAX_OPERAND, "a"), NULL),
                     PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_append((ptxk_node){0}, body, NULL), PTXK_BAD_ARGUMENT);
    assert_ok(ptxk_append(body, parse_as(PTXK_SYNTAX_ITEM, ".func f();"), NULL));
}

TEST(text_that_does_not_parse_says_where) {
    ptxk_node root = parse(KERNEL("ret;"));
    ptxk_diagnostics *errors = NULL;
    ck_assert_int_eq(
        ptxk_insert_text_after(find(root, PTXK_KIND_INSTRUCTION), "a;\nb c d;", NULL, &errors),
        PTXK_INVALID);
    ck_assert_str_eq(places_of(ptxk_diagnostics_module(errors), errors), "2:5 syntax");
    ptxk_diagnostics_free(errors);
    ck_assert_str_eq(written(root), KERNEL("ret;"));
}

TEST(a_walk_goes_on_past_edits) {
    ptxk_node root = parse_as(PTXK_SYNTAX_STATEMENT, "{ a; b; c; { d; } e; }");
    char *seen = "";
    for (ptxk_walk walk = ptxk_walk_begin(root); ptxk_walk_next(&walk);) {
        if (!walk.is_entering || ptxk_node_kind(walk.node) != PTXK_KIND_INSTRUCTION)
            continue;
        char name = ptxk_instruction_mnemonic(walk.node).data[0];
        ptxk_node next = ptxk_node_next(walk.node);
        seen = format("%s%c", seen, name);
        assert_ok(name == 'c' ? ptxk_replace_text(walk.node, "x;", NULL, NULL)
                              : ptxk_remove(name == 'd' ? ptxk_node_parent(walk.node) : walk.node));
        if (name == 'a')
            assert_ok(ptxk_remove(next));
        ck_assert(name == 'd' || !ptxk_node_parent(walk.node).id);
    }
    ck_assert_str_eq(seen, "acde");
    ck_assert_str_eq(written(root), "{ x; }");
}

TEST(a_node_can_be_moved) {
    ptxk_node root = parse_as(PTXK_SYNTAX_STATEMENT, "{\n\ta;\n\tb 1 /*1*/, 2;\n}");
    ptxk_node last = ptxk_node_last_child(root);
    assert_ok(ptxk_remove(ptxk_node_last_child(last)));
    assert_ok(ptxk_remove(last));
    ck_assert_int_eq(ptxk_insert_after(last, last, NULL), PTXK_BAD_ARGUMENT);
    assert_ok(ptxk_insert_before(ptxk_block_statements(root), last, NULL));
    ck_assert_str_eq(written(root), "{\n\tb 1 /*1*/;\n\ta;\n}");
}

TEST(fresh_names_collide_with_nothing) {
    ptxk_node root = parse(HEADER ".entry k;\n.entry k { .reg .u32 %ptxk1r, %ptxk<9>; $ptxk3L: }");
    ptxk_node kernel = ptxk_node_last_child(root);
    ptxk_fresh_name names[3];
    assert_ok(ptxk_add_register(kernel, PTXK_TYPE_PRED, &names[0]));
    assert_ok(ptxk_append_text(ptxk_function_body(kernel), "$ptxk4L:", NULL, NULL));
    assert_ok(ptxk_fresh_label(root.module, &names[1]));
    assert_ok(ptxk_add_parameter(kernel, PTXK_TYPE_U64, &names[2]));
    ck_assert_str_eq(format("%s %s %s", names[0].text, names[1].text, names[2].text),
                     "%ptxk2r $ptxk5L $ptxk6p");
    assert_contains(written(root),
                    ".entry k(.param .u64 $ptxk6p);\n.entry k(.param .u64 $ptxk6p) {");
    ck_assert_str_eq(checked(root.module), "");
    ck_assert_int_eq(ptxk_add_parameter(kernel, PTXK_TYPE_PRED, &names[2]), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_add_register(root, PTXK_TYPE_U32, &names[2]), PTXK_BAD_ARGUMENT);
}

static ptxk_node any_node(ptxk_node root, uint64_t *seed) {
    ptxk_node found = root;
    uint32_t count = 0;
    for (ptxk_walk walk = ptxk_walk_begin(root); ptxk_walk_next(&walk);)
        found = !random_below(seed, ++count) ? walk.node : found;
    return found;
}

TEST_TIMES(the_text_stands_for_the_tree_after_any_edits, 40) {
    static ptxk_status (*const verbs[])(ptxk_node, ptxk_node, ptxk_node *) = {
        ptxk_insert_before, ptxk_insert_after, ptxk_replace, ptxk_append};
    uint64_t seed = (uint64_t)_i;
    ptxk_node root = load(fixtures[_i % COUNT(fixtures)]);
    for (int done = 0; done < 25;) {
        uint32_t verb = random_below(&seed, 5);
        char *before = written(root);
        ptxk_node at = any_node(root, &seed);
        if ((verb == 4 ? ptxk_remove(at) : verbs[verb](at, any_node(root, &seed), NULL)) == PTXK_OK)
            done++;
        else
            ck_assert_str_eq(written(root), before);
    }
    ck_assert(ptxk_node_equal(parse(written(root)), parse(printed(root, PTXK_LAYOUT_SPACED)),
                              PTXK_IGNORE_SPANS));
}
