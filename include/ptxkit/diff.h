/* What differs between two modules. */
#ifndef PTXKIT_DIFF_H
#define PTXKIT_DIFF_H

#include <ptxkit/diagnostic.h>

PTXK_BEGIN_DECLARATIONS

/** Writes the statements that differ, function by function, and sets `*differs`. Layout, comments,
    debug information, the order of functions and variables, and the names of registers, labels and
    other locals do not count; which of them an instruction uses does. Fails with PTXK_INVALID if
    either has syntax errors, with PTXK_BAD_ARGUMENT for a fragment, with PTXK_NO_MEMORY, or as
    `output` does. */
PTXK_API ptxk_status ptxk_diff(const ptxk_module *before, const ptxk_module *after,
                               ptxk_style style, ptxk_output output, bool *differs);

PTXK_END_DECLARATIONS

#endif
