/* Threads that share a module, and input at the limits on a small stack. */
#include <pthread.h>

#include "support.h"

enum {
    THREADS = 4,
    STACK_BYTES = 256 * 1024
};

static ptxk_status count_bytes(void *context, const char *data, size_t length) {
    (void)data;
    *(size_t *)context += length;
    return PTXK_OK;
}

/* A module, and a digest of all that can be read from it. */
typedef struct {
    const ptxk_module *module;
    size_t digest;
} reading;

static void *read_all(void *context) {
    reading *self = context;
    const ptxk_module *module = self->module;
    ptxk_node root = ptxk_module_root(module);
    ptxk_output output = {count_bytes, &self->digest};
    ptxk_summary *summary = NULL;
    ptxk_module *copy = NULL;
    for (ptxk_walk walk = ptxk_walk_begin(root); ptxk_walk_next(&walk);)
        self->digest += ptxk_node_parent(walk.node).id +
                        ptxk_source_position(module, 0, ptxk_node_span(walk.node).end).line;
    int failures = ptxk_check(module, NULL) || ptxk_print(root, PTXK_LAYOUT_SPACED, output) ||
                   ptxk_format(module, output) || ptxk_write_json(root, output) ||
                   ptxk_write_tree(root, PTXK_STYLE_PLAIN, output) ||
                   ptxk_summarize(module, PTXK_TARGET_UNKNOWN, &summary, NULL) ||
                   ptxk_write_summary(summary, output) || ptxk_merge(&module, 1, &copy, NULL) ||
                   ptxk_strip(copy, NULL) ||
                   ptxk_rename(copy, &(ptxk_renaming){"k", "j"}, 1, NULL) ||
                   ptxk_extract(copy, (const char *[]){"j"}, 1, NULL) ||
                   ptxk_write(ptxk_module_root(copy), output) ||
                   ptxk_diff(module, copy, PTXK_STYLE_PLAIN, output, &(bool){false});
    ptxk_summary_free(summary);
    ptxk_module_free(copy);
    self->digest = failures ? 0 : self->digest;
    return NULL;
}

static void read_in_threads(const char *text, int count) {
    const ptxk_module *module = parse(text).module;
    reading readings[THREADS];
    pthread_t threads[THREADS];
    pthread_attr_t small;
    pthread_attr_init(&small);
    ck_assert_int_eq(pthread_attr_setstacksize(&small, STACK_BYTES), 0);
    for (int i = 0; i < count; i++) {
        readings[i] = (reading){module, 0};
        ck_assert_int_eq(pthread_create(&threads[i], &small, read_all, &readings[i]), 0);
    }
    for (int i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
        ck_assert(readings[i].digest && readings[i].digest == readings[0].digest);
    }
    pthread_attr_destroy(&small);
}

TEST_TIMES(threads_may_read_one_module, 5) {
    read_in_threads(
        format(KERNEL(".reg .f32 a; %s"), repeat(".loc 1 1 1\nadd.f32 a, a, 1.5;\n", 500)),
        THREADS);
}

TEST(the_deepest_input_needs_little_stack) {
    size_t depth = PTXK_MAX_EXPRESSION_DEPTH;
    read_in_threads(format(HEADER ".global .u32 t%s = %s1%s; .entry k() %s .reg .u64 a; .loc 1 1 1 "
                                  "mov.u64 a, t; mov.u64 a, %s1%s; %s",
                           repeat("[1]", depth), repeat("{", depth), repeat("}", depth),
                           repeat("{", PTXK_MAX_BLOCK_DEPTH), repeat("(", depth),
                           repeat(")", depth), repeat("}", PTXK_MAX_BLOCK_DEPTH)),
                    1);
}
