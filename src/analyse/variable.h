/* The shape and contents of variables. A function that returns false has reported why. */
#ifndef ANALYSE_VARIABLE_H
#define ANALYSE_VARIABLE_H

#include "analyse/fold.h"

enum {
    CONSTANT_BYTES = 65536
}; /* that the `.const` variables of a module may take */

/* What a declaration or a parameter says of its variables. */
typedef struct {
    ptxk_space space;
    ptxk_type type;
    unsigned lanes;     /* 1 unless it is a vector */
    uint64_t alignment; /* the largest that is written, or the natural one */
} storage;

storage ptxk_storage_of(ptxk_node owner);

static inline uint64_t type_size(ptxk_type type) {
    return ((uint64_t)ptxk_type_bits(type) + 7) / 8;
}

static inline uint64_t align_up(uint64_t offset, uint64_t alignment) {
    return alignment ? (offset + alignment - 1) / alignment * alignment : offset;
}

/* `.shared` for `.shared::cta`, and for `.shared`. */
static inline ptxk_space whole_space(ptxk_space space) {
    return ptxk_space_parent(space) ? ptxk_space_parent(space) : space;
}

/* Of the data in a section: 32 for `.b32` or `.4byte`. 0 for a type that data cannot have. */
int ptxk_data_bits(ptxk_text width);

bool ptxk_measure(ptxk_diagnostics *errors, ptxk_node variable, storage stored, uint64_t *size);

typedef struct {
    bool keeps_bytes; /* if not, only their count is kept */
    ARRAY(uint8_t) bytes;
    ARRAY(ptxk_relocation) relocations;
} contents;

/* Checks the variable's initializer against its shape and type, and adds to `result`. */
bool ptxk_read_initializer(ptxk_diagnostics *errors, ptxk_node variable, storage stored,
                           contents *result);

#endif
