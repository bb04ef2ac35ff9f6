// What people paste (docs/paste.md), translated into the curve language.
#pragma once

#include "curve/curve.h"

enum { PASTE_MAX_OTHERS = 3 };

// Another way to read a paste, where nothing shows which is meant.
typedef struct {
    char label[48];  // the library that reads it so
    char text[400];  // in the curve language
    double duration; // in seconds, or 0
} PasteReading;

typedef struct {
    Text text;       // in the curve language; unchanged if it was valid already
    char note[512];  // empty, or what the user should know of how it was read
    double duration; // in seconds; 0 if the paste gave none
    PasteReading others[PASTE_MAX_OTHERS];
    size_t other_count;
} Pasted;

// Compiles the text as it is or, failing that, its translation. Errors point into the text as typed.
// `pasted` is filled in only on success. `context` and `error` may be NULL.
Curve *paste_translate(const char *text, const CurveContext *context, Pasted *pasted, Error *error);
// The same, for callers that want only the curve.
Curve *paste_compile(const char *text, const CurveContext *context, Error *error);
void pasted_free(Pasted *pasted);
// Adds to the note, unless it says that already or is full.
void pasted_note(Pasted *pasted, const char *format, ...) PRINTF_LIKE(2, 3);
// Adds another reading. Returns false if there is no room for it.
bool pasted_offer(Pasted *pasted, const char *label, const char *text, double duration);
