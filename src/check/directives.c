/* The directives in function headers, and pragmas. */
#include <strings.h>

#include "check/checker.h"
#include "directives/function_directives.h"
#include "directives/languages.h"
#include "directives/pragmas.h"

typedef uint64_t directive_set;

static ptxk_function_directive directive_of(ptxk_node node) {
    ptxk_text name = ptxk_directive_name(node);
    return ptxk_function_directive_from_name(name.data, name.length);
}

static directive_set only(ptxk_function_directive directive) {
    return directive ? (directive_set)1 << directive % 64 : 0;
}

static bool is_language(ptxk_node argument) {
    ptxk_text name = ptxk_string_literal_text(argument);
    char code[24];
    int length = snprintf(code, sizeof code, "%llu",
                          (unsigned long long)ptxk_integer_literal_value(argument));
    if (ptxk_node_kind(argument) == PTXK_KIND_INTEGER_LITERAL)
        return ptxk_language_from_name(code, (size_t)length);
    for (ptxk_language each = 1; name.length && ptxk_language_name(each); each++)
        if (strlen(ptxk_language_description(each)) == name.length &&
            strncasecmp(ptxk_language_description(each), name.data, name.length) == 0)
            return true;
    return false;
}

static bool check_arguments(checker *self, ptxk_node node, ptxk_function_directive directive) {
    const char *name = ptxk_function_directive_name(directive);
    int most = ptxk_function_directive_arguments(directive);
    int count = 0;
    PTXK_FOR_EACH (argument, ptxk_directive_arguments(node)) {
        uint64_t value = ptxk_integer_literal_value(argument);
        if (++count > most)
            return FAIL(DIRECTIVE, argument.id, "`%s` takes at most %d arguments", name, most);
        if (ptxk_function_directive_takes_languages(directive)) {
            if (!is_language(argument))
                return FAIL(DIRECTIVE, argument.id, "%s is not a language", SHOWN(argument.id));
        } else if (ptxk_node_kind(argument) != PTXK_KIND_INTEGER_LITERAL || value > UINT32_MAX ||
                   value < ptxk_function_directive_is_positive(directive)) {
            return FAIL(DIRECTIVE, argument.id, "`%s` takes integers from %d to 2^32-1", name,
                        ptxk_function_directive_is_positive(directive));
        }
    }
    return count || !most || FAIL(DIRECTIVE, node.id, "`%s` needs an argument", name);
}

static bool check_place(checker *self, ptxk_node owner, ptxk_node node,
                        ptxk_function_directive directive) {
    if (!directive) {
        suggestion near = {.wanted = ptxk_directive_name(node)};
        for (ptxk_function_directive each = 1; ptxk_function_directive_name(each); each++)
            ptxk_consider(&near, text_of(ptxk_function_directive_name(each)));
        return FAIL(DIRECTIVE, node.id, "`%s` is not a directive", EXCERPT(near.wanted)) ||
               (near.best.length && HELP("did you mean `%s`?", near.best.data));
    }
    bool is_prototype = ptxk_node_kind(owner) == PTXK_KIND_CALL_PROTOTYPE;
    bool is_kernel = ptxk_function_is_kernel(owner);
    return (is_prototype ? ptxk_function_directive_on_prototype(directive)
            : is_kernel  ? ptxk_function_directive_on_kernel(directive)
                         : ptxk_function_directive_on_function(directive)) ||
           FAIL(DIRECTIVE, node.id, "`%s` is not for `%s`", ptxk_function_directive_name(directive),
                is_prototype ? ".callprototype"
                : is_kernel  ? ".entry"
                             : ".func");
}

static bool check_company(checker *self, node_id node, ptxk_function_directive directive,
                          directive_set before, directive_set all) {
    const char *name = ptxk_function_directive_name(directive);
    ptxk_function_directive other = ptxk_function_directive_excludes(directive);
    if (all & only(other))
        return FAIL(DIRECTIVE, node, "`%s` cannot stand with `%s`", name,
                    ptxk_function_directive_name(other));
    if (~all & only(other = ptxk_function_directive_needs(directive)) ||
        ~all & only(other = ptxk_function_directive_also_needs(directive)))
        return FAIL(DIRECTIVE, node, "`%s` needs `%s`", name, ptxk_function_directive_name(other));
    if (before && ptxk_function_directive_comes_first(directive))
        return FAIL(DIRECTIVE, node, "`%s` must be the first directive", name);
    return !(before & only(directive)) || !ptxk_function_directive_stands_once(directive) ||
           FAIL(DIRECTIVE, node, "`%s` is repeated", name);
}

void ptxk_check_directives(checker *self, ptxk_node owner, ptxk_node first) {
    directive_set all = 0;
    directive_set before = 0;
    PTXK_FOR_EACH (node, first)
        all |= only(directive_of(node));
    PTXK_FOR_EACH (node, first) {
        ptxk_function_directive directive = directive_of(node);
        if (ptxk_node_kind(node) == PTXK_KIND_PRAGMA)
            ptxk_check_pragma(self, node);
        else if (check_place(self, owner, node, directive) &&
                 check_arguments(self, node, directive) &&
                 ptxk_require_since(self, node.id, ptxk_function_directive_since(directive),
                                    ptxk_function_directive_until(directive),
                                    ptxk_function_directive_oldest_target(directive),
                                    ptxk_function_directive_name(directive)))
            check_company(self, node.id, directive, before, all);
        before |= only(directive);
    }
}

void ptxk_check_pragma(checker *self, ptxk_node node) {
    ptxk_check_ascii(self, node.id);
    if (!REQUIRE(PRAGMA, node.id))
        return;
    PTXK_FOR_EACH (string, ptxk_pragma_strings(node)) {
        const char *text = ptxk_string_literal_text(string).data;
        ptxk_hint hint = ptxk_hint_from_name(text, strcspn(text, " \t\""));
        if (ptxk_hint_needs_body(hint) && !self->function)
            (void)FAIL(DIRECTIVE, string.id, "`%s` may stand only in a body", ptxk_hint_name(hint));
        else if (hint)
            ptxk_require_since(self, string.id, ptxk_hint_since(hint), 0,
                               ptxk_hint_oldest_target(hint), ptxk_hint_name(hint));
    }
}
