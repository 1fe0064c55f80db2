/* The state of a merge while it writes one module after the other. */
#ifndef TRANSFORM_MERGER_H
#define TRANSFORM_MERGER_H

#include "transform/link.h"

typedef struct {
    job job; /* on the copy of the module being written; first, so that it stands for the whole */
    size_t index; /* of that module */
    linker link;

    number_set suffixes; /* those that names have already */
    uint64_t suffix;
    ptxk_buffer name;

    name_set sections;
    ARRAY(uint64_t) section_sizes; /* of the modules written so far */
    uint64_t last_file;            /* the highest index among them */
    bool has_files;
} merger;

/* If the name is shared, and another module's declaration is the one that counts. */
const link_name *ptxk_owned_elsewhere(const merger *self, node_id name);

/* merge_debug.c */

void ptxk_adjust_sections(merger *self);

/* Copies the text of a module, with its `.file` indexes after those of the earlier ones. */
ptxk_status ptxk_renumber_files(merger *self, ptxk_text text, ptxk_output output);

bool ptxk_add_section_sizes(merger *self, const ptxk_module *original);

#endif
