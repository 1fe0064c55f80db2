#include "base/writer.h"

#include <stdarg.h>

#include "base/digits.h"

static void pass_on(writer *out, ptxk_text text) {
    if (out->status == PTXK_OK && text.length)
        out->status = out->output.write(out->output.context, text.data, text.length);
}

ptxk_status ptxk_writer_flush(writer *out) {
    pass_on(out, (ptxk_text){out->buffer, out->used});
    out->used = 0;
    return out->status;
}

void ptxk_put_long_text(writer *out, ptxk_text text) {
    ptxk_writer_flush(out);
    if (text.length > sizeof out->buffer) {
        pass_on(out, text);
    } else {
        memcpy(out->buffer, text.data, text.length);
        out->used = text.length;
    }
}

void ptxk_put_number(writer *out, uint64_t number) {
    writer_go_on(out, write_number(writer_room(out, NUMBER_ROOM), number));
}

void ptxk_put_format(writer *out, const char *format, ...) {
    char text[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    put_string(out, text);
}

static inline void put_hex_byte(writer *out, const char *prefix, char byte) {
    put_string(out, prefix);
    put_char(out, "0123456789abcdef"[(unsigned char)byte >> 4]);
    put_char(out, "0123456789abcdef"[byte & 15]);
}

/* Copies the start of the text, as far as it plainly needs no escape, and gives its length. */
static ALWAYS_INLINE size_t put_plain_start(writer *out, ptxk_text text) {
    enum {
        MOST = 256
    };
    char *to = writer_room(out, MOST);
    size_t most = text.length < MOST ? text.length : MOST;
    size_t length = 0;
    for (char c;
         length < most && (c = text.data[length]) >= ' ' && c <= '~' && c != '"' && c != '\\';)
        to[length++] = c;
    writer_go_on(out, to + length);
    return length;
}

void ptxk_put_escaped(writer *out, ptxk_text text, const char *kept) {
    for (size_t at = put_plain_start(out, text); at < text.length;) {
        char c = text.data[at];
        size_t length = 0;
        if ((c >= ' ' && c <= '~') || (c && *kept && strchr(kept, c)))
            put_char(out, c);
        else if (c & 0x80 &&
                 (length = ptxk_printable_length(text_slice(text, at, text.length))) != 0)
            put_text(out, text_slice(text, at, at + length));
        else
            put_hex_byte(out, "\\x", c);
        at += length ? length : 1;
    }
}

void ptxk_put_json_string(writer *out, ptxk_text text) {
    put_char(out, '"');
    for (size_t at = put_plain_start(out, text); at < text.length;) {
        unsigned char c = (unsigned char)text.data[at];
        size_t length = 0;
        if (c == '"' || c == '\\')
            put_char(out, '\\');
        if (c >= ' ' && c <= '~')
            put_char(out, (char)c);
        else if (c < 0x80)
            put_hex_byte(out, "\\u00", (char)c);
        else if ((length = ptxk_character_length(text_slice(text, at, text.length))) == 0)
            put_string(out, "\\ufffd");
        else if (c == 0xc2 && (unsigned char)text.data[at + 1] < 0xa0) /* a C1 control */
            put_hex_byte(out, "\\u00", text.data[at + 1]);
        else
            put_text(out, text_slice(text, at, at + length));
        at += length ? length : 1;
    }
    put_char(out, '"');
}
