/* The forms of instructions, and reading a mnemonic as one of them. */
#ifndef ISA_FORMS_H
#define ISA_FORMS_H

#include "isa/gate.h"
#include "isa/mnemonic.h"

extern const gate ptxk_gates[];
extern const choice ptxk_choices[];
extern const word_slot ptxk_word_slots[];
extern const form_rule ptxk_form_rules[];
extern const value_range ptxk_value_ranges[];
extern const length_term ptxk_length_terms[];
extern const variant ptxk_variants[];
extern const form_operand ptxk_form_operands[];
extern const form ptxk_forms[];
extern const slice ptxk_opcode_forms[];
extern const char ptxk_operand_names[];

#define FOR_EACH_IN(item, table, part)                                                             \
    for (__typeof__(&*(table)) item = (table) + (part).first;                                      \
         (item) < (table) + (part).first + (part).count; (item)++)

#define GENERIC_WORD WORD(WORD_SPACE, PTXK_SPACE_GENERIC)

/* The words of a mnemonic, in the slots of a form. */
typedef struct {
    const form *form;
    uint16_t chosen[MAX_SLOTS + 1]; /* a choice, or 0; always 0 for NO_SLOT */
    uint32_t unplaced;              /* a bit for each word that found no slot */
    uint32_t unfilled;              /* and for each slot that needs a word */
} reading;

/* True if it fits. Rules and gates are not looked at. */
bool ptxk_read_as(const mnemonic *written, const form *as, reading *result);

/* False if it surely does not fit. */
static inline bool may_be_read_as(const mnemonic *written, const form *as) {
    return !(written->summary & ~((uint64_t)as->summary[1] << 32 | as->summary[0]));
}

/* The slot's choice for a word, or 0. */
uint16_t ptxk_find_choice(const word_slot *slot, uint32_t word);

/* A word that the reading and the slot share, or 0. */
uint32_t ptxk_shared_word(const reading *self, const word_slot *slot);

/* Whether the words go together; if so, `*needed` is where they are allowed. */
bool ptxk_obeys_rules(const reading *self, platform on, gate *needed);

/* The first rule that the words break, or NULL. */
const form_rule *ptxk_broken_rule(const reading *self, platform on);

static inline bool operand_applies(const reading *self, const form_operand *operand) {
    return !operand->only_with || ptxk_shared_word(self, &ptxk_word_slots[operand->only_with]);
}

/* The number of the type or space that `named` stands for. */
static inline uint32_t word_number(const reading *self, factor named) {
    return named.slot == NO_SLOT ? named.number
                                 : NUMBER_OF(ptxk_choices[self->chosen[named.slot]].word);
}

uint32_t ptxk_vector_length(const reading *self, const variant *vector);

/* Whether the length comes from a slot that is empty, so that a plain scalar will do. */
static inline bool is_lone_element(const reading *self, const variant *vector) {
    uint32_t slot = ptxk_length_terms[vector->length.first].by.slot;
    return vector->length.count && slot != NO_SLOT && !self->chosen[slot];
}

/* "`.a`, `.b` or `.c`" */
void ptxk_add_words(phrase *to, const word_slot *slot);

/* "0 to 15", "4, 8 or 16" or "a multiple of 32" */
void ptxk_add_ranges(phrase *to, slice ranges);

#endif
