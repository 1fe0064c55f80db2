/* Each job gives text that parses, and keeps a valid module valid. Formatting is idempotent. */
#include "support.h"

static void require_formats(const ptxk_module *module) {
    ptxk_buffer once = {0};
    ptxk_buffer twice = {0};
    REQUIRE(!ptxk_format(module, ptxk_to_buffer(&once)));
    ptxk_module *again = parse_as(PTXK_SYNTAX_MODULE, once.data, once.length);
    REQUIRE(!ptxk_format(again, ptxk_to_buffer(&twice)) && strcmp(once.data, twice.data) == 0);
    bool differs = true;
    REQUIRE(!ptxk_diff(module, again, PTXK_STYLE_PLAIN, TERMINAL, &differs) && !differs);
    ptxk_module_free(again);
    ptxk_buffer_free(&twice);
    require_parses_to(&once, PTXK_SYNTAX_MODULE, ptxk_module_root(module));
}

static ptxk_status run_job(ptxk_module **module, int job, const char *name) {
    if (job == 0)
        return ptxk_strip(*module, NULL);
    if (job == 1)
        return ptxk_extract(*module, &name, 1, NULL);
    if (job == 2)
        return ptxk_rename(*module, &(ptxk_renaming){name, "r1"}, 1, NULL);
    if (job == 3)
        return ptxk_retarget(*module, PTXK_VERSION_8_0, PTXK_TARGET_SM_80, NULL);
    ptxk_module *merged = NULL;
    ptxk_status status = ptxk_merge((const ptxk_module *[]){*module, *module}, 2, &merged, NULL);
    REQUIRE(!merged == (status != PTXK_OK));
    if (merged) {
        ptxk_module_free(*module);
        *module = merged;
    }
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ptxk_module *original = parse_as(PTXK_SYNTAX_MODULE, data, size);
    bool is_valid = !ptxk_check(original, NULL);
    char name[64] = "";
    PTXK_FOR_EACH (item, ptxk_module_items(ptxk_module_root(original)))
        if (ptxk_function_name(item).id)
            snprintf(name, sizeof name, "%.*s",
                     PTXK_TEXT_ARGS(ptxk_node_text(ptxk_function_name(item))));
    for (int job = 0; job < 5 && is_sound(original); job++) {
        ptxk_module *module = parse_as(PTXK_SYNTAX_MODULE, data, size);
        ptxk_status status = run_job(&module, job, name);
        REQUIRE(status == PTXK_OK || status == PTXK_INVALID);
        bool differs = false;
        REQUIRE(!ptxk_diff(original, module, PTXK_STYLE_PLAIN, TERMINAL, &differs));
        REQUIRE(status == PTXK_OK || !differs);
        require_writes_as_it_prints(module);
        REQUIRE(!is_valid || !ptxk_check(module, NULL));
        ptxk_module_free(module);
    }
    if (is_sound(original))
        require_formats(original);
    ptxk_module_free(original);
    return 0;
}
