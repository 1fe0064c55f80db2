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

void ptxk_diagnostics_clear(ptxk_diagnostics *list);

#endif
