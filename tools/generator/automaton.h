/* Bison's LALR automaton, read from its report and written as gotos, which beat its tables. */
#ifndef AUTOMATON_H
#define AUTOMATON_H

#include <stddef.h>

enum {
    NO_RULE = -1,
    ACCEPT = -2
};

typedef struct {
    const char *symbol;
    int target; /* a state, or a rule */
} edge;

typedef struct {
    edge *shifts, *gotos, *reductions;
    size_t shift_count, goto_count, reduction_count;
    int default_rule;
} state;

typedef struct {
    const char *left;
    int length;
    const char *action;
} rule;

typedef struct {
    edge *tokens;
    state *states;
    rule *rules;
    size_t token_count, state_count, rule_count;
} automaton;

/* Reads Bison's XML report, and the actions from the parser that it made in the same run. */
automaton automaton_read(const char *report, const char *parser);

/* `path` is the report. The parser is parser.c in `folder`, and automaton.h is written there. */
void automaton_generate(const char *path, const char *folder);

#endif
