// The functions behind cubic-bezier(), linear() and keys() in generated code.
#pragma once

#include "formats/export/page.h"

typedef struct {
    const Spline *spline;
    const char *function, *table; // either may be NULL
} NamedSpline;

typedef struct {
    const char *bezier, *solve; // the helpers' names
    ARRAY_OF(NamedSpline) splines;
    const NamedSpline *whole; // the one that is the entire program, if any
} SplineCode;

// Writes the helpers that the program needs, named after it. Release with free(code.splines.items).
SplineCode spline_write_helpers(Page *page, const Curve *program, const char *name);
// An expression for the spline's value.
const char *spline_call(Page *page, const SplineCode *code, const Spline *spline, const char *x);
// The statements that return the spline's value at t.
void spline_write_body(Page *page, const SplineCode *code, const NamedSpline *named);
