#include "transform/link.h"

#include "analyse/prototype.h"
#include "analyse/variable.h"
#include "base/phrase.h"

static ptxk_linkage written_linkage(ptxk_node node) {
    return ptxk_node_kind(node) == PTXK_KIND_FUNCTION
               ? ptxk_function_linkage(node)
               : ptxk_declaration_linkage(ptxk_node_parent(node));
}

/* The definition of a function may leave out what its prototype has said. */
ptxk_linkage ptxk_linkage_of(const ptxk_names *names, const symbol *global) {
    global = definition_of(names, global);
    ptxk_linkage own = written_linkage(handle_of(names->module, global->node));
    if (own || global->is.kind != SYMBOL_FUNCTION || !global->earlier)
        return own;
    return written_linkage(handle_of(names->module, names->symbols.items[global->earlier].node));
}

bool ptxk_is_dynamic_shared(const ptxk_names *names, const symbol *global) {
    ptxk_node dimension = ptxk_variable_dimensions(handle_of(names->module, global->node));
    return global->is.space == PTXK_SPACE_SHARED && !definition_of(names, global)->is_definition &&
           dimension.id && !ptxk_dimension_size(dimension);
}

static bool conflict(linker *self, ptxk_node at, ptxk_node other, const char *what) {
    ptxk_span span = written_span(other.module, other.id);
    ptxk_report(&self->errors, PTXK_CODE_CONFLICT, written_span(at.module, at.id), "%s", what);
    ptxk_report_help(&self->errors, "the other is at %s:%u",
                     EXCERPT(text_of(ptxk_source_name(other.module, span.source))),
                     ptxk_source_position(other.module, span.source, span.start).line);
    return false;
}

static bool join_header(linker *self, module_header own, module_header first,
                        ptxk_node *architecture) {
    const uint32_t must_agree =
        1U << PTXK_TARGET_TEXMODE_INDEPENDENT | 1U << PTXK_TARGET_MAP_F64_TO_F32;
    if (!own.version || !own.target)
        return REPORT(&self->errors, CONFLICT,
                      own.version && own.architecture.id ? own.architecture.id
                                                         : own.version_directive.id,
                      "this header is not known, so it cannot be joined with another");
    if (own.address_size != first.address_size)
        return conflict(self, own.version_directive, first.version_directive,
                        "the modules differ in `.address_size`");
    if ((own.options ^ first.options) & must_agree)
        return conflict(self, own.architecture, first.architecture,
                        "the modules differ in an option of `.target`");
    self->options |= own.options;
    self->version =
        ptxk_version_compare(own.version, self->version) > 0 ? own.version : self->version;
    bool is_plain = !ptxk_target_is_architecture_specific(own.target) &&
                    !ptxk_target_is_family_specific(own.target);
    bool runs_there = self->target && ptxk_target_runs_on(own.target, self->target);
    if (runs_there && (is_plain || !ptxk_target_runs_on(self->target, own.target)))
        return true;
    if (self->target && !ptxk_target_runs_on(self->target, own.target))
        return conflict(self, own.architecture, *architecture,
                        "no architecture runs the code of both targets");
    self->target = own.target;
    *architecture = own.architecture;
    return true;
}

static uint64_t size_of(linker *self, ptxk_node variable) {
    uint64_t size = 0;
    ptxk_diagnostics ignored = {.module = variable.module};
    ptxk_measure(&ignored, variable, ptxk_storage_of(ptxk_node_parent(variable)), &size);
    self->errors.lacks_memory |= ignored.lacks_memory;
    ptxk_diagnostics_clear(&ignored);
    return size;
}

static int strength_of(ptxk_linkage linkage, bool is_defined) {
    return !is_defined                      ? 0
           : linkage == PTXK_LINKAGE_WEAK   ? 1
           : linkage == PTXK_LINKAGE_COMMON ? 2
                                            : 3;
}

static const char *difference(ptxk_node a, ptxk_node b, bool is_common) {
    if (ptxk_node_kind(a) != ptxk_node_kind(b))
        return "being a function";
    if (ptxk_node_kind(a) == PTXK_KIND_FUNCTION)
        return ptxk_prototype_difference(a, b);
    if (ptxk_variable_space(a) != ptxk_variable_space(b))
        return "its state space";
    bool has_same_range =
        ptxk_node_equal(ptxk_variable_range(a), ptxk_variable_range(b), PTXK_IGNORE_SPANS);
    return has_same_range && (is_common || ptxk_same_shape(a, b)) ? NULL : "its type or size";
}

