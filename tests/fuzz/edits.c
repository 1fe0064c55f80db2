/* A module, and edits that its last bytes choose. An edit either is refused and changes nothing, or
   gives a tree that its written text stands for. */
#include "support.h"

enum {
    EDITS = 6,
    BYTES_PER_EDIT = 3
};

static const char *const snippets[] = {"ret; // end",
                                       "/* a */ L: @%p bra L;",
                                       "1 + 2",
                                       "%r1",
                                       "@!%p",
                                       ".param .u32 p",
                                       ".align 4",
                                       "{ }",
                                       ".b8 1 A:",
                                       ".func f()",
                                       "_",
                                       "x[2] = {1}",
                                       "a; } .entry b {"};

static ptxk_node pick(ptxk_module *module, unsigned number) {
    ptxk_node root = ptxk_module_root(module);
    unsigned count = 0;
    for (ptxk_walk walk = ptxk_walk_begin(root); ptxk_walk_next(&walk);)
        count += walk.is_entering;
    number = count > 256 || !count ? number * count / 256 : number % count;
    for (ptxk_walk walk = ptxk_walk_begin(root); ptxk_walk_next(&walk);)
        if (walk.is_entering && number-- == 0)
            return walk.node;
    return root;
}

static ptxk_status edit(ptxk_module *module, const uint8_t *choice) {
    static ptxk_status (*const with_node[])(ptxk_node, ptxk_node, ptxk_node *) = {
        ptxk_insert_before, ptxk_insert_after, ptxk_replace, ptxk_append};
    static ptxk_status (*const with_text[])(ptxk_node, const char *, ptxk_node *,
                                            ptxk_diagnostics **) = {
        ptxk_insert_text_before, ptxk_insert_text_after, ptxk_replace_text, ptxk_append_text};
    ptxk_node anchor = pick(module, choice[1]);
    ptxk_fresh_name name;
    unsigned verb = choice[0] % 12;
    if (verb < 4)
        return with_node[verb](anchor, pick(module, choice[2]), NULL);
    if (verb < 8)
        return with_text[verb - 4](
            anchor, snippets[choice[2] % (sizeof snippets / sizeof *snippets)], NULL, NULL);
    if (verb < 10)
        return ptxk_remove(anchor);
    return (verb == 10 ? ptxk_add_register : ptxk_add_parameter)(anchor, PTXK_TYPE_U64, &name);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size_t length = size - (size_t)EDITS * BYTES_PER_EDIT;
    if (length > size)
        return 0;
    ptxk_module *module = parse_as(PTXK_SYNTAX_MODULE, data, length);
    ptxk_node root = ptxk_module_root(module);
    for (size_t at = length; at < size; at += BYTES_PER_EDIT) {
        ptxk_buffer texts[2] = {{0}, {0}};
        REQUIRE(!ptxk_write(root, ptxk_to_buffer(&texts[0])));
        ptxk_status status = edit(module, data + at);
        REQUIRE(!ptxk_write(root, ptxk_to_buffer(&texts[1])));
        REQUIRE(status == PTXK_OK ||
                (texts[0].length == texts[1].length &&
                 (!texts[0].length || memcmp(texts[0].data, texts[1].data, texts[0].length) == 0)));
        ptxk_buffer_free(&texts[0]);
        ptxk_buffer_free(&texts[1]);
    }
    ptxk_check(module, NULL);
    if (is_sound(module)) {
        require_writes_as_it_prints(module);
        REQUIRE(!ptxk_strip(module, NULL));
        require_writes_as_it_prints(module);
    }
    ptxk_module_free(module);
    return 0;
}
