// Whatever a person types or pastes where a curve goes (docs/paste.md).
#pragma once

#include "paste/translate.h" // Pasted and pasted_free()

// True only if it compiles; otherwise `pasted` is left empty. Beyond what paste_compile() takes, it reads
// Unity's clipboard text, spreadsheet cells, and the text of any file that can be imported. `context` and
// `error` may be NULL.
bool paste_read(const char *text, const CurveContext *context, Pasted *pasted, Error *error);
// The same, and returns its curve or NULL.
Curve *paste_read_curve(const char *text, const CurveContext *context, Pasted *pasted, Error *error);
