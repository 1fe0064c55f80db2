#include <ptxkit/output.h>
#include <sys/stat.h>

#include "base/writer.h"

static ptxk_status write_to_stream(void *stream, const char *data, size_t length) {
    return fwrite(data, 1, length, stream) == length ? PTXK_OK : PTXK_IO_ERROR;
}

ptxk_output ptxk_to_stream(FILE *stream) {
    return (ptxk_output){write_to_stream, stream};
}

static bool make_room(ptxk_buffer *buffer, size_t extra) {
    size_t needed = buffer->length + extra + 1;
    return needed <= buffer->capacity ||
           ptxk_grow(&buffer->allocator, &buffer->data, &buffer->capacity, needed, 1);
}

static ptxk_status write_to_buffer(void *context, const char *data, size_t length) {
    ptxk_buffer *buffer = context;
    if (!make_room(buffer, length))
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

ptxk_status ptxk_buffer_read(ptxk_buffer *buffer, FILE *stream) {
    struct stat file;
    bool has_size = fstat(fileno(stream), &file) == 0 && S_ISREG(file.st_mode);
    uint64_t expected = has_size ? (uint64_t)file.st_size : 0;
    for (; buffer->length + expected < UINT32_MAX; expected = 0) {
        if (!make_room(buffer,
                       expected + BUFSIZ)) /* with some over, so that one read meets the end */
            return PTXK_NO_MEMORY;
        size_t room = buffer->capacity - buffer->length - 1;
        size_t count = fread(buffer->data + buffer->length, 1, room, stream);
        buffer->length += count;
        buffer->data[buffer->length] = '\0';
        if (count < room && buffer->length < UINT32_MAX)
            return ferror(stream) ? PTXK_IO_ERROR : PTXK_OK;
    }
    return PTXK_TOO_LARGE;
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

ptxk_status ptxk_write_json_string(ptxk_text text, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    ptxk_put_json_string(&out, text);
    return ptxk_writer_flush(&out);
}
