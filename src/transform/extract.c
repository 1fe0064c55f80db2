/* Marks the symbols that some kernels reach, and removes the items that declare the others. */
#include "analyse/header.h"
#include "transform/job.h"

typedef struct {
    job job;
    ARRAY(node_id) pending; /* what is kept, and has yet to be gone through */
    node_id *alias_of;      /* by symbol */
    number_set files;       /* those that a kept `.loc` names */
    bool keeps_all_strings, has_dwarf;
} extractor;

static bool is_unreached(const job *self, node_id name) {
    return !*mark_of(self, definition_of(self->names, symbol_at(self->names, name)));
}

static void reach(extractor *self, const symbol *any) {
    const ptxk_names *names = self->job.names;
    const symbol *reached = definition_of(names, any);
    if (*mark_of(&self->job, reached))
        return;
    *mark_of(&self->job, reached) = true;
    node_id alias = self->alias_of[reached - names->symbols.items];
    if (!reached->depth &&
        (reached->is.kind == SYMBOL_FUNCTION || reached->is.kind == SYMBOL_VARIABLE))
        JOB_PUSH(&self->job, self->pending, alias ? alias : reached->node);
}

static void note_file(extractor *self, uint64_t index) {
    if (!ptxk_number_set_add(&self->files, &self->job.module->allocator, index))
        fail_batch(&self->job.edits, PTXK_NO_MEMORY);
}

static void go_through(extractor *self, node_id kept) {
    const ptxk_module *module = self->job.module;
    for (ptxk_walk walk = walk_begin(handle_of(module, kept)); walk_next(&walk);) {
        ptxk_kind kind = walk.is_entering ? kind_of(module, walk.node.id) : PTXK_KIND_UNKNOWN;
        if (kind == PTXK_KIND_NAME || kind == PTXK_KIND_TARGET_RANGE) {
            FOR_EACH_TARGET (each, self->job.names, walk.node.id)
                reach(self, each.symbol);
        } else if (kind == PTXK_KIND_LOC && !self->has_dwarf) {
            note_file(self, ptxk_loc_file(walk.node));
        }
        self->keeps_all_strings |=
            kind == PTXK_KIND_SECTION_NAME ||
            (kind == PTXK_KIND_INLINING && ptxk_inlining_offset(walk.node).id);
    }
}

static bool is_string_section(ptxk_node item) {
    return ptxk_text_is(ptxk_node_text(ptxk_section_name(item)), ".debug_str");
}

static void survey_items(extractor *self) {
    const ptxk_names *names = self->job.names;
    PTXK_FOR_EACH (item, ptxk_module_items(ptxk_module_root(names->module))) {
        ptxk_kind kind = ptxk_node_kind(item);
        if (kind == PTXK_KIND_ALIAS)
            self->alias_of[definition_of(names, symbol_at(names, ptxk_alias_name(item).id)) -
                           names->symbols.items] = item.id;
        self->has_dwarf |= kind == PTXK_KIND_DWARF || kind == PTXK_KIND_SOURCE_SECTION ||
                           (ptxk_section_items(item).id && !is_string_section(item));
    }
}

static bool is_gone(const extractor *self, node_id name) {
    const symbol *named = symbol_at(self->job.names, name);
    return is_defined(named) && named->is.kind != SYMBOL_SECTION_LABEL &&
           is_unreached(&self->job, name);
}

static void clear_if_gone(extractor *self, ptxk_node line) {
    if (kind_of(line.module, line.id) != PTXK_KIND_REFERENCE)
        return;
    FOR_EACH_CHILD (name, line.module, line.id) {
        if (is_gone(self, name)) {
            ptxk_clear_reference(&self->job, line);
            return;
        }
    }
}

/* Each string goes with its label, and the section with its last string. */
static void prune_strings(extractor *self, node_id previous, ptxk_node section) {
    bool is_kept = ptxk_node_kind(ptxk_section_items(section)) != PTXK_KIND_LABEL;
    bool keeps_any = false;
    PTXK_FOR_EACH (line, ptxk_section_items(section)) {
        if (ptxk_node_kind(line) == PTXK_KIND_LABEL)
            is_kept = !is_unreached(&self->job, ptxk_label_name(line).id);
        if (!is_kept)
            ptxk_batch_remove(&self->job.edits, line.id);
        keeps_any |= is_kept;
    }
    if (!keeps_any)
        ptxk_batch_remove_with_comments(&self->job.edits, previous, section.id);
}

static void prune_item(extractor *self, node_id previous, ptxk_node item) {
    ptxk_kind kind = ptxk_node_kind(item);
    bool is_unwanted =
        kind == PTXK_KIND_FUNCTION ? is_unreached(&self->job, ptxk_function_name(item).id)
        : kind == PTXK_KIND_ALIAS  ? is_unreached(&self->job, ptxk_alias_name(item).id)
                                   : kind == PTXK_KIND_FILE && !self->has_dwarf &&
                                        !number_set_has(&self->files, ptxk_file_index(item));
    if (is_unwanted)
        ptxk_batch_remove_with_comments(&self->job.edits, previous, item.id);
    else if (kind == PTXK_KIND_DECLARATION)
        ptxk_remove_variables(&self->job, previous, item, is_unreached);
    else if (is_string_section(item) && !self->has_dwarf && !self->keeps_all_strings)
        prune_strings(self, previous, item);
    else if (kind == PTXK_KIND_SECTION || kind == PTXK_KIND_DWARF)
        FOR_EACH_CHILD (line, item.module, item.id)
            clear_if_gone(self, handle_of(item.module, line));
}

static void extract(extractor *self, const char *const *kernels, size_t count) {
    const ptxk_module *module = self->job.module;
    survey_items(self);
    self->keeps_all_strings = has_option(ptxk_header_of(module), PTXK_TARGET_DEBUG);
    for (size_t i = 0; i < count; i++) {
        const symbol *found = ptxk_find_global(self->job.names, text_of(kernels[i]));
        if (found && found->is.kind == SYMBOL_FUNCTION)
            reach(self, found);
        else
            ptxk_report(&self->job.errors, PTXK_CODE_NOT_FOUND, (ptxk_span){0},
                        "the module has no kernel `%s`", EXCERPT(text_of(kernels[i])));
    }
    while (self->pending.count)
        go_through(self, self->pending.items[--self->pending.count]);
    node_id previous = 0;
    FOR_EACH_CHILD (item, module, module->root) {
        prune_item(self, previous, handle_of(module, item));
        previous = item;
    }
}

ptxk_status ptxk_extract(ptxk_module *module, const char *const *kernels, size_t count,
                         ptxk_diagnostics **errors) {
    extractor self = {0};
    if (ptxk_begin_job(&self.job, module)) {
        self.alias_of = ptxk_allocate_zeroed(&module->allocator, self.job.names->symbols.count,
                                             sizeof(node_id));
        if (self.alias_of)
            extract(&self, kernels, count);
        else
            fail_batch(&self.job.edits, PTXK_NO_MEMORY);
    }
    ptxk_release_memory(&module->allocator, self.alias_of);
    ptxk_release_memory(&module->allocator, self.pending.items);
    ptxk_release_memory(&module->allocator, self.files.slots);
    return ptxk_end_job(&self.job, errors);
}
