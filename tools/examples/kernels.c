#include <ptxkit/ptxkit.h>

int main(int argc, char **argv) { /* lists the kernels of a file */
    ptxk_module *module = NULL;
    ptxk_status status = ptxk_parse_file(argv[argc - 1], NULL, &module);
    if (!module)
        return fprintf(stderr, "%s\n", ptxk_status_message(status)), 2;
    ptxk_diagnostics_write(ptxk_module_diagnostics(module), PTXK_STYLE_PLAIN,
                           ptxk_to_stream(stderr));
    PTXK_FOR_EACH (item, ptxk_module_items(ptxk_module_root(module))) {
        ptxk_text name = ptxk_name_text(ptxk_function_name(item));
        if (ptxk_function_is_kernel(item))
            printf("%.*s\n", PTXK_TEXT_ARGS(name));
    }
    ptxk_module_free(module);
    return status != PTXK_OK;
}
