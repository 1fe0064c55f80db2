/* The commands that show a module as it is. */
#include <string.h>

#include "command.h"

exit_status accept_module(const invocation *call, ptxk_module *module, const channels *to) {
    (void)call, (void)module, (void)to;
    return EXIT_FINE;
}

exit_status print_module(const invocation *call, ptxk_module *module, const channels *to) {
    ptxk_layout layout = call->values[OPTION_COMPACT] ? PTXK_LAYOUT_COMPACT : PTXK_LAYOUT_SPACED;
    ptxk_buffer held;
    return end_ptx(&held, to, ptxk_print(ptxk_module_root(module), layout, begin_ptx(&held, to)));
}

exit_status show_tree(const invocation *call, ptxk_module *module, const channels *to) {
    (void)call;
    return conclude(to, NULL, ptxk_write_tree(ptxk_module_root(module), to->out_style, to->out));
}

exit_status show_json(const invocation *call, ptxk_module *module, const channels *to) {
    (void)call;
    return conclude(to, NULL, ptxk_write_json(ptxk_module_root(module), to->out));
}

/* Any text has tokens, so it is not parsed. */
exit_status run_tokens(const invocation *call, const channels *to) {
    const char *path = call->operands[0];
    FILE *stream = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!stream)
        return conclude(to, path, PTXK_IO_ERROR);
    ptxk_buffer contents = {0};
    exit_status status = conclude(to, path, ptxk_buffer_read(&contents, stream));
    if (stream != stdin)
        fclose(stream);
    ptxk_text text = {contents.data, contents.length};
    if (status == EXIT_FINE)
        status =
            conclude(to, NULL,
                     call->values[OPTION_JSON] ? ptxk_write_tokens_json(text, to->out)
                                               : ptxk_write_tokens(text, to->out_style, to->out));
    ptxk_buffer_free(&contents);
    return status;
}
