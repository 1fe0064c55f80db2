/* A tree or its tokens, as JSON for tools and as text for people. All of it is streamed.

   Each function fails as `output` does. Those that take a node also fail with PTXK_NO_MEMORY, and
   with PTXK_BAD_ARGUMENT for the null node. */
#ifndef PTXKIT_SHOW_H
#define PTXKIT_SHOW_H

#include <ptxkit/diagnostic.h>

PTXK_BEGIN_DECLARATIONS

/** One line of JSON, valid whatever bytes the source holds. Each node is an object with "kind",
    "span" and the fields of the schema; ptxkit-tree.schema.json describes them. */
PTXK_API ptxk_status ptxk_write_json(ptxk_node node, ptxk_output output);

/** A box-drawn tree in UTF-8: a node a line, with its place, values and source. */
PTXK_API ptxk_status ptxk_write_tree(ptxk_node node, ptxk_style style, ptxk_output output);

/** A token a line: its place, class, kind and text. */
PTXK_API ptxk_status ptxk_write_tokens(ptxk_text text, ptxk_style style, ptxk_output output);

/** A JSON object a line, with "class", "kind", "start", "end" and, if it is, "broken". */
PTXK_API ptxk_status ptxk_write_tokens_json(ptxk_text text, ptxk_output output);

/** PTX for a terminal, with control bytes escaped, and coloured by token if `style` says so. */
PTXK_API ptxk_status ptxk_write_highlighted(ptxk_text text, ptxk_style style, ptxk_output output);

PTXK_END_DECLARATIONS

#endif
