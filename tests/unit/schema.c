/* Every operation, on every node of every kind that the schema has. */
#include "support.h"

static ptxk_node reparsed(ptxk_kind kind, const char *text) {
    ptxk_module *module = NULL;
    ptxk_status status = ptxk_parse(
        text, strlen(text), &(ptxk_parse_options){.syntax = ptxk_kind_syntax(kind)}, &module);
    ck_assert_msg(status == (kind == PTXK_KIND_ERROR ? PTXK_INVALID : PTXK_OK), "%s", text);
    return ptxk_module_root(keep_module(module));
}

static void assert_equal(ptxk_node a, ptxk_node b, ptxk_comparison comparison) {
    ck_assert_msg(ptxk_node_equal(a, b, comparison), "%s", string_of(ptxk_node_text(a)));
    ck_assert_uint_eq(ptxk_node_hash(a, comparison), ptxk_node_hash(b, comparison));
}

static void prove_spans(ptxk_node node, ptxk_node root) {
    ptxk_span span = ptxk_node_span(node);
    ck_assert_uint_lt(span.start, span.end);
    assert_text(ptxk_span_text(node.module, span), string_of(ptxk_node_text(node)));
    ptxk_node inner = ptxk_node_at(root, span.start);
    while (inner.id && !ptxk_node_same(inner, node))
        inner = ptxk_node_parent(inner);
    ck_assert(inner.id);

    ptxk_position expected = {1, 1};
    for (const char *c = ptxk_module_text(node.module).data; c < ptxk_node_text(node).data; c++)
        expected = *c == '\n' ? (ptxk_position){expected.line + 1, 1}
                              : (ptxk_position){expected.line, expected.column + 1};
    ptxk_position found = ptxk_source_position(node.module, 0, span.start);
    ck_assert(found.line == expected.line && found.column == expected.column);

    ptxk_span other = {0, 70000, 70001};
    ptxk_node moved;
    assert_ok(ptxk_node_with_span(node, other, &moved));
    ck_assert_uint_eq(ptxk_node_span(moved).start, other.start);
    ck_assert_uint_eq(ptxk_node_span(node).start, span.start);
    assert_equal(node, moved, PTXK_IGNORE_SPANS);
    ck_assert(!ptxk_node_equal(node, moved, PTXK_WITH_SPANS));
    assert_ok(ptxk_node_set_span(moved, span));
    assert_equal(node, moved, PTXK_WITH_SPANS);
}

static void prove_cloning(ptxk_node node) {
    ptxk_module *passing = NULL;
    assert_ok(ptxk_parse(HEADER, strlen(HEADER), NULL, &passing));
    ptxk_node copy;
    assert_ok(ptxk_node_clone(node, passing, &copy));
    assert_ok(ptxk_node_clone(copy, parse(HEADER).module, &copy));
    ptxk_module_free(passing);
    assert_equal(node, copy, PTXK_WITH_SPANS);
    ck_assert_uint_eq(ptxk_node_parent(copy).id, 0);
    ptxk_span span = ptxk_node_span(copy);
    ck_assert_str_eq(ptxk_source_name(copy.module, span.source), ptxk_source_name(node.module, 0));
    ck_assert_uint_eq(ptxk_source_position(copy.module, span.source, span.end).line,
                      ptxk_source_position(node.module, 0, span.end).line);
}

static void prove_text(ptxk_node node) {
    ptxk_kind kind = ptxk_node_kind(node);
    assert_equal(node, reparsed(kind, string_of(ptxk_node_text(node))), PTXK_IGNORE_SPANS);
    for (ptxk_layout layout = PTXK_LAYOUT_SPACED; layout <= PTXK_LAYOUT_COMPACT; layout++) {
        char *text = printed(node, layout);
        assert_equal(node, reparsed(kind, text), PTXK_IGNORE_SPANS);
        ptxk_token_list list = {0};
        assert_ok(ptxk_print_tokens(node, layout, &list));
        ck_assert_str_eq(list.text.data, text);
        ck_assert_uint_eq(list.tokens[list.count - 1].end, strlen(text));
        ptxk_token_list_free(&list);
    }
}

