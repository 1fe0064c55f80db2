/* One side of a comparison: the statements of a function, as hashes that are blind to local names.
 */
#ifndef COMPARE_LINES_H
#define COMPARE_LINES_H

#include "analyse/names.h"

/* A register or another local of the function being compared. */
typedef struct {
    uint32_t partner; /* on the other side, plus one */
    uint32_t origin;  /* a hash of the mnemonic that first names it */
} local;

typedef struct {
    const ptxk_module *module;
    ptxk_names *names;
    uint64_t *mnemonic_hashes;
    uint64_t seed;
    bool lacks_memory;

    ARRAY(node_id) nodes;
    ARRAY(uint64_t) blind;
    ARRAY(uint64_t)
    in_context; /* also of where its registers come from, to tell like lines apart */
    ARRAY(uint32_t) first_uses; /* by line, and one more: an index into `uses` */
    ARRAY(uint32_t) uses;       /* of `locals`, in the order of the text */
    ARRAY(local) locals;
    number_set local_keys; /* in the order of `locals` */
} side;

void ptxk_begin_side(side *self, const ptxk_module *module, uint64_t seed);
void ptxk_end_side(side *self);

/* Adds the lines of an item of the module. Debug information has none. */
void ptxk_add_lines(side *self, node_id item);

void ptxk_clear_lines(side *self);

#endif
