#include "base/text.h"

#include <stdio.h>

#include "base/memory.h"

bool ptxk_text_is(ptxk_text text, const char *string) {
    return text_equal(text, text_of(string));
}

static size_t decode(ptxk_text text, uint32_t *code) {
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text.data;
    *code = bytes[0];
    if (*code < 0x80)
        return 1;
    size_t length = *code >= 0xf0 ? 4 : *code >= 0xe0 ? 3 : 2;
    if (*code < 0xc0 || *code >= 0xf8 || length > text.length)
        return 0;
    *code &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    bool is_surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code < lowest[length] || *code > 0x10ffff || is_surrogate ? 0 : length;
}

size_t ptxk_character_length(ptxk_text text) {
    uint32_t code = 0;
    return decode(text, &code);
}

size_t ptxk_printable_length(ptxk_text text) {
    uint32_t code = 0;
    size_t length = decode(text, &code);
    bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return is_control || reorders ? 0 : length;
}

excerpt ptxk_excerpt(ptxk_text text) {
    excerpt result = {{0}};
    size_t used = 0;
    while (text.length && used + sizeof "\\x00..." <= sizeof result.text) {
        size_t length = ptxk_printable_length(text);
        if (length)
            memcpy(result.text + used, text.data, length);
        else
            snprintf(result.text + used, 5, "\\x%02x", (unsigned char)text.data[0]);
        used += length ? length : 4;
        text = text_slice(text, length ? length : 1, text.length);
    }
    if (text.length)
        memcpy(result.text + used, "...", sizeof "...");
    return result;
}

char *ptxk_format_text(const ptxk_allocator *allocator, const char *format, va_list values) {
    va_list again;
    va_copy(again, values);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = length < 0 ? NULL : ptxk_allocate(allocator, (size_t)length + 1, 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, values);
    return text;
}
