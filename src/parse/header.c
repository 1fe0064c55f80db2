/* The rules of a module's header, kept apart from the grammar so that one slip gives one error. */
#include "parse/parser.h"

void ptxk_check_version(parser *p, text_range keyword, text_range number) {
    ptxk_text gap = parser_text(p, (text_range){keyword.end, number.start});
    ptxk_text text = parser_text(p, number);
    size_t major = strspn(text.data, "0123456789");
    size_t minor = text.data[major] == '.' ? strspn(text.data + major + 1, "0123456789") : 0;
    if (!major || !minor || major + 1 + minor != text.length)
        ptxk_report(&p->module->diagnostics, PTXK_CODE_SYNTAX, parser_span(number),
                    "expected a version such as `8.0`, found `%s`", EXCERPT(text));
    else if (strspn(gap.data, " \t\r\f\x1a") != gap.length)
        ptxk_report(&p->module->diagnostics, PTXK_CODE_SYNTAX, parser_span(number),
                    "only blanks may stand between `.version` and its number");
}

static const char *complaint(header_stage stage, ptxk_kind kind) {
    if (stage == HEADER_EXPECTS_VERSION)
        return kind == PTXK_KIND_VERSION_DIRECTIVE ? NULL : "a module must start with `.version`";
    if (stage == HEADER_IS_BROKEN)
        return NULL;
    if (kind == PTXK_KIND_VERSION_DIRECTIVE)
        return "a module has only one `.version`";
    if (stage == HEADER_EXPECTS_TARGET && kind != PTXK_KIND_TARGET_DIRECTIVE)
        return "`.target` must follow `.version`";
    if (stage == HEADER_IS_OVER && kind == PTXK_KIND_TARGET_DIRECTIVE)
        return "`.target` must come right after `.version`";
    if (stage == HEADER_IS_OVER && kind == PTXK_KIND_ADDRESS_SIZE)
        return "`.address_size` must come right after `.target`";
    return NULL;
}

void ptxk_check_header(parser *p, ptxk_kind kind, text_range range) {
    const char *message = complaint(p->header, kind);
    if (message)
        ptxk_report(&p->module->diagnostics, PTXK_CODE_HEADER, parser_span(range), "%s", message);

    if (message || p->header == HEADER_IS_BROKEN)
        p->header = HEADER_IS_BROKEN;
    else if (kind == PTXK_KIND_VERSION_DIRECTIVE)
        p->header = HEADER_EXPECTS_TARGET;
    else
        p->header = kind == PTXK_KIND_TARGET_DIRECTIVE ? HEADER_MAY_GO_ON : HEADER_IS_OVER;
}
