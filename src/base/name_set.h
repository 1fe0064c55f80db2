/* Numbers distinct texts from 0, in the order that they are added. The texts are borrowed. */
#ifndef BASE_NAME_SET_H
#define BASE_NAME_SET_H

#include "base/memory.h"
#include "base/text.h"

#define NO_NAME UINT32_MAX
#define LONG_KEY 0x80000000U

typedef struct {
    uint32_t key;    /* a short name itself, or a hash with LONG_KEY set */
    uint32_t number; /* plus one; 0 if the slot is empty */
} name_set_slot;

typedef struct {
    ARRAY(ptxk_text) names;
    name_set_slot *slots;
    uint32_t mask;
    uint64_t seed; /* differs from run to run, so that no input can aim at collisions */
} name_set;

static ALWAYS_INLINE uint32_t name_set_key(const name_set *set, ptxk_text name) {
    return name.length < 4 ? pack_short_text(name)
                           : (uint32_t)hash_text(set->seed, name) | LONG_KEY;
}

static inline uint32_t name_set_home(const name_set *set, uint32_t key) {
    return (uint32_t)(key * set->seed >> 32);
}

/* The slot that has the name, or the empty one where it would go. */
static ALWAYS_INLINE name_set_slot *name_set_probe(const name_set *set, ptxk_text name,
                                                   uint32_t key) {
    for (uint32_t at = name_set_home(set, key);; at++) {
        name_set_slot *slot = &set->slots[at & set->mask];
        if (!slot->number ||
            (slot->key == key &&
             (!(key & LONG_KEY) || name_equal(set->names.items[slot->number - 1], name))))
            return slot;
    }
}

static ALWAYS_INLINE uint32_t name_set_find(const name_set *set, ptxk_text name) {
    return set->slots ? name_set_probe(set, name, name_set_key(set, name))->number - 1 : NO_NAME;
}

/* Whether the slots are more than a processor's nearer caches hold. */
static inline bool name_set_is_large(const name_set *set) {
    return set->mask >> 17;
}

/* Starts to fetch the slot of a name that will soon be wanted. */
static ALWAYS_INLINE void name_set_prefetch(const name_set *set, ptxk_text name) {
    __builtin_prefetch(&set->slots[name_set_home(set, name_set_key(set, name)) & set->mask]);
}

/* Adds a name unless it is there, and gives its number. NO_NAME when memory runs out. */
uint32_t ptxk_name_set_add(name_set *set, const ptxk_allocator *allocator, ptxk_text name);

/* Makes room for more names than it has, `count` in all. That takes ptxk_name_set_size bytes. */
bool ptxk_name_set_reserve(name_set *set, const ptxk_allocator *allocator, size_t count);
size_t ptxk_name_set_size(size_t count);

void ptxk_name_set_free(name_set *set, const ptxk_allocator *allocator);

#endif
