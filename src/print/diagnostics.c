/* Diagnostics as text for people. */
#include "print/colors.h"
#include "tree/module.h"

enum {
    CONTEXT = 100
}; /* the bytes shown on each side, in a long line */

static void put_place(writer *out, ptxk_style style, const ptxk_module *module, ptxk_span span) {
    ptxk_position position = ptxk_source_position(module, span.source, span.start);
    put_color(out, style, COLOR_BOLD);
    ptxk_put_escaped(out, text_of(ptxk_source_name(module, span.source)), "");
    put_char(out, ':');
    put_position(out, position);
    put_string(out, ": ");
    put_color(out, style, COLOR_NONE);
}

/* Puts `mark` under each character of `text`, as ptxk_put_escaped shows it. */
static void put_under(writer *out, ptxk_text text, char mark) {
    for (size_t at = 0; at < text.length;) {
        size_t length = ptxk_printable_length(text_slice(text, at, text.length));
        if (text.data[at] == '\t')
            put_char(out, '\t');
        else
            for (size_t i = length ? 1 : strlen("\\x00"); i > 0; i--)
                put_char(out, mark);
        at += length ? length : 1;
    }
}

static bool continues_character(char c) {
    return (c & 0xc0) == 0x80;
}

static void put_line(writer *out, ptxk_style style, const ptxk_module *module, ptxk_span span) {
    const source *holder = &module->sources.items[span.source];
    ptxk_text text = {holder->text, holder->length};
    size_t caret = span.start - holder->origin;
    size_t start = caret;
    while (start && text.data[start - 1] != '\n' && caret - start < CONTEXT)
        start--;
    while (start < caret && continues_character(text.data[start]))
        start++;
    size_t end = caret;
    while (end < text.length && text.data[end] != '\n' && end - caret < CONTEXT)
        end++;
    while (end > caret && (continues_character(text.data[end]) || text.data[end - 1] == '\r'))
        end--;
    size_t marked = span.end - holder->origin < end ? span.end - holder->origin : end;

    put_string(out, "    ");
    ptxk_put_escaped(out, text_slice(text, start, end), "\t");
    put_string(out, "\n    ");
    put_under(out, text_slice(text, start, caret), ' ');
    put_color(out, style, COLOR_GREEN);
    put_char(out, '^');
    size_t first = caret < marked ? ptxk_character_length(text_slice(text, caret, marked)) : 0;
    put_under(out, text_slice(text, first ? caret + first : marked, marked), '~');
    put_color(out, style, COLOR_NONE);
    put_char(out, '\n');
}

static void put_diagnostic(writer *out, ptxk_style style, const ptxk_module *module,
                           const ptxk_diagnostic *diagnostic) {
    put_place(out, style, module, diagnostic->span);
    put_colored(out, style, COLOR_RED, "error: ");
    put_colored(out, style, COLOR_BOLD, diagnostic->message);
    put_string(out, " [");
    put_string(out, ptxk_code_name(diagnostic->code));
    put_string(out, "]\n");
    if (diagnostic->span.end)
        put_line(out, style, module, diagnostic->span);
    if (diagnostic->help) {
        put_colored(out, style, COLOR_CYAN, "    help: ");
        put_string(out, diagnostic->help);
        put_char(out, '\n');
    }
}

ptxk_status ptxk_diagnostics_write(const ptxk_diagnostics *list, ptxk_style style,
                                   ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    FOR_EACH_ITEM (diagnostic, list->found)
        put_diagnostic(&out, style, list->module, diagnostic);
    return ptxk_writer_flush(&out);
}

ptxk_status ptxk_diagnostics_write_notes(const ptxk_diagnostics *list, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    FOR_EACH_ITEM (diagnostic, list->found) {
        put_place(&out, PTXK_STYLE_PLAIN, list->module, diagnostic->span);
        put_string(&out, diagnostic->message);
        put_char(&out, '\n');
    }
    return ptxk_writer_flush(&out);
}

static void put_json(writer *out, const ptxk_module *module, const ptxk_diagnostic *diagnostic) {
    ptxk_span span = diagnostic->span;
    ptxk_position position = ptxk_source_position(module, span.source, span.start);
    ptxk_put_format(out, "{\"code\": \"%s\", \"message\": ", ptxk_code_name(diagnostic->code));
    ptxk_put_json_string(out, text_of(diagnostic->message));
    put_string(out, diagnostic->help ? ", \"help\": " : ", \"help\": null");
    if (diagnostic->help)
        ptxk_put_json_string(out, text_of(diagnostic->help));
    put_string(out, ", \"file\": ");
    ptxk_put_json_string(out, text_of(ptxk_source_name(module, span.source)));
    ptxk_put_format(out, ", \"line\": %u, \"column\": %u, \"span\": {\"start\": %u, \"end\": %u}}",
                    position.line, position.column, span.start, span.end);
}

ptxk_status ptxk_diagnostics_write_json(const ptxk_diagnostics *list, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    put_char(&out, '[');
    for (size_t i = 0; list && i < list->found.count; i++) {
        put_string(&out, i ? ", " : "");
        put_json(&out, list->module, &list->found.items[i]);
    }
    put_char(&out, ']');
    return ptxk_writer_flush(&out);
}
