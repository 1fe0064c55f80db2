/* The actions of grammar/ptx.y. */
#ifndef PARSE_ACTIONS_H
#define PARSE_ACTIONS_H

#include "lex/tidy.h"
#include "parse/build.h"
#include "parse/tokens.h"

#define LEAF(kind, symbol) add_leaf(p, PTXK_KIND_##kind, symbol)
#define NODE(kind, first, last) node(p, PTXK_KIND_##kind, join(first, last), 0)

/* A node with one child, in its first field. */
#define WRAPPER(kind, first, last) add_wrapper(p, PTXK_KIND_##kind, join(first, last), 0)

/* A node that ends with its semicolon. */
#define STATEMENT(kind, first, last) (expect_statement(p), NODE(kind, first, last))

/* A node whose rule has a `deeper`. */
#define NESTED(kind, first, last) (shallower(p), NODE(kind, first, last))

/* A node whose rule has an open_brace. */
#define CLOSE(kind, first, last) (close_brace(p), NODE(kind, first, last))

/* Passes over a broken statement that follows `before`, and has Bison go on from there. */
#define RECOVER(context, before) (yyclearin, yyerrok, ptxk_recover(p, context, (before).end))

static NEVER_INLINE text_range node(parser *p, ptxk_kind kind, text_range range, unsigned tag) {
    return add_node(p, kind, range, tag);
}

static void foresee(parser *p, size_t symbols, size_t spellings) {
    p->module->forecast.symbols += symbols;
    p->module->forecast.spellings += spellings;
}

/* The next token is the first of a statement. No lookahead may have been read. */
static void expect_statement(parser *p) {
    if (p->next == NEXT_IS_ANY)
        p->next = NEXT_STARTS_STATEMENT;
}

/* For a word that the grammar needs in one place, but does not reserve. */
static text_range spelled(parser *p, text_range word, const char *spelling) {
    if (!ptxk_text_is(parser_text(p, word), spelling))
        ptxk_report(&p->module->diagnostics, PTXK_CODE_SYNTAX, parser_span(word),
                    "expected `%s`, found `%s`", spelling, EXCERPT(parser_text(p, word)));
    return word;
}

#define LOOK_UP(table, range)                                                                      \
    ptxk_##table##_from_name(parser_text(p, range).data, parser_text(p, range).length)

/* ---- Nesting ---- */

static void open_brace(parser *p, text_range brace) {
    if (++p->brace_depth > PTXK_MAX_BLOCK_DEPTH) {
        p->error_offset = brace.start;
        ptxk_refuse_depth(p, "blocks", PTXK_MAX_BLOCK_DEPTH);
    }
    expect_statement(p);
}

static void close_brace(parser *p) {
    if (--p->brace_depth == 0 || p->next != NEXT_CLOSES_BRACE)
        p->next = NEXT_STARTS_STATEMENT;
}

static void deeper(parser *p) {
    if (++p->expression_depth > PTXK_MAX_EXPRESSION_DEPTH) {
        p->error_offset = (uint32_t)(p->scanner.start - p->scanner.text);
        ptxk_refuse_depth(p, "expressions and initializers", PTXK_MAX_EXPRESSION_DEPTH);
    }
}

static parser *shallower(parser *p) {
    p->expression_depth--;
    return p;
}

/* ---- Modules ---- */

static text_range note_item(parser *p, text_range item) {
    ptxk_check_header(p, (ptxk_kind)top_node(p)->kind, item);
    return item;
}

static text_range version_directive(parser *p, text_range keyword, text_range number) {
    ptxk_check_version(p, keyword, number);
    return NODE(VERSION_DIRECTIVE, keyword, number);
}

static text_range finish_error(parser *p, text_range before, text_range skipped) {
    if (skipped.start == skipped.end)
        return before;
    bool has_body = top_node(p)->range.end > skipped.end;
    return join(before, node(p, PTXK_KIND_ERROR, skipped, has_body));
}

static void finish_module(parser *p) {
    uint32_t length = (uint32_t)(p->scanner.limit - p->scanner.text);
    ptxk_check_header(p, PTXK_KIND_UNKNOWN, (text_range){length, length});
    node(p, PTXK_KIND_MODULE, (text_range){0, length}, 0);
}

/* ---- Declarations ---- */

static void set_space(parser *p, text_range space) {
    p->space = LOOK_UP(space, space);
}

static void set_type(parser *p, text_range vector, text_range type) {
    p->vector = vector.end ? (unsigned)(p->scanner.text[vector.end - 1] - '0') : 0;
    p->type = LOOK_UP(type, type);
}

/* Bodies use the same names for registers and arguments again and again. */
static void foresee_variable(parser *p) {
    foresee(p, 1, !p->brace_depth || (p->space != PTXK_SPACE_REG && p->space != PTXK_SPACE_PARAM));
}

static text_range declaration(parser *p, text_range first, text_range last) {
    expect_statement(p);
    unsigned tag = declaration_tag(PTXK_LINKAGE_UNKNOWN, p->space, p->vector, p->type);
    return node(p, PTXK_KIND_DECLARATION, join(first, last), tag);
}

static text_range parameter(parser *p, text_range first, text_range last) {
    foresee(p, 1, 1);
    unsigned tag = parameter_tag(p->space, p->vector, p->type);
    return node(p, PTXK_KIND_PARAMETER, join(first, last), tag);
}

