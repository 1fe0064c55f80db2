#include "analyse/header.h"

module_header ptxk_header_of(const ptxk_module *module) {
    module_header found = {.address_size = 32,
                           .first_item = ptxk_module_items(ptxk_module_root(module))};
    for (; found.first_item.id; found.first_item = ptxk_node_next(found.first_item)) {
        ptxk_node item = found.first_item;
        if (ptxk_node_kind(item) == PTXK_KIND_VERSION_DIRECTIVE) {
            found.version_directive = item;
            found.version = ptxk_version_directive_version(item);
        } else if (ptxk_node_kind(item) == PTXK_KIND_ADDRESS_SIZE) {
            found.address_size = (unsigned)ptxk_address_size_bits(item);
        } else if (ptxk_node_kind(item) != PTXK_KIND_TARGET_DIRECTIVE) {
            break;
        }
        PTXK_FOR_EACH (string, ptxk_target_directive_strings(item)) {
            ptxk_target target = ptxk_target_string_target(string);
            if (target && !ptxk_target_sm(target)) {
                found.options |= 1U << target % 32;
            } else {
                found.architecture = string;
                found.target = target;
            }
        }
    }
    return found;
}

ptxk_status ptxk_require_sound(ptxk_diagnostics *errors) {
    const ptxk_module *module = errors->module;
    if (kind_of(module, module->root) != PTXK_KIND_MODULE)
        return PTXK_BAD_ARGUMENT;
    ptxk_diagnostics_merge(errors, &module->diagnostics);
    return module->diagnostics.found.count ? PTXK_INVALID : PTXK_OK;
}
