/* Goes through a tree field by field, in the order of the text, without recursion. It is inlined
   with a constant visitor, so that the calls are direct. */
#ifndef TREE_VISIT_H
#define TREE_VISIT_H

#include "tree/fields.h"

typedef struct {
    bool (*open)(void *context, ptxk_node node); /* false if that is all for this node */
    void (*value)(void *context, ptxk_node node, const ptxk_field *field);
    void (*start_child)(void *context, const ptxk_field *field, bool is_first);
    void (*end_children)(void *context, const ptxk_field *field, bool has_any);
    void (*close)(void *context, ptxk_node node);
} field_visitor;

typedef struct {
    node_id id;
    node_id child; /* the next one to visit */
    const ptxk_field *field;
    unsigned fields_left;
    bool is_in_field; /* whether a child in `field` has been visited */
} visit_frame;

static inline visit_frame frame_for(const ptxk_module *module, node_id id) {
    const node_shape *shape = &ptxk_shapes[kind_of(module, id)];
    return (visit_frame){id, first_child_of(module, id), shape->fields, shape->field_count, false};
}

/* Stops once `*status` is a failure, and sets it when memory runs out. */
static ALWAYS_INLINE void visit_fields(ptxk_node root, const field_visitor *visitor, void *context,
                                       ptxk_status *status) {
    const ptxk_module *module = root.module;
    ARRAY(visit_frame) outer = {0};
    visit_frame at = frame_for(module, root.id);
    for (bool is_open = visitor->open(context, root); is_open;) {
        if (!at.fields_left) {
            visitor->close(context, handle_of(module, at.id));
            is_open = outer.count && *status == PTXK_OK;
            if (is_open)
                at = outer.items[--outer.count];
            continue;
        }
        node_id child = at.child;
        if (at.field->storage != IN_CHILDREN) {
            visitor->value(context, handle_of(module, at.id), at.field);
        } else if (!child || record_of(module, child)->slot != at.field->place) {
            visitor->end_children(context, at.field, at.is_in_field);
        } else {
            visitor->start_child(context, at.field, !at.is_in_field);
            at.is_in_field = true;
            at.child = next_sibling_of(module, child);
            if (!visitor->open(context, handle_of(module, child)))
                continue;
            is_open = ARRAY_PUSH(&module->allocator, outer, at);
            if (!is_open && *status == PTXK_OK)
                *status = PTXK_NO_MEMORY;
            at = frame_for(module, child);
            continue;
        }
        at.field++;
        at.fields_left--;
        at.is_in_field = false;
    }
    ptxk_release_memory(&module->allocator, outer.items);
}

#endif
