#include <ptxkit/output.h>

#include "base/writer.h"

static ptxk_status write_to_stream(void *stream, const char *data, size_t length) {
    return fwrite(data, 1, length, stream) == length ? PTXK_OK : PTXK_IO_ERROR;
}

ptxk_output ptxk_to_stream(FILE *stream) {
    return (ptxk_output){write_to_stream, stream};
}

static ptxk_status write_to_buffer(void *context, const char *data, size_t length) {
    ptxk_buffer *buffer = context;
    size_t needed = buffer->length + length + 1;
    if (needed > buffer->capacity &&
        !ptxk_grow(&buffer->allocator, &buffer->data, &buffer->capacity, needed, 1))
        return PTXK_NO_MEMORY;
    if (length)
        memcpy(buffer->data + buffer->length, data, length);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
    return PTXK_OK;
}

ptxk_output ptxk_to_buffer(ptxk_buffer *buffer) {
    return (ptxk_output){write_to_buffer, buffer};
}

void ptxk_buffer_free(ptxk_buffer *buffer) {
    ptxk_release_memory(&buffer->allocator, buffer->data);
    *buffer = (ptxk_buffer){.allocator = buffer->allocator};
}

ptxk_status ptxk_write_escaped(ptxk_text text, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    ptxk_put_escaped(&out, text, "");
    return ptxk_writer_flush(&out);
}
