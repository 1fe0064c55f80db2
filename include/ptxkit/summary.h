/* What launchers and people want to know of a module. */
#ifndef PTXKIT_SUMMARY_H
#define PTXKIT_SUMMARY_H

#include <ptxkit/constant.h>
#include <ptxkit/isa.h>

PTXK_BEGIN_DECLARATIONS

/** The offset that ptxas gives a texture, sampler or surface parameter, which has no bytes. */
#define PTXK_NO_OFFSET 0xffff

typedef struct ptxk_parameter_place {
    ptxk_node variable; /**< In a `parameter`; before ISA 1.4, in a `declaration` of the body. */
    ptxk_extent extent;
    uint64_t offset; /**< Among the parameters of a kernel, as ptxas lays them out. */
} ptxk_parameter_place;

/** Bytes of variables, without padding between them. */
typedef struct ptxk_memory_use {
    uint64_t shared, local, constant, global;
    bool has_dynamic_shared; /**< An `.extern .shared` array, whose size a launch gives. */
} ptxk_memory_use;

typedef struct ptxk_register_count {
    ptxk_type type;
    uint64_t count;
} ptxk_register_count;

typedef struct ptxk_opcode_count {
    ptxk_text opcode; /**< The first word of the mnemonic, if the tables lack it. */
    uint64_t count;
} ptxk_opcode_count;

/** A kernel or function with a body. Launch bounds are among ptxk_function_directives. */
typedef struct ptxk_function_summary {
    ptxk_node function;
    const ptxk_parameter_place *parameters;
    size_t parameter_count;
    uint64_t parameter_bytes;             /**< Of a kernel, up to the end of its last parameter. */
    const ptxk_register_count *registers; /**< Those declared. */
    size_t register_type_count;
    ptxk_memory_use memory; /**< What it declares or names; not what its callees do. */
    uint64_t instruction_count;
} ptxk_function_summary;

/** The library allocates it, and later releases may add members. */
typedef struct ptxk_summary {
    const ptxk_module *module;
    ptxk_text version, target; /**< As written. */
    ptxk_target architecture;  /**< That of the offsets. */
    unsigned address_size;
    const ptxk_function_summary *functions;
    size_t function_count;
    /** The first `name` of each symbol that another module must give. */
    const ptxk_node *externals;
    size_t external_count;
    ptxk_memory_use memory;       /**< Of all its variables. */
    const ptxk_opcode_count *mix; /**< The most frequent first. */
    size_t mix_count;
} ptxk_summary;

/** `architecture` may be unknown, for the module's own. Fails with PTXK_INVALID, giving `*errors`
    as in <ptxkit/constant.h>, if the module has syntax errors or an offset cannot be told; with
    PTXK_BAD_ARGUMENT for a fragment; and with PTXK_NO_MEMORY. */
PTXK_API ptxk_status ptxk_summarize(const ptxk_module *module, ptxk_target architecture,
                                    ptxk_summary **summary, ptxk_diagnostics **errors);

/** Free it before its module. NULL is ignored. */
PTXK_API void ptxk_summary_free(ptxk_summary *summary);

/** Tables for people, and one line of JSON. Both load the system's libstdc++, if it has one, to
    demangle names of up to 1,024 bytes. They fail as `output` does. */
PTXK_API ptxk_status ptxk_write_summary(const ptxk_summary *summary, ptxk_output output);
PTXK_API ptxk_status ptxk_write_summary_json(const ptxk_summary *summary, ptxk_output output);

PTXK_END_DECLARATIONS

#endif
