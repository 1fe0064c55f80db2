#include "base/name_set.h"

static void place(name_set *set, name_set_slot slot) {
    uint32_t at = name_set_home(set, slot.key);
    while (set->slots[at & set->mask].number)
        at++;
    set->slots[at & set->mask] = slot;
}

static bool resize(name_set *set, const ptxk_allocator *allocator, uint32_t mask) {
    name_set old = *set;
    name_set_slot *slots = ptxk_allocate_zeroed(allocator, (size_t)mask + 1, sizeof *slots);
    if (!slots)
        return false;
    set->slots = slots;
    set->mask = mask;
    if (!old.slots)
        set->seed = hash_mix((uintptr_t)slots, (uintptr_t)&mask) | 1;
    for (size_t i = 0; old.slots && i <= old.mask; i++)
        if (old.slots[i].number)
            place(set, old.slots[i]);
    ptxk_release_memory(allocator, old.slots);
    return true;
}

static uint32_t mask_for(size_t count) {
    uint32_t mask = 63;
    while (mask / 2 < count && mask < UINT32_MAX)
        mask = mask * 2 + 1;
    return mask;
}

size_t ptxk_name_set_size(size_t count) {
    return count * sizeof(ptxk_text) + ((size_t)mask_for(count) + 1) * sizeof(name_set_slot);
}

bool ptxk_name_set_reserve(name_set *set, const ptxk_allocator *allocator, size_t count) {
    return resize(set, allocator, mask_for(count)) &&
           ARRAY_RESERVE(allocator, set->names, count - set->names.count);
}

uint32_t ptxk_name_set_add(name_set *set, const ptxk_allocator *allocator, ptxk_text name) {
    if (UNLIKELY(set->names.count >= set->mask / 2) &&
        !ptxk_name_set_reserve(set, allocator, set->names.count + 1))
        return NO_NAME;
    uint32_t key = name_set_key(set, name);
    name_set_slot *slot = name_set_probe(set, name, key);
    if (!slot->number && ARRAY_PUSH(allocator, set->names, name))
        *slot = (name_set_slot){key, (uint32_t)set->names.count};
    return slot->number - 1;
}

void ptxk_name_set_free(name_set *set, const ptxk_allocator *allocator) {
    ptxk_release_memory(allocator, set->names.items);
    ptxk_release_memory(allocator, set->slots);
    *set = (name_set){0};
}
