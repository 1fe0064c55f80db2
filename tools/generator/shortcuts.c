/* Within one element of a list, the usual tokens lead to only a few different stacks of states.
   Each becomes a label, with a branch for each usual token that runs the actions up to the next
   label. So no table is read, and no state is stored until another token ends the shortcut. */
#include "shortcuts.h"

#include <string.h>

#include "automaton.h"
#include "spec.h"
#include "util.h"

enum {
    MAX_DEPTH = 16
};

/* The top of Bison's stack, from the state that a list leads to. */
typedef struct {
    const char *list;
    int states[MAX_DEPTH];
    int top;
} stack;

typedef struct {
    int state;
    const token *next;
} usual_step;

typedef struct {
    automaton graph;
    usual_step *steps;
    stack *stacks;
    size_t step_count, stack_count;
} shortcuts;

static int top_of(const stack *at) {
    return at->states[at->top];
}

static void push(stack *at, int pushed) {
    if (++at->top == MAX_DEPTH)
        die("the shortcuts in `%s` nest without end", at->list);
    at->states[at->top] = pushed;
}

/* The number of its label. A new stack is added. */
static size_t label_of(shortcuts *self, const stack *at) {
    for (size_t i = 0; i < self->stack_count; i++)
        if (self->stacks[i].top == at->top &&
            memcmp(self->stacks[i].states, at->states, (size_t)(at->top + 1) * sizeof(int)) == 0)
            return i;
    *APPEND(self->stacks, self->stack_count) = *at;
    return self->stack_count - 1;
}

/* As in Bison, such a state reads no lookahead. The lexer relies on that. */
static bool only_reduces(const state *self) {
    return self->default_rule != NO_RULE && !self->reduction_count && !self->shifts_tokens;
}

/* Gives the rule's action as C, or NULL if the rule reaches out of the list. */
static const char *reduce(const automaton *graph, stack *at, const rule *reduced) {
    int last = at->top;
    int first = last + 1 - reduced->length;
    if (first < 0 || (first == 0 && !equal(reduced->left, at->list)))
        return NULL;
    at->top = first ? first - 1 : 0;
    if (first)
        push(at, automaton_next(&graph->states[top_of(at)], reduced->left));
    return reduced->action ? format("    REDUCE(%d, %d,%s);\n", first, last, reduced->action) : "";
}

/* Takes the token, and goes on until another is needed. Gives all that as C, or NULL if the token
   is an error or ends the list. */
static const char *feed(shortcuts *self, stack *at, const token *next) {
    const char *code = "";
    for (bool is_shifted = false;;) {
        const state *top = &self->graph.states[top_of(at)];
        if (is_shifted && !only_reduces(top))
            return code;
        int shifted = is_shifted ? 0 : automaton_next(top, next->symbol);
        if (shifted) {
            push(at, shifted);
            code = format("%s    SHIFT(%d);\n", code, at->top);
            is_shifted = true;
            continue;
        }
        int number = automaton_reduction(top, next->symbol);
        const char *action =
            number == NO_RULE ? NULL : reduce(&self->graph, at, &self->graph.rules[number]);
        if (!action)
            return NULL;
        code = format("%s%s", code, action);
        if (!at->top && !is_shifted) /* the list's action may drop the token */
            code = format("%s    if (yychar == TOKEN_YYEMPTY) goto stack_%zu;\n", code,
                          label_of(self, at));
    }
}

static const token *token_named(const shortcuts *self, const spec_line *line, const char *word) {
    for (size_t i = 0; i < self->graph.token_count; i++)
        if (equal(self->graph.tokens[i].name, word) || equal(self->graph.tokens[i].alias, word))
            return &self->graph.tokens[i];
    spec_fail(line, "the grammar has no token `%s`", word);
}

static void note_step(shortcuts *self, usual_step step) {
    for (size_t i = 0; i < self->step_count; i++)
        if (self->steps[i].state == step.state && self->steps[i].next == step.next)
            return;
    *APPEND(self->steps, self->step_count) = step;
}

