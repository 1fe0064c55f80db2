#include <ptxkit/instruction.h>
#include <ptxkit/print.h>

#include "analyse/graph.h"
#include "base/writer.h"

/* Within the quotes of a label. Names and code are ASCII; all else becomes `?`. */
static ptxk_status put_quoted(void *context, const char *data, size_t length) {
    writer *out = context;
    for (const char *c = data; c < data + length; c++) {
        if (*c == '"' || *c == '\\')
            put_char(out, '\\');
        if (*c == '&')
            put_string(out, "&amp;");
        else
            put_char(out, (char)(*c >= ' ' && *c <= '~' ? *c : '?'));
    }
    return PTXK_OK;
}

static void put_node(writer *out, ptxk_node node) {
    writer_fail(out, ptxk_print(node, PTXK_LAYOUT_SPACED, (ptxk_output){put_quoted, out}));
}

static void put_block(writer *out, const ptxk_vertex *block) {
    for (const ptxk_node *node = block->nodes; node && node < block->nodes + block->node_count;
         node++) {
        put_string(out, ptxk_node_kind(*node) == PTXK_KIND_LABEL ? "" : "  ");
        put_node(out, *node);
        put_string(out, node + 1 < block->nodes + block->node_count
                            ? "\\l\" +\n      \""
                            : "\\l"); /* dot limits a string */
    }
}

/* The edge of a guarded branch is named by its guard. */
static void put_edges(writer *out, const ptxk_graph *graph, size_t from) {
    const ptxk_vertex *vertex = &graph->vertices.items[from];
    ptxk_node last = vertex->node_count ? vertex->nodes[vertex->node_count - 1] : (ptxk_node){0};
    bool branches = ptxk_opcode_is_branch(ptxk_instruction_opcode(last));
    for (size_t i = 0; i < vertex->successor_count; i++) {
        ptxk_put_format(out, "  v%zu -> v%zu", from, vertex->successors[i]);
        if (branches && ptxk_instruction_guard(last).id && vertex->successors[i] != from + 1) {
            put_string(out, " [label=\" ");
            put_node(out, ptxk_instruction_guard(last));
            put_string(out, "\"]");
        }
        put_string(out, ";\n");
    }
}

ptxk_status ptxk_write_graphviz(const ptxk_graph *graph, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    put_string(&out, "digraph {\n  node [shape=box, fontname=monospace, fontsize=10];\n  edge "
                     "[fontname=monospace, fontsize=10];\n");
    if (graph->function.id) {
        put_string(&out, "  labelloc=t;\n  fontname=monospace;\n  label=\"");
        put_node(&out, ptxk_function_name(graph->function));
        put_string(&out, "\";\n");
    }
    for (size_t i = 0; i < graph->vertices.count && out.status == PTXK_OK; i++) {
        const ptxk_vertex *vertex = &graph->vertices.items[i];
        ptxk_put_format(&out, "  v%zu [label=\"", i);
        if (graph->function.id)
            put_block(&out, vertex);
        else
            put_node(&out, ptxk_function_name(vertex->nodes[0]));
        bool is_root = graph->function.id ? !i : ptxk_function_is_kernel(vertex->nodes[0]);
        ptxk_put_format(&out, "\"%s%s];\n", is_root ? ", style=bold" : "",
                        vertex->leaves ? ", peripheries=2" : "");
        put_edges(&out, graph, i);
    }
    put_string(&out, "}\n");
    return ptxk_writer_flush(&out);
}
