// Changing some numbers in a text, and leaving every other byte as it was typed.
#pragma once

#include "base/memory.h"
#include "curve/syntax.h"
#include "fit/measure.h"

typedef struct {
    Span place;
    const char *text;
} Change;

// Zero, with `source` set, changes nothing. Changes are added in the order of their places.
typedef struct {
    const char *source;
    ARRAY_OF(Change) changes;
    Arena arena;
} Rewrite;

void rewrite_span(Rewrite *rewrite, Span place, const char *format, ...) PRINTF_LIKE(3, 4);
// A number that already has this value keeps its spelling.
void rewrite_number(Rewrite *rewrite, const Syntax *literal, double value);
// Sets `result`, which must not hold the source, and frees the rest.
void rewrite_finish(Rewrite *rewrite, Text *result);

// Whether it is a plain number, with or without a sign.
bool literal_value(const Syntax *syntax, double *value);
// To a multiple of `step`, spelt as short as that multiple is on paper.
double round_to(double value, double step);
