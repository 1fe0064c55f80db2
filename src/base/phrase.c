#include "base/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void ptxk_add(phrase *to, const char *format, ...) {
    va_list values;
    va_start(values, format);
    to->length +=
        (size_t)vsnprintf(to->text + to->length, sizeof to->text - to->length, format, values);
    va_end(values);
    if (to->length < sizeof to->text)
        return;
    size_t kept = sizeof to->text - sizeof "...";
    while ((to->text[kept] & 0xc0) == 0x80) /* within a UTF-8 character */
        kept--;
    memcpy(to->text + kept, "...", sizeof "...");
    to->length = kept + strlen("...");
}
