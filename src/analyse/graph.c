#include "analyse/graph.h"

ptxk_graph *ptxk_graph_new(const ptxk_module *module, ptxk_node function) {
    ptxk_graph *self = ptxk_allocate(&module->allocator, 1, sizeof *self);
    if (self)
        *self = (ptxk_graph){.module = module, .function = function};
    return self;
}

void ptxk_add_vertex(ptxk_graph *self) {
    self->lacks_memory |= !ARRAY_PUSH(&self->module->allocator, self->vertices, (ptxk_vertex){0});
}

void ptxk_add_to_vertex(ptxk_graph *self, ptxk_node node) {
    self->lacks_memory =
        self->lacks_memory || !ARRAY_PUSH(&self->module->allocator, self->nodes, node);
    if (!self->lacks_memory)
        ARRAY_LAST(self->vertices).node_count++;
}

void ptxk_end_vertices(ptxk_graph *self) {
    size_t used = 0;
    FOR_EACH_ITEM (vertex, self->vertices) {
        vertex->nodes = vertex->node_count ? self->nodes.items + used : NULL;
        used += vertex->node_count;
    }
    self->last_source =
        ptxk_allocate_zeroed(&self->module->allocator, self->vertices.count, sizeof(size_t));
    self->lacks_memory |= !self->last_source;
}

void ptxk_add_edge(ptxk_graph *self, size_t from, size_t to) {
    if (self->lacks_memory || self->last_source[to] == from + 1)
        return;
    self->last_source[to] = from + 1;
    self->lacks_memory = !ARRAY_PUSH(&self->module->allocator, self->edges, to);
    self->vertices.items[from].successor_count++;
    self->vertices.items[to].predecessor_count++;
}

/* The predecessors follow the successors in `edges`. */
static void index_edges(ptxk_graph *self) {
    size_t *successors = self->edges.items;
    size_t *predecessors = successors + self->edges.count;
    FOR_EACH_ITEM (vertex, self->vertices) {
        vertex->successors = successors;
        vertex->predecessors = predecessors;
        successors += vertex->successor_count;
        predecessors += vertex->predecessor_count;
        vertex->predecessor_count = 0;
    }
    for (size_t from = 0; from < self->vertices.count; from++) {
        for (size_t i = 0; i < self->vertices.items[from].successor_count; i++) {
            ptxk_vertex *to = &self->vertices.items[self->vertices.items[from].successors[i]];
            ((size_t *)to->predecessors)[to->predecessor_count++] = from;
        }
    }
}

ptxk_status ptxk_end_graph(ptxk_graph *self, ptxk_status status, ptxk_graph **result) {
    if (status == PTXK_OK &&
        (self->lacks_memory ||
         !ARRAY_RESERVE(&self->module->allocator, self->edges, self->edges.count + 1)))
        status = PTXK_NO_MEMORY;
    if (status == PTXK_OK)
        index_edges(self);
    else
        ptxk_graph_free(self);
    *result = status == PTXK_OK ? self : NULL;
    return status;
}

void ptxk_graph_free(ptxk_graph *graph) {
    if (!graph)
        return;
    const ptxk_allocator *allocator = &graph->module->allocator;
    void *owned[] = {graph->vertices.items, graph->nodes.items, graph->edges.items,
                     graph->last_source, graph};
    for (size_t i = 0; i < COUNT(owned); i++)
        ptxk_release_memory(allocator, owned[i]);
}

size_t ptxk_graph_size(const ptxk_graph *graph) {
    return graph->vertices.count;
}

const ptxk_vertex *ptxk_graph_vertex(const ptxk_graph *graph, size_t index) {
    return index < graph->vertices.count ? &graph->vertices.items[index] : NULL;
}
