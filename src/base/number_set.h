/* A set of 64-bit numbers. Start with `{0}`. */
#ifndef BASE_NUMBER_SET_H
#define BASE_NUMBER_SET_H

#include "base/memory.h"

typedef struct {
    uint64_t *slots; /* each holds a mixed number; 0 is empty */
    size_t count, capacity;
    uint64_t seed;
    bool has_zero;
} number_set;

bool ptxk_number_set_has(const number_set *set, uint64_t number);

/* False when memory runs out. */
bool ptxk_number_set_add(number_set *set, const ptxk_allocator *allocator, uint64_t number);

#endif
