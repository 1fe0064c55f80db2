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

/* Where `size` bytes can be written directly. writer_go_on takes the end of them. */
static inline char *writer_room(writer *out, size_t size) {
    if (UNLIKELY(sizeof out->buffer - out->used < size))
        ptxk_writer_flush(out);
    return out->buffer + out->used;
}

static inline void writer_go_on(writer *out, const char *end) {
    out->used = (size_t)(end - out->buffer);
}

void ptxk_put_long_text(writer *out, ptxk_text text);

/* Most pieces are short, and for those two overlapping moves beat a call. */
static ALWAYS_INLINE void copy_bytes(char *to, const char *from, size_t count) {
    if (count > 16) {
        memcpy(to, from, count);
    } else if (count >= 8) {
        memcpy(to, from, 8);
        memcpy(to + count - 8, from + count - 8, 8);
    } else if (count >= 4) {
        memcpy(to, from, 4);
        memcpy(to + count - 4, from + count - 4, 4);
    } else if (count) {
        to[0] = from[0], to[count / 2] = from[count / 2], to[count - 1] = from[count - 1];
    }
}

static inline void put_text(writer *out, ptxk_text text) {
    size_t used = out->used;
    if (UNLIKELY(text.length > sizeof out->buffer - used)) {
        ptxk_put_long_text(out, text);
    } else {
        copy_bytes(out->buffer + used, text.data, text.length);
        out->used = used + text.length;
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
