/* The checker and the queries take any tree, and what `requires` finds is valid. */
#include "support.h"

static void query(const ptxk_module *module) {
    ptxk_names *names = NULL;
    REQUIRE(!ptxk_resolve(module, &names));
    for (ptxk_walk walk = ptxk_walk_begin(ptxk_module_root(module)); ptxk_walk_next(&walk);) {
        ptxk_node node = walk.node;
        if (!walk.is_entering)
            continue;
        ptxk_node registers[4];
        size_t count = 0;
        ptxk_status status =
            ptxk_instruction_registers(names, node, PTXK_ACCESS_WRITE, registers, 4, &count);
        REQUIRE((status == PTXK_OK) == ptxk_instruction_is_known(node));
        REQUIRE(!count || ptxk_operand_access(registers[0]) & PTXK_ACCESS_WRITE);
        ptxk_graph *graph = NULL;
        if (!ptxk_flow_graph(names, node, &graph, NULL))
            REQUIRE(!ptxk_write_graphviz(graph, TERMINAL));
        ptxk_graph_free(graph);
        ptxk_image image;
        if (!ptxk_variable_image(node, &image, NULL))
            REQUIRE(image.length <= image.extent.size);
        ptxk_image_free(&image, module);
    }
    ptxk_graph *calls = NULL;
    REQUIRE(!ptxk_call_graph(names, &calls) && !ptxk_write_graphviz(calls, TERMINAL));
    ptxk_graph_free(calls);
    ptxk_names_free(names);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ptxk_module *module = parse_as(PTXK_SYNTAX_MODULE, data, size);
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_check(module, &errors);
    REQUIRE(status == (errors ? PTXK_INVALID : PTXK_OK) && (errors || is_sound(module)));
    REQUIRE(!errors || !ptxk_diagnostics_write(errors, PTXK_STYLE_PLAIN, TERMINAL));
    REQUIRE(!ptxk_diagnostics_write_json(errors, TERMINAL));
    ptxk_diagnostics_free(errors);

    ptxk_requirements needed;
    if (!ptxk_requires(module, &needed, NULL) && status == PTXK_OK)
        REQUIRE(needed.target &&
                !ptxk_check_for(module, needed.version, PTXK_TARGET_UNKNOWN, NULL));
    REQUIRE(needed.reasons || status != PTXK_OK);
    ptxk_diagnostics_free(needed.reasons);

    ptxk_summary *summary = NULL;
    if (!ptxk_summarize(module, PTXK_TARGET_UNKNOWN, &summary, NULL))
        REQUIRE(!ptxk_write_summary(summary, TERMINAL) &&
                !ptxk_write_summary_json(summary, TERMINAL));
    ptxk_summary_free(summary);
    query(module);
    ptxk_module_free(module);
    return 0;
}
