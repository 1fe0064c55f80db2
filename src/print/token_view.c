/* Tokens as lists, and PTX coloured by them. */
#include <ptxkit/show.h>
#include <ptxkit/token.h>

#include "base/digits.h"
#include "print/colors.h"
#include "tree/module.h"

/* NULL for the terminal's own. */
static const char *color_of(ptxk_token_kind kind) {
    if (ptxk_token_kind_is_broken(kind))
        return COLOR_RED;
    switch (ptxk_token_kind_class(kind)) {
    case PTXK_TOKEN_CLASS_COMMENT:
        return COLOR_DIM;
    case PTXK_TOKEN_CLASS_LITERAL:
        return COLOR_MAGENTA;
    case PTXK_TOKEN_CLASS_STRING:
        return COLOR_GREEN;
    case PTXK_TOKEN_CLASS_DIRECTIVE:
        return kind == PTXK_TOKEN_KIND_TYPE ? COLOR_YELLOW : COLOR_CYAN;
    default:
        return NULL;
    }
}

static void put_token(writer *out, ptxk_style style, ptxk_text text, ptxk_token token,
                      const char *kept) {
    const char *color = style == PTXK_STYLE_COLOR ? color_of(token.kind) : NULL;
    if (color)
        put_string(out, color);
    ptxk_put_escaped(out, text_slice(text, token.start, token.end), kept);
    if (color)
        put_string(out, COLOR_NONE);
}

#define FOR_EACH_TOKEN(token, text, out)                                                           \
    ptxk_tokenizer tokenizer = ptxk_tokenize((text).data, (text).length);                          \
    for (ptxk_token token; (out).status == PTXK_OK && ptxk_next_token(&tokenizer, &(token));)

ptxk_status ptxk_write_highlighted(ptxk_text text, ptxk_style style, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    FOR_EACH_TOKEN (token, text, out) {
        bool is_blank = token.kind == PTXK_TOKEN_KIND_WHITESPACE;
        for (size_t at = token.start; is_blank && at < token.end; at++)
            if (text.data[at] != '\r') /* alone, it would let the next text hide this line */
                ptxk_put_escaped(&out, text_slice(text, at, at + 1), "\t\n");
        if (!is_blank)
            put_token(&out, style, text, token, "\t\n");
    }
    return ptxk_writer_flush(&out);
}

enum {
    CLASS_WIDTH = 12,
    KIND_WIDTH = 16,
    KEPT_KINDS = 64
};

/* What follows from the kind of a token. */
typedef struct {
    ptxk_token_kind kind;
    bool is_broken;
    bool is_plain; /* of printable characters only, whatever the token */
    char columns[sizeof "\t`" + CLASS_WIDTH + KIND_WIDTH]; /* between its position and its text */
} kind_facts;

static NEVER_INLINE kind_facts facts_of(ptxk_token_kind kind) {
    ptxk_token_class class = ptxk_token_kind_class(kind);
    kind_facts facts = {kind, ptxk_token_kind_is_broken(kind), false, ""};
    facts.is_plain = !facts.is_broken && !ptxk_token_kind_is_trivia(kind) &&
                     kind != PTXK_TOKEN_KIND_STRING && kind != PTXK_TOKEN_KIND_RAW_TEXT;
    snprintf(facts.columns, sizeof facts.columns, "\t%-*s%-*s`", CLASS_WIDTH,
             ptxk_token_class_name(class), KIND_WIDTH, ptxk_token_kind_name(kind));
    return facts;
}

/* `12:`, for all the tokens of a line. */
typedef struct {
    char text[NUMBER_ROOM];
    size_t length;
} line_text;

static void set_line(line_text *line, uint32_t number) {
    char *end = write_number(line->text, number);
    *end = ':';
    line->length = (size_t)(end + 1 - line->text);
}

static void put_start(writer *out, const line_text *line, uint32_t column,
                      const kind_facts *facts) {
    char *to = writer_room(out, sizeof line->text + NUMBER_ROOM + sizeof facts->columns);
    memcpy(to, line->text, sizeof line->text);
    to = write_number(to + line->length, column);
    memcpy(to, facts->columns, sizeof facts->columns);
    writer_go_on(out, to + sizeof facts->columns - 1);
}

ptxk_status ptxk_write_tokens(ptxk_text text, ptxk_style style, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    kind_facts kept[KEPT_KINDS] = {{0}};
    ptxk_position position = {1, 1};
    line_text line = {0};
    set_line(&line, position.line);
    FOR_EACH_TOKEN (token, text, out) {
        kind_facts *facts = &kept[token.kind % KEPT_KINDS];
        if (facts->kind != token.kind)
            *facts = facts_of(token.kind);
        ptxk_text own = text_slice(text, token.start, token.end);
        put_start(&out, &line, position.column, facts);
        if (style == PTXK_STYLE_PLAIN &&
            (facts->is_plain || (own.length == 1 && *own.data == ' '))) {
            put_text(&out, own);
            position.column += (uint32_t)own.length;
        } else {
            put_token(&out, style, text, token, "");
            position = ptxk_advance(position, own.data, own.length);
            set_line(&line, position.line);
        }
        if (facts->is_broken)
            put_string(&out, "` broken\n");
        else
            put_string(&out, "`\n");
    }
    return ptxk_writer_flush(&out);
}

ptxk_status ptxk_write_tokens_json(ptxk_text text, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    FOR_EACH_TOKEN (token, text, out) {
        put_string(&out, "{\"class\":\"");
        put_string(&out, ptxk_token_class_name(ptxk_token_kind_class(token.kind)));
        put_string(&out, "\",\"kind\":\"");
        put_string(&out, ptxk_token_kind_name(token.kind));
        put_string(&out, "\",\"start\":");
        ptxk_put_number(&out, token.start);
        put_string(&out, ",\"end\":");
        ptxk_put_number(&out, token.end);
        if (ptxk_token_kind_is_broken(token.kind))
            put_string(&out, ",\"broken\":true");
        put_string(&out, "}\n");
    }
    return ptxk_writer_flush(&out);
}
