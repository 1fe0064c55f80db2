/* Finds where a broken statement ends, so that it gives one error and the next one is parsed.

   The statement is lexed again from its start. It ends at its semicolon, at the brace that closes
   its block, or, since the semicolon may be what is missing, before a line that starts another. */
#include <ptxkit/token.h>

#include "parse/build.h"

typedef struct {
    recovery_context context;
    uint32_t error_offset;
    ptxk_tokenizer rest; /* after `token` */
    ptxk_token first, previous, token;
    size_t braces, parentheses; /* opened in the statement */
    bool has_braces, has_initializer, has_semicolon, is_function;
} skipper;

typedef enum {
    GO_ON,
    STOP_BEFORE,
    STOP_AFTER,
    CLOSE_BRACES, /* the statement belongs outside them */
} verdict;

static ptxk_text text_of_token(const skipper *self, ptxk_token token) {
    return text_slice(self->rest.text, token.start, token.end);
}

static ptxk_token next_of(ptxk_tokenizer *tokenizer) {
    ptxk_token token;
    ptxk_next_code_token(tokenizer, &token);
    return token;
}

/* `words` has a blank before and after each word. */
static bool is_one_of(const skipper *self, ptxk_token token, const char *words) {
    if (token.kind != PTXK_TOKEN_KIND_DIRECTIVE && token.kind != PTXK_TOKEN_KIND_SPACE)
        return false;
    char pattern[40];
    snprintf(pattern, sizeof pattern, " %.*s ", PTXK_TEXT_ARGS(text_of_token(self, token)));
    return strstr(words, pattern) != NULL;
}

static bool is_dotted(ptxk_token token) {
    return ptxk_token_kind_class(token.kind) == PTXK_TOKEN_CLASS_DIRECTIVE;
}

static bool breaks_line(const skipper *self, ptxk_token before, ptxk_token after) {
    return memchr(self->rest.text.data + before.end, '\n', after.start - before.end) != NULL;
}

/* Whether `token`, with `rest` after it, looks like the start of a statement and not an operand. */
static bool starts_statement(const skipper *self, ptxk_token token, ptxk_tokenizer rest) {
    if (token.kind != PTXK_TOKEN_KIND_NAME)
        return is_dotted(token) || token.kind == PTXK_TOKEN_KIND_AT;
    ptxk_token next = next_of(&rest);
    if (next.kind == PTXK_TOKEN_KIND_COLON)
        return true;
    while (is_dotted(next) && next.start == token.end) {
        token.end = next.end;
        next = next_of(&rest);
    }
    bool ends_operand = next.kind == PTXK_TOKEN_KIND_COMMA || next.kind == PTXK_TOKEN_KIND_PLUS ||
                        next.kind == PTXK_TOKEN_KIND_RIGHT_BRACE ||
                        next.kind == PTXK_TOKEN_KIND_RIGHT_BRACKET ||
                        next.kind == PTXK_TOKEN_KIND_RIGHT_PAREN;
    return !ends_operand && self->rest.text.data[token.start] != '%';
}

#define OUTERMOST " .section .file .nv_intermediate_source_section .metadata_section @@DWARF "

static bool starts_item(const skipper *self) {
    ptxk_token token = self->token;
    if (token.kind == PTXK_TOKEN_KIND_LINKAGE || is_one_of(self, token, OUTERMOST) ||
        is_one_of(self, token, " .entry .func .alias .version .target .address_size "))
        return true;
    /* Among parameters or stray instructions, most directives are part of the same mistake. */
    bool is_code =
        self->is_function || !is_dotted(self->first) || is_one_of(self, self->first, " .loc ");
    if (self->braces || (is_code && self->parentheses))
        return false;
    return is_code ? is_one_of(self, token, " .global .const .shared .tex ") : is_dotted(token);
}

static bool starts_next(const skipper *self) {
    ptxk_token_kind previous = self->previous.kind;
    bool is_apart = previous == PTXK_TOKEN_KIND_SEMICOLON ||
                    (previous == PTXK_TOKEN_KIND_RIGHT_BRACE && !self->braces) ||
                    breaks_line(self, self->previous, self->token);
    if (!is_apart || self->token.start == self->first.start)
        return false;
    if (self->context == IN_MODULE)
        return starts_item(self);
    if (self->context == IN_SECTION)
        return !self->braces && starts_statement(self, self->token, self->rest);
    return !self->is_function && previous != PTXK_TOKEN_KIND_COMMA &&
           starts_statement(self, self->token, self->rest);
}

