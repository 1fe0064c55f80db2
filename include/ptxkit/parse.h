/* From text to a tree. The parser knows syntax only: unknown opcodes, modifiers and targets are
   kept as written. */
#ifndef PTXKIT_PARSE_H
#define PTXKIT_PARSE_H

#include <ptxkit/handle.h>
#include <ptxkit/syntaxes.h>
#include <stdio.h>

PTXK_BEGIN_DECLARATIONS

/** Deeper input is refused with a diagnostic. */
#define PTXK_MAX_BLOCK_DEPTH 2048
#define PTXK_MAX_EXPRESSION_DEPTH 10000

/** All zero gives the defaults. */
typedef struct ptxk_parse_options {
    /** The file name for diagnostics; it is copied. By default the path, or `<input>`. */
    const char *name;
    /** What the text is: by default a module, or else a fragment such as one operand. */
    ptxk_syntax syntax;
    /** Used for all that the module ever allocates. Its context must outlive the module. */
    ptxk_allocator allocator;
} ptxk_parse_options;

/** Parses a copy of `text`. `options` may be NULL.

    On PTXK_OK and on PTXK_INVALID, `*module` is a new module for ptxk_module_free. PTXK_INVALID
    means that it has diagnostics; text that did not parse is then in `error` nodes. On
    PTXK_NO_MEMORY, PTXK_TOO_LARGE and PTXK_BAD_ARGUMENT (no such syntax), `*module` is NULL. */
PTXK_API ptxk_status ptxk_parse(const char *text, size_t length, const ptxk_parse_options *options,
                                ptxk_module **module);

/** Like ptxk_parse, on the contents of a file. It may also fail with PTXK_IO_ERROR. */
PTXK_API ptxk_status ptxk_parse_file(const char *path, const ptxk_parse_options *options,
                                     ptxk_module **module);

/** Like ptxk_parse_file, on the rest of `stream`, which stays open. */
PTXK_API ptxk_status ptxk_parse_stream(FILE *stream, const ptxk_parse_options *options,
                                       ptxk_module **module);

PTXK_END_DECLARATIONS

#endif
