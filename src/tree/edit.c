#include <ptxkit/edit.h>

#include "tree/fields.h"

static void mark_edited(ptxk_module *module, node_id id) {
    for (; id && !record_of(module, id)->is_edited; id = module->parents[id])
        module->nodes.items[id].is_edited = true;
}

/* Puts `id` into the ring after `previous`; as the last child if `is_last`. */
static void link_after(ptxk_module *module, node_id previous, node_id id, bool is_last) {
    node_record *nodes = module->nodes.items;
    node_id parent = module->parents[previous];
    nodes[id].next = nodes[previous].next;
    nodes[previous].next = id;
    module->links[nodes[id].next].previous = id;
    module->links[id].previous = previous;
    module->parents[id] = parent;
    if (is_last) {
        nodes[previous].is_last = false;
        nodes[id].is_last = true;
        module->links[parent].last_child = id;
    }
    mark_edited(module, parent);
}

static ptxk_status insert(ptxk_node anchor, bool after, ptxk_node node, ptxk_node *added) {
    ptxk_module *module = anchor.module;
    const ptxk_field *field = ptxk_node_field(anchor);
    if (!field || !field_is_list(field) || !ptxk_field_accepts(field, ptxk_node_kind(node)))
        return PTXK_BAD_ARGUMENT;
    if (!ptxk_begin_editing(module))
        return PTXK_NO_MEMORY;
    ptxk_node copy;
    ptxk_status status = ptxk_node_clone(node, module, &copy);
    if (status != PTXK_OK)
        return status;
    module->nodes.items[copy.id].slot = (unsigned)field->place;
    link_after(module, after ? anchor.id : module->links[anchor.id].previous, copy.id,
               after && record_of(module, anchor.id)->is_last);
    if (added)
        *added = copy;
    return PTXK_OK;
}

ptxk_status ptxk_insert_before(ptxk_node anchor, ptxk_node node, ptxk_node *added) {
    return insert(anchor, false, node, added);
}

ptxk_status ptxk_insert_after(ptxk_node anchor, ptxk_node node, ptxk_node *added) {
    return insert(anchor, true, node, added);
}
