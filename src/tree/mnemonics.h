/* The distinct mnemonics of a module. An instruction's tag is an index here, so that whatever
   follows from a mnemonic is worked out once. */
#ifndef TREE_MNEMONICS_H
#define TREE_MNEMONICS_H

#include "base/name_set.h"
#include "isa/mnemonic.h"

typedef struct {
    name_set spellings; /* each is owned, and is as ptxk_decode_mnemonic takes it */
    ARRAY(mnemonic) decoded;
} mnemonic_table;

/* Finds or adds the mnemonic that `written` spells. Fails with PTXK_NO_MEMORY or PTXK_TOO_LARGE. */
ptxk_status ptxk_add_mnemonic(mnemonic_table *table, const ptxk_allocator *allocator,
                              ptxk_text written, uint32_t *index);

void ptxk_mnemonics_free(mnemonic_table *table, const ptxk_allocator *allocator);

#endif
