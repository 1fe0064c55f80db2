/* The wording of syntax errors. */
#include <ptxkit/token.h>

#include "parse/parser.h"

#define OPERAND_STARTS "|a name|an integer|a number|a 0f number|_|(|[|{|+|-|!|~|"
#define CONSTANT_STARTS "|an integer|a number|a 0f number|(|+|-|!|~|"
#define STATEMENT_STARTS                                                                           \
    "|a name|an instruction|a call|a linkage|a state space|.target|.func|.alias|.pragma|.align|"   \
    ".attribute|.loc|.loc_intermediate|@|{|"

/* Where the tokens named in `when` could all come, one phrase stands for those in `covers`. */
static const struct {
    const char *when[2], *phrase, *covers;
} summaries[] = {
    {{".entry", ".file"}, "a declaration or a directive", NULL},
    {{"an instruction", ".loc"}, "a statement", STATEMENT_STARTS},
    {{"an instruction", "a call"}, "an instruction", "|an instruction|a call|"},
    {{"~", "["}, "an operand", OPERAND_STARTS},
    {{"~", "("}, "a constant", CONSTANT_STARTS},
    {{"<<", "*"}, "an operator", "|?|+|-|*|/|%|<<|>>|<|>|<=|>=|==|!=|&|^|||&&||||"},
};

static bool has_name(const char **names, size_t count, const char *name) {
    while (count && strcmp(names[count - 1], name) != 0)
        count--;
    return count != 0;
}

static bool is_covered(const char *covers, const char *name) {
    char pattern[48];
    snprintf(pattern, sizeof pattern, "|%s|", name);
    return !covers || strstr(covers, pattern);
}

static size_t summarize(const char **names, size_t count) {
    for (size_t s = 0; s < COUNT(summaries); s++) {
        if (!has_name(names, count, summaries[s].when[0]) ||
            !has_name(names, count, summaries[s].when[1]))
            continue;
        size_t kept = 0;
        for (size_t i = 0; i < count; i++)
            if (!is_covered(summaries[s].covers, names[i]))
                names[kept++] = names[i];
        memmove(names + 1, names, kept * sizeof *names);
        names[0] = summaries[s].phrase;
        return kept + 1;
    }
    return count;
}

/* "a name, `,` or `;`": a name with a blank in it is a phrase, and the others are spellings. */
static void list_names(char *list, size_t size, const char **names, size_t count) {
    size_t used = 0;
    list[0] = '\0';
    for (size_t i = 0; i < count && used < size; i++) {
        const char *separator = i == 0 ? "" : i + 1 < count ? ", " : " or ";
        const char *quote = strchr(names[i], ' ') ? "" : "`";
        used += (size_t)snprintf(list + used, size - used, "%s%s%s%s", separator, quote, names[i],
                                 quote);
    }
}

static bool is_preprocessor_directive(ptxk_text line) {
    static const char *const words[] = {"define", "undef", "include", "if",    "else",
                                        "elif",   "endif", "pragma",  "error", "warning"};
    ptxk_text rest = text_slice(line, 1 + strspn(line.data + 1, " \t"), line.length);
    for (size_t i = 0; i < COUNT(words); i++)
        if (text_starts_with(rest, text_of(words[i])))
            return true;
    return false;
}

static void report_broken(parser *p, ptxk_token_kind kind, text_range range) {
    ptxk_diagnostics *list = &p->module->diagnostics;
    ptxk_text text = parser_text(p, range);
    ptxk_span span = parser_span(range);
    if (kind == PTXK_TOKEN_KIND_OPEN_COMMENT) {
        ptxk_report(list, PTXK_CODE_UNTERMINATED, span, "this comment has no `*/`");
    } else if (kind == PTXK_TOKEN_KIND_OPEN_STRING) {
        ptxk_report(list, PTXK_CODE_UNTERMINATED, span, "this string has no closing quote");
    } else if (kind == PTXK_TOKEN_KIND_OPEN_RAW_TEXT) {
        ptxk_report(list, PTXK_CODE_UNTERMINATED, span, "this text has no `.source_end`");
        ptxk_report_help(list, "`.source_end` must be on a line of its own");
    } else if (kind == PTXK_TOKEN_KIND_STRAY) {
        ptxk_report(list, PTXK_CODE_STRAY_BYTE, span, "found `%s`, which cannot stand here",
                    EXCERPT(text));
        if ((unsigned char)text.data[0] >= 0x80)
            ptxk_report_help(list, "text that is not ASCII may stand only in comments");
    } else if (is_preprocessor_directive(text)) {
        ptxk_report(list, PTXK_CODE_PREPROCESSOR, span, "PTX has no preprocessor");
        ptxk_report_help(list, "run the file through `cpp` first");
        abandon(p, PTXK_INVALID); /* its macros would give a flood of errors */
    } else {
        ptxk_report(list, PTXK_CODE_PREPROCESSOR, span, "expected a line marker, found `%s`",
                    EXCERPT(text));
        ptxk_report_help(list, "a line marker reads `#line 1 \"file\"`; comments start with `//`");
    }
}

void ptxk_report_unexpected(parser *p, const char **expected, size_t count) {
    const scanner *s = &p->scanner;
    text_range found = {(uint32_t)(s->start - s->text), (uint32_t)(s->cursor - s->text)};
    p->error_offset = found.start;

    ptxk_tokenizer tokenizer = {ptxk_module_text(p->module), found.start};
    ptxk_token token;
    bool is_at_end = !ptxk_next_token(&tokenizer, &token);
    if (ptxk_token_kind_is_broken(token.kind)) {
        report_broken(p, token.kind, found);
        return;
    }
    char list[320];
    list_names(list, sizeof list, expected, summarize(expected, count));
    if (is_at_end)
        ptxk_report(&p->module->diagnostics, PTXK_CODE_SYNTAX, parser_span(found),
                    "expected %s, found the end of the text", list);
    else
        ptxk_report(&p->module->diagnostics, PTXK_CODE_SYNTAX, parser_span(found),
                    "expected %s, found `%s`", list, EXCERPT(parser_text(p, found)));
}

void ptxk_refuse_depth(parser *p, const char *what, int limit) {
    ptxk_span span = {0, p->error_offset, p->error_offset};
    ptxk_report(&p->module->diagnostics, PTXK_CODE_LIMIT, span, "%s may nest at most %d deep", what,
                limit);
    abandon(p, PTXK_INVALID);
}
