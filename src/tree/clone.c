/* Copying a tree, within a module or into another. */
#include "tree/relink.h"
#include "tree/walk.h"

/* A source of the original, and what to add to an offset in it to reach the copied text. */
typedef struct {
    text_range range;
    uint32_t shift;
    uint32_t depth; /* of the node that brought it in */
} excerpt_map;

typedef struct {
    const ptxk_module *from;
    ptxk_module *to;
    text_range
        around; /* the text for the root; if it is empty, just its own, or in one module none */
    size_t cut_count;
    ARRAY(excerpt_map) excerpts; /* those of the nodes being copied, outermost first */
    node_id unadopted;           /* the newest copy without a parent; `next` leads to the others */
} cloner;

static ptxk_status copy_text(cloner *self, text_range range, uint32_t depth) {
    ptxk_span span = span_of(self->from, range);
    ptxk_text text = text_in(self->from, range);
    source piece = {
        .length = (uint32_t)text.length,
        .origin = span.start,
        .first_position = ptxk_source_position(self->from, span.source, span.start),
        .name = ptxk_source_name(self->from, span.source),
    };
    const ptxk_allocator *allocator = &self->to->allocator;
    if (!ARRAY_RESERVE(allocator, self->excerpts, 1) ||
        (piece.text = ptxk_allocate(allocator, text.length + strlen(piece.name) + 2, 1)) == NULL)
        return PTXK_NO_MEMORY;
    memcpy(piece.text, text.data, text.length);
    ptxk_status status = ptxk_add_source(self->to, piece);
    if (status == PTXK_OK)
        self->excerpts.items[self->excerpts.count++] =
            (excerpt_map){range, ARRAY_LAST(self->to->sources).base - range.start, depth};
    return status;
}

/* What edits have cut out of the text just copied stays cut. */
static ptxk_status copy_cuts(cloner *self) {
    excerpt_map copied = ARRAY_LAST(self->excerpts);
    for (size_t i = 0; i < self->cut_count; i++) {
        text_range cut = self->from->cuts.items[i];
        if (copied.range.start <= cut.start && cut.end <= copied.range.end &&
            !ARRAY_PUSH(&self->to->allocator, self->to->cuts,
                        (text_range){cut.start + copied.shift, cut.end + copied.shift}))
            return PTXK_NO_MEMORY;
    }
    return PTXK_OK;
}

/* A node needs a text of its own only if an edit put it below a node from another text. */
static ptxk_status enter(cloner *self, node_id id, uint32_t depth) {
    text_range range = record_of(self->from, id)->range;
    if (self->excerpts.count) {
        text_range copied = ARRAY_LAST(self->excerpts).range;
        if (copied.start <= range.start && range.end <= copied.end)
            return PTXK_OK;
    }
    if (self->from == self->to && !self->around.end)
        return PTXK_OK;
    const source *holder = ptxk_source_at(self->from, range.start);
    if (depth) /* with the comments that it came with */
        range = (text_range){holder->base, holder->base + holder->length};
    ptxk_status status = copy_text(self, depth || !self->around.end ? range : self->around, depth);
    return status == PTXK_OK && record_of(self->from, id)->is_edited ? copy_cuts(self) : status;
}

static void adopt_children(cloner *self, node_id original) {
    node_record *nodes = self->to->nodes.items;
    node_id last = self->unadopted;
    node_id first = 0;
    FOR_EACH_CHILD (child, self->from, original) {
        node_id copy = self->unadopted;
        self->unadopted = nodes[copy].next;
        nodes[copy].next = first;
        first = copy;
    }
    if (first) {
        nodes[last].next = first;
        nodes[last].is_last = true;
    }
}

