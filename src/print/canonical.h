/* What the printer puts around and between the children of a node. The writer needs it too. */
#ifndef PRINT_CANONICAL_H
#define PRINT_CANONICAL_H

#include <ptxkit/parse.h>

#include "print/typesetter.h"
#include "tree/fields.h"

/* `set` is a typesetter. */
void ptxk_print_value(void *set, ptxk_node node, const ptxk_field *field);

static inline void print_separator(void *set, const ptxk_field *field, bool is_first) {
    set_string(set, is_first ? field->before : field->between);
}

static inline void print_field_end(void *set, const ptxk_field *field, bool has_any) {
    set_string(set, has_any ? field->after : field->otherwise);
}

/* write.c: a new module from the text that a module has now. Fails as ptxk_parse does. */
ptxk_status ptxk_reparse(const ptxk_module *module, ptxk_module **copy);

#endif
