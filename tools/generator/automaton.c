/* Reads Bison's output. It writes each XML element on a line of its own. */
#include "automaton.h"

#include <stdlib.h>
#include <string.h>

#include "util.h"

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
        *APPEND(self->transitions, self->transition_count) =
            (edge){attribute(line, "symbol"), number(line, "state")};
        self->shifts_tokens |= equal(attribute(line, "type"), "shift");
    } else if (strstr(line, "<reduction ") && equal(attribute(line, "enabled"), "true") &&
               !equal(attribute(line, "rule"), "accept")) {
        edge read = {attribute(line, "symbol"), number(line, "rule")};
        if (equal(read.symbol, "$default"))
            self->default_rule = read.target;
        else
            *APPEND(self->reductions, self->reduction_count) = read;
    } else if (strstr(line, "<error ")) {
        die("shortcuts cannot be made if the grammar uses %%nonassoc");
    }
}

static char *must_read(const char *path) {
    char *text = read_file(path);
    if (!text)
        die("cannot read %s", path);
    return text;
}

static void read_terminal(automaton *self, const char *line) {
    while (self->token_count <= (size_t)number(line, "symbol-number"))
        APPEND(self->tokens, self->token_count)->symbol = "";
    self->tokens[number(line, "symbol-number")].symbol = attribute(line, "name");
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
            read_terminal(self, line);
    }
    if (!self->state_count || !self->rule_count)
        die("%s is not a report by Bison", path);
}

/* From lines such as `TOKEN_COMMA = 44,`, where a comment has the alias. */
static void read_token_names(automaton *self, const char *path) {
    for (char *rest = must_read(path); rest;) {
        const char *line = split(&rest, '\n');
        if (strncmp(line, "    TOKEN_", strlen("    TOKEN_")) != 0 || !strstr(line, " = "))
            continue;
        size_t index = (size_t)strtol(between(line, " = ", ", "), NULL, 10);
        if (index >= self->token_count)
            continue;
        self->tokens[index].name = between(line, "TOKEN_", " ");
        self->tokens[index].alias = strchr(line, '"') ? between(line, "\"", "\"") : "";
    }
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
            current->action = format("%s %s", current->action, line + strspn(line, " "));
        }
    }
}

automaton automaton_read(const char *report, const char *parser) {
    automaton self = {0};
    read_report(&self, report);
    read_token_names(&self, parser);
    read_actions(&self, parser);
    return self;
}

static int follow(const edge *edges, size_t count, const char *symbol, int otherwise) {
    for (size_t i = 0; i < count; i++)
        if (equal(edges[i].symbol, symbol))
            return edges[i].target;
    return otherwise;
}

int automaton_next(const state *from, const char *symbol) {
    return follow(from->transitions, from->transition_count, symbol, 0);
}

int automaton_reduction(const state *from, const char *symbol) {
    return follow(from->reductions, from->reduction_count, symbol, from->default_rule);
}
