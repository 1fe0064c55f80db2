/* Moving through the tree, and spans. */
#include "tree/module.h"

ptxk_kind ptxk_node_kind(ptxk_node node) {
    return node.id ? kind_of(node.module, node.id) : PTXK_KIND_UNKNOWN;
}

bool ptxk_node_same(ptxk_node a, ptxk_node b) {
    return a.id == b.id && (!a.id || a.module == b.module);
}

ptxk_node ptxk_node_parent(ptxk_node node) {
    return node.id ? handle_of(node.module, ptxk_parent_of(node.module, node.id)) : node;
}

ptxk_node ptxk_node_first_child(ptxk_node node) {
    return node.id ? handle_of(node.module, first_child_of(node.module, node.id)) : node;
}

ptxk_node ptxk_node_last_child(ptxk_node node) {
    return node.id ? handle_of(node.module, last_child_of(node.module, node.id)) : node;
}

ptxk_node ptxk_node_next_sibling(ptxk_node node) {
    return node.id ? handle_of(node.module, successor_of(node.module, node.id)) : node;
}

ptxk_node ptxk_node_next(ptxk_node node) {
    ptxk_node next = ptxk_node_next_sibling(node);
    if (next.id && record_of(node.module, next.id)->slot != record_of(node.module, node.id)->slot)
        next.id = 0;
    return next;
}

ptxk_text ptxk_node_text(ptxk_node node) {
    return node.id ? node_text(node.module, node.id) : text_of("");
}

ptxk_span ptxk_node_span(ptxk_node node) {
    if (!node.id)
        return (ptxk_span){0, 0, 0};
    const ptxk_module *module = node.module;
    if (node.id < module->spans.count && module->spans.items[node.id].is_set)
        return module->spans.items[node.id].span;
    return written_span(module, node.id);
}

ptxk_status ptxk_node_set_span(ptxk_node node, ptxk_span span) {
    if (!node.id || span.start > span.end)
        return PTXK_BAD_ARGUMENT;
    ptxk_module *module = node.module;
    if (node.id >= module->spans.count) {
        size_t extra = node.id + 1 - module->spans.count;
        if (!ARRAY_RESERVE(&module->allocator, module->spans, extra))
            return PTXK_NO_MEMORY;
        memset(module->spans.items + module->spans.count, 0, extra * sizeof(span_override));
        module->spans.count += extra;
    }
    module->spans.items[node.id] = (span_override){span, true};
    return PTXK_OK;
}

ptxk_node ptxk_node_at(ptxk_node root, uint32_t offset) {
    uint32_t index = ptxk_node_span(root).source;
    ptxk_node found = {root.module, 0};
    for (ptxk_node node = root; node.id;) {
        ptxk_span span = ptxk_node_span(node);
        if (span.source == index && span.start <= offset && offset < span.end) {
            found = node;
            node = ptxk_node_first_child(node);
        } else {
            node = found.id ? ptxk_node_next_sibling(node) : found;
        }
    }
    return found;
}
