/* The steps that all edits are made of. They need ptxk_begin_editing, and cannot fail. */
#ifndef TREE_RELINK_H
#define TREE_RELINK_H

#include "tree/module.h"

/* Makes `id`, which has no parent, the child of `parent` after `previous`; the first if that is 0.
 */
void ptxk_link(ptxk_module *module, node_id parent, node_id previous, unsigned slot, node_id id);

/* The node keeps its way on, for a walk that stands on it. */
void ptxk_unlink(ptxk_module *module, node_id id);

static inline node_id previous_sibling_of(const ptxk_module *module, node_id id) {
    node_id previous = module->links[id].previous;
    return record_of(module, previous)->is_last ? 0 : previous;
}

/* Clones a tree with a text of its own, which is `around` its root and may take in comments. */
ptxk_status ptxk_clone_with_text(ptxk_node node, text_range around, ptxk_module *module,
                                 node_id *copy);

#endif
