/* Parses ahead of Bison's loop while the tokens are those of grammar/shortcuts.txt. The steps are
   generated from Bison's automaton, and run the grammar's actions on Bison's own stacks. */
#ifndef PARSE_SHORTCUT_H
#define PARSE_SHORTCUT_H

#include "parse/actions.h"
#include "parse/guess.h"

enum {
    SHORTCUT_DEPTH = 16
};

typedef struct {
    text_range range;
    int token;  /* the first that no step takes */
    int growth; /* of the stacks */
} shortcut_end;

static ALWAYS_INLINE int read_token(parser *p, text_range *value) {
    int token = 0;
    if (p->next == NEXT_STARTS_STATEMENT)
        token = guess_first(p);
    else if (p->next == NEXT_IS_ANY)
        token = scan_any(&p->scanner);
    else
        return make_up_token(p, value);
    *value = just_scanned(&p->scanner);
    return token;
}

/* What the generated steps are made of. Places on the stacks count from the list. */
#define ENTER(list, top, state, label)                                                             \
    if (*states == (state) && states[-(top)] == (list)) {                                          \
        states -= (top);                                                                           \
        values -= (top);                                                                           \
        goto label;                                                                                \
    }
#define MAY_GUESS (LIKELY(p->next == NEXT_IS_ANY) && (start = scan_spaces(p->scanner.cursor)))
#define GUESS(kind) LIKELY(guess(&p->scanner, start, TOKEN_##kind, &yylval))
#define READ (yychar = read_token(p, &yylval))
#define SHIFT(top) values[top] = yylval
#define REDUCE(first, last, ...)                                                                   \
    do {                                                                                           \
        text_range *yyvsp __attribute__((unused)) = values + (last);                               \
        text_range yyval = values[first];                                                          \
        __VA_ARGS__ values[first] = yyval;                                                         \
    } while (0)
#define LEAVE(top) return ((shortcut_end){yylval, yychar, (int)(&states[top] - entry)})

/* `entry` and `values` are the tops of the stacks. */
static NEVER_INLINE shortcut_end take_shortcut(parser *p, int_least16_t *entry,
                                               text_range *values) {
    int_least16_t *states = entry;
    text_range yylval;
    int yychar = 0;
    const char *start = NULL;
#include "shortcuts.h"
}

/* When Bison asks for a token, it may get a later one, and be put in the state that reads it. */
#define yylex(value, p)                                                                            \
    ({                                                                                             \
        if (yystacksize - (yyssp - yyss) > SHORTCUT_DEPTH + 1) {                                   \
            shortcut_end end = take_shortcut(p, yyssp, yyvsp);                                     \
            yyssp += end.growth;                                                                   \
            yyvsp += end.growth;                                                                   \
            yystate = *yyssp;                                                                      \
            yychar = end.token;                                                                    \
            yylval = end.range;                                                                    \
            goto yybackup;                                                                         \
        }                                                                                          \
        yylex(value, p);                                                                           \
    })

#endif
