/* Bison's LALR automaton, read from its report. */
#ifndef AUTOMATON_H
#define AUTOMATON_H

#include <stdbool.h>
#include <stddef.h>

enum {
    NO_RULE = -1
};

typedef struct {
    const char *symbol;
    int target; /* a state, or a rule */
} edge;

typedef struct {
    edge *transitions, *reductions;
    size_t transition_count, reduction_count;
    int default_rule;
    bool shifts_tokens;
} state;

typedef struct {
    const char *left;
    int length;
    const char *action;
} rule;

typedef struct {
    const char *symbol; /* as in the report */
    const char *name;   /* `COMMA` */
    const char *alias;  /* `,` */
} token;

typedef struct {
    token *tokens;
    state *states;
    rule *rules;
    size_t token_count, state_count, rule_count;
} automaton;

/* Reads Bison's XML report, and the parser that it made in the same run. */
automaton automaton_read(const char *report, const char *parser);

/* The state that a token or a nonterminal leads to, or 0. */
int automaton_next(const state *from, const char *symbol);

/* The rule that is reduced before a token that is not shifted, or NO_RULE. */
int automaton_reduction(const state *from, const char *symbol);

#endif
