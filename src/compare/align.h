/* Finds a long common subsequence. */
#ifndef COMPARE_ALIGN_H
#define COMPARE_ALIGN_H

#include "base/memory.h"

#define UNMATCHED UINT32_MAX

/* Sets `partner[i]` to the index in `b`, plus `shift`, of the match of `a[i]`, if it has one. It is
   the longest unless the two differ in hundreds of places in a row. False when memory runs out. */
bool ptxk_align(const ptxk_allocator *allocator, const uint64_t *a, size_t a_count,
                const uint64_t *b, size_t b_count, uint32_t *partner, uint32_t shift);

#endif
