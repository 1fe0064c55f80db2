/* The three ways from a tree to text: printing is canonical, writing is lossless, and formatting
   changes only white space. Each fails with PTXK_BAD_ARGUMENT for the null node, with
   PTXK_NO_MEMORY, or as `output` does. */
#ifndef PTXKIT_PRINT_H
#define PTXKIT_PRINT_H

#include <ptxkit/handle.h>
#include <ptxkit/output.h>
#include <ptxkit/token.h>

PTXK_BEGIN_DECLARATIONS

typedef enum ptxk_layout {
    PTXK_LAYOUT_SPACED = 0,  /**< A statement a line, indented with tabs. */
    PTXK_LAYOUT_COMPACT = 1, /**< White space only where tokens would run together. */
} ptxk_layout;

/** The text that the node has now. All that no edit has touched is copied byte for byte. */
PTXK_API ptxk_status ptxk_write(ptxk_node node, ptxk_output output);

/** One layout for a whole module, with all its comments, and LF for line ends. A byte-order mark
    and a final NUL are dropped. PTXK_INVALID, with nothing written, if it has syntax errors;
    PTXK_BAD_ARGUMENT for a fragment. */
PTXK_API ptxk_status ptxk_format(const ptxk_module *module, ptxk_output output);

/** Text rebuilt from the nodes, with no comments and no trace of the input's layout. Literals keep
    their spelling. It parses back to an equal node. Only a module ends with a line end. */
PTXK_API ptxk_status ptxk_print(ptxk_node node, ptxk_layout layout, ptxk_output output);

/** Tokens, and the text that they index. Start with `{0}`, or with only `text.allocator` set. */
typedef struct ptxk_token_list {
    ptxk_buffer text;
    ptxk_token *tokens;
    size_t count;
} ptxk_token_list;

/** Prints a node as tokens, white space among them, in place of what `list` held. Fails as
    ptxk_print does, and then leaves the list empty. */
PTXK_API ptxk_status ptxk_print_tokens(ptxk_node node, ptxk_layout layout, ptxk_token_list *list);

/** Frees the tokens and their text, and leaves the list empty and usable. */
PTXK_API void ptxk_token_list_free(ptxk_token_list *list);

PTXK_END_DECLARATIONS

#endif
