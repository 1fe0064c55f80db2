#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)

/* Page faults are a third of the time to parse a large file, unless the pages are huge. */
static void *allocate_large(size_t size) {
    void *memory = NULL;
    size_t rounded = (size + HUGE_PAGE / 4 * 3) / HUGE_PAGE * HUGE_PAGE;
    if (posix_memalign(&memory, HUGE_PAGE, rounded > size ? rounded : size) != 0)
        return NULL;
#ifdef MADV_HUGEPAGE
    madvise(memory, rounded, MADV_HUGEPAGE);
#endif
    return memory;
}

void *ptxk_reallocate(const ptxk_allocator *allocator, void *memory, size_t count,
                      size_t item_size) {
    size_t size = 0;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2)
        return NULL;
    size = size ? size : 1;
    if (allocator->reallocate)
        return allocator->reallocate(allocator->context, memory, size);
    return !memory && size >= HUGE_PAGE / 4 ? allocate_large(size) : realloc(memory, size);
}

void *ptxk_allocate(const ptxk_allocator *allocator, size_t count, size_t item_size) {
    return ptxk_reallocate(allocator, NULL, count, item_size);
}

void *ptxk_allocate_zeroed(const ptxk_allocator *allocator, size_t count, size_t item_size) {
    void *memory = ptxk_allocate(allocator, count, item_size);
    return memory ? memset(memory, 0, count * item_size) : NULL;
}

void ptxk_release_memory(const ptxk_allocator *allocator, const void *memory) {
    if (!allocator->reallocate)
        free((void *)memory);
    else if (memory)
        allocator->release(allocator->context, (void *)memory);
}

bool ptxk_grow(const ptxk_allocator *allocator, void *items, size_t *capacity, size_t needed,
               size_t item_size) {
    size_t wanted = *capacity + *capacity / 2 + 8;
    wanted = wanted > needed ? wanted : needed;
    void *memory = NULL;
    memcpy(&memory, items, sizeof memory);
    memory = ptxk_reallocate(allocator, memory, wanted, item_size);
    if (!memory)
        return false;
    memcpy(items, &memory, sizeof memory);
    *capacity = wanted;
    return true;
}
