/* What the header of a module says. */
#ifndef ANALYSE_HEADER_H
#define ANALYSE_HEADER_H

#include "tree/module.h"

typedef struct {
    ptxk_node version_directive, architecture; /* the last target string that is no option */
    ptxk_version version;
    ptxk_target target;
    uint32_t options; /* a bit for each */
    unsigned address_size;
    ptxk_node first_item; /* after the header */
} module_header;

module_header ptxk_header_of(const ptxk_module *module);

static inline bool has_option(module_header of, ptxk_target option) {
    return of.options >> option % 32 & 1;
}

/* For a job on a whole module: PTXK_INVALID with its syntax errors added to `errors`, if it has
   any, or PTXK_BAD_ARGUMENT for a fragment. */
ptxk_status ptxk_require_sound(ptxk_diagnostics *errors);

#endif
