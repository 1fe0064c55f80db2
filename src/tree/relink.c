#include "tree/relink.h"

static void mark_edited(ptxk_module *module, node_id id) {
    for (; id && !record_of(module, id)->is_edited; id = ptxk_parent_of(module, id))
        module->nodes.items[id].is_edited = true;
}

void ptxk_link(ptxk_module *module, node_id parent, node_id previous, unsigned slot, node_id id) {
    node_record *nodes = module->nodes.items;
    node_links *links = module->links;
    node_id last = links[parent].last_child;
    node_id before = previous ? previous : last ? last : id; /* in the ring */
    nodes[id].next = id;
    nodes[id].next = nodes[before].next;
    nodes[before].next = id;
    links[nodes[id].next].previous = id;
    links[id].previous = before;
    nodes[id].slot = slot;
    nodes[id].is_last = previous == last;
    if (previous == last) {
        nodes[last].is_last = false;
        links[parent].last_child = id;
    }
    module->parents[id] = parent;
    mark_edited(module, parent);
}

void ptxk_unlink(ptxk_module *module, node_id id) {
    node_record *nodes = module->nodes.items;
    node_links *links = module->links;
    node_id before = links[id].previous;
    nodes[before].next = nodes[id].next;
    links[nodes[id].next].previous = before;
    if (nodes[id].is_last) {
        nodes[before].is_last = true;
        links[module->parents[id]].last_child = before == id ? 0 : before;
    }
    links[id].previous = 0;
    mark_edited(module, module->parents[id]);
}
