/* Adds nodes while parsing. The nodes that have no parent yet form a stack through `next`, with
   the newest node on top. A new node adopts those that lie within its range. */
#ifndef PARSE_BUILD_H
#define PARSE_BUILD_H

#include "parse/parser.h"
#include "tree/fields.h"

static ALWAYS_INLINE node_id top_id(const parser *p) {
    return (node_id)p->module->nodes.count - 1;
}

static ALWAYS_INLINE node_record *top_node(const parser *p) {
    return &ARRAY_LAST(p->module->nodes);
}

static ALWAYS_INLINE void push_node(parser *p, node_record record) {
    if (UNLIKELY(!ARRAY_PUSH(&p->module->allocator, p->module->nodes, record)))
        abandon(p, PTXK_NO_MEMORY);
}

static ALWAYS_INLINE text_range add_leaf(parser *p, ptxk_kind kind, text_range range) {
    push_node(p, (node_record){.range = range, .next = top_id(p), .kind = kind});
    return range;
}

/* Children are met last first. Each goes to the last field that is still open and takes its kind. */
static ALWAYS_INLINE text_range add_node(parser *p, ptxk_kind kind, text_range range,
                                         unsigned tag) {
    const node_shape *shape = &ptxk_shapes[kind];
    node_record *nodes = p->module->nodes.items;
    node_id last = top_id(p);
    node_id below = last;
    node_id first = 0;
    for (unsigned open_slots = UINT8_MAX; nodes[below].range.end > range.start;) {
        node_record *child = &nodes[below];
        unsigned slot = 31 - (unsigned)__builtin_clz((shape->slots_for[child->kind] & open_slots) | 1);
        open_slots = ((1U << slot) - 1) | (shape->list_slots & 1U << slot);
        node_id older = child->next;
        child->slot = slot;
        child->next = first;
        first = below;
        below = older;
    }
    if (first) {
        nodes[last].next = first;
        nodes[last].is_last = true;
        if (shape->needs_first_slot)
            nodes[first].slot = 0;
        if (range.end < nodes[last].range.end)
            range.end = nodes[last].range.end;
    }
    push_node(p, (node_record){.range = range, .next = below, .kind = kind, .tag = tag});
    return range;
}

/* Forgets the nodes that end after `offset`. */
static inline void drop_nodes(parser *p, uint32_t offset) {
    while (top_node(p)->range.end > offset)
        p->module->nodes.count = top_node(p)->next + 1;
}

#endif
