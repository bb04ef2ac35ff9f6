// What a motion is tried on. A card keeps it as a few words: `drawer`, `toast out`, `jump 2.5m 250ms`.
#pragma once

#include "doc/slide.h"

typedef enum {
    SPECIMEN_MODAL,
    SPECIMEN_DRAWER,
    SPECIMEN_TOAST,
    SPECIMEN_TOGGLE,
    SPECIMEN_DROPDOWN,
    SPECIMEN_BUTTON,
    SPECIMEN_PROGRESS,
    SPECIMEN_COLOR,
    SPECIMEN_ROTATION,
    SPECIMEN_JUMP,
    SPECIMEN_DOOR,
    SPECIMEN_LIST,
    SPECIMEN_SHAKE,
    SPECIMEN_ARTWORK, // the slide's own
    SPECIMEN_COUNT
} SpecimenKind;

// Ends with NULL.
extern const char *const SPECIMEN_LABELS[SPECIMEN_COUNT + 1];
// A jump's height in metres, and its fall in milliseconds.
extern const Setting JUMP_HEIGHT, JUMP_FALL;

typedef struct {
    SpecimenKind kind;
    bool leaves;       // the motion takes it away, instead of bringing it in
    double height;     // of a jump, in metres
    double fall;       // of a jump, in seconds; 0 for as long as the rise
    double last_start; // of an artwork's last row and copy, in seconds
} Specimen;

Specimen specimen_of_kind(SpecimenKind kind);
// A jump and a shake end where they began, and an artwork's rows say where it goes.
bool specimen_can_leave(SpecimenKind kind);
bool specimen_parse(const char *words, Specimen *specimen, Error *error);

// That of the words, or else one that the motion's name suggests, or else `fallback`. Both texts may be NULL.
Specimen specimen_named(const char *words, const char *motion_name, SpecimenKind fallback);
// The Preview scene's, which goes for a card that has none.
SpecimenKind slide_usual_specimen(const Slide *slide);
// A card that moves the artwork is tried on that, unless it has a specimen of its own.
Specimen slide_specimen(const Slide *slide, char letter);
// Whether the slide has an artwork, and that card is tried on it.
bool slide_tries_artwork(const Slide *slide, char letter);
void slide_keep_specimen(Slide *slide, char letter, Specimen specimen);
// Whether it starts and ends near 0, as an arch or a shake does.
bool curve_returns(const Curve *curve);
