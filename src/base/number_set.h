/* Counts distinct 64-bit numbers from 0, in the order that they are added. Start with `{0}`. */
#ifndef BASE_NUMBER_SET_H
#define BASE_NUMBER_SET_H

#include "base/memory.h"

#define NO_NUMBER UINT32_MAX

typedef struct {
    uint64_t number;
    uint32_t place; /* plus one; 0 if the slot is empty */
} number_slot;

typedef struct {
    number_slot *slots;
    size_t count, capacity;
} number_set;

/* Its place, or NO_NUMBER. */
uint32_t ptxk_number_set_find(const number_set *set, uint64_t number);

static inline bool number_set_has(const number_set *set, uint64_t number) {
    return ptxk_number_set_find(set, number) != NO_NUMBER;
}

/* Adds it unless it is there. False when memory runs out. */
bool ptxk_number_set_add(number_set *set, const ptxk_allocator *allocator, uint64_t number);

#endif