static void follow(shortcuts *self, stack at, const spec_line *line) {
    label_of(self, &at);
    for (const spec_word *word = line->words; word < line->words + line->count; word++) {
        const token *next = token_named(self, line, word->text);
        note_step(self, (usual_step){top_of(&at), next});
        if (!feed(self, &at, next))
            spec_fail(line, "`%s` cannot continue `%s` here", word->text, at.list);
    }
}

/* A list has a state for each context that it can stand in. */
static void follow_in(shortcuts *self, const char *list, const spec_line *line) {
    for (size_t i = 0; i < self->graph.state_count; i++) {
        int start = automaton_next(&self->graph.states[i], list);
        if (start)
            follow(self, (stack){list, {start}, 0}, line);
    }
}

static const char *read_list(const automaton *graph, spec_line *line) {
    if (!spec_starts(line, "in"))
        spec_fail(line, "expected `in` and the name of a list");
    const char *list = spec_word_next(line, "the name of a list");
    spec_finish(line);
    for (size_t i = 0; i < graph->rule_count; i++)
        if (equal(graph->rules[i].left, list))
            return list;
    spec_fail(line, "the grammar has no `%s`", list);
}

static const char *code_of_stack(shortcuts *self, size_t label) {
    const stack at = self->stacks[label];
    const char *guesses = "";
    const char *cases = "";
    const char *branches = "";
    for (const usual_step *step = self->steps; step < self->steps + self->step_count; step++) {
        stack after = at;
        const char *code = step->state == top_of(&at) ? feed(self, &after, step->next) : NULL;
        if (!code)
            continue;
        const char *name = step->next->name;
        const char *branch = format("stack_%zu_%s", label, name);
        guesses = format("%s        if (GUESS(%s)) goto %s;\n", guesses, name, branch);
        cases = format("%s    case TOKEN_%s: goto %s;\n", cases, name, branch);
        branches = format("%s%s:\n    yychar = TOKEN_%s;\n%s    goto stack_%zu;\n", branches,
                          branch, name, code, label_of(self, &after));
    }
    const char *stores = "";
    for (int i = 1; i <= at.top; i++)
        stores = format("%sstates[%d] = %d; ", stores, i, at.states[i]);
    return format("\nstack_%zu:\n    if (MAY_GUESS) {\n%s    }\n    switch (READ) {\n%s"
                  "    default: %sLEAVE(%d);\n    }\n%s",
                  label, guesses, cases, stores, at.top, branches);
}

/* Bison may reach the list's own state with a token in hand, so those after it lead in too. */
static void write_entries(const shortcuts *self, FILE *out) {
    for (size_t i = 0; i < self->stack_count; i++) {
        const stack *at = &self->stacks[i];
        if (at->top <= 1)
            fprintf(out, "ENTER(%d, %d, %d, stack_%zu);\n", at->states[0], at->top, top_of(at), i);
    }
    fputs("READ;\nLEAVE(0);\n", out);
}

void shortcuts_generate(const char *path, const char *folder) {
    shortcuts self = {
        .graph = automaton_read(format("%s/parser.xml", folder), format("%s/parser.c", folder))};
    spec_file file = spec_read(path);
    const char *list = NULL;
    for (spec_line *line = file.lines; line < file.lines + file.count; line++) {
        if (line->is_indented && list)
            follow_in(&self, list, line);
        else
            list = read_list(&self.graph, line);
    }
    const char *stacks = "";
    for (size_t label = 0; label < self.stack_count; label++) /* which adds stacks */
        stacks = format("%s%s", stacks, code_of_stack(&self, label));
    FILE *out = output_open(folder, "shortcuts.h", path);
    fprintf(out, "_Static_assert(SHORTCUT_DEPTH >= %d, \"room on the stack\");\n", MAX_DEPTH);
    write_entries(&self, out);
    fputs(stacks, out);
    output_close(out);
}
