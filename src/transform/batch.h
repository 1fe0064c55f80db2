/* Edits that are prepared one by one, and then made all at once or not at all. After a failure
   further steps are ignored, so callers check once, at the end. */
#ifndef TRANSFORM_BATCH_H
#define TRANSFORM_BATCH_H

#include <ptxkit/edit.h>

#include "tree/fields.h"

typedef enum {
    PUT_BEFORE,
    PUT_AFTER,
    PUT_INSTEAD,
    PUT_AT_END,
    TAKE_OUT
} edit_verb;

typedef struct {
    uint8_t verb, slot;
    node_id anchor; /* for PUT_AT_END, the parent */
    node_id node;
} edit_step;

/* Start with `{module}`. */
typedef struct {
    ptxk_module *module;
    ptxk_status status;
    bool declares_only_fresh_names;
    ARRAY(edit_step) steps;
    ARRAY(text_range) cuts;    /* text beside nodes that goes too */
    ptxk_diagnostics **errors; /* for text that does not parse; may be NULL */
} batch;

static inline void fail_batch(batch *self, ptxk_status status) {
    self->status = self->status == PTXK_OK ? status : self->status;
}

void ptxk_batch_node(batch *self, edit_verb verb, node_id anchor, ptxk_node node);
void ptxk_batch_text(batch *self, edit_verb verb, node_id anchor, ptxk_text text);
void ptxk_batch_format(batch *self, edit_verb verb, node_id anchor, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Saves parsing the same text again: `leaf` is a node without children that this batch puts in. */
void ptxk_batch_replace_by_twin(batch *self, node_id anchor, node_id leaf);

void ptxk_batch_remove(batch *self, node_id node);

/* Also takes out the comments between `previous`, which may be 0, and the node. */
void ptxk_batch_remove_with_comments(batch *self, node_id previous, node_id node);

/* Makes the edits, which the caller knows that the grammar allows, and frees the batch. */
ptxk_status ptxk_commit(batch *self);

/* The same for the steps of one edit, which is refused if the grammar does not allow it. */
ptxk_status ptxk_commit_checked(batch *self, ptxk_node *added);

/* validity.c: PTXK_BAD_ARGUMENT unless the grammar allows the children of `parent`, of which
   `added` new ones follow `previous`. */
ptxk_status ptxk_verify(const ptxk_module *module, node_id parent, node_id previous, size_t added);

#endif
