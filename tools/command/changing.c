/* The commands that write a changed module. */
#include <stdlib.h>
#include <string.h>

#include "command.h"

static exit_status write_result(const ptxk_module *module, const channels *to, ptxk_status status,
                                ptxk_diagnostics **errors) {
    if (status != PTXK_OK)
        return report(to, status, errors);
    ptxk_buffer held;
    return end_ptx(&held, to, ptxk_write(ptxk_module_root(module), begin_ptx(&held, to)));
}

exit_status strip_module(const invocation *call, ptxk_module *module, const channels *to) {
    (void)call;
    ptxk_diagnostics *errors = NULL;
    return write_result(module, to, ptxk_strip(module, &errors), &errors);
}

exit_status extract_kernels(const invocation *call, ptxk_module *module, const channels *to) {
    ptxk_diagnostics *errors = NULL;
    if (!call->kernel_count)
        return complain(to, NULL, "name a kernel with --kernel; `ptxkit info` lists them");
    return write_result(module, to,
                        ptxk_extract(module, call->kernels, call->kernel_count, &errors), &errors);
}

exit_status retarget_module(const invocation *call, ptxk_module *module, const channels *to) {
    const char *number = call->values[OPTION_PTX];
    ptxk_version version =
        number ? ptxk_version_from_name(number, strlen(number)) : PTXK_VERSION_UNKNOWN;
    ptxk_target target;
    if (number && !version)
        return complain(to, number, "not a PTX version; the newest known is %s",
                        ptxk_version_name(ptxk_version_newest()));
    if (read_architecture(call->values[OPTION_TARGET], to, &target) != EXIT_FINE)
        return EXIT_TROUBLE;
    if (!version && !target)
        return complain(to, NULL, "give --ptx, --target or both");
    ptxk_diagnostics *errors = NULL;
    return write_result(module, to, ptxk_retarget(module, version, target, &errors), &errors);
}

exit_status run_rename(const invocation *call, const channels *to) {
    size_t count = call->operand_count - 1;
    ptxk_renaming *renamings = calloc(count, sizeof *renamings);
    exit_status status = conclude(to, NULL, renamings ? PTXK_OK : PTXK_NO_MEMORY);
    for (size_t i = 0; renamings && status == EXIT_FINE && i < count; i++) {
        char *sign = strchr(call->operands[i], '=');
        if (sign)
            *sign = '\0';
        else
            status = complain(to, call->operands[i], "expected OLD=NEW");
        renamings[i] = (ptxk_renaming){call->operands[i], sign ? sign + 1 : NULL};
    }
    ptxk_module *module = NULL;
    ptxk_diagnostics *errors = NULL;
    if (status == EXIT_FINE && (status = load(call->operands[count], to, &module)) == EXIT_FINE)
        status = write_result(module, to, ptxk_rename(module, renamings, count, &errors), &errors);
    ptxk_module_free(module);
    free(renamings);
    return status;
}

exit_status merge_modules(const invocation *call, const ptxk_module *const *modules,
                          const channels *to) {
    ptxk_module *merged = NULL;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_merge(modules, call->operand_count, &merged, &errors);
    exit_status result = write_result(merged, to, status, &errors);
    ptxk_module_free(merged);
    return result;
}
