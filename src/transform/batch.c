#include "transform/batch.h"

#include <stdarg.h>

#include "lex/trivia.h"
#include "parse/list.h"
#include "tree/relink.h"

#define PUSH(array, ...)                                                                           \
    (void)(ARRAY_PUSH(&self->module->allocator, array, __VA_ARGS__) ||                             \
           (fail_batch(self, PTXK_NO_MEMORY), false))

/* The fields that a step could put a node into, last first. NULL after the last of them. */
static const ptxk_field *next_field(const batch *self, edit_verb verb, node_id anchor,
                                    const ptxk_field *tried) {
    if (verb != PUT_AT_END) {
        const ptxk_field *own = tried ? NULL : ptxk_node_field(handle_of(self->module, anchor));
        return own && (verb == PUT_INSTEAD || field_is_list(own)) ? own : NULL;
    }
    const node_shape *shape = &ptxk_shapes[kind_of(self->module, anchor)];
    for (size_t i = tried ? (size_t)(tried - shape->fields) : shape->field_count; i--;) {
        const ptxk_field *field = &shape->fields[i];
        if (field->storage == IN_CHILDREN &&
            (field_is_list(field) || !child_in(self->module, anchor, (unsigned)field->place)))
            return field;
    }
    return NULL;
}

static bool takes(const ptxk_field *field, ptxk_kind kind) {
    return kind != PTXK_KIND_ERROR && ptxk_field_accepts(field, kind);
}

static node_id add_clone(batch *self, edit_verb verb, node_id anchor, const ptxk_field *field,
                         ptxk_node node, text_range around) {
    node_id copy = 0;
    if (self->status == PTXK_OK)
        self->status = ptxk_clone_with_text(node, around, self->module, &copy);
    PUSH(self->steps, (edit_step){(uint8_t)verb, (uint8_t)field->place, anchor, copy});
    return copy;
}

void ptxk_batch_node(batch *self, edit_verb verb, node_id anchor, ptxk_node node) {
    const ptxk_field *field = NULL;
    while ((field = next_field(self, verb, anchor, field)) != NULL &&
           !takes(field, ptxk_node_kind(node)))
        continue;
    if (field)
        add_clone(self, verb, anchor, field, node, record_of(node.module, node.id)->range);
    else
        fail_batch(self, PTXK_BAD_ARGUMENT);
}

static bool is_list_of_lines(const ptxk_field *field) {
    return field->between[0] == '\n';
}

/* False if the field does not take them. Each line brings the comments above and beside it. */
static bool add_parsed(batch *self, edit_verb verb, node_id anchor, const ptxk_field *field,
                       const ptxk_module *parsed) {
    FOR_EACH_CHILD (each, parsed, parsed->root)
        if (!takes(field, kind_of(parsed, each)) ||
            (next_sibling_of(parsed, each) && !field_is_list(field)))
            return false;
    ptxk_text text = ptxk_module_text(parsed);
    uint32_t end = 0;
    FOR_EACH_CHILD (each, parsed, parsed->root) {
        text_range around = record_of(parsed, each)->range;
        if (is_list_of_lines(field))
            around = (text_range){(uint32_t)ptxk_end_of_blanks(text, end),
                                  (uint32_t)(next_sibling_of(parsed, each)
                                                 ? ptxk_end_of_remarks
                                                 : ptxk_end_of_comments)(text, around.end)};
        end = around.end;
        anchor = add_clone(self, verb, anchor, field, handle_of(parsed, each), around);
        verb = PUT_AFTER;
    }
    return true;
}

/* Gives the module the text, so that the errors in it can be shown. */
static void report_syntax(batch *self, const ptxk_module *parsed) {
    node_id copy = 0;
    ptxk_diagnostics found = {.module = self->module};
    self->status =
        ptxk_clone_with_text(ptxk_module_root(parsed),
                             (text_range){0, parsed->sources.items->length}, self->module, &copy);
    if (self->status != PTXK_OK)
        return;
    ptxk_diagnostics_merge(&found, &parsed->diagnostics);
    FOR_EACH_ITEM (each, found.found)
        each->span.source = written_span(self->module, copy).source;
    self->status = ptxk_diagnostics_conclude(&found, self->errors);
}