static void share(linker *self, link_name *name, link_name own, ptxk_text spelling) {
    int gain =
        strength_of(own.linkage, own.is_defined) - strength_of(name->linkage, name->is_defined);
    bool is_common = own.linkage == PTXK_LINKAGE_COMMON || name->linkage == PTXK_LINKAGE_COMMON;
    const char *differs =
        name->declaration.id ? difference(own.declaration, name->declaration, is_common) : NULL;
    phrase what = {0};
    if (differs)
        ptxk_add(&what, "`%s` differs from another declaration in %s", EXCERPT(spelling), differs);
    else if (!gain && own.is_defined && own.linkage == PTXK_LINKAGE_VISIBLE)
        ptxk_add(&what, "`%s` is defined in two modules", EXCERPT(spelling));
    if (what.length) {
        conflict(self, own.declaration, name->declaration, what.text);
    } else if (!name->declaration.id || gain > 0 ||
               (!gain && is_common &&
                size_of(self, own.declaration) > size_of(self, name->declaration))) {
        own.first_module = name->declaration.id ? name->first_module : own.owner;
        *name = own;
    }
}

static void count_constants(linker *self, const ptxk_names *names, const symbol *defined) {
    if (defined->is.space != PTXK_SPACE_CONST || !defined->is_definition ||
        self->constant_bytes > CONSTANT_BYTES)
        return;
    uint64_t size = size_of(self, handle_of(names->module, defined->node));
    self->constant_bytes += size > CONSTANT_BYTES ? CONSTANT_BYTES + 1 : size;
    if (self->constant_bytes > CONSTANT_BYTES)
        (void)REPORT(&self->errors, SPACE_LIMIT, defined->node,
                     "with this, the `.const` variables of the modules take more than %d bytes",
                     CONSTANT_BYTES);
}

static void add_names(linker *self, const ptxk_names *names, size_t index) {
    FOR_EACH_ITEM (spelling, names->spellings.names)
        if (name_set_find(&self->spellings, *spelling) == NO_NAME && !self->errors.lacks_memory)
            self->errors.lacks_memory =
                !ARRAY_PUSH(self->allocator, self->names, (link_name){0}) ||
                ptxk_name_set_add(&self->spellings, self->allocator, *spelling) == NO_NAME;
    for (size_t i = 1; i < names->symbols.count && !self->errors.lacks_memory; i++) {
        const symbol *each = &names->symbols.items[i];
        link_name *name = link_name_of(self, names, each);
        if (!is_in_module_scope(each) || !name->is_defined || !ptxk_linkage_of(names, each))
            count_constants(self, names, each);
        if (!is_in_module_scope(each) || definition_of(names, each) != each ||
            ptxk_is_dynamic_shared(names, each))
            continue;
        ptxk_linkage linkage = ptxk_linkage_of(names, each);
        if (linkage)
            share(self, name,
                  (link_name){.declaration = handle_of(names->module, each->node),
                              .owner = index,
                              .linkage = linkage,
                              .is_defined = linkage != PTXK_LINKAGE_EXTERN},
                  names->spellings.names.items[each->name]);
    }
}

static bool is_over(linker *self, const ptxk_module *next) {
    if (self->errors.found.count || self->errors.lacks_memory)
        return true;
    ptxk_diagnostics_clear(&self->errors);
    self->errors.module = next;
    return false;
}

void ptxk_link_modules(linker *self, const ptxk_module *const *modules, size_t count) {
    module_header first = ptxk_header_of(modules[0]);
    ptxk_node architecture = first.architecture;
    for (size_t i = 0; i < count && !is_over(self, modules[i]); i++)
        if (ptxk_require_sound(&self->errors) == PTXK_OK)
            join_header(self, ptxk_header_of(modules[i]), first, &architecture);
    for (size_t i = 0; i < count && !is_over(self, modules[i]); i++) {
        module_header own = ptxk_header_of(modules[i]);
        if (own.version != self->version || own.target != self->target)
            ptxk_judge_header(&self->errors, self->version, self->target, false);
        ptxk_names *names = NULL;
        self->errors.lacks_memory |= ptxk_resolve(modules[i], &names) != PTXK_OK;
        if (names)
            add_names(self, names, i);
        ptxk_names_free(names);
    }
}
