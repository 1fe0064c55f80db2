#include <ptxkit/instruction.h>

#include "analyse/names.h"
#include "isa/forms.h"
#include "tree/walk.h"

static const mnemonic *decoded(ptxk_node instruction) {
    static const mnemonic none;
    bool is_instruction = ptxk_node_kind(instruction) == PTXK_KIND_INSTRUCTION;
    return is_instruction ? mnemonic_of(instruction.module, instruction.id) : &none;
}

static unsigned nth_word(ptxk_node instruction, word_class class, size_t index) {
    const mnemonic *written = decoded(instruction);
    for (const uint16_t *word = written->words; word < written->words + written->word_count; word++)
        if (*word && CLASS_OF(*word) == class && index-- == 0)
            return NUMBER_OF(*word);
    return 0;
}

static size_t written_operands(const form *of) {
    size_t count = 0;
    FOR_EACH_IN (operand, ptxk_form_operands, of->operands)
        count += (operand->access & OPERAND_WRITTEN) != 0;
    return count;
}

/* Of the forms that the mnemonic fits, the one that writes the most operands. */
static bool read_instruction(ptxk_node instruction, reading *best) {
    const mnemonic *written = decoded(instruction);
    best->form = NULL;
    reading read;
    FOR_EACH_IN (each, ptxk_forms, ptxk_opcode_forms[written->opcode])
        if (may_be_read_as(written, each) &&
            (!best->form || written_operands(each) > written_operands(best->form)) &&
            ptxk_read_as(written, each, &read))
            *best = read;
    return best->form != NULL;
}

ptxk_opcode ptxk_instruction_opcode(ptxk_node instruction) {
    return decoded(instruction)->opcode;
}

ptxk_type ptxk_instruction_type(ptxk_node instruction, size_t index) {
    return nth_word(instruction, WORD_TYPE, index);
}

ptxk_space ptxk_instruction_space(ptxk_node instruction, size_t index) {
    ptxk_space space = nth_word(instruction, WORD_SPACE, index);
    reading read;
    if (space || index || !read_instruction(instruction, &read))
        return space;
    for (size_t i = 0; i < MAX_SLOTS; i++)
        if (ptxk_choices[read.chosen[i]].word == GENERIC_WORD)
            return PTXK_SPACE_GENERIC;
    return PTXK_SPACE_UNKNOWN;
}

ptxk_rounding ptxk_instruction_rounding(ptxk_node instruction) {
    return nth_word(instruction, WORD_ROUNDING, 0);
}

ptxk_modifier ptxk_instruction_modifier(ptxk_node instruction, size_t index) {
    return nth_word(instruction, WORD_MODIFIER, index);
}

bool ptxk_instruction_has_modifier(ptxk_node instruction, ptxk_modifier modifier) {
    const mnemonic *written = decoded(instruction);
    for (size_t i = 0; ptxk_modifier_name(modifier) && i < written->word_count; i++)
        if (written->words[i] == WORD(WORD_MODIFIER, modifier))
            return true;
    return false;
}

bool ptxk_instruction_is_known(ptxk_node instruction) {
    reading read;
    return read_instruction(instruction, &read);
}

/* Of a guard or a whole operand. Results come first, and end at an address. */
static ptxk_access access_of(const reading *read, ptxk_node instruction, node_id part) {
    const form_operand *formal = &ptxk_form_operands[read->form->operands.first];
    const form_operand *end = formal + read->form->operands.count;
    ptxk_node actual = ptxk_instruction_operands(instruction);
    if (formal < end && ptxk_variants[formal->variants.first].shape == SHAPE_CALL)
        return actual.id == part && ptxk_node_kind(actual) == PTXK_KIND_ARGUMENTS
                   ? PTXK_ACCESS_WRITE
                   : PTXK_ACCESS_READ;
    for (; formal < end && ptxk_node_kind(actual) != PTXK_KIND_ADDRESS; formal++) {
        if (!operand_applies(read, formal))
            continue;
        if (actual.id == part)
            return (ptxk_access)formal->access;
        actual = ptxk_node_next(actual);
    }
    return PTXK_ACCESS_READ;
}

ptxk_access ptxk_operand_access(ptxk_node operand) {
    ptxk_node parent = ptxk_node_parent(operand);
    while (parent.id && ptxk_node_kind(parent) != PTXK_KIND_INSTRUCTION) {
        operand = parent;
        parent = ptxk_node_parent(operand);
    }
    reading read;
    return read_instruction(parent, &read) ? access_of(&read, parent, operand.id)
                                           : PTXK_ACCESS_UNKNOWN;
}

ptxk_status ptxk_instruction_registers(const ptxk_names *names, ptxk_node instruction,
                                       ptxk_access access, ptxk_node *registers, size_t capacity,
                                       size_t *count) {
    *count = 0;
    reading read;
    if (!read_instruction(instruction, &read))
        return PTXK_INVALID;
    if (instruction.module != names->module || instruction.id >= names->node_count)
        return PTXK_BAD_ARGUMENT;
    FOR_EACH_CHILD (part, names->module, instruction.id) {
        if (!(access_of(&read, instruction, part) & access))
            continue;
        for (ptxk_walk walk = walk_begin(handle_of(names->module, part)); walk_next(&walk);) {
            unsigned space = walk.is_entering && walk.node.id < names->node_count
                                 ? symbol_at(names, walk.node.id)->is.space
                                 : 0;
            if ((space == PTXK_SPACE_REG || space == PTXK_SPACE_SREG) && (*count)++ < capacity)
                registers[*count - 1] = walk.node;
        }
    }
    return PTXK_OK;
}
