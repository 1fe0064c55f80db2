/* The first byte picks a syntax, and the rest is a fragment of it. */
#include "support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ptxk_syntax syntax = size ? data[0] % 32 : 0;
    if (!ptxk_syntax_name(syntax))
        return 0;
    ptxk_module *module = parse_as(syntax, data + 1, size - 1);
    require_round_trips(module, syntax);
    ptxk_constant constant;
    for (ptxk_type type = 1; type <= PTXK_TYPE_F16X2; type++)
        if (ptxk_evaluate(ptxk_module_root(module), type, &constant, NULL) == PTXK_OK)
            REQUIRE(ptxk_type_bits(type) >= 64 || constant.bits >> ptxk_type_bits(type) == 0);
    ptxk_module_free(module);
    return 0;
}
