#include <ptxkit/instruction.h>

#include "analyse/graph.h"
#include "tree/walk.h"

typedef struct {
    const ptxk_names *names;
    ptxk_graph *graph;
    struct {
        uint32_t vertex;
        node_id aliasee;
    } * of_spelling;
} builder;

/* False if it is no function. */
static bool add_call(builder *self, size_t from, const symbol *callee) {
    if (callee->is.kind == SYMBOL_FUNCTION)
        ptxk_add_edge(self->graph, from, self->of_spelling[callee->name].vertex);
    return callee->is.kind == SYMBOL_FUNCTION;
}

/* The last name of a call is its callee, or tells what its register may hold. */
static bool add_calls(builder *self, size_t from, ptxk_node call) {
    node_id name = 0;
    PTXK_FOR_EACH (operand, ptxk_instruction_operands(call))
        name = ptxk_node_kind(operand) == PTXK_KIND_NAME ? operand.id : name;
    const symbol *named = symbol_at(self->names, name);
    if (named->is.kind != SYMBOL_CALL_TARGETS && named->is.kind != SYMBOL_VARIABLE)
        return add_call(self, from, named);
    bool has_any = false;
    for (ptxk_walk walk = walk_begin(handle_of(call.module, named->node)); walk_next(&walk);)
        if (walk.is_entering)
            FOR_EACH_TARGET (each, self->names, walk.node.id)
                has_any |= add_call(self, from, each.symbol);
    return has_any;
}

static void add_vertices(builder *self) {
    const ptxk_names *names = self->names;
    FOR_EACH_ITEM (each, names->symbols) {
        if (each->is.kind != SYMBOL_FUNCTION || self->of_spelling[each->name].vertex)
            continue;
        const symbol *defined = definition_of(names, each); /* a variable may have taken its name */
        ptxk_add_vertex(self->graph);
        ptxk_add_to_vertex(
            self->graph,
            handle_of(names->module, (defined->is.kind == SYMBOL_FUNCTION ? defined : each)->node));
        self->of_spelling[each->name].vertex = (uint32_t)self->graph->vertices.count;
    }
    for (size_t i = 0; i < names->bindings.count; i++)
        self->of_spelling[i].vertex--;
    for (node_id id = 1; id < names->node_count; id++)
        if (kind_of(names->module, id) == PTXK_KIND_ALIAS &&
            first_child_of(names->module, id) < names->node_count &&
            names->symbol_of[first_child_of(names->module, id)])
            self->of_spelling[symbol_at(names, first_child_of(names->module, id))->name].aliasee =
                last_child_of(names->module, id);
    ptxk_end_vertices(self->graph);
}

static void add_edges(builder *self) {
    for (size_t i = 0; i < self->graph->vertices.count && !self->graph->lacks_memory; i++) {
        ptxk_vertex *vertex = &self->graph->vertices.items[i];
        const symbol *own = symbol_at(self->names, ptxk_function_name(vertex->nodes[0]).id);
        add_call(self, i, symbol_at(self->names, self->of_spelling[own->name].aliasee));
        for (ptxk_walk walk = walk_begin(ptxk_function_body(vertex->nodes[0])); walk_next(&walk);) {
            if (walk.is_entering && ptxk_instruction_opcode(walk.node) == PTXK_OPCODE_CALL)
                vertex->leaves |= !add_calls(self, i, walk.node);
            walk.is_entering &= ptxk_node_kind(walk.node) == PTXK_KIND_BLOCK;
        }
    }
}

ptxk_status ptxk_call_graph(const ptxk_names *names, ptxk_graph **graph) {
    const ptxk_module *module = names->module;
    *graph = NULL;
    if (!ptxk_names_cover(names, ptxk_module_root(module)))
        return PTXK_BAD_ARGUMENT;
    builder self = {names, ptxk_graph_new(module, (ptxk_node){0}),
                    ptxk_allocate_zeroed(&module->allocator, names->bindings.count + 1,
                                         sizeof *self.of_spelling)};
    bool has_memory = self.graph && self.of_spelling;
    if (has_memory) {
        add_vertices(&self);
        add_edges(&self);
    }
    ptxk_release_memory(&module->allocator, self.of_spelling);
    return ptxk_end_graph(self.graph, has_memory ? PTXK_OK : PTXK_NO_MEMORY, graph);
}
