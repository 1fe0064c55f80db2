/* A mnemonic, taken apart into its opcode and words. */
#ifndef ISA_MNEMONIC_H
#define ISA_MNEMONIC_H

#include <ptxkit/isa.h>

#include "base/text.h"
#include "isa/form_layout.h"

enum {
    MAX_WORDS = 28
}; /* more than any form has */

typedef struct {
    uint16_t opcode;
    uint16_t word_count;
    uint16_t words[MAX_WORDS]; /* 0 for one that is not listed, and for the last if more follow */
    uint64_t summary;          /* the WORD_BIT of each */
} mnemonic;

/* `text` has no white space, unless one blank keeps the opcode from taking in the next word. */
mnemonic ptxk_decode_mnemonic(ptxk_text text);

/* The longest opcode that `text` starts with. */
ptxk_opcode ptxk_leading_opcode(ptxk_text text);

/* Cuts the next `.word` off `*rest`. False if there is none. */
bool ptxk_next_word(ptxk_text *rest, ptxk_text *word);

const char *ptxk_word_name(uint32_t word);

#endif
