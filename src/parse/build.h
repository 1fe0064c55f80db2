/* Adds nodes while parsing. The nodes that have no parent yet form a stack through `next`, with
   the newest node on top. A new node adopts those that lie within its range. */
#ifndef PARSE_BUILD_H
#define PARSE_BUILD_H

#include "parse/parser.h"
#include "tree/fields.h"

static ALWAYS_INLINE node_id top_id(const parser *p) {
    return (node_id)p->nodes.count - 1;
}

static ALWAYS_INLINE node_record *top_node(const parser *p) {
    return &ARRAY_LAST(p->nodes);
}

__attribute__((noinline, cold, unused)) static void grow_nodes(parser *p) {
    if (!ARRAY_RESERVE(&p->module->allocator, p->nodes, 1))
        abandon(p, PTXK_NO_MEMORY);
}

/* There is always room for one more. */
static ALWAYS_INLINE void push_node(parser *p, node_record record) {
    p->nodes.items[p->nodes.count] = record;
    if (UNLIKELY(++p->nodes.count == p->nodes.capacity))
        grow_nodes(p);
}

static ALWAYS_INLINE text_range add_leaf(parser *p, ptxk_kind kind, text_range range) {
    push_node(p, (node_record){.range = range, .next = top_id(p), .kind = kind});
    return range;
}

/* Children are met last first. Each goes to the last field that is still open and takes its kind.
 */
static ALWAYS_INLINE unsigned choose_slot(ptxk_kind parent, unsigned child, unsigned *open_slots) {
    if (__builtin_constant_p(parent) && parent == PTXK_KIND_INSTRUCTION) /* the same, but faster */
        return child == PTXK_KIND_GUARD ? SLOT_INSTRUCTION_GUARD : SLOT_INSTRUCTION_OPERANDS;
    const node_shape *shape = &ptxk_shapes[parent];
    unsigned slot = 31 - (unsigned)__builtin_clz((shape->slots_for[child] & *open_slots) | 1);
    *open_slots = ((1U << slot) - 1) | (shape->list_slots & 1U << slot);
    return slot;
}

static ALWAYS_INLINE text_range add_node(parser *p, ptxk_kind kind, text_range range,
                                         unsigned tag) {
    node_record *nodes = p->nodes.items;
    node_id last = top_id(p);
    node_id below = last;
    node_id first = 0;
    for (unsigned open_slots = UINT8_MAX; nodes[below].range.end > range.start;) {
        node_record *child = &nodes[below];
        node_id older = child->next;
        child->slot = choose_slot(kind, child->kind, &open_slots);
        child->next = first;
        first = below;
        below = older;
    }
    if (first) {
        nodes[last].next = first;
        nodes[last].is_last = true;
        if (kind != PTXK_KIND_INSTRUCTION && ptxk_shapes[kind].needs_first_slot)
            nodes[first].slot = 0;
        if (range.end < nodes[last].range.end)
            range.end = nodes[last].range.end;
    }
    push_node(p, (node_record){.range = range, .next = below, .kind = kind, .tag = tag});
    return range;
}

/* The same, for a node whose one child is the newest node, and goes to its first field. */
static ALWAYS_INLINE text_range add_wrapper(parser *p, ptxk_kind kind, text_range range,
                                            unsigned tag) {
    node_record *child = top_node(p);
    node_id below = child->next;
    child->next = top_id(p);
    child->is_last = true;
    push_node(p, (node_record){.range = range, .next = below, .kind = kind, .tag = tag});
    return range;
}

/* Forgets the nodes that end after `offset`. */
static inline void drop_nodes(parser *p, uint32_t offset) {
    while (top_node(p)->range.end > offset)
        p->nodes.count = top_node(p)->next + 1;
}

#endif
