#include <ptxkit/base.h>

const char *ptxk_release(void) {
    return PTXK_RELEASE;
}

const char *ptxk_status_message(ptxk_status status) {
    switch (status) {
    case PTXK_OK:
        return "no error";
    case PTXK_INVALID:
        return "the input has errors";
    case PTXK_NO_MEMORY:
        return "out of memory";
    case PTXK_IO_ERROR:
        return "reading or writing failed";
    case PTXK_TOO_LARGE:
        return "too large: a module has under 4 GiB of text, and about a million distinct "
               "mnemonics at most";
    case PTXK_BAD_ARGUMENT:
        return "the call does not apply to these arguments";
    }
    return "unknown status";
}
