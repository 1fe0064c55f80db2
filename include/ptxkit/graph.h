/* Control-flow graphs and the call graph. */
#ifndef PTXKIT_GRAPH_H
#define PTXKIT_GRAPH_H

#include <ptxkit/diagnostic.h>
#include <ptxkit/names.h>

PTXK_BEGIN_DECLARATIONS

/** A basic block, or a function. Edges are indexes of vertices, and none is listed twice. */
typedef struct ptxk_vertex {
    /** The labels and instructions of a block, in order, whatever braces they are in. For a
        function, just its node: the definition, if there is one. */
    const ptxk_node *nodes;
    size_t node_count;
    const size_t *successors, *predecessors;
    size_t successor_count, predecessor_count;
    /** A block may leave its function; a function calls something that the module does not name. */
    bool leaves;
} ptxk_vertex;

typedef struct ptxk_graph ptxk_graph;

/** The blocks of a function, in the order of the text; the first is its entry. PTXK_INVALID, with
    `*errors` as in <ptxkit/constant.h>, for an unknown opcode, a missing label or text that did not
    parse. PTXK_BAD_ARGUMENT unless `names` cover the function and it has a body; PTXK_NO_MEMORY. */
PTXK_API ptxk_status ptxk_flow_graph(const ptxk_names *names, ptxk_node function,
                                     ptxk_graph **graph, ptxk_diagnostics **errors);

/** The functions of the module, in the order that they are declared. An alias leads to the
    function that it stands for. Fails with PTXK_BAD_ARGUMENT unless `names` cover the module, or
    PTXK_NO_MEMORY. */
PTXK_API ptxk_status ptxk_call_graph(const ptxk_names *names, ptxk_graph **graph);

/** Free it before its module. NULL is ignored. */
PTXK_API void ptxk_graph_free(ptxk_graph *graph);

PTXK_API size_t ptxk_graph_size(const ptxk_graph *graph);

/** NULL past the end. The graph owns it. */
PTXK_API const ptxk_vertex *ptxk_graph_vertex(const ptxk_graph *graph, size_t index);

/** Fails with PTXK_NO_MEMORY, or as `output` does. */
PTXK_API ptxk_status ptxk_write_graphviz(const ptxk_graph *graph, ptxk_output output);

PTXK_END_DECLARATIONS

#endif
