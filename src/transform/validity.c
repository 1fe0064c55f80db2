/* Whether an edit gives a tree that text can stand for. The schema settles most of it; where the
   grammar is stricter, the statement is printed and parsed again. */
#include <ptxkit/print.h>

#include "parse/list.h"
#include "transform/batch.h"

static ptxk_status reparse(ptxk_node node, ptxk_syntax syntax) {
    ptxk_buffer text = {.allocator = node.module->allocator};
    ptxk_parse_options options = {.syntax = syntax, .allocator = text.allocator};
    ptxk_module *again = NULL;
    ptxk_status status = ptxk_print(node, PTXK_LAYOUT_SPACED, ptxk_to_buffer(&text));
    if (status == PTXK_OK)
        status = ptxk_parse(text.data, text.length, &options, &again);
    if (again &&
        (status != PTXK_OK || !ptxk_node_equal(node, ptxk_module_root(again), PTXK_IGNORE_SPANS)))
        status = PTXK_BAD_ARGUMENT;
    ptxk_module_free(again);
    ptxk_buffer_free(&text);
    return status;
}

/* What is in these does not depend on what is around it. */
static bool is_free_list(ptxk_kind kind) {
    return syntax_within(kind) || kind == PTXK_KIND_PARAMETERS || kind == PTXK_KIND_RESULTS ||
           kind == PTXK_KIND_INITIALIZER_LIST || kind == PTXK_KIND_SOURCE_SECTION;
}

static ptxk_status reparse_statement(ptxk_node node) {
    ptxk_node parent = ptxk_node_parent(node);
    for (; parent.id && !is_free_list(ptxk_node_kind(parent)); parent = ptxk_node_parent(node))
        node = parent;
    ptxk_syntax within = syntax_within(ptxk_node_kind(parent));
    if (ptxk_node_kind(parent) == PTXK_KIND_INITIALIZER_LIST &&
        ptxk_node_kind(node) == PTXK_KIND_UNARY)
        within = PTXK_SYNTAX_INITIALIZER; /* as an operand, `-name` would pass */
    return reparse(node, within ? within : ptxk_kind_syntax(ptxk_node_kind(node)));
}

static bool may_follow(ptxk_kind before, ptxk_kind kind) {
    if (before == PTXK_KIND_ERROR || kind == PTXK_KIND_ERROR)
        return true;
    if (!before || kind == PTXK_KIND_VERSION_DIRECTIVE)
        return !before && kind == PTXK_KIND_VERSION_DIRECTIVE;
    if (before == PTXK_KIND_VERSION_DIRECTIVE)
        return kind == PTXK_KIND_TARGET_DIRECTIVE;
    return before == PTXK_KIND_TARGET_DIRECTIVE ||
           (kind != PTXK_KIND_TARGET_DIRECTIVE && kind != PTXK_KIND_ADDRESS_SIZE);
}

static bool has_required_fields(const ptxk_module *module, node_id parent) {
    FOR_EACH_FIELD (field, kind_of(module, parent))
        if (field->storage == IN_CHILDREN &&
            (field->arity == PTXK_ARITY_ONE || field->arity == PTXK_ARITY_SOME) &&
            !child_in(module, parent, (unsigned)field->place))
            return false;
    return true;
}

ptxk_status ptxk_verify(const ptxk_module *module, node_id parent, node_id previous, size_t added) {
    ptxk_kind kind = kind_of(module, parent);
    if (!has_required_fields(module, parent))
        return PTXK_BAD_ARGUMENT;
    if (!is_free_list(kind))
        return reparse_statement(handle_of(module, parent));
    ptxk_status status = PTXK_OK;
    for (size_t i = 0; i <= added && status == PTXK_OK; i++) {
        node_id next =
            previous ? next_sibling_of(module, previous) : first_child_of(module, parent);
        ptxk_kind own = kind_of(module, next);
        if (kind == PTXK_KIND_MODULE && !may_follow(kind_of(module, previous), own))
            return PTXK_BAD_ARGUMENT;
        ptxk_text text = node_text(module, next);
        if (i < added && kind == PTXK_KIND_BLOCK && own == PTXK_KIND_FUNCTION &&
            text.data[text.length - 1] != ';')
            return PTXK_BAD_ARGUMENT;
        /* A body takes only some of these, and an initializer no `-name`. */
        if (i < added && (kind == PTXK_KIND_BLOCK
                              ? own == PTXK_KIND_FUNCTION || own == PTXK_KIND_DECLARATION
                              : kind == PTXK_KIND_INITIALIZER_LIST && own == PTXK_KIND_UNARY))
            status =
                reparse(handle_of(module, next),
                        kind == PTXK_KIND_BLOCK ? PTXK_SYNTAX_STATEMENT : PTXK_SYNTAX_INITIALIZER);
        previous = next;
    }
    return status;
}
