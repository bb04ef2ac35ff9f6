#include "doc/rewrite.h"

#include "base/number.h"

#include <math.h>
#include <stdarg.h>
#include <stdlib.h>

void rewrite_span(Rewrite *rewrite, Span place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(&rewrite->arena, format, arguments);
    va_end(arguments);
    ARRAY_PUSH(rewrite->changes, (Change){place, text});
}

void rewrite_number(Rewrite *rewrite, const Syntax *literal, double value) {
    double old = 0;
    if (isfinite(value) && (!literal_value(literal, &old) || old != value))
        rewrite_span(rewrite, literal->span, "%s%s", number_exact(value).text,
                     literal->is_percent ? "%" : "");
}

void rewrite_finish(Rewrite *rewrite, Text *result) {
    text_clear(result);
    size_t copied = 0;
    for (size_t i = 0; i < rewrite->changes.count; i++) {
        const Change change = rewrite->changes.items[i];
        text_append_bytes(result, rewrite->source + copied, change.place.offset - copied);
        text_append(result, change.text);
        copied = span_end(change.place);
    }
    text_append(result, rewrite->source + copied);
    free(rewrite->changes.items);
    arena_free(&rewrite->arena);
}

bool literal_value(const Syntax *syntax, double *value) {
    const bool is_signed = syntax->kind == SYNTAX_NEGATE ||
                           (syntax->kind == SYNTAX_GROUP && syntax->text[syntax->span.offset] == '+');
    const Syntax *number = is_signed ? syntax->children : syntax;
    *value = syntax->kind == SYNTAX_NEGATE ? -number->number : number->number;
    return number->kind == SYNTAX_NUMBER;
}

double round_to(double value, double step) {
    return round_to_significant(round(value / step) * step, 12);
}
