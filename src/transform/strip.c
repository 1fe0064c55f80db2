#include "transform/job.h"

/* Marks the labels that debug information names. False if it names none. */
static bool mark_debug_labels(job *self) {
    bool has_any = false;
    FOR_EACH_CHILD (item, self->module, self->module->root) {
        ptxk_node root =
            handle_of(self->module, ptxk_kind_is_debug(kind_of(self->module, item)) ? item : 0);
        for (ptxk_walk walk = walk_begin(root); walk_next(&walk);)
            if (symbol_at(self->names, walk.node.id)->is.kind == SYMBOL_LABEL)
                has_any = self->marks[self->names->symbol_of[walk.node.id]] = true;
    }
    return has_any;
}

static void unmark_used_labels(job *self) {
    const ptxk_module *module = self->module;
    for (ptxk_walk walk = walk_begin(ptxk_module_root(module)); walk_next(&walk);) {
        ptxk_kind kind = kind_of(module, walk.node.id);
        if (kind == PTXK_KIND_LABEL || ptxk_kind_is_debug(kind))
            walk.is_entering = false;
        else if (kind == PTXK_KIND_NAME || kind == PTXK_KIND_TARGET_RANGE)
            FOR_EACH_TARGET (each, self->names, walk.node.id)
                *mark_of(self, each.symbol) = false;
    }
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
    if (mark_debug_labels(self))
        unmark_used_labels(self);
    for (ptxk_walk walk = walk_begin(ptxk_module_root(module)); walk_next(&walk);) {
        node_id id = walk.node.id;
        ptxk_kind kind = kind_of(module, id);
        if (!walk.is_entering)
            continue;
        if (ptxk_kind_is_debug(kind) ||
            (kind == PTXK_KIND_LABEL &&
             self->marks[self->names->symbol_of[first_child_of(module, id)]]))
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
