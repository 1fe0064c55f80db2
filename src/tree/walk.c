#include "tree/walk.h"

ptxk_walk ptxk_walk_begin(ptxk_node root) {
    return walk_begin(root);
}

bool ptxk_walk_next(ptxk_walk *walk) {
    return walk_next(walk);
}

void ptxk_walk_skip(ptxk_walk *walk) {
    walk->is_entering = false;
}