/* A bit for each syntax that the text of a field may have. */
static uint64_t syntaxes_of(const ptxk_field *field) {
    if (syntax_within(field->owner))
        return (uint64_t)1 << syntax_within(field->owner);
    uint64_t found = 0;
    for (ptxk_kind kind = 1; ptxk_kind_name(kind); kind++)
        found |= (uint64_t)takes(field, kind) << ptxk_kind_syntax(kind);
    return found;
}

void ptxk_batch_text(batch *self, edit_verb verb, node_id anchor, ptxk_text text) {
    ptxk_parse_options options = {.name = "<edit>", .allocator = self->module->allocator};
    ptxk_module *first_broken = NULL;
    bool is_added = false;
    bool has_parsed = false;
    for (const ptxk_field *field = NULL;
         !is_added && (field = next_field(self, verb, anchor, field)) != NULL;) {
        for (uint64_t left = syntaxes_of(field); left && !is_added && self->status == PTXK_OK;
             left &= left - 1) {
            options.syntax = (ptxk_syntax)__builtin_ctzll(left);
            ptxk_module *parsed = NULL;
            ptxk_status status = ptxk_parse_list(text, &options, &parsed);
            has_parsed |= status == PTXK_OK;
            is_added = status == PTXK_OK && add_parsed(self, verb, anchor, field, parsed);
            if (!parsed)
                fail_batch(self, status);
            if (status == PTXK_INVALID && !first_broken)
                first_broken = parsed;
            else
                ptxk_module_free(parsed);
        }
    }
    if (!has_parsed && first_broken && self->status == PTXK_OK)
        report_syntax(self, first_broken);
    else if (!is_added)
        fail_batch(self, PTXK_BAD_ARGUMENT);
    ptxk_module_free(first_broken);
}

void ptxk_batch_format(batch *self, edit_verb verb, node_id anchor, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = ptxk_format_text(&self->module->allocator, format, values);
    va_end(values);
    if (text)
        ptxk_batch_text(self, verb, anchor, text_of(text));
    else
        fail_batch(self, PTXK_NO_MEMORY);
    ptxk_release_memory(&self->module->allocator, text);
}

void ptxk_batch_replace_by_twin(batch *self, node_id anchor, node_id leaf) {
    ptxk_module *module = self->module;
    node_id twin = (node_id)module->nodes.count;
    if (!ARRAY_RESERVE(&module->allocator, module->nodes, 1) ||
        !ptxk_reserve_side_tables(module, module->nodes.count + 1)) {
        fail_batch(self, PTXK_NO_MEMORY);
        return;
    }
    module->nodes.items[module->nodes.count++] = *record_of(module, leaf);
    ptxk_index_nodes(module, twin);
    PUSH(self->steps, (edit_step){PUT_INSTEAD, record_of(module, anchor)->slot, anchor, twin});
}

void ptxk_batch_remove(batch *self, node_id node) {
    PUSH(self->steps, (edit_step){.verb = TAKE_OUT, .anchor = node});
}

void ptxk_batch_remove_with_comments(batch *self, node_id previous, node_id node) {
    const ptxk_module *module = self->module;
    text_range own = record_of(module, node)->range;
    uint32_t start = record_of(module, previous)->range.end;
    ptxk_text text = ptxk_module_text(module);
    ptxk_batch_remove(self, node);
    if (!previous || start > own.start || own.end > text.length)
        return;
    PUSH(self->cuts, (text_range){(uint32_t)ptxk_end_of_remarks(text, start),
                                  (uint32_t)ptxk_end_of_remarks(text, own.end)});
}

/* The child that an addition at the end of a field comes after. */
static node_id end_of_field(const ptxk_module *module, node_id parent, unsigned slot) {
    node_id previous = last_child_of(module, parent);
    while (previous && record_of(module, previous)->slot > slot)
        previous = previous_sibling_of(module, previous);
    return previous;
}

