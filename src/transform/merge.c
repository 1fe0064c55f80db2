/* Edits a copy of each module by what link.c has decided, and joins their texts. */
#include <ptxkit/print.h>
#include <stdlib.h>

#include "base/writer.h"
#include "print/canonical.h"
#include "transform/merger.h"

/* ---- Private names ---- */

static ptxk_text with_suffix(void *context, const symbol *renamed) {
    merger *self = context;
    ptxk_text own = self->job.names->spellings.names.items[renamed->name];
    char suffix[32];
    snprintf(suffix, sizeof suffix, "$%llu$", (unsigned long long)self->suffix);
    ptxk_output output = ptxk_to_buffer(&self->name);
    self->name.length = 0;
    fail_batch(&self->job.edits, output.write(output.context, own.data, own.length));
    fail_batch(&self->job.edits, output.write(output.context, suffix, strlen(suffix)));
    return (ptxk_text){self->name.data ? self->name.data : "", self->name.length};
}

/* A private name that is taken gets a suffix such as `$2$`, which no name has yet. */
static bool note_suffixes(merger *self) {
    FOR_EACH_ITEM (name, self->link.spellings.names) {
        size_t stem = stem_length(text_slice(*name, 0, name->length - 1));
        if (name->data[name->length - 1] == '$' &&
            !ptxk_number_set_add(&self->suffixes, self->link.allocator,
                                 strtoull(name->data + stem, NULL, 10)))
            return false;
    }
    return true;
}

static bool must_be_renamed(const ptxk_names *names, const symbol *own, const link_name *name,
                            bool is_debugged) {
    bool is_global = name->is_private || name->declaration.id;
    if (is_in_module_scope(own))
        return (is_global || name->is_debugged) &&
               (!ptxk_linkage_of(names, own) || ptxk_is_dynamic_shared(names, own));
    if (!is_defined(own) || own->is.kind == SYMBOL_SPECIAL)
        return false;
    /* Debug information names things whatever their scope, and a forward branch would find a
     * symbol. */
    return name->is_debugged || (is_debugged && (name->is_used || is_global)) ||
           (own->is.kind == SYMBOL_LABEL && is_global);
}

static void rename_clashes(merger *self) {
    const ptxk_names *names = self->job.names;
    for (node_id id = 1; id < names->node_count; id++)
        if (kind_of(names->module, id) == PTXK_KIND_REFERENCE)
            FOR_EACH_CHILD (name, names->module, id)
                self->job.marks[names->symbol_of[name]] = names->symbol_of[name] != 0;
    for (symbol *each = names->symbols.items + 1;
         each < names->symbols.items + names->symbols.count; each++) {
        link_name *name = link_name_of(&self->link, names, each);
        bool *mark = mark_of(&self->job, each);
        bool is_debugged = *mark || each->is.kind == SYMBOL_SECTION_LABEL;
        *mark = must_be_renamed(names, each, name, is_debugged);
        name->will_be_debugged |= is_debugged && !is_in_module_scope(each);
    }
    for (symbol *each = names->symbols.items + 1;
         each < names->symbols.items + names->symbols.count; each++) {
        link_name *name = link_name_of(&self->link, names, each);
        name->is_private |= is_in_module_scope(each) && !name->declaration.id;
        name->is_debugged = name->will_be_debugged;
        name->is_used = true;
    }
    while (number_set_has(&self->suffixes, ++self->suffix))
        continue;
    ptxk_rename_marked(&self->job, with_suffix, self);
}

/* ---- Shared names ---- */

static bool has_lost(const job *self, node_id name) {
    return ptxk_owned_elsewhere((const merger *)self, name) != NULL;
}

const link_name *ptxk_owned_elsewhere(const merger *self, node_id name) {
    const ptxk_names *names = self->job.names;
    const symbol *named = symbol_at(names, name);
    if (!is_in_module_scope(named) || !ptxk_linkage_of(names, named) ||
        ptxk_is_dynamic_shared(names, named))
        return NULL;
    const link_name *found = link_name_of(&self->link, names, named);
    return found->owner != self->index ? found : NULL;
}

static void put_part(writer *out, const char *before, ptxk_node part) {
    if (!part.id)
        return;
    put_string(out, before);
    writer_fail(out, ptxk_writer_flush(out));
    writer_fail(out, ptxk_print(part, PTXK_LAYOUT_SPACED, out->output));
}

/* Declares, before `item`, what a later module defines. */
static void declare_ahead(merger *self, node_id item, const link_name *name) {
    ptxk_buffer text = {.allocator = *self->link.allocator};
    writer out;
    writer_begin(&out, ptxk_to_buffer(&text));
    ptxk_node own = name->declaration;
    if (ptxk_node_kind(own) == PTXK_KIND_FUNCTION) {
        ptxk_put_format(&out, "%s %s", ptxk_linkage_name(name->linkage),
                        ptxk_function_is_kernel(own) ? ".entry" : ".func");
        put_part(&out, " ", ptxk_function_attributes(own));
        put_part(&out, " ", ptxk_function_results(own));
        put_part(&out, " ", ptxk_function_name(own));
        put_part(&out, "", ptxk_function_parameters(own));
        PTXK_FOR_EACH (directive, ptxk_function_directives(own))
            put_part(&out, "\n", ptxk_function_is_kernel(own) ? (ptxk_node){0} : directive);
    } else {
        ptxk_node declaration = ptxk_node_parent(own);
        ptxk_put_format(&out, ".extern %s", ptxk_space_name(ptxk_declaration_space(declaration)));
        PTXK_FOR_EACH (qualifier, ptxk_declaration_qualifiers(declaration))
            put_part(&out, " ", qualifier);
        if (ptxk_declaration_vector(declaration))
            ptxk_put_format(&out, " .v%d", (int)ptxk_declaration_vector(declaration));
        ptxk_put_format(&out, " %s ", ptxk_type_name(ptxk_declaration_type(declaration)));
        FOR_EACH_CHILD (part, own.module, own.id)
            put_part(&out, "",
                     part == ptxk_variable_initializer(own).id ? (ptxk_node){0}
                                                               : handle_of(own.module, part));
    }
    put_char(&out, ';');
    fail_batch(&self->job.edits, ptxk_writer_flush(&out));
    ptxk_batch_text(&self->job.edits, PUT_BEFORE, item, (ptxk_text){text.data, text.length});
    ptxk_buffer_free(&text);
}

