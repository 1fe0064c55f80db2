#include "transform/job.h"

#include "analyse/header.h"
#include "analyse/variable.h"

bool ptxk_begin_job(job *self, ptxk_module *module) {
    *self = (job){module, .errors.module = module, .edits.module = module};
    self->edits.status = ptxk_require_sound(&self->errors);
    if (self->edits.status == PTXK_OK)
        self->edits.status = ptxk_resolve(module, &self->names);
    if (self->edits.status == PTXK_OK &&
        (self->marks = ptxk_allocate_zeroed(&module->allocator, self->names->symbols.count, 1)) ==
            NULL)
        self->edits.status = PTXK_NO_MEMORY;
    return self->edits.status == PTXK_OK;
}

ptxk_status ptxk_end_job(job *self, ptxk_diagnostics **errors) {
    ptxk_release_memory(&self->module->allocator, self->marks);
    ptxk_names_free(self->names);
    bool has_failed = self->edits.status != PTXK_OK && self->edits.status != PTXK_INVALID;
    if (errors)
        *errors = NULL;
    ptxk_status status = ptxk_diagnostics_conclude(&self->errors, has_failed ? NULL : errors);
    if (!has_failed && status != PTXK_OK)
        self->edits.status = status;
    return ptxk_commit(&self->edits);
}

void ptxk_remove_variables(job *self, node_id previous, ptxk_node declaration,
                           bool (*is_unwanted)(const job *self, node_id name)) {
    bool keeps_any = false;
    PTXK_FOR_EACH (variable, ptxk_declaration_variables(declaration))
        keeps_any |= !is_unwanted(self, ptxk_variable_name(variable).id);
    if (!keeps_any)
        ptxk_batch_remove_with_comments(&self->edits, previous, declaration.id);
    PTXK_FOR_EACH (variable, ptxk_declaration_variables(declaration))
        if (keeps_any && is_unwanted(self, ptxk_variable_name(variable).id))
            ptxk_batch_remove(&self->edits, variable.id);
}

void ptxk_clear_reference(job *self, ptxk_node reference) {
    ptxk_text width = ptxk_reference_width(reference);
    node_id *zero = &self->zeros[ptxk_data_bits(width) == 64];
    if (*zero && text_starts_with(node_text(self->module, *zero), width)) {
        ptxk_batch_replace_by_twin(&self->edits, reference.id, *zero);
        return;
    }
    ptxk_batch_format(&self->edits, PUT_INSTEAD, reference.id, "%.*s 0", PTXK_TEXT_ARGS(width));
    *zero = self->edits.status == PTXK_OK ? ARRAY_LAST(self->edits.steps).node : 0;
}
