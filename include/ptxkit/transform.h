/* Jobs that change a whole module. Get its text with ptxk_write.

   They need no knowledge of instructions, unless they say so, and callees need not be declared.
   A job that fails changes nothing. Each fails with PTXK_INVALID, giving `*errors` as the calls of
   <ptxkit/constant.h> do, also if the module has syntax errors; with PTXK_BAD_ARGUMENT for a
   fragment; and with PTXK_NO_MEMORY or PTXK_TOO_LARGE. */
#ifndef PTXKIT_TRANSFORM_H
#define PTXKIT_TRANSFORM_H

#include <ptxkit/diagnostic.h>
#include <ptxkit/isa.h>

PTXK_BEGIN_DECLARATIONS

/** Removes `.file`, `.loc`, all sections of debug information, the labels that only they name, and
    the `debug` option. */
PTXK_API ptxk_status ptxk_strip(ptxk_module *module, ptxk_diagnostics **errors);

/** Keeps these kernels or functions and all that they reach. In DWARF, which stays, the addresses
    of what is gone become 0. */
PTXK_API ptxk_status ptxk_extract(ptxk_module *module, const char *const *kernels, size_t count,
                                  ptxk_diagnostics **errors);

typedef struct ptxk_renaming {
    const char *from, *to;
} ptxk_renaming;

/** Renames functions, module variables and undeclared callees, all at once, so two may swap. A
    local name that hides one stays. A new name must be a single name that captures nothing. */
PTXK_API ptxk_status ptxk_rename(ptxk_module *module, const ptxk_renaming *renamings, size_t count,
                                 ptxk_diagnostics **errors);

/** Gives the module this `.version` and architecture, if it is valid there and means the same. An
    unknown target keeps its own; so does an unknown version, unless the target needs a later one.
    An instruction that the tables lack cannot be judged, and is an error. */
PTXK_API ptxk_status ptxk_retarget(ptxk_module *module, ptxk_version version, ptxk_target target,
                                   ptxk_diagnostics **errors);

/** Joins modules into a new one for ptxk_module_free, with the allocator of the first. Externals
    are resolved, private names kept apart, sections joined, and `.file` renumbered, though not in
    the raw bytes of DWARF. `*errors` belong to the first module that has any. */
PTXK_API ptxk_status ptxk_merge(const ptxk_module *const *modules, size_t count,
                                ptxk_module **merged, ptxk_diagnostics **errors);

PTXK_END_DECLARATIONS

#endif
