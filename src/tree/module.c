#include "tree/module.h"

ptxk_module *ptxk_module_new(const ptxk_allocator *allocator) {
    ptxk_module *module = ptxk_allocate_zeroed(allocator, 1, sizeof *module);
    if (module) {
        module->allocator = *allocator;
        module->diagnostics.module = module;
    }
    return module;
}

void ptxk_module_free(ptxk_module *module) {
    if (!module)
        return;
    ptxk_allocator allocator = module->allocator;
    ptxk_diagnostics_clear(&module->diagnostics);
    ptxk_mnemonics_free(&module->mnemonics, &allocator);
    FOR_EACH_ITEM (each, module->sources) {
        ptxk_release_memory(&allocator, each->text);
        ptxk_release_memory(&allocator, each->milestones);
    }
    ptxk_release_memory(&allocator, module->sources.items);
    ptxk_release_memory(&allocator, module->nodes.items);
    ptxk_release_memory(&allocator, module->parents);
    ptxk_release_memory(&allocator, module->links);
    ptxk_release_memory(&allocator, module->spans.items);
    ptxk_release_memory(&allocator, module->cuts.items);
    ptxk_release_memory(&allocator, module->fresh.taken.slots);
    ptxk_release_memory(&allocator, module);
}

ptxk_node ptxk_module_root(const ptxk_module *module) {
    return handle_of(module, module->root);
}

ptxk_text ptxk_module_text(const ptxk_module *module) {
    return (ptxk_text){module->sources.items->text, module->sources.items->length};
}

const ptxk_diagnostics *ptxk_module_diagnostics(const ptxk_module *module) {
    return &module->diagnostics;
}
