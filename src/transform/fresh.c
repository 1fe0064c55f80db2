/* Fresh names. Each is `ptxk`, a number that no text of the module has after that word, and a last
   letter, which keeps it out of ranges such as `%r<8>`. */
#include <stdlib.h>

#include "transform/batch.h"

static bool note_taken(ptxk_module *module, ptxk_text text) {
    const char *end = text.data + text.length;
    for (const char *at = text.data;
         (at = memmem(at, (size_t)(end - at), FRESH_MARK, strlen(FRESH_MARK))) != NULL;) {
        at += strlen(FRESH_MARK);
        uint64_t number = is_digit(*at) ? strtoull(at, NULL, 10) : 0;
        if (number > module->fresh.last &&
            !ptxk_number_set_add(&module->fresh.taken, &module->allocator, number))
            return false;
    }
    return true;
}

static ptxk_status make_name(ptxk_module *module, char sign, char letter, ptxk_fresh_name *name) {
    fresh_names *fresh = &module->fresh;
    for (; fresh->sources_seen < module->sources.count; fresh->sources_seen++) {
        const source *added = &module->sources.items[fresh->sources_seen];
        if (!note_taken(module, (ptxk_text){added->text, added->length}))
            return PTXK_NO_MEMORY;
    }
    while (number_set_has(&fresh->taken, ++fresh->last))
        continue;
    snprintf(name->text, sizeof name->text, "%c" FRESH_MARK "%llu%c", sign,
             (unsigned long long)fresh->last, letter);
    return PTXK_OK;
}

ptxk_status ptxk_fresh_label(ptxk_module *module, ptxk_fresh_name *name) {
    return make_name(module, '$', 'L', name);
}

ptxk_status ptxk_add_register(ptxk_node function, ptxk_type type, ptxk_fresh_name *name) {
    ptxk_node body = ptxk_function_body(function);
    if (!body.id || !ptxk_type_is_declarable(type) || ptxk_type_is_opaque(type))
        return PTXK_BAD_ARGUMENT;
    node_id first = ptxk_block_statements(body).id;
    batch edit = {.module = body.module,
                  .declares_only_fresh_names = true,
                  .status = make_name(body.module, '%', 'r', name)};
    if (edit.status == PTXK_OK)
        ptxk_batch_format(&edit, first ? PUT_BEFORE : PUT_AT_END, first ? first : body.id,
                          ".reg %s %s;", ptxk_type_name(type), name->text);
    return ptxk_commit(&edit);
}

/* Few modules do, and the others need not be searched for each kernel. */
static bool may_have_kernel_prototypes(ptxk_module *module) {
    fresh_names *fresh = &module->fresh;
    for (; fresh->nodes_seen < module->nodes.count && !fresh->has_kernel_prototype;
         fresh->nodes_seen++) {
        ptxk_node node = handle_of(module, (node_id)fresh->nodes_seen);
        fresh->has_kernel_prototype = ptxk_function_is_kernel(node) && !ptxk_function_body(node).id;
    }
    return fresh->has_kernel_prototype;
}

static void add_parameter(batch *edit, ptxk_node kernel, ptxk_type type, const char *name) {
    node_id list = ptxk_function_parameters(kernel).id;
    ptxk_batch_format(edit, PUT_AT_END, list ? list : kernel.id,
                      list ? ".param %s %s" : "(.param %s %s)", ptxk_type_name(type), name);
}

ptxk_status ptxk_add_parameter(ptxk_node kernel, ptxk_type type, ptxk_fresh_name *name) {
    if (!ptxk_function_is_kernel(kernel) || !ptxk_type_is_declarable(type) ||
        type == PTXK_TYPE_PRED || ptxk_type_lanes(type) > 1)
        return PTXK_BAD_ARGUMENT;
    batch edit = {.module = kernel.module,
                  .declares_only_fresh_names = true,
                  .status = make_name(kernel.module, '$', 'p', name)};
    if (edit.status != PTXK_OK)
        return edit.status;
    add_parameter(&edit, kernel, type, name->text);
    ptxk_text own = ptxk_node_text(ptxk_function_name(kernel));
    if (may_have_kernel_prototypes(kernel.module))
        PTXK_FOR_EACH (other, ptxk_module_items(ptxk_node_parent(kernel)))
            if (other.id != kernel.id && ptxk_function_is_kernel(other) &&
                text_equal(ptxk_node_text(ptxk_function_name(other)), own))
                add_parameter(&edit, other, type, name->text);
    return ptxk_commit(&edit);
}
