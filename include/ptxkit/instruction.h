/* What an instruction is and does. The parts of its mnemonic are known also where the whole is no
   valid form; a part that the tables lack is skipped. For any other node these give unknown. */
#ifndef PTXKIT_INSTRUCTION_H
#define PTXKIT_INSTRUCTION_H

#include <ptxkit/isa.h>
#include <ptxkit/names.h>

PTXK_BEGIN_DECLARATIONS

/** ptxk_opcode_is_branch, ptxk_opcode_reads_memory and the like tell what it does. */
PTXK_API ptxk_opcode ptxk_instruction_opcode(ptxk_node instruction);

/** Its types, from 0 in the order written: `.f32` and then `.s32` for `cvt.rn.f32.s32`. */
PTXK_API ptxk_type ptxk_instruction_type(ptxk_node instruction, size_t index);

/** Its state spaces, likewise. PTXK_SPACE_GENERIC if it could name one and does not: `ld.u32`. */
PTXK_API ptxk_space ptxk_instruction_space(ptxk_node instruction, size_t index);

PTXK_API ptxk_rounding ptxk_instruction_rounding(ptxk_node instruction);

/** Its other words, likewise. */
PTXK_API ptxk_modifier ptxk_instruction_modifier(ptxk_node instruction, size_t index);
PTXK_API bool ptxk_instruction_has_modifier(ptxk_node instruction, ptxk_modifier modifier);

/** Whether its mnemonic is a form of the tables, so that the accesses below are known. */
PTXK_API bool ptxk_instruction_is_known(ptxk_node instruction);

typedef enum ptxk_access {
    PTXK_ACCESS_UNKNOWN = 0,
    PTXK_ACCESS_READ = 1,
    PTXK_ACCESS_WRITE = 2,
    PTXK_ACCESS_READ_WRITE = 3,
} ptxk_access;

/** What the instruction that `operand` is in does with it. It may be any node within an operand or
    a guard. The registers of an address are read, also by a store. A guarded instruction may not
    run, so its results may keep their old values. */
PTXK_API ptxk_access ptxk_operand_access(ptxk_node operand);

/** Finds the `name` nodes of the registers that an instruction reads, or writes, or for
    PTXK_ACCESS_READ_WRITE does either to; special registers too. Stores up to `capacity` of them,
    and sets `*count` to how many there are. PTXK_INVALID unless the instruction is known, and
    PTXK_BAD_ARGUMENT if `names` do not know it. */
PTXK_API ptxk_status ptxk_instruction_registers(const ptxk_names *names, ptxk_node instruction,
                                                ptxk_access access, ptxk_node *registers,
                                                size_t capacity, size_t *count);

PTXK_END_DECLARATIONS

#endif
