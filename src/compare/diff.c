/* Pairs the items of two modules by name, aligns their lines, and writes those that do not match.
 */
#include <ptxkit/diff.h>
#include <ptxkit/print.h>

#include "base/phrase.h"
#include "compare/align.h"
#include "compare/lines.h"
#include "print/colors.h"

typedef struct {
    side before, after;
    ARRAY(uint32_t) partners; /* by line before */
    ptxk_buffer line;
    ptxk_style style;
    bool differs;
    writer out;
} comparison;

static bool is_going_well(comparison *self) {
    if (self->before.lacks_memory || self->after.lacks_memory)
        writer_fail(&self->out, PTXK_NO_MEMORY);
    return self->out.status == PTXK_OK;
}

/* First by context, and then what is left between those matches by the lines alone. */
static bool align_lines(comparison *self) {
    const side *a = &self->before;
    const side *b = &self->after;
    const ptxk_allocator *allocator = &a->module->allocator;
    size_t count = a->nodes.count;
    if (!ARRAY_RESERVE(allocator, self->partners, count + 1))
        return false;
    uint32_t *partners = memset(self->partners.items, 0xff, count * sizeof *partners);
    partners[count] = (uint32_t)b->nodes.count;
    bool is_fine = ptxk_align(allocator, a->in_context.items, count, b->in_context.items,
                              b->nodes.count, partners, 0);
    for (uint32_t start = 0, other = 0, end = 0; is_fine && start < count;
         other = partners[end] + 1, start = end + 1) {
        for (end = start; partners[end] == UNMATCHED;)
            end++;
        if (other < partners[end])
            is_fine =
                ptxk_align(allocator, a->blind.items + start, end - start, b->blind.items + other,
                           partners[end] - other, partners + start, other);
    }
    return is_fine;
}

/* Two lines match only if their locals correspond as they have so far. */
static bool pair_locals(comparison *self, uint32_t line, uint32_t other) {
    side *a = &self->before;
    side *b = &self->after;
    uint32_t count = a->first_uses.items[line + 1] - a->first_uses.items[line];
    bool agrees = count == b->first_uses.items[other + 1] - b->first_uses.items[other];
    for (uint32_t i = 0, most = agrees ? count : 0; i < most; i++) {
        uint32_t left = a->uses.items[a->first_uses.items[line] + i];
        uint32_t right = b->uses.items[b->first_uses.items[other] + i];
        if (!a->locals.items[left].partner && !b->locals.items[right].partner) {
            a->locals.items[left].partner = right + 1;
            b->locals.items[right].partner = left + 1;
        }
        agrees &= a->locals.items[left].partner == right + 1;
    }
    return agrees;
}

/* On one line; of a function, only what comes before its parameters and body. */
static void put_statement(comparison *self, ptxk_node node) {
    self->line.length = 0;
    if (!ptxk_function_body(node).id)
        writer_fail(&self->out, ptxk_print(node, PTXK_LAYOUT_SPACED, ptxk_to_buffer(&self->line)));
    ptxk_output output = ptxk_to_buffer(&self->line);
    if (ptxk_function_body(node).id) {
        phrase words = {0};
        ptxk_linkage linkage = ptxk_function_linkage(node);
        ptxk_add(&words, "%s%s%s", linkage ? ptxk_linkage_name(linkage) : "", linkage ? " " : "",
                 ptxk_function_is_kernel(node) ? ".entry" : ".func");
        writer_fail(&self->out, output.write(output.context, words.text, words.length));
        for (ptxk_node part = ptxk_node_first_child(node); ptxk_node_next_sibling(part).id;
             part = ptxk_node_next_sibling(part)) {
            if (ptxk_node_kind(part) == PTXK_KIND_PARAMETERS)
                continue;
            writer_fail(&self->out, output.write(output.context, " ", 1));
            writer_fail(&self->out, ptxk_print(part, PTXK_LAYOUT_SPACED, output));
        }
    }
    for (size_t i = 0; i < self->line.length; i++)
        if (self->line.data[i] == '\n' || self->line.data[i] == '\t')
            self->line.data[i] = ' ';
    ptxk_put_escaped(&self->out, (ptxk_text){self->line.data, self->line.length}, "");
}

static void put_lines(comparison *self, const side *from, uint32_t start, uint32_t end) {
    for (uint32_t i = start; i < end; i++) {
        put_color(&self->out, self->style, from == &self->before ? COLOR_RED : COLOR_GREEN);
        put_string(&self->out, from == &self->before ? "- " : "+ ");
        put_statement(self, handle_of(from->module, from->nodes.items[i]));
        put_color(&self->out, self->style, COLOR_NONE);
        put_char(&self->out, '\n');
    }
}

static uint32_t line_number(const side *in, uint32_t index) {
    if (!in->nodes.count)
        return 0;
    ptxk_span span =
        written_span(in->module, in->nodes.items[index < in->nodes.count ? index : index - 1]);
    return ptxk_source_position(in->module, span.source, span.start).line;
}

