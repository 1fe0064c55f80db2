/* A module and its texts. */
#ifndef PTXKIT_MODULE_H
#define PTXKIT_MODULE_H

#include <ptxkit/handle.h>

PTXK_BEGIN_DECLARATIONS

/** Frees the module with all its nodes, texts and diagnostics. NULL is ignored. */
PTXK_API void ptxk_module_free(ptxk_module *module);

/** The top of the tree: a `module` node, or the node that a fragment was parsed as. */
PTXK_API ptxk_node ptxk_module_root(const ptxk_module *module);

/** The text that was parsed, which the module owns. Edits do not change it. */
PTXK_API ptxk_text ptxk_module_text(const ptxk_module *module);

/** The file name of a source, which the module owns, or NULL if there is no such source. */
PTXK_API const char *ptxk_source_name(const ptxk_module *module, uint32_t source);

/** The bytes of `span`, which the module owns. Empty if the module does not hold them all. */
PTXK_API ptxk_text ptxk_span_text(const ptxk_module *module, ptxk_span span);

/** A place in a text. Both count from 1. Only LF ends a line, line markers are not applied, and
    a column is a byte. */
typedef struct ptxk_position {
    uint32_t line, column;
} ptxk_position;

/** Where `offset` is in a source, or {0, 0} if outside it. The first call indexes the text, and
    later ones take constant time. */
PTXK_API ptxk_position ptxk_source_position(const ptxk_module *module, uint32_t source,
                                            uint32_t offset);

PTXK_END_DECLARATIONS

#endif