static verdict at_left_brace(skipper *self, bool is_past_error) {
    if (self->is_function && !self->has_braces && !self->has_semicolon)
        return self->context == IN_MODULE ? STOP_BEFORE : CLOSE_BRACES;
    if (self->context == IN_BLOCK && self->token.start != self->first.start &&
        (self->token.start == self->error_offset ||
         breaks_line(self, self->previous, self->token)) &&
        (is_past_error || self->previous.kind != PTXK_TOKEN_KIND_COMMA)) {
        ptxk_tokenizer rest = self->rest;
        ptxk_token next = next_of(&rest);
        if (starts_statement(self, next, rest))
            return STOP_BEFORE;
    }
    self->braces++;
    self->has_braces = true;
    return GO_ON;
}

static verdict at_right_brace(skipper *self) {
    if (self->braces) {
        self->braces--;
        return GO_ON;
    }
    ptxk_tokenizer rest = self->rest;
    ptxk_token next = next_of(&rest);
    bool is_in_operand =
        !breaks_line(self, self->previous, self->token) &&
        (next.kind == PTXK_TOKEN_KIND_SEMICOLON || next.kind == PTXK_TOKEN_KIND_COMMA ||
         next.kind == PTXK_TOKEN_KIND_BAR || next.kind == PTXK_TOKEN_KIND_RIGHT_BRACKET);
    bool closes_context = self->context != IN_MODULE && self->token.start != self->first.start;
    return closes_context && !is_in_operand ? STOP_BEFORE : GO_ON;
}

static verdict at_semicolon(skipper *self, bool is_past_error) {
    if (!is_past_error)
        return GO_ON;
    bool ends_item =
        is_dotted(self->first) && !self->is_function && (!self->braces || self->has_initializer);
    if (self->context == IN_MODULE ? ends_item : self->context == IN_BLOCK || !self->braces)
        return STOP_AFTER;
    self->has_semicolon |= !self->parentheses && self->token.start != self->error_offset;
    return GO_ON;
}

static verdict judge(skipper *self) {
    bool is_past_error = self->token.start >= self->error_offset;
    if (is_past_error && starts_next(self))
        return STOP_BEFORE;
    switch (self->token.kind) {
    case PTXK_TOKEN_KIND_LEFT_BRACE:
        return at_left_brace(self, is_past_error);
    case PTXK_TOKEN_KIND_RIGHT_BRACE:
        return at_right_brace(self);
    case PTXK_TOKEN_KIND_SEMICOLON:
        return at_semicolon(self, is_past_error);
    case PTXK_TOKEN_KIND_ASSIGN:
        self->has_initializer = true;
        break;
    case PTXK_TOKEN_KIND_LEFT_PAREN: /* `name(` marks a function whose keyword is misspelled */
        self->is_function |= self->context == IN_MODULE && !self->has_initializer &&
                             !self->has_braces && self->previous.kind == PTXK_TOKEN_KIND_NAME;
        self->parentheses++;
        break;
    case PTXK_TOKEN_KIND_RIGHT_PAREN:
        self->parentheses -= self->parentheses != 0;
        break;
    default:
        self->is_function |= is_one_of(self, self->token, " .entry .func ");
    }
    return GO_ON;
}

static verdict skip(skipper *self) {
    if (self->context != IN_MODULE && is_one_of(self, self->first, " .section "))
        return CLOSE_BRACES;
    for (; self->token.kind; self->previous = self->token, self->token = next_of(&self->rest)) {
        verdict result = judge(self);
        if (result != GO_ON)
            return result;
    }
    return STOP_BEFORE;
}

text_range ptxk_recover(parser *p, recovery_context context, uint32_t after) {
    drop_nodes(p, after);
    p->expression_depth = 0;
    if (context == IN_MODULE) {
        p->brace_depth = 0;
        if (p->header < HEADER_IS_OVER)
            p->header = HEADER_IS_BROKEN;
    }

    skipper self = {.context = context,
                    .error_offset = p->error_offset,
                    .rest = {ptxk_module_text(p->module), after},
                    .previous = {.end = after}};
    self.first = self.token = next_of(&self.rest);
    verdict result = skip(&self);

    size_t end = result == STOP_AFTER ? self.token.end : self.previous.end;
    end = result == CLOSE_BRACES ? after : end;
    bool leaves_braces = context != IN_MODULE && (result == CLOSE_BRACES || !self.token.kind);
    p->next = leaves_braces ? NEXT_CLOSES_BRACE : NEXT_STARTS_STATEMENT;
    p->made_up_offset = (uint32_t)end;
    p->scanner.cursor = p->scanner.text + end;
    return end == after ? NOTHING : (text_range){(uint32_t)self.first.start, (uint32_t)end};
}
