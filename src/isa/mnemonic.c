#include "isa/mnemonic.h"

enum {
    LONGEST_OPCODE = 64
};

ptxk_opcode ptxk_leading_opcode(ptxk_text text) {
    for (size_t end = text.length < LONGEST_OPCODE ? text.length : LONGEST_OPCODE; end; end--) {
        if (end < text.length && text.data[end] != '.' && text.data[end] != ' ')
            continue;
        ptxk_opcode opcode = ptxk_opcode_from_name(text.data, end);
        if (opcode)
            return opcode;
    }
    return PTXK_OPCODE_UNKNOWN;
}

bool ptxk_next_word(ptxk_text *rest, ptxk_text *word) {
    size_t start = 0;
    while (start < rest->length && rest->data[start] != '.')
        start++;
    if (start == rest->length)
        return false;
    size_t end = start + 1;
    while (end < rest->length && rest->data[end] != '.' && rest->data[end] != ' ')
        end++;
    *word = text_slice(*rest, start, end);
    *rest = text_slice(*rest, end, rest->length);
    return true;
}

static uint32_t word_named(ptxk_text name) {
    unsigned number = ptxk_type_from_name(name.data, name.length);
    if (number)
        return WORD(WORD_TYPE, number);
    if ((number = ptxk_space_from_name(name.data, name.length)) != 0)
        return WORD(WORD_SPACE, number);
    if ((number = ptxk_rounding_from_name(name.data, name.length)) != 0)
        return WORD(WORD_ROUNDING, number);
    return WORD(WORD_MODIFIER, ptxk_modifier_from_name(name.data, name.length));
}

const char *ptxk_word_name(uint32_t word) {
    switch (CLASS_OF(word)) {
    case WORD_TYPE:
        return ptxk_type_name(NUMBER_OF(word));
    case WORD_SPACE:
        return ptxk_space_name(NUMBER_OF(word));
    case WORD_ROUNDING:
        return ptxk_rounding_name(NUMBER_OF(word));
    default:
        return ptxk_modifier_name(NUMBER_OF(word));
    }
}

mnemonic ptxk_decode_mnemonic(ptxk_text text) {
    mnemonic result = {.opcode = (uint16_t)ptxk_leading_opcode(text)};
    if (result.opcode)
        text = text_slice(text, strlen(ptxk_opcode_name(result.opcode)), text.length);
    for (ptxk_text name; result.word_count < MAX_WORDS && ptxk_next_word(&text, &name);) {
        uint32_t word = result.word_count + 1 < MAX_WORDS ? word_named(name) : 0;
        result.words[result.word_count++] = (uint16_t)word;
        result.summary |= WORD_BIT(word);
    }
    return result;
}