static node_id parent_for(const ptxk_module *module, edit_step step) {
    return step.verb == PUT_AT_END ? step.anchor : module->parents[step.anchor];
}

static node_id previous_for(const ptxk_module *module, edit_step step) {
    if (step.verb == PUT_AT_END)
        return end_of_field(module, step.anchor, step.slot);
    return step.verb == PUT_AFTER ? step.anchor : previous_sibling_of(module, step.anchor);
}

static bool takes_out(edit_step step) {
    return step.verb == PUT_INSTEAD || step.verb == TAKE_OUT;
}

/* Nothing can fail after this. */
static bool prepare(batch *self) {
    ptxk_module *module = self->module;
    if (self->status == PTXK_OK && self->steps.count &&
        (!ptxk_begin_editing(module) ||
         !ARRAY_RESERVE(&module->allocator, module->cuts, self->steps.count + self->cuts.count)))
        self->status = PTXK_NO_MEMORY;
    return self->status == PTXK_OK && self->steps.count;
}

/* Whether adding or removing a child of `parent` may change what other names mean. */
static bool touches_scopes(const ptxk_module *module, node_id parent, node_id child,
                           bool is_added) {
    ptxk_kind kind = kind_of(module, child);
    if (kind == PTXK_KIND_LABEL && is_added)
        return strncmp(node_text(module, first_child_of(module, child)).data + 1, FRESH_MARK,
                       strlen(FRESH_MARK)) != 0;
    if (kind_of(module, parent) == PTXK_KIND_BLOCK)
        return kind != PTXK_KIND_INSTRUCTION && kind != PTXK_KIND_BLOCK &&
               kind != PTXK_KIND_PRAGMA && !ptxk_kind_is_debug(kind);
    for (int i = 0; i < 3 && kind_of(module, parent) != PTXK_KIND_INSTRUCTION;
         i++) /* as deep as names stand */
        parent = ptxk_parent_of(module, parent);
    return kind_of(module, parent) != PTXK_KIND_INSTRUCTION;
}

static void apply(batch *self) {
    ptxk_module *module = self->module;
    FOR_EACH_ITEM (step, self->steps) {
        node_id parent = parent_for(module, *step);
        module->scope_edits +=
            (step->node && !self->declares_only_fresh_names &&
             touches_scopes(module, parent, step->node, true)) ||
            (takes_out(*step) && touches_scopes(module, parent, step->anchor, false));
        if (step->node)
            ptxk_link(module, parent, previous_for(module, *step), step->slot, step->node);
        if (takes_out(*step)) {
            ptxk_unlink(module, step->anchor);
            module->cuts.items[module->cuts.count++] = record_of(module, step->anchor)->range;
        }
    }
    FOR_EACH_ITEM (cut, self->cuts)
        module->cuts.items[module->cuts.count++] = *cut;
}

static ptxk_status finish(batch *self) {
    ptxk_release_memory(&self->module->allocator, self->steps.items);
    ptxk_release_memory(&self->module->allocator, self->cuts.items);
    return self->status;
}

ptxk_status ptxk_commit(batch *self) {
    if (prepare(self))
        apply(self);
    return finish(self);
}

ptxk_status ptxk_commit_checked(batch *self, ptxk_node *added) {
    ptxk_module *module = self->module;
    if (!prepare(self))
        return finish(self);
    edit_step first = self->steps.items[0];
    node_id parent = parent_for(module, first);
    node_id previous = previous_for(module, first);
    apply(self);
    self->status = ptxk_verify(module, parent, previous, first.node ? self->steps.count : 0);
    if (self->status == PTXK_OK && added)
        *added = handle_of(module, first.node);
    if (self->status == PTXK_OK)
        return finish(self);
    FOR_EACH_ITEM (step, self->steps)
        if (step->node)
            ptxk_unlink(module, step->node);
    if (takes_out(first)) {
        ptxk_link(module, parent, previous, record_of(module, first.anchor)->slot, first.anchor);
        module->cuts.count--;
    }
    return finish(self);
}
