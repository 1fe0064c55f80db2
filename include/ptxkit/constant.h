/* The values of constants and the contents of variables, as ptxas works them out.

   `errors` may be NULL. Otherwise, on PTXK_INVALID it is set to a list for ptxk_diagnostics_free,
   and on any other status to NULL. Each call may also fail with PTXK_NO_MEMORY. */
#ifndef PTXKIT_CONSTANT_H
#define PTXKIT_CONSTANT_H

#include <ptxkit/diagnostic.h>
#include <ptxkit/spaces.h>
#include <ptxkit/types.h>

PTXK_BEGIN_DECLARATIONS

/** A value of a type. The bits above the type's width are 0, and so is the high half of `.b128`. */
typedef struct ptxk_constant {
    ptxk_type type;
    uint64_t bits;
} ptxk_constant;

/** What `.global .TYPE x = expression;` stores, whatever the locale; for `.pred`, 0 or 1. The node
    is a constant, a mask or a run of one integer. PTXK_BAD_ARGUMENT if `type` is not listed. */
PTXK_API ptxk_status ptxk_evaluate(ptxk_node expression, ptxk_type type, ptxk_constant *result,
                                   ptxk_diagnostics **errors);

/** The space and type that the declaration or parameter of a `variable` node gives it. For the old
    `.tex .u32 t;` they are `.tex` and `.texref`. Unknown for any other node. */
PTXK_API ptxk_space ptxk_variable_space(ptxk_node variable);
PTXK_API ptxk_type ptxk_variable_type(ptxk_node variable);

typedef struct ptxk_extent {
    uint64_t size; /**< In bytes; 0 for an array without a size or an initializer. */
    uint64_t alignment;
} ptxk_extent;

/** The memory that a variable takes; for `%r<8>`, that each of them takes. PTXK_BAD_ARGUMENT unless
    the node is a `variable` in a declaration or parameter. */
PTXK_API ptxk_status ptxk_variable_extent(ptxk_node variable, ptxk_extent *extent,
                                          ptxk_diagnostics **errors);

/** An address among a variable's initial bytes, which the loader fills in. */
typedef struct ptxk_relocation {
    uint64_t offset;  /**< In the variable. The bytes there are 0. */
    uint32_t size;    /**< In bytes. */
    ptxk_node symbol; /**< The `name` of a variable or function. */
    int64_t addend;
    bool is_generic; /**< A generic address, rather than one within the symbol's space. */
    int byte;        /**< For `0xff00(a)`, which byte of the address is stored: 1. Otherwise -1. */
} ptxk_relocation;

/** The initial contents of a variable: `length` bytes, and then zeros up to its size. As in ptxas,
    a short row of a nested initializer is not padded: the next row follows at once. */
typedef struct ptxk_image {
    ptxk_extent extent;
    const uint8_t *bytes;
    size_t length;
    const ptxk_relocation *relocations;
    size_t relocation_count;
} ptxk_image;

/** Fills in `image`, which is empty after a failure. Free it with ptxk_image_free before its
    module. Fails as ptxk_variable_extent, and with PTXK_BAD_ARGUMENT for an opaque type. */
PTXK_API ptxk_status ptxk_variable_image(ptxk_node variable, ptxk_image *image,
                                         ptxk_diagnostics **errors);

/** `module` is that of the variable. */
PTXK_API void ptxk_image_free(ptxk_image *image, const ptxk_module *module);

PTXK_END_DECLARATIONS

#endif
