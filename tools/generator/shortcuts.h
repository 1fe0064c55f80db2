/* The steps of Bison's automaton on the usual statements, as C. */
#ifndef SHORTCUTS_H
#define SHORTCUTS_H

/* `path` lists the statements. Reads parser.xml and parser.c in `folder`, and writes shortcuts.h.
 */
void shortcuts_generate(const char *path, const char *folder);

#endif
