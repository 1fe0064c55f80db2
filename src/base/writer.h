/* Buffers text on its way to a ptxk_output. After a failure it drops the rest, so callers check
   once, at the end. */
#ifndef BASE_WRITER_H
#define BASE_WRITER_H

#include <ptxkit/output.h>

#include "base/memory.h"
#include "base/text.h"

typedef struct {
    ptxk_output output;
    ptxk_status status;
    size_t used;
    char buffer[16384];
} writer;

static inline void writer_begin(writer *out, ptxk_output output) {
    out->output = output;
    out->status = PTXK_OK;
    out->used = 0;
}

static inline void writer_fail(writer *out, ptxk_status status) {
    if (out->status == PTXK_OK)
        out->status = status;
}

/* Passes on what is buffered, and gives the first failure so far. */
ptxk_status ptxk_writer_flush(writer *out);

void ptxk_put_long_text(writer *out, ptxk_text text);

static inline void put_text(writer *out, ptxk_text text) {
    if (UNLIKELY(text.length > sizeof out->buffer - out->used)) {
        ptxk_put_long_text(out, text);
    } else if (text.length) {
        memcpy(out->buffer + out->used, text.data, text.length);
        out->used += text.length;
    }
}

static inline void put_char(writer *out, char c) {
    if (UNLIKELY(out->used == sizeof out->buffer))
        ptxk_writer_flush(out);
    out->buffer[out->used++] = c;
}

static inline void put_string(writer *out, const char *string) {
    put_text(out, text_of(string));
}

void ptxk_put_number(writer *out, uint64_t number);

/* For pieces of up to a thousand bytes. Users' text goes through the functions below. */
void ptxk_put_format(writer *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Users' text, made harmless for a terminal. Characters in `kept`, such as tabs, pass as is. */
void ptxk_put_escaped(writer *out, ptxk_text text, const char *kept);

/* Users' text in quotes. Bytes that are not UTF-8 become U+FFFD. */
void ptxk_put_json_string(writer *out, ptxk_text text);

#endif