static ptxk_status leave(cloner *self, node_id id, uint32_t depth) {
    ptxk_module *to = self->to;
    node_record record = *record_of(self->from, id);
    if (to->nodes.count >= UINT32_MAX)
        return PTXK_TOO_LARGE;
    if (!ARRAY_RESERVE(&to->allocator, to->nodes, 1) ||
        !ptxk_reserve_side_tables(to, to->nodes.count + 1))
        return PTXK_NO_MEMORY;
    if (self->excerpts.count) {
        record.range.start += ARRAY_LAST(self->excerpts).shift;
        record.range.end += ARRAY_LAST(self->excerpts).shift;
        self->excerpts.count -= ARRAY_LAST(self->excerpts).depth == depth;
    }
    if (record.kind == PTXK_KIND_INSTRUCTION) {
        uint32_t index = 0;
        ptxk_text spelling = self->from->mnemonics.spellings.names.items[record.tag];
        ptxk_status status = ptxk_add_mnemonic(&to->mnemonics, &to->allocator, spelling, &index);
        if (status != PTXK_OK)
            return status;
        record.tag = index;
    }
    adopt_children(self, id);
    record.is_last = false;
    record.next = self->unadopted;
    self->unadopted = (node_id)to->nodes.count;
    to->nodes.items[to->nodes.count++] = record;

    if (id >= self->from->spans.count || !self->from->spans.items[id].is_set)
        return PTXK_OK;
    return ptxk_node_set_span(handle_of(to, self->unadopted), self->from->spans.items[id].span);
}

ptxk_status ptxk_clone_with_text(ptxk_node node, text_range around, ptxk_module *module,
                                 node_id *copy) {
    size_t cut_count = module->cuts.count;
    size_t node_count = module->nodes.count;
    size_t source_count = module->sources.count;
    size_t span_count = module->spans.count;

    cloner self = {
        .from = node.module, .to = module, .around = around, .cut_count = node.module->cuts.count};
    ptxk_status status = PTXK_OK;
    for (ptxk_walk walk = walk_begin(node); status == PTXK_OK && walk_next(&walk);)
        status = (walk.is_entering ? enter : leave)(&self, walk.node.id, walk.depth);
    ptxk_release_memory(&module->allocator, self.excerpts.items);

    if (status == PTXK_OK) {
        ptxk_index_nodes(module, (node_id)node_count);
        *copy = self.unadopted;
        return PTXK_OK;
    }
    while (module->sources.count > source_count)
        ptxk_release_memory(&module->allocator,
                            module->sources.items[--module->sources.count].text);
    module->nodes.count = node_count;
    module->spans.count = span_count;
    module->cuts.count = cut_count;
    return status;
}

ptxk_status ptxk_node_clone(ptxk_node node, ptxk_module *module, ptxk_node *copy) {
    *copy = handle_of(module, 0);
    return node.id ? ptxk_clone_with_text(node, (text_range){0, 0}, module, &copy->id)
                   : PTXK_BAD_ARGUMENT;
}

ptxk_status ptxk_node_with_span(ptxk_node node, ptxk_span span, ptxk_node *copy) {
    ptxk_status status = ptxk_node_clone(node, node.module, copy);
    if (status == PTXK_OK && (status = ptxk_node_set_span(*copy, span)) != PTXK_OK)
        copy->id = 0;
    return status;
}

ptxk_status ptxk_node_to_module(ptxk_node node, ptxk_module **module) {
    *module = node.id ? ptxk_module_new(&node.module->allocator) : NULL;
    if (!*module)
        return node.id ? PTXK_NO_MEMORY : PTXK_BAD_ARGUMENT;
    ptxk_module *made = *module;
    ptxk_status status = ARRAY_PUSH(&made->allocator, made->nodes, (node_record){0})
                             ? ptxk_clone_with_text(node, (text_range){0, 0}, made, &made->root)
                             : PTXK_NO_MEMORY;
    if (status == PTXK_OK && node.id == node.module->root &&
        ptxk_node_kind(node) == PTXK_KIND_MODULE)
        ptxk_diagnostics_merge(&made->diagnostics, &node.module->diagnostics);
    if (status == PTXK_OK && !made->diagnostics.lacks_memory)
        return PTXK_OK;
    ptxk_module_free(made);
    *module = NULL;
    return status == PTXK_OK ? PTXK_NO_MEMORY : status;
}
