/* The output is included at the top of yyparse, and works on Bison's own stacks and variables. At
   a syntax error, a full stack or the end, it jumps into Bison's table-driven loop, which takes
   over from the same state. So errors and recovery are Bison's alone. */
#include "automaton.h"

#include <stdlib.h>
#include <string.h>

#include "util.h"

enum { NO_RULE = -1, ACCEPT = -2 };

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

/* ---- Reading. Bison writes each XML element on a line of its own. ---- */

static const char *between(const char *line, const char *open, const char *close) {
    const char *start = strstr(line, open);
    if (!start)
        die("Bison's report lacks %s in: %s", open, line);
    start += strlen(open);
    return format("%.*s", (int)strcspn(start, close), start);
}

static const char *attribute(const char *line, const char *name) {
    return between(line, format(" %s=\"", name), "\"");
}

static int number(const char *line, const char *name) {
    return (int)strtol(attribute(line, name), NULL, 10);
}

static void read_action(state *self, const char *line) {
    if (strstr(line, "<transition ")) {
        edge read = {attribute(line, "symbol"), number(line, "state")};
        if (equal(attribute(line, "type"), "shift"))
            *APPEND(self->shifts, self->shift_count) = read;
        else
            *APPEND(self->gotos, self->goto_count) = read;
    } else if (strstr(line, "<reduction ") && equal(attribute(line, "enabled"), "true")) {
        edge read = {attribute(line, "symbol"), number(line, "rule")};
        if (equal(read.symbol, "$default"))
            self->default_rule = equal(attribute(line, "rule"), "accept") ? ACCEPT : read.target;
        else
            *APPEND(self->reductions, self->reduction_count) = read;
    } else if (strstr(line, "<error ")) {
        die("the automaton cannot be written as gotos if the grammar uses %%nonassoc");
    }
}

static char *must_read(const char *path) {
    char *text = read_file(path);
    if (!text)
        die("cannot read %s", path);
    return text;
}

static void read_report(automaton *self, const char *path) {
    for (char *rest = must_read(path); rest;) {
        const char *line = split(&rest, '\n');
        if (strstr(line, "<state "))
            APPEND(self->states, self->state_count)->default_rule = NO_RULE;
        else if (self->state_count)
            read_action(&self->states[self->state_count - 1], line);
        else if (strstr(line, "<lhs>"))
            APPEND(self->rules, self->rule_count)->left = between(line, "<lhs>", "<");
        else if (strstr(line, "<symbol>") && self->rule_count)
            self->rules[self->rule_count - 1].length++;
        else if (strstr(line, "<terminal "))
            *APPEND(self->tokens, self->token_count) =
                (edge){attribute(line, "name"), number(line, "symbol-number")};
    }
    if (!self->state_count || !self->rule_count)
        die("%s is not a report by Bison", path);
}

/* Bison has already put its own variables in place of $$ and $1. Its cases count rules from 1. */
static void read_actions(automaton *self, const char *path) {
    char *rest = strstr(must_read(path), "\nyyreduce:\n");
    if (!rest)
        die("%s is not a parser by Bison", path);
    rule *current = NULL;
    while (rest) {
        const char *line = split(&rest, '\n');
        if (strncmp(line, "  case ", strlen("  case ")) == 0) {
            current = &self->rules[strtol(line + strlen("  case "), NULL, 10) - 1];
            current->action = "";
        } else if (equal(line, "    break;")) {
            current = NULL;
        } else if (current && line[0] != '#') {
            current->action = format("%s    %s\n", current->action, line + strspn(line, " "));
        }
    }
}

/* ---- Writing ---- */

static void write_cases(FILE *out, const automaton *self, const edge *edges, size_t count,
                        const char *label) {
    for (const edge *each = edges; each < edges + count; each++)
        for (const edge *token = self->tokens; token < self->tokens + self->token_count; token++)
            if (equal(token->symbol, each->symbol) && !equal(each->symbol, "error"))
                fprintf(out, "    case %d: goto %s_%d;\n", token->target, label, each->target);
}

/* As in Bison, a state with only a default reduction reads no lookahead. The lexer relies on it. */
static void write_state(FILE *out, const automaton *self, size_t index) {
    const state *each = &self->states[index];
    fprintf(out, "\nshift_%zu: __attribute__((unused));\n", index);
    if (index) {
        fputs("    *++yyvsp = yylval;\n    yyclearin;\n", out);
        fprintf(out, "state_%zu: __attribute__((unused));\n    *++yyssp = %zu;\n", index, index);
    }
    const char *hand_over = format("{ yystate = %zu; goto yysetstate; }", index);
    if (each->default_rule != ACCEPT)
        fprintf(out, "    if (UNLIKELY(yyssp >= yyssa + YYINITDEPTH - 1)) %s\n", hand_over);
    if (each->shift_count || each->reduction_count) {
        fputs("    if (yychar < 0) yychar = yylex(&yylval, p);\n    switch (yychar) {\n", out);
        write_cases(out, self, each->shifts, each->shift_count, "shift");
        write_cases(out, self, each->reductions, each->reduction_count, "reduce");
        fputs("    default: break;\n    }\n", out);
    }
    if (each->default_rule >= 0)
        fprintf(out, "    goto reduce_%d;\n", each->default_rule);
    else
        fprintf(out, "    %s\n", hand_over);
}

static int goto_of(const state *from, const char *symbol) {
    for (size_t i = 0; i < from->goto_count; i++)
        if (equal(from->gotos[i].symbol, symbol))
            return from->gotos[i].target;
    return 0;
}

static void write_reduction(FILE *out, const automaton *self, size_t index) {
    const rule *each = &self->rules[index];
    fprintf(out, "\nreduce_%zu: __attribute__((unused)); /* %s */\n", index, each->left);
    if (each->action && each->length)
        fprintf(out, "    yyval = yyvsp[%d];\n", 1 - each->length);
    if (each->action)
        fprintf(out, "%s    yyvsp[%d] = yyval;\n", each->action, 1 - each->length);
    fprintf(out, "    yyvsp += %d;\n    yyssp -= %d;\n", 1 - each->length, each->length);

    size_t *votes = allocate(self->state_count, sizeof *votes);
    int usual = 0;
    for (size_t from = 0; from < self->state_count; from++) {
        int target = goto_of(&self->states[from], each->left);
        if (target && ++votes[target] > votes[usual])
            usual = target;
    }
    fputs("    switch (*yyssp) {\n", out);
    for (size_t from = 0; from < self->state_count; from++) {
        int target = goto_of(&self->states[from], each->left);
        if (target && target != usual)
            fprintf(out, "    case %zu: goto state_%d;\n", from, target);
    }
    fprintf(out, "    default: goto state_%d;\n    }\n", usual);
}

void automaton_generate(const char *path, const char *folder) {
    automaton self = {0};
    read_report(&self, path);
    read_actions(&self, format("%s/parser.c", folder));
    FILE *out = output_open(folder, "automaton.h", path);
    fputs("*yyssp = 0;\n", out);
    for (size_t i = 0; i < self.state_count; i++)
        write_state(out, &self, i);
    for (size_t i = 1; i < self.rule_count; i++) /* rule 0 only accepts */
        write_reduction(out, &self, i);
    output_close(out);
}
