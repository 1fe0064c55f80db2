/* ptxkit fmt */
#include <string.h>

#include "command.h"

/* Takes each piece off the front of the text that it must equal. */
static ptxk_status compare(void *context, const char *data, size_t length) {
    ptxk_text *rest = context;
    if (length > rest->length || memcmp(rest->data, data, length) != 0)
        return PTXK_INVALID;
    *rest = (ptxk_text){rest->data + length, rest->length - length};
    return PTXK_OK;
}

static exit_status rewrite(const char *path, const ptxk_module *module, const channels *to) {
    destination file;
    exit_status status = open_destination(&file, path, to);
    if (status != EXIT_FINE)
        return status;
    status = conclude(to, path, ptxk_format(module, destination_output(&file)));
    exit_status closing = close_destination(&file, status == EXIT_FINE, to);
    return closing > status ? closing : status;
}

exit_status format_module(const invocation *call, ptxk_module *module, const channels *to) {
    const char *path = ptxk_source_name(module, 0);
    if (!call->values[OPTION_CHECK] && !call->values[OPTION_IN_PLACE]) {
        ptxk_buffer held;
        return end_ptx(&held, to, ptxk_format(module, begin_ptx(&held, to)));
    }
    ptxk_text rest = ptxk_module_text(module);
    if (ptxk_format(module, (ptxk_output){compare, &rest}) == PTXK_OK && !rest.length)
        return EXIT_FINE;
    if (!call->values[OPTION_CHECK])
        return rewrite(path, module, to);
    complain(to, path, "not formatted");
    return EXIT_INVALID;
}

exit_status run_format(const invocation *call, const channels *to) {
    if (call->values[OPTION_OUTPUT] &&
        (call->values[OPTION_CHECK] || call->values[OPTION_IN_PLACE]))
        return complain(to, NULL, "-o does not go with --check or -i");
    for (size_t i = 0; call->values[OPTION_IN_PLACE] && i < call->operand_count; i++)
        if (strcmp(call->operands[i], "-") == 0)
            return complain(to, NULL, "-i cannot replace standard input");
    return for_each_module(call, to);
}
