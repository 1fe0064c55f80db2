#include "tree/diagnostics.h"

#include <stdarg.h>
#include <stdlib.h>

#include "tree/module.h"

__attribute__((format(printf, 2, 0))) static char *format_text(ptxk_diagnostics *list,
                                                               const char *format, va_list values) {
    char *text = ptxk_format_text(&list->module->allocator, format, values);
    list->lacks_memory |= !text;
    return text;
}

void ptxk_report(ptxk_diagnostics *list, ptxk_code code, ptxk_span span, const char *format, ...) {
    if (diagnostics_are_full(list))
        return;
    if (list->found.count == PTXK_MAX_DIAGNOSTICS) {
        code = PTXK_CODE_LIMIT;
        format = "too many errors; those from here on are not listed";
    }
    if (!ARRAY_PUSH(&list->module->allocator, list->found,
                    (ptxk_diagnostic){.code = code, .span = span})) {
        list->lacks_memory = true;
        return;
    }
    va_list values;
    va_start(values, format);
    ARRAY_LAST(list->found).message = format_text(list, format, values);
    va_end(values);
}

void ptxk_report_help(ptxk_diagnostics *list, const char *format, ...) {
    if (diagnostics_are_full(list) || !list->found.count || ARRAY_LAST(list->found).help)
        return;
    va_list values;
    va_start(values, format);
    ARRAY_LAST(list->found).help = format_text(list, format, values);
    va_end(values);
}

void ptxk_diagnostics_clear(ptxk_diagnostics *list) {
    const ptxk_allocator *allocator = &list->module->allocator;
    FOR_EACH_ITEM (diagnostic, list->found) {
        ptxk_release_memory(allocator, diagnostic->message);
        ptxk_release_memory(allocator, diagnostic->help);
    }
    ptxk_release_memory(allocator, list->found.items);
    *list = (ptxk_diagnostics){.module = list->module};
}

static int by_place(const void *a, const void *b) {
    const ptxk_diagnostic *left = a;
    const ptxk_diagnostic *right = b;
    uint64_t first = (uint64_t)left->span.source << 32 | left->span.start;
    uint64_t second = (uint64_t)right->span.source << 32 | right->span.start;
    return first != second ? (first > second) - (first < second)
                           : (int)left->code - (int)right->code;
}

void ptxk_diagnostics_merge(ptxk_diagnostics *list, const ptxk_diagnostics *others) {
    list->lacks_memory |= others->lacks_memory;
    FOR_EACH_ITEM (other, others->found) {
        ptxk_report(list, other->code, other->span, "%s", other->message ? other->message : "");
        if (other->help)
            ptxk_report_help(list, "%s", other->help);
    }
    size_t count = list->found.count - (list->found.count > PTXK_MAX_DIAGNOSTICS);
    if (count > 1)
        qsort(list->found.items, count, sizeof *list->found.items, by_place);
}

ptxk_diagnostics *ptxk_diagnostics_hand_over(ptxk_diagnostics *list) {
    ptxk_diagnostics *moved =
        list->lacks_memory ? NULL : ptxk_allocate(&list->module->allocator, 1, sizeof *moved);
    if (moved) {
        *moved = *list;
        *list = (ptxk_diagnostics){.module = list->module};
    }
    return moved;
}

ptxk_status ptxk_diagnostics_conclude(ptxk_diagnostics *list, ptxk_diagnostics **errors) {
    ptxk_status status = list->lacks_memory  ? PTXK_NO_MEMORY
                         : list->found.count ? PTXK_INVALID
                                             : PTXK_OK;
    if (errors)
        *errors = status == PTXK_INVALID ? ptxk_diagnostics_hand_over(list) : NULL;
    ptxk_diagnostics_clear(list);
    return errors && status == PTXK_INVALID && !*errors ? PTXK_NO_MEMORY : status;
}

void ptxk_diagnostics_free(ptxk_diagnostics *list) {
    if (list) {
        ptxk_diagnostics_clear(list);
        ptxk_release_memory(&list->module->allocator, list);
    }
}

const ptxk_module *ptxk_diagnostics_module(const ptxk_diagnostics *list) {
    return list->module;
}

size_t ptxk_diagnostics_count(const ptxk_diagnostics *list) {
    return list->found.count;
}

const ptxk_diagnostic *ptxk_diagnostics_get(const ptxk_diagnostics *list, size_t index) {
    return index < list->found.count ? &list->found.items[index] : NULL;
}
