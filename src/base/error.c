#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

void error_vat(Error *error, Span place, const char *format, va_list arguments) {
    if (!error)
        return;
    Error made = {.place = place}; // apart from *error, which the arguments may point into
    vsnprintf(made.message, sizeof made.message, format, arguments);
    // Its end, or that of a quote in it, may have cut a character in two.
    for (size_t at = 0, start = 0; made.message[at]; start = at)
        if (utf8_decode(made.message, &at) == UTF8_REPLACEMENT && at == start + 1)
            made.message[start] = '?';
    *error = made;
}

bool error_at(Error *error, Span place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_vat(error, place, format, arguments);
    va_end(arguments);
    return false;
}
