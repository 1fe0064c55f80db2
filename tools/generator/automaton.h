/* Writes Bison's LALR automaton as gotos, which run faster than its tables. */
#ifndef AUTOMATON_H
#define AUTOMATON_H

/* Reads Bison's XML report at `path`, and its parser.c in `folder`. Writes automaton.h there. */
void automaton_generate(const char *path, const char *folder);

#endif
