// My curves: those that the user has named and kept.
#pragma once

#include "curve/gallery.h"

enum { KEPT_MOST = 500, KEPT_LONGEST_NAME = 60 };

typedef struct {
    char *name, *text;
} KeptCurve;

// Zero is none.
typedef struct {
    ARRAY_OF(KeptCurve) curves;
    uint64_t revision; // grows with every change
} Kept;

// A name that is taken is refused, since keeping must never lose a curve.
bool kept_add(Kept *kept, const char *name, const char *text, Error *error);
// The curve that had the name stays, as "name, before 1".
bool kept_replace(Kept *kept, const char *name, const char *text, Error *error);
void kept_remove(Kept *kept, const char *name);
// Makes in `ours` the changes that led from `base` to `theirs`. Where both changed one name, both curves
// stay.
void kept_merge(Kept *ours, const Kept *base, const Kept *theirs);
// NULL if no kept curve has exactly this text.
const char *kept_name_of(const Kept *kept, const char *text);
void kept_free(Kept *kept);

// Opens a gallery with the kept curves before the catalogue. Their definitions go in `arena`.
void kept_open_gallery(const Kept *kept, Arena *arena, Gallery *gallery);
