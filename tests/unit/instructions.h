/* Checks one instruction inside a module that declares a little of everything. */
#ifndef INSTRUCTIONS_H
#define INSTRUCTIONS_H

#include "support.h"

/* `platform` is a version and a target. */
static inline char *module_with(const char *platform, const char *instruction) {
    const char *target = strchr(platform, ' ');
    return format(".version %.*s .target%s %s\n"
                  ".global .align 16 .b8 g[64]; .shared .align 16 .b8 s[64]; .const .b32 c;\n"
                  ".global .texref texture; .global .surfref surface; %s .func f() { ret; }\n"
                  ".entry k(.param .u64 input) { .local .b32 l; .reg .v2 .b32 %%v;\n"
                  ".reg .pred %%p<4>; .reg .b8 %%c<4>; .reg .b16 %%h<4>; .reg .b32 %%r<4>;\n"
                  ".reg .u32 %%u<4>; .reg .f32 %%f<4>; .reg .b64 %%d<4>; .reg .f64 %%e<4>; end:\n"
                  "%s;\n}\n",
                  (int)(target - platform), platform, target,
                  strcmp(platform, "2.3") > 0 ? ".address_size 64" : "",
                  strstr(target, "independent") ? ".global .samplerref sampler;" : "", instruction);
}

/* The one error, as "code: text of its span: message; help", or "" if there is none. */
static inline char *error_in(const char *platform, const char *instruction) {
    const char *text = module_with(platform, instruction);
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_check(parse(text).module, &errors);
    char *result = format("%s", "");
    if (status != PTXK_OK) {
        const ptxk_diagnostic *error = ptxk_diagnostics_get(errors, 0);
        ck_assert_msg(ptxk_diagnostics_count(errors) == 1, "%s: several errors", instruction);
        result = format("%s: %.*s: %s; %s", ptxk_code_name(error->code),
                        (int)(error->span.end - error->span.start), text + error->span.start,
                        error->message, error->help ? error->help : "");
    }
    ptxk_diagnostics_free(errors);
    return result;
}

#endif
