/* ptxkit const */
#include <string.h>

#include "command.h"

static void write_bytes(ptxk_output out, ptxk_constant constant, const char *gap) {
    for (int bit = 0; bit < ptxk_type_bits(constant.type); bit += 8)
        say(out, "%s%02x", bit ? gap : "", bit < 64 ? (unsigned)(constant.bits >> bit & 0xff) : 0);
}

static void write_constant(ptxk_output out, ptxk_constant constant, bool as_json) {
    ptxk_spirv_immediate words[PTXK_SPIRV_CONSTANT_WORDS];
    size_t count = 0;
    ptxk_spirv_encode_constant(constant, words, &count); /* a predicate has none */
    say(out, as_json ? "{\"type\": \"%s\", \"bytes\": \"" : "type    %s\nbytes   ",
        ptxk_type_name(constant.type));
    write_bytes(out, constant, as_json ? "" : " ");
    say(out, as_json ? "\", \"spirv\": [" : "\n");
    for (size_t i = 0; i < count; i++) {
        const char *part = ptxk_spirv_part_name(words[i].part);
        if (as_json)
            say(out, "%s{\"part\": \"%s\", \"kind\": \"%s\", \"word\": %u}", i ? ", " : "", part,
                ptxk_spirv_kind_name(words[i].kind), words[i].word);
        else
            say(out, "SPIR-V  0x%08x %s\n", words[i].word, part);
    }
    say(out, "%s", as_json ? "]}\n" : "");
}

exit_status run_const(const invocation *call, const channels *to) {
    char name[32];
    snprintf(name, sizeof name, ".%s", call->operands[0] + (call->operands[0][0] == '.'));
    ptxk_type type = ptxk_type_from_name(name, strlen(name));
    if (!type)
        return complain(to, call->operands[0], "no such type; try one such as s32 or f64");

    const char *text = call->operands[1];
    ptxk_parse_options as_value = {.name = "<expression>", .syntax = PTXK_SYNTAX_INITIALIZER};
    ptxk_module *module = NULL;
    ptxk_status status = ptxk_parse(text, strlen(text), &as_value, &module);
    ptxk_diagnostics *errors = NULL;
    ptxk_constant constant;
    if (status == PTXK_INVALID)
        ptxk_diagnostics_write(ptxk_module_diagnostics(module), to->error_style, to->errors);
    if (status == PTXK_OK)
        status = ptxk_evaluate(ptxk_module_root(module), type, &constant, &errors);
    if (status == PTXK_OK)
        write_constant(to->out, constant, call->values[OPTION_JSON] != NULL);
    exit_status result = report(to, status, &errors);
    ptxk_module_free(module);
    return result;
}
