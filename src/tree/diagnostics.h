/* Collecting diagnostics. */
#ifndef TREE_DIAGNOSTICS_H
#define TREE_DIAGNOSTICS_H

#include <ptxkit/diagnostic.h>

#include "base/memory.h"

struct ptxk_diagnostics {
    const ptxk_module *module;
    ARRAY(ptxk_diagnostic) found;
    bool lacks_memory; /* something was dropped, so the job must fail */
};

/* Users' text must come in through EXCERPT. */
void ptxk_report(ptxk_diagnostics *list, ptxk_code code, ptxk_span span, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Adds to the diagnostic just reported. */
void ptxk_report_help(ptxk_diagnostics *list, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

static inline bool diagnostics_are_full(const ptxk_diagnostics *list) {
    return list->found.count > PTXK_MAX_DIAGNOSTICS || list->lacks_memory;
}

/* Ends a job that reported to a list of its own: gives the job's status, and hands the list to the
   caller through `errors`, which may be NULL, if that status is PTXK_INVALID. */
ptxk_status ptxk_diagnostics_conclude(ptxk_diagnostics *list, ptxk_diagnostics **errors);

/* Adds copies of `others`, and sorts all by their place. */
void ptxk_diagnostics_merge(ptxk_diagnostics *list, const ptxk_diagnostics *others);

/* Moves the list to the heap, for the caller. NULL when memory runs out, or has before. */
ptxk_diagnostics *ptxk_diagnostics_hand_over(ptxk_diagnostics *list);

/* For a job that refuses its arguments. */
static inline ptxk_status refuse_arguments(ptxk_diagnostics **errors) {
    if (errors)
        *errors = NULL;
    return PTXK_BAD_ARGUMENT;
}

void ptxk_diagnostics_clear(ptxk_diagnostics *list);

#endif
