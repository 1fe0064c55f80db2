/* ptxkit info, diff and cfg */
#include <string.h>

#include "command.h"

exit_status show_summary(const invocation *call, ptxk_module *module, const channels *to) {
    ptxk_target architecture;
    if (read_architecture(call->values[OPTION_ARCH], to, &architecture) != EXIT_FINE)
        return EXIT_TROUBLE;
    ptxk_summary *summary = NULL;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_summarize(module, architecture, &summary, &errors);
    if (status == PTXK_OK)
        status = (call->values[OPTION_JSON] ? ptxk_write_summary_json
                                            : ptxk_write_summary)(summary, to->out);
    ptxk_summary_free(summary);
    return report(to, status, &errors);
}

exit_status show_differences(const invocation *call, const ptxk_module *const *modules,
                             const channels *to) {
    (void)call;
    bool differs = false;
    ptxk_status status = ptxk_diff(modules[0], modules[1], to->out_style, to->out, &differs);
    return status == PTXK_OK && differs ? EXIT_FINDINGS : conclude(to, NULL, status);
}

exit_status show_graph(const invocation *call, ptxk_module *module, const channels *to) {
    const char *name = call->values[OPTION_FUNCTION];
    if (!name == !call->values[OPTION_CALLS])
        return complain(to, NULL, "give either --function NAME or --calls");
    ptxk_names *names = NULL;
    ptxk_graph *graph = NULL;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_resolve(module, &names);
    if (status == PTXK_OK)
        status =
            name ? ptxk_flow_graph(names, ptxk_names_find(names, (ptxk_text){name, strlen(name)}),
                                   &graph, &errors)
                 : ptxk_call_graph(names, &graph);
    if (status == PTXK_OK)
        status = ptxk_write_graphviz(graph, to->out);
    ptxk_graph_free(graph);
    ptxk_names_free(names);
    if (status != PTXK_BAD_ARGUMENT)
        return report(to, status, &errors);
    complain(to, name, "the module defines no such function; `ptxkit info` lists them");
    return EXIT_INVALID;
}
