/* Numbers distinct texts from 0, in the order that they are added. The texts are borrowed. */
#ifndef BASE_NAME_SET_H
#define BASE_NAME_SET_H

#include "base/memory.h"
#include "base/text.h"

#define NO_NAME UINT32_MAX

typedef struct {
    uint32_t hash;
    uint32_t number; /* plus one; 0 if the slot is empty */
} name_set_slot;

typedef struct {
    ARRAY(ptxk_text) names;
    name_set_slot *slots;
    uint32_t mask;
    uint64_t seed; /* differs from run to run, so that no input can aim at collisions */
} name_set;

static inline uint32_t name_set_find(const name_set *set, ptxk_text name) {
    if (!set->slots)
        return NO_NAME;
    uint32_t hash = (uint32_t)hash_text(set->seed, name);
    for (uint32_t at = hash;; at++) {
        name_set_slot slot = set->slots[at & set->mask];
        if (!slot.number ||
            (slot.hash == hash && text_equal(set->names.items[slot.number - 1], name)))
            return slot.number - 1;
    }
}

/* Adds a name that is not in the set, and gives its number. NO_NAME when memory runs out. */
uint32_t ptxk_name_set_add(name_set *set, const ptxk_allocator *allocator, ptxk_text name);

void ptxk_name_set_free(name_set *set, const ptxk_allocator *allocator);

#endif