static void declare_if_first(merger *self, node_id item, node_id name) {
    const link_name *shared = ptxk_owned_elsewhere(self, name);
    if (shared && shared->first_module == self->index && !symbol_at(self->job.names, name)->earlier)
        declare_ahead(self, item, shared);
}

/* True if the walk should go into the node. */
static bool resolve_item(merger *self, ptxk_node node) {
    node_id function = ptxk_function_name(node).id;
    node_id name = function ? function : ptxk_alias_name(node).id;
    if (function)
        declare_if_first(self, node.id, function);
    PTXK_FOR_EACH (variable, ptxk_declaration_variables(node))
        declare_if_first(self, node.id, ptxk_variable_name(variable).id);
    if (ptxk_declaration_linkage(node))
        ptxk_remove_variables(&self->job, 0, node, has_lost);
    if (name && ptxk_owned_elsewhere(self, name))
        ptxk_batch_remove(&self->job.edits, node.id);
    return !name || !ptxk_owned_elsewhere(self, name);
}

/* ---- Whole modules ---- */

static void rewrite_header(merger *self, module_header own) {
    batch *edits = &self->job.edits;
    const linker *link = &self->link;
    for (ptxk_node item = own.version_directive; self->index && item.id != own.first_item.id;
         item = ptxk_node_next(item))
        ptxk_batch_remove(edits, item.id);
    if (self->index)
        return;
    if (own.version != link->version)
        ptxk_batch_format(edits, PUT_INSTEAD, own.version_directive.id, ".version %s",
                          ptxk_version_name(link->version));
    if (link->options & ~own.options & 1U << PTXK_TARGET_DEBUG)
        ptxk_batch_text(edits, PUT_AT_END, ptxk_node_parent(own.architecture).id, text_of("debug"));
    if (own.target != link->target)
        ptxk_batch_text(edits, PUT_INSTEAD, own.architecture.id,
                        text_of(ptxk_target_name(link->target)));
}

static ptxk_status edit_copy(merger *self, ptxk_module *copy) {
    if (ptxk_begin_job(&self->job, copy)) {
        rewrite_header(self, ptxk_header_of(copy));
        rename_clashes(self);
        for (ptxk_walk walk = walk_begin(ptxk_module_root(copy)); walk_next(&walk);)
            walk.is_entering = walk.is_entering &&
                               kind_of(copy, walk.node.id) != PTXK_KIND_INSTRUCTION &&
                               resolve_item(self, walk.node);
        ptxk_adjust_sections(self);
    }
    return ptxk_end_job(&self->job, NULL);
}

static ptxk_status add_module(merger *self, const ptxk_module *module, ptxk_output output) {
    ptxk_module *copy = NULL;
    ptxk_buffer text = {.allocator = *self->link.allocator};
    ptxk_status status =
        ptxk_list_sections(self, module) ? ptxk_reparse(module, &copy) : PTXK_NO_MEMORY;
    if (status == PTXK_OK)
        status = edit_copy(self, copy);
    if (status == PTXK_OK)
        status = ptxk_write(ptxk_module_root(copy), ptxk_to_buffer(&text));
    ptxk_module_free(copy);
    if (status == PTXK_OK)
        status = ptxk_copy_module_text(self, (ptxk_text){text.data, text.length}, output);
    ptxk_buffer_free(&text);
    ptxk_add_section_sizes(self, module);
    return status;
}

ptxk_status ptxk_merge(const ptxk_module *const *modules, size_t count, ptxk_module **merged,
                       ptxk_diagnostics **errors) {
    *merged = NULL;
    for (size_t i = 0; i < count || !i; i++)
        if (!count || kind_of(modules[i], modules[i]->root) != PTXK_KIND_MODULE)
            return refuse_arguments(errors);
    const ptxk_allocator *allocator = &modules[0]->allocator;
    merger self = {.link = {allocator, .errors.module = modules[0]}, .name.allocator = *allocator};
    ptxk_buffer text = {.allocator = *allocator};
    ptxk_link_modules(&self.link, modules, count);
    self.link.errors.lacks_memory |= !note_suffixes(&self);
    ptxk_status status = ptxk_diagnostics_conclude(&self.link.errors, errors);
    for (; status == PTXK_OK && self.index < count; self.index++)
        status = add_module(&self, modules[self.index], ptxk_to_buffer(&text));
    if (status == PTXK_OK)
        status = ptxk_write_sections(&self, ptxk_to_buffer(&text));
    if (status == PTXK_OK)
        status = ptxk_parse(text.data, text.length,
                            &(ptxk_parse_options){"<merged>", .allocator = *allocator}, merged);
    ptxk_buffer_free(&text);
    ptxk_buffer_free(&self.name);
    ptxk_name_set_free(&self.link.spellings, allocator);
    ptxk_name_set_free(&self.section_names, allocator);
    FOR_EACH_ITEM (section, self.sections)
        ptxk_buffer_free(&section->lines);
    ptxk_release_memory(allocator, self.link.names.items);
    ptxk_release_memory(allocator, self.sections.items);
    ptxk_release_memory(allocator, self.suffixes.slots);
    return status;
}
