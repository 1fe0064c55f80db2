#include "base/number_set.h"

#include "base/text.h"

static uint64_t *slot_for(const number_set *set, uint64_t mixed) {
    size_t at = (size_t)mixed & (set->capacity - 1);
    while (set->slots[at] && set->slots[at] != mixed)
        at = (at + 1) & (set->capacity - 1);
    return &set->slots[at];
}

/* hash_mix is one to one, so the mixed number stands for the number. */
bool ptxk_number_set_has(const number_set *set, uint64_t number) {
    uint64_t mixed = hash_mix(set->seed, number);
    return mixed ? set->slots && *slot_for(set, mixed) : set->has_zero;
}

bool ptxk_number_set_add(number_set *set, const ptxk_allocator *allocator, uint64_t number) {
    if (set->count >= set->capacity / 2) {
        number_set old = *set;
        size_t capacity = old.capacity ? 2 * old.capacity : 16;
        uint64_t *slots = ptxk_allocate_zeroed(allocator, capacity, sizeof *slots);
        if (!slots)
            return false;
        set->slots = slots;
        set->capacity = capacity;
        set->seed = old.slots ? old.seed : (uintptr_t)slots;
        for (size_t i = 0; i < old.capacity; i++)
            *slot_for(set, old.slots[i]) = old.slots[i];
        ptxk_release_memory(allocator, old.slots);
    }
    uint64_t mixed = hash_mix(set->seed, number);
    uint64_t *slot = slot_for(set, mixed);
    set->count += mixed && !*slot;
    set->has_zero |= !mixed;
    *slot = mixed;
    return true;
}
