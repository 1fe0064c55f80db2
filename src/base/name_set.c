#include "base/name_set.h"

static void place(name_set_slot *slots, uint32_t mask, name_set_slot slot) {
    uint32_t at = slot.hash;
    while (slots[at & mask].number)
        at++;
    slots[at & mask] = slot;
}

static bool grow(name_set *set, const ptxk_allocator *allocator) {
    uint32_t mask = set->slots ? set->mask * 2 + 1 : 63;
    name_set_slot *slots = ptxk_allocate_zeroed(allocator, (size_t)mask + 1, sizeof *slots);
    if (!slots)
        return false;
    if (!set->slots)
        set->seed = hash_mix((uintptr_t)slots, (uintptr_t)&mask);
    for (size_t i = 0; set->slots && i <= set->mask; i++)
        if (set->slots[i].number)
            place(slots, mask, set->slots[i]);
    ptxk_release_memory(allocator, set->slots);
    set->slots = slots;
    set->mask = mask;
    return true;
}

uint32_t ptxk_name_set_add(name_set *set, const ptxk_allocator *allocator, ptxk_text name) {
    if ((set->names.count >= set->mask / 2 && !grow(set, allocator)) ||
        !ARRAY_PUSH(allocator, set->names, name))
        return NO_NAME;
    uint32_t count = (uint32_t)set->names.count;
    place(set->slots, set->mask, (name_set_slot){(uint32_t)hash_text(set->seed, name), count});
    return count - 1;
}

void ptxk_name_set_free(name_set *set, const ptxk_allocator *allocator) {
    ptxk_release_memory(allocator, set->names.items);
    ptxk_release_memory(allocator, set->slots);
    *set = (name_set){0};
}