static void put_heading(comparison *self, ptxk_text name, uint32_t line, uint32_t other) {
    for (const side *each = &self->before; !self->differs && each <= &self->after; each++) {
        put_string(&self->out, each == &self->before ? "--- " : "+++ ");
        ptxk_put_escaped(&self->out, text_of(ptxk_source_name(each->module, 0)), "");
        put_char(&self->out, '\n');
    }
    self->differs = true;
    put_color(&self->out, self->style, COLOR_CYAN);
    ptxk_put_format(&self->out, "@@ -%u +%u @@ %s", line_number(&self->before, line),
                    line_number(&self->after, other), EXCERPT(name));
    put_color(&self->out, self->style, COLOR_NONE);
    put_char(&self->out, '\n');
}

/* Compares the lines that both sides hold, and clears them. */
static void compare_lines(comparison *self, ptxk_text name) {
    self->before.lacks_memory |= is_going_well(self) && !align_lines(self);
    size_t count = self->before.nodes.count;
    for (uint32_t line = 0, start = 0, other = 0; is_going_well(self) && line <= count; line++) {
        uint32_t partner = self->partners.items[line];
        if (partner == UNMATCHED || (line < count && !pair_locals(self, line, partner)))
            continue;
        if (start < line || other < partner)
            put_heading(self, name, start, other);
        put_lines(self, &self->before, start, line);
        put_lines(self, &self->after, other, partner);
        start = line + 1;
        other = partner + 1;
    }
    ptxk_clear_lines(&self->before);
    ptxk_clear_lines(&self->after);
}

static ptxk_node name_of(ptxk_node item) {
    ptxk_node name = ptxk_variable_name(ptxk_declaration_variables(item));
    return name.id ? name : ptxk_function_name(item);
}

/* The item that declares a name first in its list, if that is the declaration that counts. */
static node_id item_named(const side *in, ptxk_node name) {
    const binding *bound = binding_of(in->names, ptxk_node_text(name));
    const symbol *found =
        &in->names->symbols.items[!bound                                           ? 0
                                  : ptxk_variable_range(ptxk_node_parent(name)).id ? bound->range
                                                                                   : bound->single];
    ptxk_node item = handle_of(in->module, found->node);
    item = ptxk_node_kind(item) == PTXK_KIND_VARIABLE ? ptxk_node_parent(item) : item;
    bool is_item = item.id && ptxk_parent_of(in->module, item.id) == in->module->root;
    return is_item && symbol_at(in->names, name_of(item).id) == found ? item.id : 0;
}

static bool is_forward_declaration(const side *in, ptxk_node item) {
    return !ptxk_node_next(ptxk_declaration_variables(item)).id &&
           !symbol_at(in->names, name_of(item).id)->is_definition &&
           definition_of(in->names, symbol_at(in->names, name_of(item).id))->is_definition;
}

static void add_unnamed(side *in) {
    PTXK_FOR_EACH (item, ptxk_module_items(ptxk_module_root(in->module)))
        if (!name_of(item).id ||
            (item_named(in, name_of(item)) != item.id && !is_forward_declaration(in, item)))
            ptxk_add_lines(in, item.id);
}

static void compare_named(comparison *self, side *own, side *other) {
    PTXK_FOR_EACH (item, ptxk_module_items(ptxk_module_root(own->module))) {
        ptxk_node name = name_of(item);
        if (!is_going_well(self) || !name.id || item_named(own, name) != item.id)
            continue;
        node_id partner = item_named(other, name);
        if (partner && own == &self->after)
            continue;
        ptxk_add_lines(own, item.id);
        if (partner)
            ptxk_add_lines(other, partner);
        compare_lines(self, ptxk_node_text(name));
    }
}

ptxk_status ptxk_diff(const ptxk_module *before, const ptxk_module *after, ptxk_style style,
                      ptxk_output output, bool *differs) {
    *differs = false;
    if (kind_of(before, before->root) != PTXK_KIND_MODULE ||
        kind_of(after, after->root) != PTXK_KIND_MODULE)
        return PTXK_BAD_ARGUMENT;
    if (before->diagnostics.found.count || after->diagnostics.found.count)
        return PTXK_INVALID;
    comparison self = {.style = style, .line.allocator = before->allocator};
    uint64_t seed = hash_mix((uintptr_t)before, (uintptr_t)&self);
    writer_begin(&self.out, output);
    ptxk_begin_side(&self.before, before, seed);
    ptxk_begin_side(&self.after, after, seed);
    if (is_going_well(&self)) {
        ptxk_clear_lines(&self.before);
        ptxk_clear_lines(&self.after);
        add_unnamed(&self.before);
        add_unnamed(&self.after);
        compare_lines(&self, text_of("(module)"));
        compare_named(&self, &self.before, &self.after);
        compare_named(&self, &self.after, &self.before);
    }
    *differs = self.differs;
    is_going_well(&self);
    ptxk_end_side(&self.before);
    ptxk_end_side(&self.after);
    ptxk_release_memory(&before->allocator, self.partners.items);
    ptxk_buffer_free(&self.line);
    return ptxk_writer_flush(&self.out);
}
