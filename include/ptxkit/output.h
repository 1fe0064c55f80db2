/* Where written text goes: a callback, a stream or a buffer. */
#ifndef PTXKIT_OUTPUT_H
#define PTXKIT_OUTPUT_H

#include <ptxkit/base.h>
#include <stdio.h>

PTXK_BEGIN_DECLARATIONS

/** `write` gets the text in pieces. If it fails it is not called again, and the function that was
    writing returns its status. */
typedef struct ptxk_output {
    ptxk_status (*write)(void *context, const char *data, size_t length);
    void *context;
} ptxk_output;

/** An output that writes to `stream`, and fails with PTXK_IO_ERROR. It does not flush. */
PTXK_API ptxk_output ptxk_to_stream(FILE *stream);

/** Growing text that the caller owns. Start with `{0}`, or with only `allocator` set. */
typedef struct ptxk_buffer {
    char *data; /**< NULL until something is written; then a NUL follows the text. */
    size_t length, capacity;
    ptxk_allocator allocator;
} ptxk_buffer;

/** An output that appends to `buffer`, and fails with PTXK_NO_MEMORY. */
PTXK_API ptxk_output ptxk_to_buffer(ptxk_buffer *buffer);

/** Appends the rest of `stream`. Fails with PTXK_IO_ERROR, PTXK_NO_MEMORY or, if the buffer would
    reach 4 GiB, PTXK_TOO_LARGE. */
PTXK_API ptxk_status ptxk_buffer_read(ptxk_buffer *buffer, FILE *stream);

/** Frees the text, and leaves the buffer empty and usable. */
PTXK_API void ptxk_buffer_free(ptxk_buffer *buffer);

/** Writes `text` so that it cannot drive a terminal: control characters, and bytes that are not
    UTF-8, become `\x1b` and the like. Fails only if `output` does. */
PTXK_API ptxk_status ptxk_write_escaped(ptxk_text text, ptxk_output output);

/** Writes `text` as a JSON string, whatever its bytes. Fails only if `output` does. */
PTXK_API ptxk_status ptxk_write_json_string(ptxk_text text, ptxk_output output);

PTXK_END_DECLARATIONS

#endif
