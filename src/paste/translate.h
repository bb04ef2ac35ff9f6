// What people paste (docs/import.md), translated into the curve language.
#pragma once

#include "curve/curve.h"

typedef struct {
    Text text;       // in the curve language; unchanged if it was valid already
    char note[256];  // empty, or what the user should know of how it was read
    double duration; // in seconds; 0 if the paste gave none
} Pasted;

// Compiles the text as it is or, failing that, its translation. Errors point into the text as typed.
// `pasted` is filled in only on success. `context` and `error` may be NULL.
Curve *paste_translate(const char *text, const CurveContext *context, Pasted *pasted, Error *error);
void pasted_free(Pasted *pasted);
// The same, for callers that want only the curve.
Curve *paste_compile(const char *text, const CurveContext *context, Error *error);
