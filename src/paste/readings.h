// Reads a paste as each library that it could come from, and chooses among the results.
#pragma once

#include "paste/translate.h"

// Translates text that is not in the language. Returns NULL on failure. `error` comes in as the
// compiler's own, which stands if there is nothing to translate.
Curve *readings_translate(const char *text, const CurveContext *context, Pasted *pasted, Error *error);
// If the curve is a spring that takes very long, notes what was probably meant, and offers it.
void readings_check_spring(const Curve *curve, Pasted *pasted);
// If valid text means something else in a library, notes that, and offers it.
void readings_check_lookalike(Curve *curve, Pasted *pasted);
