#include "transform/job.h"

static bool is_only_for_debugging(const job *self, node_id label) {
    const symbol *declared = symbol_at(self->names, first_child_of(self->module, label));
    return declared->is_used_in_debug && !declared->is_used;
}

static void remove_option(job *self, ptxk_node directive) {
    bool keeps_any = false;
    PTXK_FOR_EACH (string, ptxk_target_directive_strings(directive))
        keeps_any |= ptxk_target_string_target(string) != PTXK_TARGET_DEBUG;
    PTXK_FOR_EACH (string, ptxk_target_directive_strings(directive))
        if (keeps_any && ptxk_target_string_target(string) == PTXK_TARGET_DEBUG)
            ptxk_batch_remove(&self->edits, string.id);
    bool is_the_only_one =
        ptxk_node_kind(ptxk_node_next(directive)) != PTXK_KIND_TARGET_DIRECTIVE &&
        ptxk_node_next(ptxk_module_items(ptxk_module_root(self->module))).id == directive.id;
    if (!keeps_any && !is_the_only_one)
        ptxk_batch_remove(&self->edits, directive.id);
}

static void remove_all(job *self) {
    const ptxk_module *module = self->module;
    for (ptxk_walk walk = walk_begin(ptxk_module_root(module)); walk_next(&walk);) {
        node_id id = walk.node.id;
        ptxk_kind kind = kind_of(module, id);
        if (!walk.is_entering)
            continue;
        if (ptxk_kind_is_debug(kind) ||
            (kind == PTXK_KIND_LABEL && is_only_for_debugging(self, id)))
            ptxk_batch_remove(&self->edits, id);
        else if (kind == PTXK_KIND_TARGET_DIRECTIVE)
            remove_option(self, walk.node);
        walk.is_entering =
            kind == PTXK_KIND_MODULE || kind == PTXK_KIND_FUNCTION || kind == PTXK_KIND_BLOCK;
    }
}

ptxk_status ptxk_strip(ptxk_module *module, ptxk_diagnostics **errors) {
    job self;
    if (ptxk_begin_job(&self, module))
        remove_all(&self);
    return ptxk_end_job(&self, errors);
}
