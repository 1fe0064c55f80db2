/* Each back-reference of a mangled name can double its plain form, each expansion of a pack can
   multiply it, and libstdc++ cannot be told to stop. So a name is first tried with these masked,
   and they are let in a few at a time, as long as the result stays short. */
#include "analyse/demangle.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    LONGEST_MANGLED = 1024, /* libstdc++ takes no longer names */
    LONGEST_PLAIN = 64 * 1024,
    LONGEST_TRIAL = 4 * LONGEST_PLAIN,
    DOUBLINGS_OF_A_PACK = 8
};

/* Masks what grows, from the first that `doublings` cannot pay for. Tells whether there was any.
   Each mask has the length of what it covers, so it does no harm inside an identifier. */
static bool mask_growth(char *name, ptrdiff_t doublings) {
    for (char *at = name; *at; at++) {
        if (at[1] == 'p' && (*at == 'D' || *at == 's')) {
            const char *mask = *at == 'D' ? "VK" : "ng"; /* qualifiers, or a minus sign */
            if ((doublings -= DOUBLINGS_OF_A_PACK) < 0)
                at[0] = mask[0], at[1] = mask[1];
        } else if (*at == 'S') {
            char *number = at + 1 + strspn(at + 1, "0");
            size_t digits = strspn(number, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ");
            if (!digits || digits > 2 || number[digits] != '_')
                continue;
            if (--doublings < 0)
                memset(number, '0', digits); /* one of the first types, which is small */
            at = number + digits;
        }
    }
    return doublings < 0;
}

/* A template parameter, such as `T_`, cannot be masked. Their growth multiplies only from one
   nested function (`Z`) to the next, and most when each has as many as the others. */
static bool has_few_parameters(const char *name) {
    size_t functions = 0;
    size_t parameters = 0;
    for (const char *at = name; *at; at++) {
        functions += *at == 'Z';
        parameters += *at == 'T' && at[1 + strspn(at + 1, "0123456789")] == '_';
    }
    double growth = 1;
    for (size_t i = 0; i < functions; i++)
        growth *= 1 + (double)parameters / (double)functions;
    return growth <= LONGEST_PLAIN;
}

static bool load(demangler *self) {
    if (!self->has_tried && (self->runtime = dlopen("libstdc++.so.6", RTLD_LAZY)) != NULL)
        *(void **)&self->call = dlsym(self->runtime, "__cxa_demangle");
    self->has_tried = true;
    return self->call != NULL;
}

char *ptxk_demangle(demangler *self, ptxk_text name) {
    if (name.length > LONGEST_MANGLED || !text_starts_with(name, text_of("_Z")) || !load(self))
        return NULL;
    ptrdiff_t doublings = 0;
    for (size_t length = name.length; length <= LONGEST_PLAIN;) {
        for (size_t most = 2 * length + 1; most <= LONGEST_TRIAL; most *= 2)
            doublings++;
        char trial[LONGEST_MANGLED + 1] = {0};
        memcpy(trial, name.data, name.length);
        bool is_whole = !mask_growth(trial, doublings);
        char *plain = has_few_parameters(trial) ? self->call(trial, NULL, NULL, NULL) : NULL;
        if (!plain || is_whole)
            return plain;
        length = strlen(plain);
        free(plain);
    }
    return NULL;
}

void ptxk_end_demangling(demangler *self) {
    if (self->runtime)
        dlclose(self->runtime);
}
