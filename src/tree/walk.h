/* The step of a walk, inlined for the library's own loops. */
#ifndef TREE_WALK_H
#define TREE_WALK_H

#include "tree/module.h"

static inline ptxk_walk walk_begin(ptxk_node root) {
    return (ptxk_walk){.node = {root.module, 0}, .root = root.id};
}

static ALWAYS_INLINE bool walk_next(ptxk_walk *walk) {
    const ptxk_module *module = walk->node.module;
    node_id id = walk->node.id;
    if (UNLIKELY(!id)) {
        walk->node.id = walk->root;
        walk->is_entering = true;
        return walk->root != 0;
    }
    if (walk->is_entering) {
        node_id child = first_child_of(module, id);
        walk->is_entering = child != 0;
        walk->node.id = child ? child : id;
        walk->depth += child != 0;
    } else if (id == walk->root) {
        return false;
    } else {
        node_id next = successor_of(module, id);
        walk->is_entering = next != 0;
        walk->node.id = next ? next : module->links ? module->parents[id] : id + 1;
        walk->depth -= !next;
    }
    return true;
}

/* Most of a body is runs of these, which are faster to take in a loop than step by step. */
static inline bool is_code(ptxk_kind kind) {
    return kind == PTXK_KIND_INSTRUCTION || kind == PTXK_KIND_LABEL || kind == PTXK_KIND_LOC;
}

static inline bool code_goes_on(const ptxk_module *module, node_id id) {
    return is_code(kind_of(module, next_sibling_of(module, id)));
}

#endif