static text_range pointer(parser *p, text_range keyword, text_range pointee) {
    ptxk_space space = LOOK_UP(space, pointee);
    ptxk_type type = LOOK_UP(type, pointee);
    if (type && !ptxk_type_is_opaque(type))
        ptxk_report(&p->module->diagnostics, PTXK_CODE_SYNTAX, parser_span(pointee),
                    "expected a state space, found `%s`", ptxk_type_name(type));
    return node(p, PTXK_KIND_POINTER, pointee.end ? join(keyword, pointee) : keyword,
                pointer_tag(true, space, type));
}

static text_range function(parser *p, text_range first, text_range last, bool is_kernel) {
    foresee(p, 1, 2); /* with the stem of its parameters */
    unsigned tag = function_tag(PTXK_LINKAGE_UNKNOWN, is_kernel);
    return node(p, PTXK_KIND_FUNCTION, join(first, last), tag);
}

/* Takes the word into the declaration or function that follows it. */
static text_range add_linkage(parser *p, text_range word, text_range linked) {
    ptxk_linkage linkage = LOOK_UP(linkage, word);
    node_record *record = top_node(p);
    record->tag |= record->kind == PTXK_KIND_FUNCTION ? function_tag(linkage, false)
                                                      : declaration_tag(linkage, 0, 0, 0);
    record->range = join(word, linked);
    return record->range;
}

/* ---- Long lists of integers ---- */

/* Has the lexer pass over the plain integers after `integer`, and gives the range with them. The
   comma after `integer`, whether read yet or not, stands for the one after the last of them. */
static text_range skip_integers(parser *p, text_range integer) {
    const char *comma = p->scanner.text + integer.end;
    if (*comma == ',') {
        ptrdiff_t skipped = scan_integers(comma + 1) - (comma + 1);
        p->scanner.cursor += skipped;
        integer.end += (uint32_t)skipped;
    }
    return integer;
}

/* If the element just read is an integer literal, makes it a run or a part of the run before it. */
static void gather_integers(parser *p, text_range comma) {
    node_record *element = top_node(p);
    if (element->kind != PTXK_KIND_INTEGER_LITERAL)
        return;
    element->kind = PTXK_KIND_INTEGER_RUN;
    element->range = skip_integers(p, element->range);
    if (comma.end && element[-1].kind == PTXK_KIND_INTEGER_RUN) {
        element[-1].range.end = element->range.end;
        p->nodes.count--;
    }
}

static ptxk_text width_at(const char *start) {
    return (ptxk_text){start, (size_t)(scan_dot_word(start) - start)};
}

/* Makes the data just read a part of that before it, if their widths are the same. */
static ALWAYS_INLINE void join_data(parser *p) {
    const char *text = p->scanner.text;
    node_record *data = top_node(p);
    node_record *before = data - 1;
    if (before->kind != PTXK_KIND_DATA ||
        text[before->range.start + 2] != text[data->range.start + 2] ||
        (!(before->tag & data->tag) &&
         !text_equal(width_at(text + before->range.start), width_at(text + data->range.start))))
        return;
    bool is_next_line =
        before->range.end + 1 == data->range.start && text[before->range.end] == '\n';
    before->tag = is_next_line ? before->tag & data->tag : 0;
    before->range.end = data->range.end;
    p->nodes.count--;
}

/* Also takes in the plain `.b8` lines that follow one. True if that has moved the lexer. */
static bool gather_data(parser *p) {
    scanner *s = &p->scanner;
    node_record *data = top_node(p);
    const char *line = s->text + data->range.start;
    const char *line_end = s->text + data->range.end;
    const char *end = line_end;
    if (scan_byte_line(line) == line_end) {
        data->tag = ONLY_BYTE_LINES;
        end = scan_byte_lines(line_end);
        data->range.end = (uint32_t)(end - s->text);
    }
    join_data(p);
    s->cursor = end == line_end ? s->cursor : end;
    return end != line_end;
}

#define GATHER_DATA(line)                                                                          \
    (top_node(p)->kind == PTXK_KIND_DATA && gather_data(p)                                         \
         ? (yychar = TOKEN_YYEMPTY, top_node(p)->range)                                            \
         : (line))

/* ---- Instructions and expressions ---- */

static NEVER_INLINE text_range instruction(parser *p, text_range first, text_range last) {
    expect_statement(p);
    return add_node(p, PTXK_KIND_INSTRUCTION, join(first, last), p->mnemonic);
}

static text_range label(parser *p, text_range range) {
    foresee(p, 2, 1); /* a use before it makes a symbol too */
    return add_wrapper(p, PTXK_KIND_LABEL, range, 0);
}

static text_range guard(parser *p, text_range first, text_range last, bool is_negated) {
    expect_statement(p);
    return add_wrapper(p, PTXK_KIND_GUARD, join(first, last), guard_tag(is_negated));
}

static text_range unified_address(parser *p, text_range first, text_range suffix) {
    return node(p, PTXK_KIND_ADDRESS, join(first, spelled(p, suffix, ".unified")),
                address_tag(true));
}

static text_range unary(parser *p, text_range sign, text_range operand) {
    bool is_minus = p->scanner.text[sign.start] == '-';
    unsigned tag = unary_tag(is_minus ? PTXK_OPERATOR_MINUS : LOOK_UP(operator, sign));
    return add_wrapper(p, PTXK_KIND_UNARY, join(sign, operand), tag);
}

static text_range binary(parser *p, text_range left, text_range sign, text_range right) {
    return node(p, PTXK_KIND_BINARY, join(left, right), binary_tag(LOOK_UP(operator, sign)));
}

static text_range cast(parser *p, text_range first, text_range type, text_range operand) {
    return node(p, PTXK_KIND_CAST, join(first, operand), cast_tag(LOOK_UP(type, type)));
}

#endif