static size_t occurrences(const char *text, const char *piece) {
    size_t count = 0;
    for (; (text = strstr(text, piece)) != NULL; text++)
        count++;
    return count;
}

static void prove_views(ptxk_node node) {
    size_t entered = 0;
    size_t left = 0;
    for (ptxk_walk walk = ptxk_walk_begin(node); ptxk_walk_next(&walk);)
        ++*(walk.is_entering ? &entered : &left);
    ck_assert_uint_eq(entered, left);

    const char *kind = ptxk_kind_name(ptxk_node_kind(node));
    ptxk_buffer *json = new_buffer();
    assert_ok(ptxk_write_json(node, ptxk_to_buffer(json)));
    ptxk_span span = ptxk_node_span(node);
    ck_assert_ptr_eq(
        strstr(json->data, format("{\"kind\":\"%s\",\"span\":{\"start\":%u,\"end\":%u}", kind,
                                  span.start, span.end)),
        json->data);
    ck_assert_uint_eq(occurrences(json->data, "{\"kind\":"), entered);

    ptxk_buffer *tree = new_buffer();
    assert_ok(ptxk_write_tree(node, PTXK_STYLE_PLAIN, ptxk_to_buffer(tree)));
    ck_assert_ptr_eq(strstr(tree->data, kind), tree->data);
    ck_assert_uint_eq(occurrences(tree->data, "\n"), entered);
}

/* The fields hold exactly the children, in order, and each as the schema says. */
static void prove_fields(ptxk_node node) {
    ptxk_node child = ptxk_node_first_child(node);
    const ptxk_field *field = NULL;
    for (size_t i = 0; (field = ptxk_kind_field(ptxk_node_kind(node), i)) != NULL; i++) {
        ck_assert_ptr_eq(ptxk_kind_find_field(ptxk_node_kind(node), ptxk_field_name(field)), field);
        ck_assert_str_ne(ptxk_field_description(field), "");
        ptxk_value value = ptxk_node_get(node, field);
        ptxk_arity arity = ptxk_field_arity(field);
        if (value.type || arity == PTXK_ARITY_ONE || arity == PTXK_ARITY_SOME)
            ck_assert_int_eq(value.type, ptxk_field_type(field));
        if (value.type == PTXK_VALUE_ENUM)
            ck_assert(ptxk_field_enumeration(field) &&
                      ptxk_field_enumerator_name(field, value.enumerator));
        if (value.type != PTXK_VALUE_NODE)
            continue;
        ck_assert(arity >= PTXK_ARITY_ANY || !ptxk_node_next(value.node).id);
        PTXK_FOR_EACH (item, value.node) {
            ck_assert(ptxk_node_same(item, child) && ptxk_node_same(ptxk_node_parent(item), node));
            ck_assert(ptxk_field_accepts(field, ptxk_node_kind(item)) &&
                      ptxk_node_field(item) == field);
            ck_assert_uint_le(ptxk_node_span(item).end, ptxk_node_span(node).end);
            child = ptxk_node_next_sibling(child);
        }
    }
    ck_assert_uint_eq(child.id, 0);
}

static size_t prove_all(ptxk_node root, ptxk_kind kind) {
    size_t count = 0;
    for (ptxk_walk walk = ptxk_walk_begin(root); ptxk_walk_next(&walk);) {
        if (!walk.is_entering || ptxk_node_kind(walk.node) != kind)
            continue;
        prove_spans(walk.node, root);
        prove_cloning(walk.node);
        prove_text(walk.node);
        prove_views(walk.node);
        prove_fields(walk.node);
        count++;
    }
    return count;
}

TEST(every_operation_works_on_every_kind) {
    ptxk_node roots[] = {load(fixtures[0]), load(fixtures[1])};
    ptxk_node broken = ptxk_module_root(parse_broken(KERNEL("add a b;")));
    for (ptxk_kind kind = 1; ptxk_kind_name(kind); kind++) {
        size_t count = kind == PTXK_KIND_ERROR
                           ? prove_all(broken, kind)
                           : prove_all(roots[0], kind) + prove_all(roots[1], kind);
        ck_assert_msg(count > 0, "no fixture has a %s", ptxk_kind_name(kind));
    }
}

