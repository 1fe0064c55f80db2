/* Each allocation of each call fails in turn, once and for good. So does each write. */
#include "support.h"

static ptxk_output output;
static ptxk_diagnostics *errors;
static ptxk_allocator allocator;

#define ROOT ptxk_module_root(module)
#define CALL(name) static ptxk_status name(ptxk_module *module)

CALL(checks) {
    return ptxk_check(module, &errors);
}
CALL(prints) {
    return ptxk_print(ROOT, PTXK_LAYOUT_SPACED, output);
}
CALL(formats) {
    return ptxk_format(module, output);
}
CALL(writes) {
    return ptxk_write(ROOT, output);
}
CALL(writes_json) {
    return ptxk_write_json(ROOT, output);
}
CALL(writes_tree) {
    return ptxk_write_tree(ROOT, PTXK_STYLE_COLOR, output);
}
CALL(strips) {
    return ptxk_strip(module, &errors);
}
CALL(extracts) {
    return ptxk_extract(module, (const char *[]){"scale"}, 1, &errors);
}
CALL(renames) {
    return ptxk_rename(module, (ptxk_renaming[]){{"hits", "tile"}, {"twice", "x2"}}, 2, &errors);
}
CALL(renames_freely) {
    return ptxk_rename(module, &(ptxk_renaming){"twice", "x2"}, 1, &errors);
}
CALL(retargets) {
    return ptxk_retarget(module, PTXK_VERSION_9_0, PTXK_TARGET_SM_90, &errors);
}
CALL(retargets_far) {
    return ptxk_retarget(module, PTXK_VERSION_1_4, PTXK_TARGET_SM_10, &errors);
}
CALL(inserts) {
    return ptxk_insert_text_after(find(ROOT, PTXK_KIND_INSTRUCTION), "a; /* b */ c 1;", NULL,
                                  &errors);
}
CALL(inserts_badly) {
    return ptxk_insert_text_after(find(ROOT, PTXK_KIND_INSTRUCTION), "a b c;", NULL, &errors);
}
CALL(replaces) {
    return ptxk_replace(find(ROOT, PTXK_KIND_ADDRESS), find(ROOT, PTXK_KIND_NAME), NULL);
}
CALL(removes) {
    return ptxk_remove(find(ROOT, PTXK_KIND_GUARD));
}
CALL(sets_span) {
    return ptxk_node_with_span(ROOT, (ptxk_span){0, 1, 2}, &(ptxk_node){0});
}

CALL(adds_register) {
    return ptxk_add_register(ptxk_node_parent(find(ROOT, PTXK_KIND_BLOCK)), PTXK_TYPE_U32,
                             &(ptxk_fresh_name){""});
}

CALL(lists_tokens) {
    ptxk_token_list list = {.text.allocator = allocator};
    ptxk_status status = ptxk_print_tokens(ROOT, PTXK_LAYOUT_COMPACT, &list);
    ptxk_token_list_free(&list);
    return status;
}

CALL(copies) {
    ptxk_module *copy = NULL;
    ptxk_status status = ptxk_node_to_module(ROOT, &copy);
    ptxk_module_free(copy);
    return status;
}

CALL(merges) {
    ptxk_module *merged = NULL;
    ptxk_module *other = parse(".version 8.1 .target sm_86 .address_size 64 .visible .func (.param "
                               ".b32 r) report(.param .b64 t) {}")
                             .module;
    ptxk_status status =
        ptxk_merge((const ptxk_module *[]){module, module, other}, 3, &merged, &errors);
    if (merged)
        status = ptxk_write(ptxk_module_root(merged), output);
    ptxk_module_free(merged);
    return status;
}

CALL(diffs) {
    return ptxk_diff(module, parse(HEADER ".entry scale() { ret; }").module, PTXK_STYLE_COLOR,
                     output, &(bool){false});
}

CALL(finds_requirements) {
    ptxk_requirements needed;
    ptxk_status status = ptxk_requires(module, &needed, &errors);
    if (status == PTXK_OK)
        status = ptxk_diagnostics_write_json(needed.reasons, output);
    ptxk_diagnostics_free(needed.reasons);
    return status;
}

CALL(summarizes) {
    ptxk_summary *summary = NULL;
    ptxk_status status = ptxk_summarize(module, PTXK_TARGET_UNKNOWN, &summary, &errors);
    if (status == PTXK_OK)
        status = ptxk_write_summary_json(summary, output);
    ptxk_summary_free(summary);
    return status;
}

CALL(makes_graphs) {
    ptxk_names *names = NULL;
    ptxk_graph *graphs[2] = {NULL, NULL};
    ptxk_status status = ptxk_resolve(module, &names);
    if (status == PTXK_OK)
        status = ptxk_call_graph(names, &graphs[0]);
    if (status == PTXK_OK)
        status = ptxk_flow_graph(
            names,
            ptxk_node_parent(ptxk_node_parent(ptxk_node_parent(find(ROOT, PTXK_KIND_GUARD)))),
            &graphs[1], &errors);
    for (int i = 0; i < 2; i++) {
        status = status == PTXK_OK ? ptxk_write_graphviz(graphs[i], output) : status;
        ptxk_graph_free(graphs[i]);
    }
    ptxk_names_free(names);
    return status;
}

