/* The side tables: parents, which readers build on demand, and the links that edits need. */
#include "tree/module.h"

enum {
    SHORT_LIST = 16
};

/* Backwards, a parent comes before its children: the node after the last one. */
static void fill_parents(const ptxk_module *module, node_id *parents, node_id first) {
    for (node_id id = (node_id)module->nodes.count; id-- > first;) {
        const node_record *record = record_of(module, id);
        parents[id] = record->is_last ? id + 1 : record->next ? parents[record->next] : 0;
    }
}

static void fill_links(ptxk_module *module, node_id first) {
    memset(module->links + first, 0, (module->nodes.count - first) * sizeof *module->links);
    for (node_id id = first; id < module->nodes.count; id++) {
        const node_record *record = record_of(module, id);
        if (record->next)
            module->links[record->next].previous = id;
        if (record->is_last)
            module->links[id + 1].last_child = id;
    }
}

/* NULL when memory runs out. */
static const node_id *parents_of(ptxk_module *module) {
    node_id *known = atomic_load(&module->parents);
    if (known)
        return known;
    node_id *built = ptxk_allocate(&module->allocator, module->nodes.count, sizeof *built);
    if (!built)
        return NULL;
    fill_parents(module, built, 0);
    if (atomic_compare_exchange_strong(&module->parents, &known, built))
        return built;
    ptxk_release_memory(&module->allocator, built); /* another thread was first */
    return known;
}

node_id ptxk_parent_of(const ptxk_module *module, node_id id) {
    if (module->links)
        return module->links[id].previous ? module->parents[id] : 0;
    for (size_t steps = 0; id && !record_of(module, id)->is_last; steps++) {
        const node_id *parents = steps == SHORT_LIST ? parents_of((ptxk_module *)module) : NULL;
        if (parents)
            return parents[id];
        id = record_of(module, id)->next;
    }
    return id ? id + 1 : 0;
}

bool ptxk_reserve_side_tables(ptxk_module *module, size_t count) {
    if (!module->parents || count <= module->side_capacity)
        return true;
    count += count / 2;
    node_id *parents = ptxk_reallocate(&module->allocator, module->parents, count, sizeof *parents);
    if (!parents)
        return false;
    module->parents = parents;
    if (module->links) {
        node_links *links =
            ptxk_reallocate(&module->allocator, module->links, count, sizeof *links);
        if (!links)
            return false;
        module->links = links;
    }
    module->side_capacity = count;
    return true;
}

void ptxk_index_nodes(ptxk_module *module, node_id first) {
    if (module->parents)
        fill_parents(module, module->parents, first);
    if (module->links)
        fill_links(module, first);
}

bool ptxk_begin_editing(ptxk_module *module) {
    if (module->links)
        return true;
    if (!parents_of(module))
        return false;
    module->side_capacity = module->nodes.count;
    module->links = ptxk_allocate(&module->allocator, module->nodes.count, sizeof *module->links);
    if (module->links)
        fill_links(module, 0);
    return module->links != NULL;
}
