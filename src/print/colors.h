/* What all text for people shares: ANSI colours and places. */
#ifndef PRINT_COLORS_H
#define PRINT_COLORS_H

#include <ptxkit/diagnostic.h>
#include <ptxkit/module.h>

#include "base/writer.h"

#define COLOR_NONE "\033[0m"
#define COLOR_BOLD "\033[1m"
#define COLOR_DIM "\033[2m"
#define COLOR_RED "\033[1;31m"
#define COLOR_GREEN "\033[32m"
#define COLOR_YELLOW "\033[33m"
#define COLOR_BLUE "\033[34m"
#define COLOR_MAGENTA "\033[35m"
#define COLOR_CYAN "\033[36m"

static inline void put_color(writer *out, ptxk_style style, const char *color) {
    if (style == PTXK_STYLE_COLOR)
        put_string(out, color);
}

static inline void put_colored(writer *out, ptxk_style style, const char *color, const char *text) {
    put_color(out, style, color);
    put_string(out, text);
    put_color(out, style, COLOR_NONE);
}

static inline void put_position(writer *out, ptxk_position position) {
    ptxk_put_number(out, position.line);
    put_char(out, ':');
    ptxk_put_number(out, position.column);
}

#endif
