/* in-process FILE KERNEL [CALL...]: the best time of each library call on a file, as `name seconds`
 * lines. */
#include <ptxkit/ptxkit.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    LEAST_RUNS = 3
};
static const double seconds_per_call = 0.2;

static ptxk_buffer text;
static ptxk_module *module;
static char *kernel;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static ptxk_status discard(void *context, const char *data, size_t length) {
    (void)context, (void)data, (void)length;
    return PTXK_OK;
}

#define NOWHERE ((ptxk_output){discard, NULL})
#define ROOT ptxk_module_root(module)

static ptxk_status and_write(ptxk_status status) {
    return status == PTXK_OK ? ptxk_write(ROOT, NOWHERE) : status;
}

static ptxk_status run_parse(void) {
    return PTXK_OK;
}

static ptxk_status run_check(void) {
    return ptxk_check(module, NULL);
}

static ptxk_status run_print(void) {
    return ptxk_print(ROOT, PTXK_LAYOUT_SPACED, NOWHERE);
}

static ptxk_status run_fmt(void) {
    return ptxk_format(module, NOWHERE);
}

static ptxk_status run_info(void) {
    ptxk_summary *summary = NULL;
    ptxk_status status = ptxk_summarize(module, PTXK_TARGET_UNKNOWN, &summary, NULL);
    ptxk_summary_free(summary);
    return status;
}

static ptxk_status run_requires(void) {
    ptxk_requirements needed;
    ptxk_status status = ptxk_requires(module, &needed, NULL);
    ptxk_diagnostics_free(needed.reasons);
    return status;
}

static ptxk_status run_strip(void) {
    return and_write(ptxk_strip(module, NULL));
}

static ptxk_status run_extract(void) {
    return and_write(ptxk_extract(module, (const char *[]){kernel}, 1, NULL));
}

static ptxk_status run_rename(void) {
    return and_write(ptxk_rename(module, &(ptxk_renaming){kernel, "renamed_"}, 1, NULL));
}

static ptxk_status run_json(void) {
    return ptxk_write_json(ROOT, NOWHERE);
}

static ptxk_status run_tree(void) {
    return ptxk_write_tree(ROOT, PTXK_STYLE_PLAIN, NOWHERE);
}

static ptxk_status run_tokens(void) {
    return ptxk_write_tokens(ptxk_module_text(module), PTXK_STYLE_PLAIN, NOWHERE);
}

static ptxk_status run_diff(void) {
    ptxk_module *other = NULL;
    bool differs = false;
    ptxk_status status = ptxk_parse(text.data, text.length, NULL, &other);
    status =
        status == PTXK_OK ? ptxk_diff(module, other, PTXK_STYLE_PLAIN, NOWHERE, &differs) : status;
    ptxk_module_free(other);
    return status;
}

/* Asks for the parent of each instruction, and inserts one before it. */
static ptxk_status run_insert(void) {
    ptxk_status status = PTXK_OK;
    for (ptxk_walk walk = ptxk_walk_begin(ROOT); status == PTXK_OK && ptxk_walk_next(&walk);)
        if (walk.is_entering && ptxk_node_kind(walk.node) == PTXK_KIND_INSTRUCTION &&
            ptxk_node_parent(walk.node).id)
            status = ptxk_insert_text_before(walk.node, "membar.gl;", NULL, NULL);
    return and_write(status);
}

#define CALL(name)                                                                                 \
    { #name, run_##name }

static const struct {
    const char *name;
    ptxk_status (*run)(void);
} calls[] = {CALL(parse),    CALL(check),  CALL(print),   CALL(fmt),    CALL(info),
             CALL(requires), CALL(strip),  CALL(extract), CALL(rename), CALL(json),
             CALL(tree),     CALL(tokens), CALL(diff),    CALL(insert)};

/* Each time includes parsing and freeing. Negative if the call fails. */
static double best_time(ptxk_status (*run)(void)) {
    double best = -1;
    double start = now();
    for (int runs = 0; runs < LEAST_RUNS || now() - start < seconds_per_call; runs++) {
        double before = now();
        bool is_fine =
            ptxk_parse(text.data, text.length, NULL, &module) == PTXK_OK && run() == PTXK_OK;
        ptxk_module_free(module);
        double taken = now() - before;
        if (!is_fine)
            return -1;
        best = best < 0 || taken < best ? taken : best;
    }
    return best;
}

int main(int argc, char **argv) {
    FILE *stream = argc > 2 ? fopen(argv[1], "rb") : NULL;
    if (!stream || ptxk_buffer_read(&text, stream) != PTXK_OK)
        return fputs("usage: in-process FILE KERNEL [CALL...]\n", stderr), 2;
    fclose(stream);
    kernel = argv[2];
    for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
        bool is_wanted = argc == 3;
        for (int at = 3; at < argc; at++)
            is_wanted |= strcmp(argv[at], calls[i].name) == 0;
        if (is_wanted)
            printf("%s %.9f\n", calls[i].name, best_time(calls[i].run));
    }
    ptxk_buffer_free(&text);
    return 0;
}
