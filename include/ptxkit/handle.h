/* The small values that stand for parts of a module. */
#ifndef PTXKIT_HANDLE_H
#define PTXKIT_HANDLE_H

#include <ptxkit/base.h>

PTXK_BEGIN_DECLARATIONS

/** A parsed text. It owns its text, tree and diagnostics. */
typedef struct ptxk_module ptxk_module;

/** A node, passed by value. It is valid until its module is freed, whatever is edited. The null
    node has `id` 0, and every function accepts it. */
typedef struct ptxk_node {
    ptxk_module *module;
    uint32_t id;
} ptxk_node;

/** The bytes from `start` up to `end` of one of a module's texts. Source 0 is the text that was
    parsed; nodes that came from other texts have other sources. */
typedef struct ptxk_span {
    uint32_t source, start, end;
} ptxk_span;

/** A sequence of integers that are stored without a node each. Its members are private. */
typedef struct ptxk_integers {
    const char *cursor, *limit;
} ptxk_integers;

/** Takes the next value, or returns false at the end. A negative value is given modulo 2^64. */
PTXK_API bool ptxk_integers_next(ptxk_integers *integers, uint64_t *value);

PTXK_END_DECLARATIONS

#endif