CALL(reads_variables) {
    ptxk_status status = PTXK_OK;
    for (ptxk_walk walk = ptxk_walk_begin(ROOT); status == PTXK_OK && ptxk_walk_next(&walk);) {
        ptxk_image image;
        if (!ptxk_variable_initializer(walk.node).id ||
            ptxk_type_is_opaque(ptxk_variable_type(walk.node)))
            continue;
        status = ptxk_variable_image(walk.node, &image, &errors);
        ptxk_image_free(&image, module);
    }
    return status;
}

static ptxk_status (*const calls[])(ptxk_module *) = {
    checks,       prints,         formats,  writes,         writes_json,        writes_tree,
    strips,       extracts,       renames,  renames_freely, retargets,          retargets_far,
    inserts,      inserts_badly,  replaces, removes,        sets_span,          adds_register,
    lists_tokens, copies,         merges,   diffs,          finds_requirements, summarizes,
    makes_graphs, reads_variables};

/* All that a call gives: its status, output, errors and module. `*count` is of its allocations. */
static char *result_of(size_t call, const char *path, size_t fail_from, size_t fail_to,
                       size_t *count) {
    ledger counts = {0};
    allocator = allocator_with(&counts);
    ptxk_module *module = NULL;
    assert_ok(ptxk_parse_file(path, &(ptxk_parse_options){.allocator = allocator}, &module));
    if (calls[call] == writes || calls[call] == formats || calls[call] == copies)
        assert_ok(ptxk_strip(module, NULL));
    char *before = written(ROOT);
    ptxk_buffer *text = new_buffer();
    output = ptxk_to_buffer(text);
    errors = NULL;
    counts = (ledger){.live = counts.live, .fail_from = fail_from, .fail_to = fail_to};
    ptxk_status status = calls[call](module);
    *count = counts.calls;
    counts.fail_to = 0;
    char *result = status == PTXK_NO_MEMORY ? NULL
                                            : format("%d %s %s %s", status, text->data,
                                                     places_of(module, errors), written(ROOT));
    if (!result)
        ck_assert_msg(!errors && strcmp(written(ROOT), before) == 0,
                      "allocation %zu changed the module", fail_from);
    ptxk_diagnostics_free(errors);
    ptxk_module_free(module);
    ck_assert_msg(!counts.live, "allocation %zu leaked", fail_from);
    return result;
}

TEST_TIMES(a_call_without_memory_fails_cleanly_or_is_right, 2 * COUNT(calls)) {
    const char *path = _i % 2 ? JOBS_FIXTURE : fixtures[0];
    size_t total = 0;
    size_t unused = 0;
    char *expected = result_of(_i / 2, path, 0, 0, &total);
    for (size_t failing = 1; failing <= total; failing++) {
        for (int for_good = 0; for_good < 2; for_good++) {
            char *result = result_of(_i / 2, path, failing, for_good ? SIZE_MAX : failing, &unused);
            ck_assert_msg(!result || strcmp(result, expected) == 0,
                          "allocation %zu changed the result", failing);
        }
    }
}

/* Deep enough for Bison's stack to move to the heap, and with errors to report. */
TEST(parsing_and_checking_without_memory_fail_cleanly) {
    char *text = format(HEADER ".global .u32 x = %s1%s; ? .entry k() { a ?; b .x; add.u32 y, 1; }",
                        repeat("(", 900), repeat(")", 900));
    for (size_t failing = 2, is_past = false; !is_past; failing++) {
        ledger counts = {.fail_from = failing / 2, .fail_to = failing % 2 ? SIZE_MAX : failing / 2};
        ptxk_module *module = NULL;
        ptxk_status status =
            ptxk_parse(text, strlen(text),
                       &(ptxk_parse_options){.allocator = allocator_with(&counts)}, &module);
        if (module)
            status = ptxk_check(module, NULL);
        is_past = counts.calls < counts.fail_from;
        ck_assert(status == PTXK_NO_MEMORY ? !is_past : status == PTXK_INVALID);
        ptxk_module_free(module);
        ck_assert_uint_eq(counts.live, 0);
    }
}

static ptxk_status refuse(void *context, const char *data, size_t length) {
    (void)data, (void)length;
    ++*(int *)context;
    return PTXK_IO_ERROR;
}

TEST_EACH(a_failed_write_is_reported_and_is_the_last, calls) {
    int count = 0;
    output = (ptxk_output){refuse, &count};
    ptxk_status status = calls[_i](load(JOBS_FIXTURE).module);
    ptxk_diagnostics_free(errors);
    ck_assert_int_eq(count, status == PTXK_IO_ERROR);
}
