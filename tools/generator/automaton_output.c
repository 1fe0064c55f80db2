/* The output is included at the top of yyparse, and works on Bison's own stacks and variables. At
   a syntax error, a full stack or the end, it jumps into Bison's table-driven loop, which takes
   over from the same state. So errors and recovery are Bison's alone.

   At the label state_N, the value of the symbol that leads to N is on the stack, and N is not. */
#include <stdlib.h>

#include "automaton.h"
#include "util.h"

typedef struct {
    automaton graph;
    FILE *out;
    int *heights;    /* the longest run of pushes from a state until one that checks the stack */
    bool *is_nested; /* whether a state can be on the stack twice, and so must check it */
} emitter;

/* The state that `symbol` leads to, or 0. */
static int goto_of(const state *from, const char *symbol) {
    for (size_t i = 0; i < from->goto_count; i++)
        if (equal(from->gotos[i].symbol, symbol))
            return from->gotos[i].target;
    return 0;
}

static size_t edge_count(const state *from) {
    return from->shift_count + from->goto_count;
}

static int edge_target(const state *from, size_t i) {
    return (i < from->shift_count ? from->shifts[i] : from->gotos[i - from->shift_count]).target;
}

/* As in Bison, such a state reads no lookahead. The lexer relies on that. */
static bool only_reduces(const state *self) {
    return self->default_rule >= 0 && !self->shift_count && !self->reduction_count;
}

static int measure(emitter *self, int index) {
    enum {
        UNSEEN = 0,
        IN_PROGRESS = -1
    };
    if (self->heights[index] == IN_PROGRESS)
        self->is_nested[index] = true;
    if (self->heights[index] != UNSEEN)
        return self->heights[index];
    self->heights[index] = IN_PROGRESS;
    int height = 0;
    for (size_t i = 0; i < edge_count(&self->graph.states[index]); i++) {
        int below = measure(self, edge_target(&self->graph.states[index], i));
        height = below > height ? below : height;
    }
    return self->heights[index] = height + 1;
}

/* The states that can be `depth` places below `index` on the stack. */
static bool *states_below(const automaton *graph, size_t index, int depth) {
    bool *found = allocate(graph->state_count, sizeof *found);
    found[index] = true;
    for (; depth > 0; depth--) {
        bool *above = found;
        found = allocate(graph->state_count, sizeof *found);
        for (size_t from = 0; from < graph->state_count; from++)
            for (size_t i = 0; i < edge_count(&graph->states[from]); i++)
                found[from] |= above[edge_target(&graph->states[from], i)];
    }
    return found;
}

static const char *action_of(const rule *reduced) {
    if (!reduced->action)
        return "";
    const char *first = reduced->length ? format(" yyval = yyvsp[%d];", 1 - reduced->length) : "";
    return format("%s%s yyvsp[%d] = yyval;", first, reduced->action, 1 - reduced->length);
}

/* Goes from one state to another. Rules of one symbol that follow for certain are done on the way.
 */
static const char *transition(const automaton *graph, const state *from, int target) {
    const char *actions = "";
    while (only_reduces(&graph->states[target])) {
        const rule *reduced = &graph->rules[graph->states[target].default_rule];
        if (reduced->length != 1)
            break;
        actions = format("%s%s", actions, action_of(reduced));
        target = goto_of(from, reduced->left);
    }
    return format("%s goto state_%d;", actions, target);
}

static void write_reduction(const emitter *self, size_t index, int number, bool is_pushed) {
    const automaton *graph = &self->graph;
    const rule *reduced = &graph->rules[number];
    fprintf(self->out,
            "    /* %s */%s\n    yyvsp += %d;\n    yyssp -= %d;\n    switch (*yyssp) {\n",
            reduced->left, action_of(reduced), 1 - reduced->length, reduced->length - !is_pushed);
    const bool *exposed = states_below(graph, index, reduced->length);
    const char *first = NULL;
    for (size_t i = 0; i < graph->state_count; i++) {
        const state *from = &graph->states[i];
        const char *code =
            exposed[i] ? transition(graph, from, goto_of(from, reduced->left)) : NULL;
        if (!first)
            first = code;
        else if (code && !equal(code, first))
            fprintf(self->out, "    case %zu:%s\n", i, code);
    }
    fprintf(self->out, "    default:%s\n    }\n", first);
}

static void write_case(const emitter *self, const char *symbol) {
    for (size_t i = 0; i < self->graph.token_count; i++)
        if (equal(self->graph.tokens[i].symbol, symbol))
            fprintf(self->out, "    case %d:", self->graph.tokens[i].target);
}

/* Whether a nonterminal leads to the state. */
static bool follows_phrase(const automaton *graph, size_t index) {
    for (const state *from = graph->states; from < graph->states + graph->state_count; from++)
        for (size_t i = 0; i < from->goto_count; i++)
            if (from->gotos[i].target == (int)index)
                return true;
    return false;
}

static void write_choice(const emitter *self, size_t index) {
    const state *each = &self->graph.states[index];
    fprintf(self->out, "    if (yychar < 0) yychar = %s(&yylval, p);\n    switch (yychar) {\n",
            follows_phrase(&self->graph, index) ? "yylex_after_phrase" : "yylex");
    for (const edge *shift = each->shifts; shift < each->shifts + each->shift_count; shift++) {
        if (equal(shift->symbol, "error"))
            continue;
        write_case(self, shift->symbol);
        fprintf(self->out, " *++yyvsp = yylval; yyclearin;%s\n",
                transition(&self->graph, each, shift->target));
    }
    for (size_t i = 0; i < each->reduction_count; i++) {
        write_case(self, each->reductions[i].symbol);
        write_reduction(self, index, each->reductions[i].target, true);
    }
    fputs("    default: break;\n    }\n", self->out);
}

static void write_state(const emitter *self, size_t index) {
    const state *each = &self->graph.states[index];
    fprintf(self->out, "\nstate_%zu: __attribute__((unused));\n", index);
    if (only_reduces(each) && self->graph.rules[each->default_rule].length) {
        write_reduction(self, index, each->default_rule, false);
        return;
    }
    const char *hand_over = format("{ yystate = %zu; goto yysetstate; }", index);
    fprintf(self->out, "    *%syyssp = %zu;\n", index ? "++" : "", index);
    if (self->is_nested[index])
        fprintf(self->out, "    if (UNLIKELY(yyssp >= yyssa + YYINITDEPTH - %d)) %s\n",
                self->heights[0] + 1, hand_over);
    if (each->shift_count || each->reduction_count)
        write_choice(self, index);
    if (each->default_rule >= 0)
        write_reduction(self, index, each->default_rule, true);
    else
        fprintf(self->out, "    %s\n", hand_over);
}

void automaton_generate(const char *path, const char *folder) {
    emitter self = {.graph = automaton_read(path, format("%s/parser.c", folder))};
    self.heights = allocate(self.graph.state_count, sizeof *self.heights);
    self.is_nested = allocate(self.graph.state_count, sizeof *self.is_nested);
    measure(&self, 0);
    self.out = output_open(folder, "automaton.h", path);
    fprintf(self.out, "_Static_assert(YYINITDEPTH > %d, \"room for pushes without a check\");\n",
            self.heights[0] + 1);
    for (size_t i = 0; i < self.graph.state_count; i++)
        write_state(&self, i);
    output_close(self.out);
}
