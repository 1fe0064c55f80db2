/* Parsing a fragment that may be several statements or items. */
#ifndef PARSE_LIST_H
#define PARSE_LIST_H

#include <ptxkit/nodes.h>
#include <ptxkit/parse.h>

/* Of the children of a module, block or section. Unknown for other kinds. */
static inline ptxk_syntax syntax_within(ptxk_kind kind) {
    return kind == PTXK_KIND_MODULE    ? PTXK_SYNTAX_ITEM
           : kind == PTXK_KIND_BLOCK   ? PTXK_SYNTAX_STATEMENT
           : kind == PTXK_KIND_SECTION ? PTXK_SYNTAX_SECTION_ITEM
                                       : PTXK_SYNTAX_UNKNOWN;
}

/* Like ptxk_parse, but the root is a `module` node that holds all that was parsed. */
ptxk_status ptxk_parse_list(ptxk_text text, const ptxk_parse_options *options,
                            ptxk_module **module);

#endif
