#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

static void fill(Error *error, Span place, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

static void fill(Error *error, Span place, const char *format, va_list arguments) {
    if (!error)
        return;
    Error made = {.place = place}; // apart from *error, which the arguments may point into
    if (vsnprintf(made.message, sizeof made.message, format, arguments) >= (int)sizeof made.message)
        made.message[utf8_previous(made.message, sizeof made.message - 1)] = '\0';
    *error = made;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, (Span){0, 0}, format, arguments);
    va_end(arguments);
    return false;
}

bool error_at(Error *error, Span place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fill(error, place, format, arguments);
    va_end(arguments);
    return false;
}
