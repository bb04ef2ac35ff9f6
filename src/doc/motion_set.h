// A document's set: the motions that it hands to developers (docs/motions.md).
#pragma once

#include "doc/cards.h"
#include "doc/document.h"
#include "formats/export.h"

enum { MOTION_SET_MOST = 1000 };

typedef struct {
    const char *name; // NULL for a card that has none
    const char *text; // in the curve language, with letters and `w` spelled out
    Curve *curve;
    CardDuration duration;
    const char *specimen;
    size_t place; // of the first slide that has it
    char letter;
} Motion;

// Zero is empty.
typedef struct {
    ARRAY_OF(Motion) motions;
    int unnamed_count; // of the cards on the chosen slide that were left out for having no name
    Arena arena;
} MotionSet;

// The named motions of all slides, each name once; with none, the cards of the slide at `place`. `slide`
// stands in for that one. Fails on a broken curve, or on two motions that differ under one name. `document`
// may be NULL, for `slide` alone. Free the set either way.
bool motion_set_gather(MotionSet *set, const Document *document, size_t place, const Slide *slide,
                       Error *error);
// Adds one card, whatever the set holds. `cards` are the slide's.
bool motion_set_add(MotionSet *set, const Slide *slide, const Cards *cards, char letter, Error *error);
// How many it would hold. Nothing is compiled.
size_t motion_set_count(const Document *document, size_t place, const Slide *slide);
// One for each motion, good until the set is freed.
ExportSource *motion_set_sources(MotionSet *set);
void motion_set_free(MotionSet *set);

// Finds a motion by its name, or else a card by its letter. The slide at `place` is tried first for a name,
// and alone for a letter.
bool motion_find(const Document *document, const char *name, size_t *place, char *letter, Error *error);
// A slide of one card alone, as it plays in `slide`, with its graph and its specimen. It keeps its letter and
// colour, and an artwork keeps the other cards that move it. Fails as motion_set_add() does, and then leaves
// `alone` empty.
bool motion_alone(const Slide *slide, const Cards *cards, char letter, Slide *alone, Error *error);
