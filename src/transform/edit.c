#include "transform/batch.h"

static ptxk_status put_node(edit_verb verb, ptxk_node anchor, ptxk_node node, ptxk_node *added) {
    if (!anchor.id)
        return PTXK_BAD_ARGUMENT;
    batch edit = {.module = anchor.module};
    ptxk_batch_node(&edit, verb, anchor.id, node);
    return ptxk_commit_checked(&edit, added);
}

static ptxk_status put_text(edit_verb verb, ptxk_node anchor, const char *text, ptxk_node *added,
                            ptxk_diagnostics **errors) {
    ptxk_status refusal = refuse_arguments(errors);
    if (!anchor.id)
        return refusal;
    batch edit = {.module = anchor.module, .errors = errors};
    ptxk_batch_text(&edit, verb, anchor.id, text_of(text));
    return ptxk_commit_checked(&edit, added);
}

ptxk_status ptxk_insert_before(ptxk_node anchor, ptxk_node node, ptxk_node *added) {
    return put_node(PUT_BEFORE, anchor, node, added);
}

ptxk_status ptxk_insert_after(ptxk_node anchor, ptxk_node node, ptxk_node *added) {
    return put_node(PUT_AFTER, anchor, node, added);
}

ptxk_status ptxk_replace(ptxk_node old, ptxk_node node, ptxk_node *added) {
    return put_node(PUT_INSTEAD, old, node, added);
}

ptxk_status ptxk_append(ptxk_node parent, ptxk_node node, ptxk_node *added) {
    return put_node(PUT_AT_END, parent, node, added);
}

ptxk_status ptxk_insert_text_before(ptxk_node anchor, const char *text, ptxk_node *added,
                                    ptxk_diagnostics **errors) {
    return put_text(PUT_BEFORE, anchor, text, added, errors);
}

ptxk_status ptxk_insert_text_after(ptxk_node anchor, const char *text, ptxk_node *added,
                                   ptxk_diagnostics **errors) {
    return put_text(PUT_AFTER, anchor, text, added, errors);
}

ptxk_status ptxk_replace_text(ptxk_node old, const char *text, ptxk_node *added,
                              ptxk_diagnostics **errors) {
    return put_text(PUT_INSTEAD, old, text, added, errors);
}

ptxk_status ptxk_append_text(ptxk_node parent, const char *text, ptxk_node *added,
                             ptxk_diagnostics **errors) {
    return put_text(PUT_AT_END, parent, text, added, errors);
}

ptxk_status ptxk_remove(ptxk_node node) {
    if (!ptxk_node_parent(node).id)
        return PTXK_BAD_ARGUMENT;
    batch edit = {.module = node.module};
    ptxk_batch_remove(&edit, node.id);
    return ptxk_commit_checked(&edit, NULL);
}