static const struct {
    const char *a, *b;
    bool are_equal;
} pairs[] = {
    {"mov a, 0x10;", "mov a, 16;", true},
    {"mov a, 1.5;", "mov a, 0d3ff8000000000000;", true},
    {"ld .global a;", "ld.global a;", true},
    {".tex .u32 t;", ".global .texref t;", true},
    {".global .u8 x[] = {1,2,3};", ".global .u8 x[] = {01, /**/ 0b10 ,3};", true},
    {"mov a, 16;", "mov a, 16U;", false},
    {"mov a, 1.5;", "mov a, 0f3fc00000;", false},
    {"mov a;", "mov b;", false},
    {"mov a;", "mov a, a;", false},
    {"mov.u32 a;", "mov.s32 a;", false},
    {"@p ret;", "@!p ret;", false},
    {"ld [a+1];", "ld [a, b];", false},
    {"mov 1+2;", "mov 1-2;", false},
    {".tex .u32 t;", ".global .u32 t;", false},
    {".loc 1 2 3", ".loc 1 2 4", false},
    {".global .u8 x[] = {1,2};", ".global .u8 x[] = {1,2,3};", false},
    {"{{}{}}", "{{{}}}", false},
};

TEST_EACH(equality_compares_meaning, pairs) {
    ptxk_node a = parse_as(PTXK_SYNTAX_STATEMENT, pairs[_i].a);
    ptxk_node b = parse_as(PTXK_SYNTAX_STATEMENT, pairs[_i].b);
    ck_assert(ptxk_node_equal(a, b, PTXK_IGNORE_SPANS) == pairs[_i].are_equal);
    ck_assert(ptxk_node_equal(b, a, PTXK_IGNORE_SPANS) == pairs[_i].are_equal);
    ck_assert((ptxk_node_hash(a, PTXK_IGNORE_SPANS) == ptxk_node_hash(b, PTXK_IGNORE_SPANS)) ==
              pairs[_i].are_equal);
}

TEST(the_null_node_is_harmless) {
    ptxk_node null = {0};
    ptxk_node copy;
    ptxk_output out = ptxk_to_buffer(new_buffer());
    ptxk_walk walk = ptxk_walk_begin(null);
    ck_assert(!ptxk_walk_next(&walk) && !ptxk_node_kind(null) && !ptxk_node_field(null));
    ck_assert(!ptxk_node_parent(null).id && !ptxk_node_next(null).id && !ptxk_node_at(null, 0).id);
    ck_assert(!ptxk_node_first_child(null).id && !ptxk_node_last_child(null).id &&
              !ptxk_node_text(null).length);
    ck_assert(ptxk_node_equal(null, null, PTXK_WITH_SPANS) &&
              !ptxk_node_equal(null, parse(HEADER), PTXK_WITH_SPANS));
    ck_assert_int_eq(ptxk_node_with_span(null, (ptxk_span){0}, &copy), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_node_set_span(null, (ptxk_span){0}), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_print(null, PTXK_LAYOUT_SPACED, out), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_write_json(null, out), PTXK_BAD_ARGUMENT);
    ck_assert_int_eq(ptxk_write_tree(null, PTXK_STYLE_PLAIN, out), PTXK_BAD_ARGUMENT);
}

TEST(the_tree_view_reads_down_to_operands) {
    ptxk_buffer *out = new_buffer();
    assert_ok(ptxk_write_tree(parse_as(PTXK_SYNTAX_STATEMENT, "@!p st.u8 [a+0x10],\n b;"),
                              PTXK_STYLE_PLAIN, ptxk_to_buffer(out)));
    ck_assert_str_eq(strchr(out->data, '\n') + 1,
                     "├─guard: guard 1:1 is_negated  @!p\n"
                     "│ └─predicate: name 1:3  p\n"
                     "├─operands: address 1:11  [a+0x10]\n"
                     "│ ├─base: name 1:12  a\n"
                     "│ └─offset: integer_literal 1:14 value=16  0x10\n"
                     "└─operands: name 2:2  b\n");
}
