/* The tables that the generator makes from grammar/instructions/. They hold indexes rather than
   pointers, so that loading them costs nothing, and each member is 32 bits, so that the generator
   can write any of them. Index 0 of each table means "none". */
#ifndef ISA_FORM_LAYOUT_H
#define ISA_FORM_LAYOUT_H

#include <stdint.h>

enum {
    MAX_SLOTS = 16,
    MAX_OPERANDS = 12,
    MAX_ORDER = 7,    /* the `order` of a modifier */
    TARGET_WORDS = 4, /* room for 128 targets */
    NO_SLOT = MAX_SLOTS,
};

/* A word of a mnemonic is its class, and its number in the table of that class. */
typedef enum {
    WORD_MODIFIER,
    WORD_TYPE,
    WORD_SPACE,
    WORD_ROUNDING
} word_class;

#define WORD(class, number) ((uint32_t)(class) << 12 | (uint32_t)(number))
#define CLASS_OF(word) ((word_class)((word) >> 12))
#define NUMBER_OF(word) ((word)&0xfff)

/* Its bit in the summary of a set of words. */
#define WORD_BIT(word) ((uint64_t)1 << ((uint32_t)(word)*0x9e3779b1U >> 26))

/* A version as a number that compares: 902 for 9.2. */
#define VERSION_RANK(major, minor) ((uint32_t)((major)*100 + (minor)))

typedef struct {
    uint32_t first, count;
} slice;

/* Where something is allowed. All zero is everywhere. */
typedef struct {
    uint32_t since, until;           /* ranks; it is gone from `until` on, unless that is 0 */
    uint32_t excluded[TARGET_WORDS]; /* a bit for each target that lacks it */
} gate;

static inline void narrow_gate(gate *self, const gate *other) {
    self->since = other->since > self->since ? other->since : self->since;
    if (other->until && (!self->until || other->until < self->until))
        self->until = other->until;
    for (int i = 0; i < TARGET_WORDS; i++)
        self->excluded[i] |= other->excluded[i];
}

typedef struct {
    uint32_t word, value, gate;
} choice;

/* A place for one word. */
typedef struct {
    slice choices;
    uint32_t is_optional;
} word_slot;

/* Holds if the mnemonic has a word of each slot, and the gate is open. */
typedef struct {
    slice slots;
    uint32_t gate;
} condition;

typedef struct {
    condition premise, consequence;
    uint32_t forbids; /* the premise must never hold */
} form_rule;

typedef enum {
    SHAPE_SCALAR,
    SHAPE_VECTOR,
    SHAPE_ADDRESS,
    SHAPE_TENSOR_MEMORY,
    SHAPE_HANDLE, /* a texture, sampler, surface or fabric endpoint */
    SHAPE_LABEL,
    SHAPE_LABELS,
    SHAPE_EVENT,
    SHAPE_CALL,
    SHAPE_SINK,
} operand_shape;

/* The traits of an operand. docs/instruction-spec.md says what each means. */
/* clang-format off */
#define OPERAND_TRAITS(X)                                                                          \
    X(REGISTER) X(CONSTANT) X(POWER_OF_TWO) X(WIDE) X(UNTYPED) X(SPECIAL) X(SYMBOL) X(SINK)        \
    X(BRACES) X(LISTED) X(PADDED) X(LAYERED)                                                       \
    X(IN_SPACE) X(POINTER) X(AT_LEAST_32) X(UNIFIED) X(BARE) X(PAIRED)                        \
    X(NEGATABLE) X(NEGATED) X(SELECT_PART) X(SELECT_HALVES) X(MASK_HALVES) X(SELECT_BYTES)         \
    X(MASK_BYTES)
/* clang-format on */

#define AS_TRAIT_NUMBER(name) TRAIT_##name,
enum {
    OPERAND_TRAITS(AS_TRAIT_NUMBER) TRAIT_COUNT
};
#define TRAIT(name) (1U << TRAIT_##name)

/* The value of the word in a slot, or if there is no slot, a number. */
typedef struct {
    uint32_t slot, number;
} factor;

/* A step in working out a length, which starts as 1. */
typedef struct {
    uint32_t operation; /* `*`, `-`, or `/`, which rounds up */
    factor by;
} length_term;

/* From `low` to `high` in steps. If `low` is above `high`, any multiple of the step. */
typedef struct {
    int32_t low, high, step;
} value_range;

/* One way to write an operand. */
typedef struct {
    uint32_t shape, traits, gate;
    factor type;  /* for an address, its space */
    factor home;  /* with IN_SPACE, the space that a variable must be in */
    slice length; /* of a vector */
    slice ranges;
    slice extras; /* the operands after the base of an address */
} variant;

enum {
    OPERAND_READ = 1,
    OPERAND_WRITTEN = 2
};

typedef struct {
    uint32_t name; /* an offset into the names */
    uint32_t access, is_optional;
    uint32_t only_with; /* a slot, one of whose words the mnemonic must have */
    slice variants;
    uint32_t second; /* the operand after `|` */
} form_operand;

typedef struct {
    slice slots, operands, rules;
    uint32_t gate;
    uint32_t summary[2]; /* the bits of all its words */
} form;

#endif
