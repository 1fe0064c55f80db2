/* Nested scopes while names are resolved. When memory runs out, these give 0 and set a flag. */
#ifndef ANALYSE_SCOPES_H
#define ANALYSE_SCOPES_H

#include "analyse/names.h"

/* A use of an undefined name, which a label further on may still define. */
typedef struct {
    node_id name;
    uint32_t older; /* the use of the same name before it, plus one */
} pending_use;

typedef struct {
    symbol_id first_symbol;
    uint32_t first_pending;
} scope;

/* Most names are in a range with a short stem, such as `%r<9>`, that was found a moment ago. */
typedef struct {
    uint32_t stem; /* its bytes; 0 if the entry is empty */
    symbol_id range;
    uint64_t limit; /* its count, as packed_digits gives it */
} recent_range;

enum {
    SHORT_STEM = 4,
    RECENT_BITS = 5
};

typedef struct {
    ptxk_names *names;
    recent_range recent[1 << RECENT_BITS]; /* forgotten whenever a stem may change its meaning */
    ARRAY(scope) open;                     /* none in the module's scope */
    ARRAY(symbol_id) visible;              /* those of the open scopes */
    ARRAY(pending_use) pending;
    symbol_id first_of_function;
    bool has_doubts, lacks_memory;
} scopes;

#define PUSH(self, array, ...)                                                                     \
    (ARRAY_PUSH(&(self)->names->module->allocator, array, __VA_ARGS__) ||                          \
     ((self)->lacks_memory = true, false))

void ptxk_open_scope(scopes *self);
void ptxk_close_scope(scopes *self);
void ptxk_scopes_free(scopes *self);

/* `name` is a `name` node. Functions are declared in the module's scope, and others in the
   innermost. */
void ptxk_declare(scopes *self, node_id name, symbol declared);

/* Notes that a name occurs in text that did not parse. */
void ptxk_doubt(scopes *self, ptxk_text name);

/* What a name stands for at this point, or 0. */
symbol_id ptxk_look_up(const ptxk_names *names, ptxk_text name);

/* A decimal digit in each byte. That keeps the order of numbers, and needs no multiplication. */
static inline uint64_t packed_digits(uint32_t number) {
    uint64_t packed = 0;
    for (unsigned shift = 0; shift < 56; shift += 8, number /= 10)
        packed |= (uint64_t)(number % 10) << shift;
    return packed | (uint64_t)(number != 0) << 56;
}

typedef struct {
    uint32_t stem; /* its bytes; 0 unless it is short, and one to seven digits follow */
    uint64_t digits;
} short_name;

/* Takes `%r12` apart without a loop, whose length is hard to predict. It reads the eight bytes
   before the end of the name, and four from its start. */
static ALWAYS_INLINE short_name split_short_name(ptxk_text name) {
    uint64_t word = __builtin_bswap64(load_bytes(name.data + name.length - 8, 8)) ^ '0' * EACH_BYTE;
    uint64_t non_digits = word & 0xf0 * EACH_BYTE;
    unsigned digit_bits = non_digits ? (unsigned)__builtin_ctzll(non_digits) & ~7U : 0;
    size_t stem = name.length - digit_bits / 8;
    if (UNLIKELY(!digit_bits || stem > SHORT_STEM))
        return (short_name){0, UINT64_MAX};
    return (short_name){(uint32_t)load_bytes(name.data, 4) << (32 - 8 * stem),
                        word & ((UINT64_C(1) << digit_bits) - 1)};
}

static inline recent_range *recent_range_for(scopes *self, uint32_t stem) {
    return &self->recent[stem * 0x9e3779b1U >> (32 - RECENT_BITS)];
}

/* For a name that ptxk_look_up did not find: a special register, or an undefined symbol. */
symbol_id ptxk_undeclared(scopes *self, node_id name);

#endif
