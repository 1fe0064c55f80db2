/* Building a graph: vertices first, each followed by its nodes, and then edges, by their source. */
#ifndef ANALYSE_GRAPH_H
#define ANALYSE_GRAPH_H

#include <ptxkit/graph.h>

#include "analyse/names.h"

struct ptxk_graph {
    const ptxk_module *module;
    ptxk_node function; /* null for the call graph */
    ARRAY(ptxk_vertex) vertices;
    ARRAY(ptxk_node) nodes;
    ARRAY(size_t) edges;
    size_t *last_source; /* by vertex, plus one: that of the last edge to it */
    bool lacks_memory;
};

/* NULL when memory runs out. */
ptxk_graph *ptxk_graph_new(const ptxk_module *module, ptxk_node function);
void ptxk_add_vertex(ptxk_graph *self);
void ptxk_add_to_vertex(ptxk_graph *self, ptxk_node node);

/* Between the vertices and the edges. */
void ptxk_end_vertices(ptxk_graph *self);
void ptxk_add_edge(ptxk_graph *self, size_t from, size_t to);

/* Gives the graph, if `status` is PTXK_OK and memory has not run out; otherwise frees it. */
ptxk_status ptxk_end_graph(ptxk_graph *self, ptxk_status status, ptxk_graph **result);

#endif
