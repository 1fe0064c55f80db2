#include "base/number_set.h"

#include "base/text.h"

/* The address seeds the hash, so that no input can aim at collisions. */
static ALWAYS_INLINE number_slot *slot_for(const number_set *set, uint64_t number) {
    size_t at = (size_t)hash_mix((uintptr_t)set->slots, number) & (set->capacity - 1);
    while (set->slots[at].place && set->slots[at].number != number)
        at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

uint32_t ptxk_number_set_find(const number_set *set, uint64_t number) {
    return set->slots ? slot_for(set, number)->place - 1 : NO_NUMBER;
}

static NEVER_INLINE bool grow(number_set *set, const ptxk_allocator *allocator) {
    number_set grown = {NULL, set->count, set->capacity ? 2 * set->capacity : 16};
    grown.slots = ptxk_allocate_zeroed(allocator, grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < set->capacity; i++)
        if (set->slots[i].place)
            *slot_for(&grown, set->slots[i].number) = set->slots[i];
    ptxk_release_memory(allocator, set->slots);
    *set = grown;
    return true;
}

bool ptxk_number_set_add(number_set *set, const ptxk_allocator *allocator, uint64_t number) {
    if (UNLIKELY(set->count >= set->capacity / 2) && !grow(set, allocator))
        return false;
    number_slot *slot = slot_for(set, number);
    if (!slot->place)
        *slot = (number_slot){number, (uint32_t)++set->count};
    return true;
}
