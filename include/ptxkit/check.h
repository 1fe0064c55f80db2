/* Would ptxas take it? The checker predicts ptxas on a module that may still be linked.

   Each call gives `*errors` as the calls of <ptxkit/constant.h> do. It fails with PTXK_INVALID if
   there are errors, with PTXK_BAD_ARGUMENT for a fragment, and with PTXK_NO_MEMORY. */
#ifndef PTXKIT_CHECK_H
#define PTXKIT_CHECK_H

#include <ptxkit/diagnostic.h>
#include <ptxkit/isa.h>

PTXK_BEGIN_DECLARATIONS

/** Finds all errors, syntax errors too, in the order of the text. */
PTXK_API ptxk_status ptxk_check(const ptxk_module *module, ptxk_diagnostics **errors);

/** The same, as if the header named this version and architecture. Unknown means its own. */
PTXK_API ptxk_status ptxk_check_for(const ptxk_module *module, ptxk_version version,
                                    ptxk_target target, ptxk_diagnostics **errors);

/** The most lines that are given as reasons for the version, and for the target. */
#define PTXK_MAX_REASONS 20

typedef struct ptxk_requirements {
    ptxk_version version; /**< The lowest at which the module is valid for its own target. */
    ptxk_target target;   /**< The oldest that can run the code. */
    /** What forces them, with the codes `needs-version` and `needs-target`. The caller frees it. */
    ptxk_diagnostics *reasons;
} ptxk_requirements;

/** A `.version` that is too low is no error here. After a failure `*needed` is all zero. */
PTXK_API ptxk_status ptxk_requires(const ptxk_module *module, ptxk_requirements *needed,
                                   ptxk_diagnostics **errors);

/** Writes the forms and gates of an opcode, target, special register or error code. `isa` gives a
    Markdown page of all that the tables cover. Fails as `output` does, or with PTXK_INVALID and
    writing nothing if there is no such name. */
PTXK_API ptxk_status ptxk_explain(ptxk_text name, ptxk_output output);

PTXK_END_DECLARATIONS

#endif
