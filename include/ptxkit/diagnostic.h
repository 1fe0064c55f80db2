/* Errors in PTX, as data and as text. */
#ifndef PTXKIT_DIAGNOSTIC_H
#define PTXKIT_DIAGNOSTIC_H

#include <ptxkit/codes.h>
#include <ptxkit/handle.h>
#include <ptxkit/output.h>

PTXK_BEGIN_DECLARATIONS

/** A list holds at most this many, and then one with the code `limit`. */
#define PTXK_MAX_DIAGNOSTICS 10000

/** One error. Its strings are valid UTF-8 without control characters, and belong to its list.
    Later releases may add members, so only use the pointers that the library gives. */
typedef struct ptxk_diagnostic {
    ptxk_code code;
    ptxk_span span;
    const char *message;
    const char *help; /**< What to do about it, or NULL. */
} ptxk_diagnostic;

typedef struct ptxk_diagnostics ptxk_diagnostics;

/** The syntax errors of a module, in the order of the text. The module owns the list. */
PTXK_API const ptxk_diagnostics *ptxk_module_diagnostics(const ptxk_module *module);

/** Frees a list that a call gave to the caller, before its module is freed. NULL is ignored. */
PTXK_API void ptxk_diagnostics_free(ptxk_diagnostics *list);

/** The module whose texts their spans index. */
PTXK_API const ptxk_module *ptxk_diagnostics_module(const ptxk_diagnostics *list);

PTXK_API size_t ptxk_diagnostics_count(const ptxk_diagnostics *list);

/** NULL past the end. */
PTXK_API const ptxk_diagnostic *ptxk_diagnostics_get(const ptxk_diagnostics *list, size_t index);

/** How text for people is written. */
typedef enum ptxk_style {
    PTXK_STYLE_PLAIN = 0,
    PTXK_STYLE_COLOR = 1, /**< With ANSI colours, for a terminal. */
} ptxk_style;

/** Writes each as `FILE:LINE:COLUMN: error: message [code]`, then its line and a caret. Control
    bytes of the source are escaped. Fails only if `output` does. */
PTXK_API ptxk_status ptxk_diagnostics_write(const ptxk_diagnostics *list, ptxk_style style,
                                            ptxk_output output);

/** Writes each as `FILE:LINE:COLUMN: message`, for a list that holds no errors. */
PTXK_API ptxk_status ptxk_diagnostics_write_notes(const ptxk_diagnostics *list, ptxk_output output);

/** Writes a JSON array of objects with "code", "message", "help", "file", "line", "column" and
    "span". `list` may be NULL. Fails only if `output` does. */
PTXK_API ptxk_status ptxk_diagnostics_write_json(const ptxk_diagnostics *list, ptxk_output output);

PTXK_END_DECLARATIONS

#endif
