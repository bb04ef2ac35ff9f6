// My library: the motions that the user has kept, by name.
#pragma once

#include "curve/gallery.h"

enum { KEPT_MOST = 500, KEPT_LONGEST_NAME = 60 };

#define KEPT_GROUP "My library"

typedef struct {
    char *name, *text;
    double duration; // 0 for none, as for a spring at its own speed
} KeptCurve;

// Zero is none.
typedef struct {
    ARRAY_OF(KeptCurve) curves;
    uint64_t revision; // grows with every change
    // What the last kept_update() or kept_discard() took out. Its name is NULL if there is none.
    KeptCurve discarded;
    size_t discarded_place;
    uint64_t discard_count;
    uint64_t updated_revision; // just after that, if it was an update; otherwise 0
} Kept;

// A name that is taken is refused, since keeping must never lose a curve.
bool kept_add(Kept *kept, const char *name, const char *text, double duration, Error *error);
// The curve that had the name stays, as "name, before 1".
bool kept_put(Kept *kept, const char *name, const char *text, double duration, Error *error);
bool kept_rename(Kept *kept, const char *name, const char *new_name, Error *error);
void kept_remove(Kept *kept, const char *name);
// These two can be undone by kept_restore(), until either is used again.
void kept_update(Kept *kept, const char *name, const char *text, double duration);
void kept_discard(Kept *kept, const char *name);
bool kept_restore(Kept *kept, Error *error);
// Makes in `ours` the changes that led from `base` to `theirs`. Where both changed one name, both curves
// stay.
void kept_merge(Kept *ours, const Kept *base, const Kept *theirs);

// Ignores case. NULL if there is none.
const KeptCurve *kept_find(const Kept *kept, const char *name);
// NULL if no kept curve has exactly this text.
const char *kept_name_of(const Kept *kept, const char *text);
// Of the curves alone.
Kept kept_copy(const Kept *kept);
void kept_free(Kept *kept);

// Opens a gallery with the kept curves before the catalogue. Their definitions go in `arena`.
void kept_open_gallery(const Kept *kept, Arena *arena, Gallery *gallery);
