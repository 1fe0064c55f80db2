/* Control characters in the schema's strings, which stand for white space that the printer picks.
 */
#ifndef PRINT_LAYOUT_H
#define PRINT_LAYOUT_H

enum {
    LAYOUT_LINE = '\n',      /* `\n`: what follows starts a line */
    LAYOUT_PARAGRAPH = '\f', /* `\p`: the same, after a blank line */
    LAYOUT_INDENT = '\016',  /* `\>` */
    LAYOUT_OUTDENT = '\017', /* `\<` */
};

#endif
