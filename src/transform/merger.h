/* The state of a merge while it writes one module after the other. */
#ifndef TRANSFORM_MERGER_H
#define TRANSFORM_MERGER_H

#include "transform/link.h"

/* ptxas misplaces the labels of a section that comes in parts, so each is written once, at the end.
 */
typedef struct {
    uint64_t size; /* of its data so far */
    ptxk_buffer lines;
} joint_section;

typedef struct {
    job job; /* on the copy of the module being written; first, so that it stands for the whole */
    size_t index; /* of that module */
    linker link;

    number_set suffixes; /* those that names have already */
    uint64_t suffix;
    ptxk_buffer name;

    name_set section_names;
    ARRAY(joint_section) sections;
    uint64_t last_file; /* the highest index so far */
    bool has_files;
} merger;

/* If the name is shared, and another module's declaration is the one that counts. */
const link_name *ptxk_owned_elsewhere(const merger *self, node_id name);

/* merge_debug.c */

/* Before and after a module is written. */
bool ptxk_list_sections(merger *self, const ptxk_module *original);
void ptxk_add_section_sizes(merger *self, const ptxk_module *original);

void ptxk_adjust_sections(merger *self);

/* Copies the text of a module, with its `.file` indexes after those of the earlier ones, and
   keeps back its sections. */
ptxk_status ptxk_copy_module_text(merger *self, ptxk_text text, ptxk_output output);

ptxk_status ptxk_write_sections(const merger *self, ptxk_output output);

#endif
