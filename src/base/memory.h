/* Allocation through the caller's allocator, and growing arrays. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <ptxkit/base.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define NEVER_INLINE __attribute__((noinline))
#define ALWAYS_INLINE inline __attribute__((always_inline))

/* These return NULL when memory runs out. */
void *ptxk_allocate(const ptxk_allocator *allocator, size_t count, size_t item_size);
void *ptxk_allocate_zeroed(const ptxk_allocator *allocator, size_t count, size_t item_size);
void *ptxk_reallocate(const ptxk_allocator *allocator, void *memory, size_t count,
                      size_t item_size);

void ptxk_release_memory(const ptxk_allocator *allocator, const void *memory);

#define ARRAY(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

#define FOR_EACH_ITEM(item, array)                                                                 \
    for (__typeof__(&*(array).items) item = (array).items;                                         \
         (item) && (item) < (array).items + (array).count; (item)++)

/* Makes room for `extra` more items. False when memory runs out. */
#define ARRAY_RESERVE(allocator, array, extra)                                                     \
    (((array).items && (array).capacity - (array).count >= (extra)) ||                             \
     ptxk_grow(allocator, &(array).items, &(array).capacity, (array).count + (extra),              \
               sizeof *(array).items))

#define ARRAY_PUSH(allocator, array, ...)                                                          \
    (ARRAY_RESERVE(allocator, array, 1) && ((array).items[(array).count++] = (__VA_ARGS__), true))

#define ARRAY_LAST(array) ((array).items[(array).count - 1])

/* `items` is the address of the array's pointer. */
bool ptxk_grow(const ptxk_allocator *allocator, void *items, size_t *capacity, size_t needed,
               size_t item_size);

#endif
