/* PTX values as the literal words of SPIR-V, for translators. Nothing here allocates. */
#ifndef PTXKIT_SPIRV_H
#define PTXKIT_SPIRV_H

#include <ptxkit/constant.h>
#include <ptxkit/roundings.h>
#include <ptxkit/spirv_kinds.h>
#include <ptxkit/spirv_parts.h>

PTXK_BEGIN_DECLARATIONS

/** One word of an operand. A value is one `short` immediate, or a `long_start` and then one or more
    `long_cont`, low word first. */
typedef struct ptxk_spirv_immediate {
    ptxk_spirv_part part;
    ptxk_spirv_kind kind;
    uint32_t word;
} ptxk_spirv_immediate;

/** A total order: by part, then kind, then word. Negative, zero or positive. */
PTXK_API int ptxk_spirv_compare(ptxk_spirv_immediate a, ptxk_spirv_immediate b);
PTXK_API bool ptxk_spirv_equal(ptxk_spirv_immediate a, ptxk_spirv_immediate b);
PTXK_API uint64_t ptxk_spirv_hash(ptxk_spirv_immediate immediate);

/** The most words that a constant takes: four, for `.b128`. */
#define PTXK_SPIRV_CONSTANT_WORDS 4

/** Narrow signed values are sign-extended and others zero-extended; 64-bit types always take two
    words. PTXK_INVALID for a type without a literal, such as `.pred` or `.texref`. */
PTXK_API ptxk_status ptxk_spirv_encode_constant(
    ptxk_constant constant, ptxk_spirv_immediate words[PTXK_SPIRV_CONSTANT_WORDS], size_t *count);

/** PTXK_INVALID unless the words are exactly the encoding of a constant of `type`. */
PTXK_API ptxk_status ptxk_spirv_decode_constant(const ptxk_spirv_immediate *words, size_t count,
                                                ptxk_type type, ptxk_constant *constant);

/** Sets `*count` to the words needed, which is `text.length / 4 + 1`. PTXK_TOO_LARGE if that is
   over `capacity`; PTXK_INVALID if the text holds a NUL or is not UTF-8. */
PTXK_API ptxk_status ptxk_spirv_encode_string(ptxk_text text, ptxk_spirv_immediate *words,
                                              size_t capacity, size_t *count);

/** Writes the text and its NUL to `text`, which has room for `4 * count` bytes. PTXK_INVALID unless
    the words are exactly the encoding of a string. */
PTXK_API ptxk_status ptxk_spirv_decode_string(const ptxk_spirv_immediate *words, size_t count,
                                              char *text);

/** PTXK_INVALID for what SPIR-V lacks: `.shared::cluster`, `.rna` and `.rs`. */
PTXK_API ptxk_status ptxk_spirv_encode_space(ptxk_space space, ptxk_spirv_immediate *word);
PTXK_API ptxk_status ptxk_spirv_encode_rounding(ptxk_rounding rounding, ptxk_spirv_immediate *word);

/** Gives `.rn`, `.rz`, `.rp` or `.rm`. PTXK_INVALID if the word is no FPRoundingMode. */
PTXK_API ptxk_status ptxk_spirv_decode_rounding(ptxk_spirv_immediate word, ptxk_rounding *rounding);

PTXK_END_DECLARATIONS

#endif
