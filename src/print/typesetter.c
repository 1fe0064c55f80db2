#include "print/typesetter.h"

static bool is_word_character(char c) {
    return is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == '$';
}

static bool would_run_together(char last, ptxk_text next) {
    char first = next.data[0];
    bool has_digit_next = next.length > 1 && is_digit(next.data[1]);
    if (is_word_character(first))
        return is_word_character(last) || last == '%';
    if (first == '.') /* `8.b8` starts with a float, and `.f32.5` has none */
        return is_digit(last) || (is_word_character(last) && has_digit_next);
    return first == '[' && last == 't'; /* `.const[2]` is one word */
}

void ptxk_settle_white_space(typesetter *self, ptxk_text next) {
    if (self->owed_lines && self->last) {
        put_char(&self->out, '\n');
        if (self->owed_lines > 1)
            put_char(&self->out, '\n');
        for (int i = 0; !self->is_compact && i < self->indentation && i < MAX_INDENTATION; i++)
            put_char(&self->out, '\t');
    } else if (self->owes_space && would_run_together(self->last, next)) {
        put_char(&self->out, ' ');
    }
    self->owed_lines = 0;
    self->owes_space = false;
}
