/* The commands that show a module as it is. */
#include "command.h"

static exit_status parse_file(const invocation *call, const char *path, const channels *to) {
    (void)call;
    ptxk_module *module = NULL;
    exit_status status = load(path, to, &module);
    ptxk_module_free(module);
    return status;
}

exit_status run_parse(const invocation *call, const channels *to) {
    return for_each_file(call, to, parse_file);
}

exit_status run_print(const invocation *call, const channels *to) {
    ptxk_module *module = NULL;
    exit_status status = load(call->operands[0], to, &module);
    if (status != EXIT_FINE)
        return status;
    ptxk_layout layout = call->values[OPTION_COMPACT] ? PTXK_LAYOUT_COMPACT : PTXK_LAYOUT_SPACED;
    status = conclude(to, NULL, ptxk_print(ptxk_module_root(module), layout, to->out));
    ptxk_module_free(module);
    return status;
}
