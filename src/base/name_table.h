/* Constant hash tables from names to enum values. The generator fills them. They hold offsets,
 * since pointers would have to be relocated at each start. */
#ifndef BASE_NAME_TABLE_H
#define BASE_NAME_TABLE_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint32_t name; /* where it is in the table's texts; 0 if the slot is empty */
    uint16_t length, value;
} name_slot;

/* FNV-1a: the same on the machine that generates a table and on the one that reads it. */
static inline uint32_t name_hash(const char *name, size_t length) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)name[i]) * 16777619U;
    return hash ^ hash >> 15;
}

/* `size` is a power of two, and some slot is empty. */
static inline int name_find(const char *texts, const name_slot *slots, size_t size,
                            const char *name, size_t length) {
    for (size_t at = name_hash(name, length);; at++) {
        const name_slot *slot = &slots[at & (size - 1)];
        if (!slot->name ||
            (slot->length == length && memcmp(texts + slot->name, name, length) == 0))
            return slot->value;
    }
}

#endif
