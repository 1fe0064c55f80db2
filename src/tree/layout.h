/* How a node is stored. docs/architecture.md has a picture.

   Nodes lie in one array, each right after its last child. The children of a node form a ring
   through `next`, so the last child leads to the first, and its index plus one is the parent. */
#ifndef TREE_LAYOUT_H
#define TREE_LAYOUT_H

#include <stdint.h>

enum {
    KIND_BITS = 7,
    SLOT_BITS = 3,
    TAG_BITS = 20
};

typedef uint32_t node_id; /* 0 is no node */

/* Offsets into all of a module's texts, laid end to end. */
typedef struct {
    uint32_t start, end;
} text_range;

typedef struct {
    text_range range;
    node_id next;
    unsigned kind : KIND_BITS;
    unsigned is_last : 1;      /* of its parent's children */
    unsigned slot : SLOT_BITS; /* which of its parent's fields of children it is in */
    unsigned is_edited : 1;    /* whether its text no longer tells what is below it */
    unsigned tag : TAG_BITS;   /* its enums and flags; for an instruction, the mnemonic */
} node_record;

_Static_assert(sizeof(node_record) == 16, "a node takes 16 bytes");

#endif
