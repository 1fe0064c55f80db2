#include "support.h"

#include <locale.h>
#include <stdarg.h>

const char *const fixtures[4] = {"tests/fixtures/language.ptx", "tests/fixtures/legacy.ptx",
                                 "tools/examples/saxpy.ptx", JOBS_FIXTURE};

typedef struct kept {
    void *memory;
    void (*release)(void *memory);
    struct kept *older;
} kept;

static kept *newest;

void *keep_with(void *memory, void (*release)(void *)) {
    kept *entry = malloc(sizeof *entry);
    if (!entry || !memory)
        abort();
    *entry = (kept){memory, release, newest};
    newest = entry;
    return memory;
}

static void release_kept(void) {
    while (newest) {
        kept *entry = newest;
        newest = entry->older;
        entry->release(entry->memory);
        free(entry);
    }
}

static void release_module(void *module) {
    ptxk_module_free(module);
}

static void release_buffer(void *buffer) {
    ptxk_buffer_free(buffer);
    free(buffer);
}

void *keep(void *memory) {
    return keep_with(memory, free);
}

ptxk_module *keep_module(ptxk_module *module) {
    return keep_with(module, release_module);
}

ptxk_buffer *new_buffer(void) {
    ptxk_buffer *buffer = keep_with(calloc(1, sizeof *buffer), release_buffer);
    ptxk_to_buffer(buffer).write(buffer, "", 0);
    return buffer;
}

char *string_of(ptxk_text text) {
    return format("%.*s", PTXK_TEXT_ARGS(text));
}

char *format(const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    char *text = NULL;
    int length = vasprintf(&text, pattern, values);
    va_end(values);
    return keep(length < 0 ? NULL : text);
}

char *repeat(const char *piece, size_t times) {
    size_t length = strlen(piece);
    char *text = keep(calloc(length * times + 1, 1));
    for (size_t i = 0; i < length * times; i++)
        text[i] = piece[i % length];
    return text;
}

char *places_of(const ptxk_module *module, const ptxk_diagnostics *list) {
    char *places = format("%s", "");
    for (size_t i = 0; list && i < ptxk_diagnostics_count(list) && i < 20; i++) {
        const ptxk_diagnostic *each = ptxk_diagnostics_get(list, i);
        ptxk_position at = ptxk_source_position(module, each->span.source, each->span.start);
        places = format("%s%s%u:%u %s", places, i ? ", " : "", at.line, at.column,
                        ptxk_code_name(each->code));
    }
    return places;
}

ptxk_node parse_as(ptxk_syntax syntax, const char *text) {
    ptxk_module *module = NULL;
    ptxk_status status =
        ptxk_parse(text, strlen(text), &(ptxk_parse_options){.syntax = syntax}, &module);
    keep_module(module);
    if (status != PTXK_OK)
        ck_abort_msg("%.200s: %s", text,
                     ptxk_diagnostics_get(ptxk_module_diagnostics(module), 0)->message);
    return ptxk_module_root(module);
}

ptxk_node parse(const char *text) {
    return parse_as(PTXK_SYNTAX_MODULE, text);
}

ptxk_node load(const char *path) {
    ptxk_module *module = NULL;
    assert_ok(ptxk_parse_file(path, NULL, &module));
    return ptxk_module_root(keep_module(module));
}

ptxk_module *parse_broken(const char *text) {
    ptxk_module *module = NULL;
    ck_assert_msg(ptxk_parse(text, strlen(text), NULL, &module) == PTXK_INVALID, "%.200s", text);
    return keep_module(module);
}

char *printed(ptxk_node node, ptxk_layout layout) {
    ptxk_buffer *buffer = new_buffer();
    assert_ok(ptxk_print(node, layout, ptxk_to_buffer(buffer)));
    return buffer->data;
}

char *written(ptxk_node node) {
    ptxk_buffer *buffer = new_buffer();
    assert_ok(ptxk_write(node, ptxk_to_buffer(buffer)));
    return buffer->data;
}

char *checked(const ptxk_module *module) {
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_check(module, &errors);
    ck_assert_int_eq(status, errors ? PTXK_INVALID : PTXK_OK);
    char *places = places_of(module, errors);
    ptxk_diagnostics_free(errors);
    return places;
}

ptxk_node find(ptxk_node root, ptxk_kind kind) {
    for (ptxk_walk walk = ptxk_walk_begin(root); ptxk_walk_next(&walk);)
        if (ptxk_node_kind(walk.node) == kind)
            return walk.node;
    ck_abort_msg("no %s", ptxk_kind_name(kind));
}

uint32_t random_below(uint64_t *state, uint32_t limit) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 33) % limit;
}

static void *counted_reallocate(void *context, void *memory, size_t size) {
    ledger *counts = context;
    counts->calls++;
    if (counts->calls >= counts->fail_from && counts->calls <= counts->fail_to)
        return NULL;
    counts->bytes += size;
    counts->live += !memory;
    return realloc(memory, size);
}

static void counted_release(void *context, void *memory) {
    ((ledger *)context)->live--;
    free(memory);
}

ptxk_allocator allocator_with(ledger *counts) {
    return (ptxk_allocator){counted_reallocate, counted_release, counts};
}

static SRunner *runner;

void register_test(const char *file, const TTest *test, int runs) {
    static const char *current_file;
    static TCase *current;
    if (!runner)
        runner = srunner_create(NULL);
    if (!current_file || strcmp(file, current_file) != 0) {
        current_file = file;
        current = tcase_create(strrchr(file, '/') + 1);
        tcase_set_timeout(current, 600); /* against a hang; no test is about speed */
        tcase_add_checked_fixture(current, NULL, release_kept);
        Suite *suite = suite_create(strrchr(file, '/') + 1);
        suite_add_tcase(suite, current);
        srunner_add_suite(runner, suite);
    }
    tcase_add_loop_test(current, test, 0, runs);
}

int main(void) {
    setlocale(LC_ALL, "");
    srunner_run_all(runner, CK_ENV);
    bool has_passed = srunner_ntests_run(runner) && !srunner_ntests_failed(runner);
    srunner_free(runner);
    return !has_passed;
}
