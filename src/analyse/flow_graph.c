/* Basic blocks. A block starts at a label that something branches to, and after a branch or an end.
 */
#include <ptxkit/instruction.h>

#include "analyse/graph.h"
#include "analyse/prototype.h"
#include "tree/walk.h"

#define NO_BLOCK SIZE_MAX

typedef struct {
    const ptxk_names *names;
    ptxk_graph *graph;
    ptxk_diagnostics errors;
    symbol_id first_label;
    ARRAY(size_t) block_of; /* by symbol, from that on; NO_BLOCK if nothing branches to it */
} builder;

static size_t *block_of(const builder *self, const symbol *label) {
    size_t index = (size_t)(label - self->names->symbols.items) - self->first_label;
    return label->is.kind == SYMBOL_LABEL && index < self->block_of.count
               ? &self->block_of.items[index]
               : NULL;
}

static bool never_returns(const builder *self, ptxk_node instruction) {
    if (ptxk_instruction_opcode(instruction) != PTXK_OPCODE_CALL)
        return ptxk_opcode_is_exit(ptxk_instruction_opcode(instruction));
    PTXK_FOR_EACH (operand, ptxk_instruction_operands(instruction)) {
        ptxk_node callee = ptxk_names_declaration(self->names, operand);
        if (ptxk_find_noreturn(ptxk_function_directives(callee)).id ||
            ptxk_find_noreturn(ptxk_call_prototype_directives(callee)).id)
            return true;
    }
    return false;
}

/* The first of the labels that a branch names, and whether more follow it. */
static ptxk_node targets_of(const builder *self, ptxk_node instruction, bool *is_list) {
    ptxk_node last = ptxk_node_last_child(instruction);
    ptxk_node list = ptxk_branch_targets_targets(ptxk_names_declaration(self->names, last));
    *is_list = list.id != 0;
    return *is_list ? list : last;
}

/* Marks the labels that it branches to, or with a block to branch `from`, adds the edges. */
static void follow(builder *self, ptxk_node instruction, size_t from) {
    bool is_list = false;
    ptxk_node target = targets_of(self, instruction, &is_list);
    do {
        FOR_EACH_TARGET (each, self->names, target.id) {
            size_t *block = block_of(self, each.symbol);
            if (!block) {
                (void)REPORT(&self->errors, UNDEFINED, instruction.id,
                             "this branch does not lead to a label of its function");
                return;
            }
            if (from == NO_BLOCK)
                *block = 0;
            else
                ptxk_add_edge(self->graph, from, *block);
        }
    } while (is_list && (target = ptxk_node_next(target)).id);
}

#define FOR_EACH_STATEMENT(walk, body)                                                             \
    for (ptxk_walk walk = walk_begin(body); walk_next(&(walk));                                    \
         (walk).is_entering &= ptxk_node_kind((walk).node) == PTXK_KIND_BLOCK)                     \
        if ((walk).is_entering)

static void list_labels(builder *self, ptxk_node body) {
    FOR_EACH_STATEMENT (walk, body) {
        if (ptxk_node_kind(walk.node) != PTXK_KIND_LABEL)
            continue;
        symbol_id label = self->names->symbol_of[ptxk_label_name(walk.node).id];
        self->first_label = self->first_label ? self->first_label : label;
        while (self->block_of.count <= label - self->first_label && !self->errors.lacks_memory)
            self->errors.lacks_memory =
                !ARRAY_PUSH(&body.module->allocator, self->block_of, NO_BLOCK);
    }
}

static void find_targets(builder *self, ptxk_node body) {
    FOR_EACH_STATEMENT (walk, body) {
        ptxk_kind kind = ptxk_node_kind(walk.node);
        ptxk_opcode opcode = ptxk_instruction_opcode(walk.node);
        if (kind == PTXK_KIND_ERROR)
            (void)REPORT(&self->errors, SYNTAX, walk.node.id,
                         "this did not parse, so where it leads is not known");
        else if (kind == PTXK_KIND_INSTRUCTION && !opcode)
            (void)REPORT(&self->errors, UNKNOWN_OPCODE, walk.node.id,
                         "`%s` is not known, and it may branch",
                         EXCERPT(ptxk_instruction_mnemonic(walk.node)));
        else if (ptxk_opcode_is_branch(opcode))
            follow(self, walk.node, NO_BLOCK);
    }
}

static void cut_blocks(builder *self, ptxk_node body) {
    bool is_over = false;
    bool has_code = false;
    ptxk_add_vertex(self->graph);
    FOR_EACH_STATEMENT (walk, body) {
        ptxk_kind kind = ptxk_node_kind(walk.node);
        if (kind != PTXK_KIND_LABEL && kind != PTXK_KIND_INSTRUCTION)
            continue;
        size_t *block = block_of(self, symbol_at(self->names, ptxk_label_name(walk.node).id));
        bool is_target = block && *block != NO_BLOCK;
        if (is_over && kind == PTXK_KIND_LABEL &&
            !is_target) /* it only marks a place for a debugger */
            continue;
        if (is_over || (is_target && has_code)) {
            ptxk_add_vertex(self->graph);
            has_code = false;
        }
        ptxk_add_to_vertex(self->graph, walk.node);
        if (is_target)
            *block = self->graph->vertices.count - 1;
        has_code |= kind == PTXK_KIND_INSTRUCTION;
        is_over = ptxk_opcode_is_branch(ptxk_instruction_opcode(walk.node)) ||
                  never_returns(self, walk.node);
    }
    ptxk_end_vertices(self->graph);
}

static void join_blocks(builder *self) {
    size_t count = self->graph->vertices.count;
    for (size_t i = 0; i < count && !self->graph->lacks_memory; i++) {
        ptxk_vertex *block = &self->graph->vertices.items[i];
        ptxk_node last = block->node_count ? block->nodes[block->node_count - 1] : (ptxk_node){0};
        bool branches = ptxk_opcode_is_branch(ptxk_instruction_opcode(last));
        block->leaves = never_returns(self, last);
        bool goes_on = ptxk_instruction_guard(last).id || (!branches && !block->leaves);
        if (branches)
            follow(self, last, i);
        if (goes_on && i + 1 < count)
            ptxk_add_edge(self->graph, i, i + 1);
        block->leaves |= goes_on && i + 1 == count;
    }
}

ptxk_status ptxk_flow_graph(const ptxk_names *names, ptxk_node function, ptxk_graph **graph,
                            ptxk_diagnostics **errors) {
    ptxk_node body = ptxk_function_body(function);
    *graph = NULL;
    ptxk_status refusal = refuse_arguments(errors);
    if (!body.id || !ptxk_names_cover(names, function) ||
        !ptxk_names_declaration(names, ptxk_function_name(function)).id)
        return refusal;
    builder self = {names, ptxk_graph_new(body.module, function), .errors.module = body.module};
    if (!self.graph)
        return PTXK_NO_MEMORY;
    list_labels(&self, body);
    find_targets(&self, body);
    ptxk_status status = ptxk_diagnostics_conclude(&self.errors, errors);
    if (status == PTXK_OK) {
        cut_blocks(&self, body);
        join_blocks(&self);
    }
    ptxk_release_memory(&body.module->allocator, self.block_of.items);
    return ptxk_end_graph(self.graph, status, graph);
}
