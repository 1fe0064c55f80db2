/* What the jobs that change a module share. */
#ifndef TRANSFORM_JOB_H
#define TRANSFORM_JOB_H

#include <ptxkit/transform.h>

#include "analyse/names.h"
#include "transform/batch.h"
#include "tree/walk.h"

typedef struct {
    ptxk_module *module;
    ptxk_names *names;
    bool *marks; /* by symbol, all false at first */
    ptxk_diagnostics errors;
    batch edits;
    node_id zeros[2]; /* the last `.b32 0` and `.b64 0` that were put in */
} job;

/* False if the job cannot be done; it must still be ended. */
bool ptxk_begin_job(job *self, ptxk_module *module);

/* Makes the edits, unless anything has failed. */
ptxk_status ptxk_end_job(job *self, ptxk_diagnostics **errors);

static inline bool *mark_of(const job *self, const symbol *of) {
    return &self->marks[of - self->names->symbols.items];
}

/* The child of the module's root that a node is in. */
static inline node_id item_around(const ptxk_module *module, node_id node) {
    for (node_id parent; node && (parent = ptxk_parent_of(module, node)) != module->root;)
        node = parent;
    return node;
}

/* Turns an address in a section into 0, since what it named is gone. */
void ptxk_clear_reference(job *self, ptxk_node reference);

#define JOB_PUSH(self, array, ...)                                                                 \
    (ARRAY_PUSH(&(self)->module->allocator, array, __VA_ARGS__) ||                                 \
     (fail_batch(&(self)->edits, PTXK_NO_MEMORY), false))

/* Takes a variable out of its declaration, or if that has no other, the declaration. */
void ptxk_remove_variables(job *self, node_id previous, ptxk_node declaration,
                           bool (*is_unwanted)(const job *self, node_id name));

/* rename.c: gives each use of a marked symbol the name that `new_name` has for it. */
void ptxk_rename_marked(job *self, ptxk_text (*new_name)(void *context, const symbol *renamed),
                        void *context);

/* retarget.c: reports what is invalid, or means something else, under another header. If
   `is_strict`, also what was invalid before. */
void ptxk_judge_header(ptxk_diagnostics *errors, ptxk_version version, ptxk_target target,
                       bool is_strict);

#endif
