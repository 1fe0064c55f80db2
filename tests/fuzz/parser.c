/* Any text gives a well-formed tree, which every printer takes. */
#include "support.h"

static void require_nesting(ptxk_node root) {
    for (ptxk_walk walk = ptxk_walk_begin(root); ptxk_walk_next(&walk);) {
        if (!walk.is_entering || !walk.depth)
            continue;
        ptxk_span span = ptxk_node_span(walk.node);
        ptxk_span outer = ptxk_node_span(ptxk_node_parent(walk.node));
        ptxk_node next = ptxk_node_next_sibling(walk.node);
        REQUIRE(outer.start <= span.start && span.start <= span.end && span.end <= outer.end);
        REQUIRE(!next.id || span.end <= ptxk_node_span(next).start);
        REQUIRE(ptxk_field_accepts(ptxk_node_field(walk.node), ptxk_node_kind(walk.node)));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ptxk_module *module = parse_as(PTXK_SYNTAX_MODULE, data, size);
    require_nesting(ptxk_module_root(module));
    require_round_trips(module, PTXK_SYNTAX_MODULE);
    ptxk_module_free(module);
    return 0;
}
