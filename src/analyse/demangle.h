/* C++ names, through the system's libstdc++. */
#ifndef ANALYSE_DEMANGLE_H
#define ANALYSE_DEMANGLE_H

#include <ptxkit/base.h>

/* Starts zeroed. */
typedef struct {
    void *runtime; /* loaded for the first name that needs it */
    bool has_tried;
    char *(*call)(const char *name, char *buffer, size_t *size, int *status);
} demangler;

/* A string for free(), or NULL: also for a name whose plain form would be huge. */
char *ptxk_demangle(demangler *self, ptxk_text name);

void ptxk_end_demangling(demangler *self);

#endif
