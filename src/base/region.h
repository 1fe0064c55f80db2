/* One block for arrays whose sizes can be foreseen, so that together they fill huge pages. What
   does not fit, or outgrows its place, comes from the outer allocator. */
#ifndef BASE_REGION_H
#define BASE_REGION_H

#include "base/memory.h"

typedef struct {
    ptxk_allocator allocator; /* to allocate with; it points to this struct */
    const ptxk_allocator *outer;
    char *block;
    size_t size, used;
} region;

/* False when memory runs out. */
bool ptxk_region_open(region *self, const ptxk_allocator *outer, size_t size);

/* What has been allocated must be released first. */
void ptxk_region_close(region *self);

#endif
