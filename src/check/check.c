/* Goes through a module once, and hands each part to its check. */
#include <ptxkit/token.h>

#include "analyse/header.h"
#include "check/signature.h"
#include "tree/walk.h"

/* Takes a run of code, and gives its last statement. */
static NEVER_INLINE node_id check_code(checker *self, node_id id) {
    const ptxk_module *module = self->module;
    for (;; id = record_of(module, id)->next) {
        ptxk_kind kind = kind_of(module, id);
        if (kind == PTXK_KIND_INSTRUCTION)
            check_unless_known(self, id);
        else if (kind == PTXK_KIND_LABEL)
            ptxk_check_unique(self, last_child_of(module, id));
        else
            ptxk_check_loc(self, id);
        if (!code_goes_on(module, id) || diagnostics_are_full(&self->errors))
            return id;
    }
}

/* True if the walk should go into the node. */
static bool enter(checker *self, ptxk_node node) {
    switch (kind_of(self->module, node.id)) {
    case PTXK_KIND_DECLARATION:
        ptxk_check_declaration(self, node);
        return false;
    case PTXK_KIND_FUNCTION:
        ptxk_check_function(self, node);
        return ptxk_function_body(node).id != 0;
    case PTXK_KIND_BLOCK:
        self->function = self->function ? self->function : ptxk_node_parent(node).id;
        return true;
    case PTXK_KIND_PRAGMA:
        if (self->function || ptxk_node_kind(ptxk_node_parent(node)) != PTXK_KIND_FUNCTION)
            ptxk_check_pragma(self, node);
        return false;
    case PTXK_KIND_CALL_PROTOTYPE:
        ptxk_check_call_prototype(self, node);
        return false;
    case PTXK_KIND_CALL_TARGETS:
    case PTXK_KIND_BRANCH_TARGETS:
        ptxk_check_targets(self, node);
        return false;
    case PTXK_KIND_ALIAS:
        ptxk_check_alias(self, node);
        return false;
    case PTXK_KIND_TARGET_DIRECTIVE:
        ptxk_check_target(self, node);
        return false;
    case PTXK_KIND_ADDRESS_SIZE:
        ptxk_check_address_size(self, node);
        return false;
    case PTXK_KIND_MODULE:
    case PTXK_KIND_ERROR:
        return true;
    default:
        ptxk_check_debug(self, node);
        return false;
    }
}

static void check_wholes(checker *self) {
    FOR_EACH_ITEM (each, self->names->symbols)
        if (each->is.kind == SYMBOL_FUNCTION && !each->earlier && !each->is_definition)
            ptxk_check_defined_here(self, node_of(self, each->node));
    if (self->debug_option && !self->has_section && !self->module->diagnostics.found.count)
        (void)FAIL(DEBUG, self->debug_option, "`debug` is set, but the module has no `.section`");
}

static void check_items(checker *self) {
    const ptxk_module *module = self->module;
    self->plans_of = ptxk_allocate_zeroed(&module->allocator, module->mnemonics.decoded.count,
                                          sizeof *self->plans_of);
    if (!self->plans_of || ptxk_resolve_code(module, &self->names) != PTXK_OK) {
        lacks_memory(self);
        return;
    }
    for (ptxk_walk walk = walk_begin(ptxk_module_root(module));
         !diagnostics_are_full(&self->errors) && walk_next(&walk);) {
        if (!walk.is_entering) {
            self->function = walk.node.id == self->function ? 0 : self->function;
        } else if (is_code(kind_of(module, walk.node.id))) {
            walk.node.id = check_code(self, walk.node.id);
            walk.is_entering = false;
        } else {
            walk.is_entering = enter(self, walk.node);
        }
    }
    check_wholes(self);
}

static void check_mark(checker *self) {
    ptxk_text text = ptxk_module_text(self->module);
    ptxk_tokenizer tokenizer = ptxk_tokenize(text.data, text.length);
    ptxk_token first;
    if (!ptxk_next_token(&tokenizer, &first) || first.kind != PTXK_TOKEN_KIND_BYTE_ORDER_MARK)
        return;
    ptxk_report(&self->errors, PTXK_CODE_ENCODING, (ptxk_span){0, 0, (uint32_t)first.end},
                "the text starts with a byte-order mark, which ptxas refuses");
    ptxk_report_help(&self->errors, "save it as UTF-8 without one");
}

static ptxk_status run(checker *self, ptxk_diagnostics **errors) {
    const ptxk_module *module = self->module;
    ptxk_node root = ptxk_module_root(module);
    if (ptxk_node_kind(root) != PTXK_KIND_MODULE)
        return refuse_arguments(errors);
    self->errors.module = module;
    self->context = (uintptr_t)self; /* so that no input can aim at collisions */
    self->is_empty = !ptxk_header_of(module).first_item.id;
    if (!self->survey)
        check_mark(self);
    ptxk_node first = ptxk_module_items(root);
    if (ptxk_node_kind(first) != PTXK_KIND_VERSION_DIRECTIVE ||
        ptxk_check_version_directive(self, first)) {
        check_items(self);
        ptxk_diagnostics_merge(&self->errors, &module->diagnostics);
        if (!self->errors.found.count && !(self->on.version && self->on.target)) /* after an edit */
            (void)FAIL(HEADER, root.id, "a module must start with `.version` and `.target`");
    }
    ptxk_names_free(self->names);
    ptxk_name_set_free(&self->events, &module->allocator);
    void *owned[] = {self->plans_of,
                     self->plans.items,
                     self->files.slots,
                     self->locs.items,
                     self->spelled_places.hashes.slots,
                     self->valued_places.hashes.slots,
                     self->aliases.slots};
    for (size_t i = 0; i < COUNT(owned); i++)
        ptxk_release_memory(&module->allocator, owned[i]);
    return ptxk_diagnostics_conclude(&self->errors, errors);
}

ptxk_status ptxk_check(const ptxk_module *module, ptxk_diagnostics **errors) {
    return ptxk_check_for(module, PTXK_VERSION_UNKNOWN, PTXK_TARGET_UNKNOWN, errors);
}

ptxk_status ptxk_check_for(const ptxk_module *module, ptxk_version version, ptxk_target target,
                           ptxk_diagnostics **errors) {
    if ((version && !ptxk_version_name(version)) || (target && !ptxk_target_sm(target)))
        return refuse_arguments(errors);
    return run(&(checker){.module = module, .forced = {rank_of(version), target}}, errors);
}

ptxk_status ptxk_requires(const ptxk_module *module, ptxk_requirements *needed,
                          ptxk_diagnostics **errors) {
    survey found = {.needed.since = VERSION_RANK(1, 0),
                    .version_reasons.module = module,
                    .target_reasons.module = module};
    memset(needed, 0, sizeof *needed);
    ptxk_status status = run(&(checker){.module = module, .survey = &found}, errors);
    if (status == PTXK_OK) {
        ptxk_diagnostics_merge(&found.version_reasons, &found.target_reasons);
        needed->reasons = ptxk_diagnostics_hand_over(&found.version_reasons);
        status = needed->reasons ? PTXK_OK : PTXK_NO_MEMORY;
    }
    if (status == PTXK_OK) {
        needed->version = ptxk_lowest_version_of_rank(found.needed.since);
        needed->target = ptxk_oldest_target(&found.needed);
    }
    ptxk_diagnostics_clear(&found.version_reasons);
    ptxk_diagnostics_clear(&found.target_reasons);
    return status;
}
