/* Facts about PTX: versions, targets, state spaces, types, opcodes, modifiers and special
   registers. */
#ifndef PTXKIT_ISA_H
#define PTXKIT_ISA_H

#include <ptxkit/linkages.h>
#include <ptxkit/modifiers.h>
#include <ptxkit/opcodes.h>
#include <ptxkit/roundings.h>
#include <ptxkit/spaces.h>
#include <ptxkit/special_registers.h>
#include <ptxkit/targets.h>
#include <ptxkit/types.h>
#include <ptxkit/versions.h>

PTXK_BEGIN_DECLARATIONS

/** Negative, zero or positive as `a` is older than, the same as or newer than `b`. The unknown
    version is the oldest. */
PTXK_API int ptxk_version_compare(ptxk_version a, ptxk_version b);

/** The newest version that this build knows. */
PTXK_API ptxk_version ptxk_version_newest(void);

/** Whether code written for the target `code` can be compiled for the architecture `gpu`, as
    `ptxas -arch`. Code for sm_90 runs on all from there on, code for sm_100f within its family,
    and code for sm_90a only on sm_90a. False if either is not an architecture. */
PTXK_API bool ptxk_target_runs_on(ptxk_target code, ptxk_target gpu);

PTXK_END_DECLARATIONS

#endif
