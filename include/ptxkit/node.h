/* What every node can do. The typed accessors of each kind are in <ptxkit/nodes.h>.

   Functions that return no status cannot fail. Where there is no such node, they give the null
   node. */
#ifndef PTXKIT_NODE_H
#define PTXKIT_NODE_H

#include <ptxkit/nodes.h>

PTXK_BEGIN_DECLARATIONS

/** PTXK_KIND_UNKNOWN for the null node. */
PTXK_API ptxk_kind ptxk_node_kind(ptxk_node node);

/** Whether two handles stand for one node. ptxk_node_equal compares contents. */
PTXK_API bool ptxk_node_same(ptxk_node a, ptxk_node b);

/** Constant time, once the first call in a long list has indexed the module. */
PTXK_API ptxk_node ptxk_node_parent(ptxk_node node);

/** Children are in the order of the text, across all fields. */
PTXK_API ptxk_node ptxk_node_first_child(ptxk_node node);
PTXK_API ptxk_node ptxk_node_last_child(ptxk_node node);
PTXK_API ptxk_node ptxk_node_next_sibling(ptxk_node node);

/** The next item of the list that `node` is in, such as the next operand. */
PTXK_API ptxk_node ptxk_node_next(ptxk_node node);

/** Loops over a list: `PTXK_FOR_EACH(operand, ptxk_instruction_operands(instruction)) {...}` */
#define PTXK_FOR_EACH(item, first)                                                                 \
    for (ptxk_node item = (first); (item).id; (item) = ptxk_node_next(item))

/** Where the node was written, unless its span has been set. */
PTXK_API ptxk_span ptxk_node_span(ptxk_node node);

/** The text that the node was parsed from, which its module owns. Neither setting the span nor
    editing changes it. */
PTXK_API ptxk_text ptxk_node_text(ptxk_node node);

/** Gives the node, but not its children, another span. Any numbers will do, as long as the start
    is not after the end. Fails with PTXK_BAD_ARGUMENT or PTXK_NO_MEMORY. */
PTXK_API ptxk_status ptxk_node_set_span(ptxk_node node, ptxk_span span);

/** The innermost node, from `root` down, whose span holds `offset` of the source of `root`. */
PTXK_API ptxk_node ptxk_node_at(ptxk_node root, uint32_t offset);

/** Copies `node` and all below it into `module`, which may be its own. The copy has no parent,
    keeps its offsets and positions, and does not need the original's module. Fails with
    PTXK_BAD_ARGUMENT for the null node, PTXK_NO_MEMORY or PTXK_TOO_LARGE. */
PTXK_API ptxk_status ptxk_node_clone(ptxk_node node, ptxk_module *module, ptxk_node *copy);

/** A new module, for ptxk_module_free, whose root is a clone of `node`. It has the allocator of the
    original, and for a whole module its diagnostics. Fails as ptxk_node_clone. */
PTXK_API ptxk_status ptxk_node_to_module(ptxk_node node, ptxk_module **module);

/** A clone in the same module, with another span. Fails as the two calls that it stands for. */
PTXK_API ptxk_status ptxk_node_with_span(ptxk_node node, ptxk_span span, ptxk_node *copy);

typedef enum ptxk_comparison {
    /** Structure and meaning: `0x10` equals `16`, `.tex .u32 t;` equals `.global .texref t;`, and
        names compare as text. */
    PTXK_IGNORE_SPANS = 0,
    /** Also the start and end of each span, but not its source. */
    PTXK_WITH_SPANS = 1,
} ptxk_comparison;

/** The nodes may be in different modules. */
PTXK_API bool ptxk_node_equal(ptxk_node a, ptxk_node b, ptxk_comparison comparison);

/** Equal nodes have equal hashes. Do not store them: they may change with the release. */
PTXK_API uint64_t ptxk_node_hash(ptxk_node node, ptxk_comparison comparison);

/** A depth-first walk, which needs no memory and no clean-up:

        ptxk_walk walk = ptxk_walk_begin(root);
        while (ptxk_walk_next(&walk))
            if (walk.is_entering) use(walk.node); */
typedef struct ptxk_walk {
    ptxk_node node;
    bool is_entering; /**< Each node is entered, and left after its children. */
    uint32_t depth;   /**< 0 at the root. */
    uint32_t root;    /**< Private. */
} ptxk_walk;

PTXK_API ptxk_walk ptxk_walk_begin(ptxk_node root);

/** Moves to the next event, or returns false after the root has been left. */
PTXK_API bool ptxk_walk_next(ptxk_walk *walk);

/** Passes over the children of the node just entered, and over the event that leaves it. */
PTXK_API void ptxk_walk_skip(ptxk_walk *walk);

PTXK_END_DECLARATIONS

#endif
