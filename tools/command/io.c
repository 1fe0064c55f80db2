/* Messages, and reading modules. */
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

__attribute__((format(printf, 2, 0))) static void say_list(ptxk_output out, const char *format,
                                                           va_list values) {
    char *text = NULL;
    int length = vasprintf(&text, format, values);
    if (length < 0)
        return;
    out.write(out.context, text, (size_t)length);
    free(text);
}

void say(ptxk_output out, const char *format, ...) {
    va_list values;
    va_start(values, format);
    say_list(out, format, values);
    va_end(values);
}

exit_status complain(const channels *to, const char *subject, const char *format, ...) {
    say(to->errors, "ptxkit: ");
    if (subject) {
        ptxk_write_escaped((ptxk_text){subject, strlen(subject)}, to->errors);
        say(to->errors, ": ");
    }
    va_list values;
    va_start(values, format);
    say_list(to->errors, format, values);
    va_end(values);
    say(to->errors, "\n");
    return EXIT_TROUBLE;
}

exit_status conclude(const channels *to, const char *subject, ptxk_status status) {
    if (status == PTXK_OK || status == PTXK_INVALID)
        return status == PTXK_OK ? EXIT_FINE : EXIT_INVALID;
    return complain(to, subject, "%s",
                    status == PTXK_IO_ERROR ? strerror(errno) : ptxk_status_message(status));
}

exit_status load_any(const char *path, const channels *to, ptxk_module **module) {
    ptxk_status status =
        strcmp(path, "-") == 0
            ? ptxk_parse_stream(stdin, &(ptxk_parse_options){.name = "<stdin>"}, module)
            : ptxk_parse_file(path, NULL, module);
    return *module ? EXIT_FINE : conclude(to, path, status);
}

exit_status load(const char *path, const channels *to, ptxk_module **module) {
    exit_status status = load_any(path, to, module);
    if (status != EXIT_FINE || !ptxk_diagnostics_count(ptxk_module_diagnostics(*module)))
        return status;
    ptxk_diagnostics_write(ptxk_module_diagnostics(*module), to->error_style, to->errors);
    ptxk_module_free(*module);
    *module = NULL;
    return EXIT_INVALID;
}

exit_status with_all_modules(const invocation *call, const channels *to) {
    ptxk_module **modules = calloc(call->operand_count, sizeof *modules);
    if (!modules)
        return conclude(to, NULL, PTXK_NO_MEMORY);
    exit_status worst = EXIT_FINE;
    for (size_t i = 0; i < call->operand_count; i++) {
        exit_status status = load(call->operands[i], to, &modules[i]);
        worst = status > worst ? status : worst;
    }
    if (worst == EXIT_FINE)
        worst = call->command->run_on_all(call, (const ptxk_module *const *)modules, to);
    for (size_t i = 0; i < call->operand_count; i++)
        ptxk_module_free(modules[i]);
    free(modules);
    return worst;
}

exit_status read_architecture(const char *name, const channels *to, ptxk_target *architecture) {
    *architecture = name ? ptxk_target_from_name(name, strlen(name)) : PTXK_TARGET_UNKNOWN;
    return !name || ptxk_target_sm(*architecture)
               ? EXIT_FINE
               : complain(to, name, "not an architecture, such as sm_90");
}

exit_status report(const channels *to, ptxk_status status, ptxk_diagnostics **errors) {
    if (*errors)
        ptxk_diagnostics_write(*errors, to->error_style, to->errors);
    ptxk_diagnostics_free(*errors);
    *errors = NULL;
    return conclude(to, NULL, status);
}

ptxk_output begin_ptx(ptxk_buffer *held, const channels *to) {
    *held = (ptxk_buffer){0};
    return to->is_terminal || to->out_style ? ptxk_to_buffer(held) : to->out;
}

exit_status end_ptx(ptxk_buffer *held, const channels *to, ptxk_status status) {
    ptxk_text text = {held->data, held->length};
    if (status == PTXK_OK)
        status = ptxk_write_highlighted(text, to->out_style, to->out);
    ptxk_buffer_free(held);
    return conclude(to, NULL, status);
}
