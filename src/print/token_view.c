/* Tokens as lists, and PTX coloured by them. */
#include <ptxkit/show.h>
#include <ptxkit/token.h>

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
    MAX_KINDS = 128
};

/* What stands between the position of a token and its text. */
typedef char columns[sizeof "\t`" + CLASS_WIDTH + KIND_WIDTH];

static void put_columns(writer *out, columns *known, ptxk_token_kind kind) {
    if (!known[kind][0])
        snprintf(known[kind], sizeof(columns), "\t%-*s%-*s`", CLASS_WIDTH,
                 ptxk_token_class_name(ptxk_token_kind_class(kind)), KIND_WIDTH,
                 ptxk_token_kind_name(kind));
    put_text(out, (ptxk_text){known[kind], sizeof(columns) - 1});
}

ptxk_status ptxk_write_tokens(ptxk_text text, ptxk_style style, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    columns known[MAX_KINDS] = {{0}};
    ptxk_position position = {1, 1};
    FOR_EACH_TOKEN (token, text, out) {
        put_position(&out, position);
        put_columns(&out, known, token.kind);
        put_token(&out, style, text, token, "");
        if (ptxk_token_kind_is_broken(token.kind))
            put_string(&out, "` broken\n");
        else
            put_string(&out, "`\n");
        position = ptxk_advance(position, text.data + token.start, token.end - token.start);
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
