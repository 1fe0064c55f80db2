#include <ptxkit/spirv.h>

#include "base/text.h"

static int order(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

int ptxk_spirv_compare(ptxk_spirv_immediate a, ptxk_spirv_immediate b) {
    if (a.part != b.part)
        return order(a.part, b.part);
    return a.kind != b.kind ? order(a.kind, b.kind) : order(a.word, b.word);
}

bool ptxk_spirv_equal(ptxk_spirv_immediate a, ptxk_spirv_immediate b) {
    return ptxk_spirv_compare(a, b) == 0;
}

uint64_t ptxk_spirv_hash(ptxk_spirv_immediate immediate) {
    return hash_mix(hash_mix(immediate.part, (uint64_t)immediate.kind << 32), immediate.word);
}

/* Word `index` of a value of `count` words. */
static ptxk_spirv_immediate immediate(ptxk_spirv_kind kind, size_t index, size_t count,
                                      uint32_t word) {
    ptxk_spirv_part part = index       ? PTXK_SPIRV_PART_LONG_CONT
                           : count > 1 ? PTXK_SPIRV_PART_LONG_START
                                       : PTXK_SPIRV_PART_SHORT;
    return (ptxk_spirv_immediate){part, kind, word};
}

static uint64_t mask_of(ptxk_type type) {
    int width = ptxk_type_bits(type);
    return width < 64 ? (UINT64_C(1) << width) - 1 : UINT64_MAX;
}

ptxk_status ptxk_spirv_encode_constant(ptxk_constant constant,
                                       ptxk_spirv_immediate words[PTXK_SPIRV_CONSTANT_WORDS],
                                       size_t *count) {
    ptxk_type type = constant.type;
    size_t needed = ((size_t)ptxk_type_bits(type) + 31) / 32;
    *count = 0;
    if (!needed || needed > PTXK_SPIRV_CONSTANT_WORDS || type == PTXK_TYPE_PRED ||
        ptxk_type_is_opaque(type))
        return PTXK_INVALID;
    uint64_t bits = constant.bits & mask_of(type);
    if (ptxk_type_is_signed(type) && bits > mask_of(type) >> 1)
        bits |= ~mask_of(type);
    for (; *count < needed; ++*count, bits >>= 32)
        words[*count] = immediate(PTXK_SPIRV_KIND_NUMBER, *count, needed, (uint32_t)bits);
    return PTXK_OK;
}

ptxk_status ptxk_spirv_decode_constant(const ptxk_spirv_immediate *words, size_t count,
                                       ptxk_type type, ptxk_constant *constant) {
    uint64_t bits =
        (count > 0 ? words[0].word : 0) | (count > 1 ? (uint64_t)words[1].word << 32 : 0);
    *constant = (ptxk_constant){type, bits & mask_of(type)};
    ptxk_spirv_immediate expected[PTXK_SPIRV_CONSTANT_WORDS];
    size_t needed = 0;
    bool matches =
        ptxk_spirv_encode_constant(*constant, expected, &needed) == PTXK_OK && needed == count;
    for (size_t i = 0; matches && i < count; i++)
        matches = ptxk_spirv_equal(words[i], expected[i]);
    return matches ? PTXK_OK : PTXK_INVALID;
}

static bool is_utf8_without_nul(ptxk_text text) {
    for (size_t at = 0, length = 0; at < text.length; at += length) {
        length = text.data[at] ? ptxk_character_length(text_slice(text, at, text.length)) : 0;
        if (!length)
            return false;
    }
    return true;
}

static ptxk_spirv_immediate string_word(ptxk_text text, size_t index) {
    uint32_t word = 0;
    for (size_t i = 0; i < 4 && 4 * index + i < text.length; i++)
        word |= (uint32_t)(unsigned char)text.data[4 * index + i] << 8 * i;
    return immediate(PTXK_SPIRV_KIND_STRING, index, text.length / 4 + 1, word);
}

ptxk_status ptxk_spirv_encode_string(ptxk_text text, ptxk_spirv_immediate *words, size_t capacity,
                                     size_t *count) {
    *count = text.length / 4 + 1;
    if (!is_utf8_without_nul(text))
        return PTXK_INVALID;
    if (*count > capacity)
        return PTXK_TOO_LARGE;
    for (size_t i = 0; i < *count; i++)
        words[i] = string_word(text, i);
    return PTXK_OK;
}

ptxk_status ptxk_spirv_decode_string(const ptxk_spirv_immediate *words, size_t count, char *text) {
    for (size_t i = 0; i < 4 * count; i++)
        text[i] = (char)(words[i / 4].word >> 8 * (i % 4));
    ptxk_text decoded = {text, count ? strnlen(text, 4 * count) : 0};
    bool matches = decoded.length / 4 + 1 == count && is_utf8_without_nul(decoded);
    for (size_t i = 0; matches && i < count; i++)
        matches = ptxk_spirv_equal(words[i], string_word(decoded, i));
    return matches ? PTXK_OK : PTXK_INVALID;
}

static ptxk_status encode_enumerant(ptxk_spirv_kind kind, int value, ptxk_spirv_immediate *word) {
    *word = value < 0 ? (ptxk_spirv_immediate){0} : immediate(kind, 0, 1, (uint32_t)value);
    return value < 0 ? PTXK_INVALID : PTXK_OK;
}

ptxk_status ptxk_spirv_encode_space(ptxk_space space, ptxk_spirv_immediate *word) {
    return encode_enumerant(PTXK_SPIRV_KIND_STORAGE_CLASS, ptxk_space_spirv_storage_class(space),
                            word);
}

ptxk_status ptxk_spirv_encode_rounding(ptxk_rounding rounding, ptxk_spirv_immediate *word) {
    return encode_enumerant(PTXK_SPIRV_KIND_ROUNDING_MODE,
                            ptxk_rounding_spirv_rounding_mode(rounding), word);
}

ptxk_status ptxk_spirv_decode_rounding(ptxk_spirv_immediate word, ptxk_rounding *rounding) {
    ptxk_spirv_immediate candidate;
    for (*rounding = 1; ptxk_rounding_name(*rounding); ++*rounding)
        if (ptxk_spirv_encode_rounding(*rounding, &candidate) == PTXK_OK &&
            ptxk_spirv_equal(candidate, word))
            return PTXK_OK;
    *rounding = PTXK_ROUNDING_UNKNOWN;
    return PTXK_INVALID;
}
