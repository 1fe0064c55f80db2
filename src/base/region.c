#include "base/region.h"

#include <string.h>

static bool holds(const region *self, const void *memory) {
    return (uintptr_t)memory - (uintptr_t)self->block < self->size;
}

static void *reallocate(void *context, void *memory, size_t size) {
    region *self = context;
    size_t rounded = (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
    if (!memory && rounded <= self->size - self->used) {
        self->used += rounded;
        return self->block + self->used - rounded;
    }
    if (!memory || !holds(self, memory))
        return ptxk_reallocate(self->outer, memory, size, 1);
    void *moved = ptxk_allocate(self->outer, size, 1);
    size_t most =
        (size_t)(self->block + self->used - (char *)memory); /* its own size is not kept */
    return moved ? memcpy(moved, memory, size < most ? size : most) : NULL;
}

static void release(void *context, void *memory) {
    const region *self = context;
    if (!holds(self, memory))
        ptxk_release_memory(self->outer, memory);
}

bool ptxk_region_open(region *self, const ptxk_allocator *outer, size_t size) {
#ifdef __SANITIZE_ADDRESS__
    size = 0; /* so that it sees the ends of each array */
#endif
    char *block = ptxk_allocate(outer, size, 1);
    *self = (region){.allocator = {.reallocate = reallocate, .release = release, .context = self},
                     .outer = outer,
                     .block = block,
                     .size = block ? size : 0};
    return block != NULL;
}

void ptxk_region_close(region *self) {
    ptxk_release_memory(self->outer, self->block);
}
