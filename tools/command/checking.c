/* ptxkit check, requires and explain */
#include <string.h>

#include "command.h"

exit_status check_module(const invocation *call, ptxk_module *module, const channels *to) {
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_check(module, &errors);
    if (!call->values[OPTION_JSON] || (status != PTXK_OK && status != PTXK_INVALID))
        return report(to, status, &errors);
    const char *name = ptxk_source_name(module, 0);
    say(to->out, "{\"file\": ");
    ptxk_write_json_string((ptxk_text){name, strlen(name)}, to->out);
    say(to->out, ", \"valid\": %s, \"diagnostics\": ", errors ? "false" : "true");
    ptxk_diagnostics_write_json(errors, to->out);
    say(to->out, "}\n");
    ptxk_diagnostics_free(errors);
    return status == PTXK_OK ? EXIT_FINE : EXIT_FINDINGS;
}

exit_status show_requirements(const invocation *call, ptxk_module *module, const channels *to) {
    ptxk_diagnostics *errors = NULL;
    ptxk_requirements needed;
    ptxk_status status = ptxk_requires(module, &needed, &errors);
    if (status != PTXK_OK)
        return report(to, status, &errors);
    const char *version = ptxk_version_name(needed.version);
    const char *target = ptxk_target_name(needed.target);
    if (call->values[OPTION_JSON]) {
        say(to->out, "{\"version\": \"%s\", \"target\": \"%s\", \"reasons\": ", version, target);
        ptxk_diagnostics_write_json(needed.reasons, to->out);
        say(to->out, "}\n");
    } else {
        say(to->out, "version %s\ntarget  %s\n\n", version, target);
        ptxk_diagnostics_write_notes(needed.reasons, to->out);
    }
    ptxk_diagnostics_free(needed.reasons);
    return EXIT_FINE;
}

exit_status run_explain(const invocation *call, const channels *to) {
    const char *name = call->operands[0];
    ptxk_status status = ptxk_explain((ptxk_text){name, strlen(name)}, to->out);
    if (status != PTXK_INVALID)
        return conclude(to, NULL, status);
    complain(
        to, name,
        "not an opcode, target, special register or error code; `ptxkit explain isa` lists them");
    return EXIT_INVALID;
}
