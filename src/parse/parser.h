/* The state of one parse, shared by the grammar's actions and by error recovery. */
#ifndef PARSE_PARSER_H
#define PARSE_PARSER_H

#include <ptxkit/isa.h>
#include <ptxkit/parse.h>
#include <setjmp.h>

#include "lex/scanner.h"
#include "tree/module.h"

typedef enum {
    NEXT_IS_ANY,
    NEXT_STARTS_STATEMENT, /* so a name is a mnemonic or a label */
    NEXT_IS_SYNTAX,        /* the made-up first token */
    NEXT_CLOSES_BRACE,     /* made-up `}` tokens follow, until none is open */
} next_token;

typedef enum {
    HEADER_EXPECTS_VERSION,
    HEADER_EXPECTS_TARGET,
    HEADER_MAY_GO_ON,
    HEADER_IS_OVER,
    HEADER_IS_BROKEN,
} header_stage;

typedef struct {
    scanner scanner;
    next_token next;
    node_array nodes; /* the module gets them at the end */
    ptxk_module *module;
    ptxk_syntax syntax;

    /* Pieces of the statement being read. */
    uint32_t mnemonic;
    ptxk_space space;
    ptxk_type type;
    unsigned vector;

    header_stage header;
    uint32_t brace_depth, expression_depth;
    uint32_t error_offset;   /* of the token that the last syntax error was found at */
    uint32_t made_up_offset; /* where made-up braces stand */

    void *stack; /* Bison's, once it is on the heap */
    jmp_buf exit;
} parser;

#define NOTHING ((text_range){0, 0})

static inline text_range join(text_range first, text_range last) {
    return (text_range){first.start, last.end};
}

static inline ptxk_text parser_text(const parser *p, text_range range) {
    return (ptxk_text){p->scanner.text + range.start, range.end - range.start};
}

static inline ptxk_span parser_span(text_range range) {
    return (ptxk_span){0, range.start, range.end};
}

/* Ends the parse at once. With PTXK_INVALID, the whole text becomes one error node. */
_Noreturn static inline void abandon(parser *p, ptxk_status status) {
    longjmp(p->exit, (int)status);
}

/* Runs the grammar. False if a fragment had an error that it could not get past. */
bool ptxk_run_parser(parser *p);

/* errors.c */

/* Reports the token just read, given the names of those that could have stood there. */
void ptxk_report_unexpected(parser *p, const char **expected, size_t count);
_Noreturn void ptxk_refuse_depth(parser *p, const char *what, int limit);

/* Reports input that is no PTX text at all, such as a cubin. */
bool ptxk_report_foreign(ptxk_module *module);

/* header.c */

void ptxk_check_version(parser *p, text_range keyword, text_range number);

/* `kind` is that of the next item, or unknown at the end of the text. */
void ptxk_check_header(parser *p, ptxk_kind kind, text_range range);

/* recover.c */

typedef enum {
    IN_MODULE,
    IN_BLOCK,
    IN_SECTION,
} recovery_context;

/* Drops the nodes made since `after`, moves the lexer past the broken statement that starts there,
   and gives its range, which may be empty. */
text_range ptxk_recover(parser *p, recovery_context context, uint32_t after);

#endif
