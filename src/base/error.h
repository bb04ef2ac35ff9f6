// What went wrong and, for text, where.
#pragma once

#include "base/text.h"

#include <stdarg.h>
#include <stdbool.h>

typedef struct {
    Span place; // empty when the fault has no place in a text
    char message[256];
    enum { ERROR_OTHER, ERROR_OVER_LIMIT } code;
} Error;

// Both return false, so that `return error_set(...)` reports and fails in one step. `error` may be NULL.
#define error_set(error, ...) error_at((error), (Span){0, 0}, __VA_ARGS__)
bool error_at(Error *error, Span place, const char *format, ...) PRINTF_LIKE(3, 4);
void error_vat(Error *error, Span place, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
