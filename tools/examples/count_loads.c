/* count_loads FILE KERNEL: makes a kernel count its global loads. It gets one more parameter, the
   address of a 64-bit counter, to which each thread adds the loads that it runs. */
#include <ptxkit/ptxkit.h>
#include <stdlib.h>
#include <string.h>

static void must(ptxk_status status) {
    if (status != PTXK_OK) {
        fprintf(stderr, "count_loads: %s\n", ptxk_status_message(status));
        exit(1);
    }
}

static bool is_global_load(ptxk_node node) {
    ptxk_opcode opcode = ptxk_instruction_opcode(node);
    return (opcode == PTXK_OPCODE_LD || opcode == PTXK_OPCODE_LDU) &&
           ptxk_instruction_space(node, 0) == PTXK_SPACE_GLOBAL;
}

int main(int argc, char **argv) {
    if (argc != 3)
        return fputs("usage: count_loads FILE KERNEL\n", stderr), 2;
    ptxk_module *module = NULL;
    ptxk_names *names = NULL;
    must(ptxk_parse_file(argv[1], NULL, &module));
    must(ptxk_resolve(module, &names));
    ptxk_node kernel = ptxk_names_find(names, (ptxk_text){argv[2], strlen(argv[2])});
    ptxk_names_free(names);
    if (!ptxk_function_is_kernel(kernel)) {
        fprintf(stderr, "count_loads: %s has no kernel `%s`\n", argv[1], argv[2]);
        ptxk_module_free(module);
        return 1;
    }

    ptxk_fresh_name parameter;
    ptxk_fresh_name counter;
    char text[200];
    must(ptxk_add_parameter(kernel, PTXK_TYPE_U64, &parameter));
    must(ptxk_add_register(kernel, PTXK_TYPE_U64, &counter));
    snprintf(text, sizeof text, "ld.param.u64 %s, [%s]; cvta.to.global.u64 %s, %s;", counter.text,
             parameter.text, counter.text, counter.text);
    ptxk_node declaration = ptxk_block_statements(ptxk_function_body(kernel));
    must(ptxk_insert_text_after(declaration, text, NULL, NULL));

    /* The count goes after any label of the load, and under its guard, so both run together. */
    snprintf(text, sizeof text, "red.global.add.u64 [%s], 1;", counter.text);
    for (ptxk_walk walk = ptxk_walk_begin(kernel); ptxk_walk_next(&walk);) {
        if (!walk.is_entering || !is_global_load(walk.node))
            continue;
        ptxk_node count;
        must(ptxk_insert_text_before(walk.node, text, &count, NULL));
        if (ptxk_instruction_guard(walk.node).id)
            must(ptxk_append(count, ptxk_instruction_guard(walk.node), NULL));
    }
    must(ptxk_write(ptxk_module_root(module), ptxk_to_stream(stdout)));
    ptxk_module_free(module);
    return 0;
}
