/* What the Check suites share. Each file is a suite, and its tests register themselves. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <check.h>
#include <ptxkit/ptxkit.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

void register_test(const char *file, const TTest *test, int runs);

/* A test that runs once for each item of `cases`, with the index in `_i`. */
#define TEST_TIMES(name, runs)                                                                     \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void register_##name(void) {                               \
        register_test(__FILE__, name, runs);                                                       \
    }                                                                                              \
    START_TEST(name)
#define TEST_EACH(name, cases) TEST_TIMES(name, COUNT(cases))
#define TEST(name) TEST_TIMES(name, 1)

#define HEADER ".version 9.0\n.target sm_90\n.address_size 64\n"
#define KERNEL(body) HEADER ".entry k()\n{\n" body "}\n" /* `body` starts on line 6 */

#define JOBS_FIXTURE "tests/fixtures/jobs.ptx"
extern const char *const fixtures[4];

#define assert_ok(call) ck_assert_int_eq(call, PTXK_OK)
#define assert_text(text, expected) ck_assert_str_eq(string_of(text), expected)

/* What these give is freed when the test ends. */

void *keep(void *memory);
void *keep_with(void *memory, void (*release)(void *));
ptxk_module *keep_module(ptxk_module *module);
char *string_of(ptxk_text text);
char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
char *repeat(const char *piece, size_t times);
ptxk_buffer *new_buffer(void);

ptxk_node parse_as(ptxk_syntax syntax, const char *text); /* it must be free of errors */
ptxk_node parse(const char *text);
ptxk_node load(const char *path);
ptxk_module *parse_broken(const char *text); /* it must have errors */
char *printed(ptxk_node node, ptxk_layout layout);

char *written(ptxk_node node);

/* What ptxk_check finds, as places_of gives it. */
char *checked(const ptxk_module *module);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "no `%s` in:\n%.2000s", part, text)
#define assert_lacks(text, part) ck_assert_msg(!strstr(text, part), "`%s` in:\n%.2000s", part, text)

/* "6:2 syntax, 8:1 header" */
char *places_of(const ptxk_module *module, const ptxk_diagnostics *list);

/* The first node of a kind, which must exist. */
ptxk_node find(ptxk_node root, ptxk_kind kind);

/* A seeded generator of numbers below `limit`. */
uint32_t random_below(uint64_t *state, uint32_t limit);

/* Counts allocations, and fails those from `fail_from` to `fail_to`, counted from 1. */
typedef struct {
    size_t calls, bytes, live, fail_from, fail_to;
} ledger;

ptxk_allocator allocator_with(ledger *counts);

#endif
