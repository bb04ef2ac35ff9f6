// The curve settings of the scene on show, compiled: a cache beside the document, as the cards have.
#pragma once

#include "doc/cards.h"

// Zero is empty.
typedef struct {
    const Setting *setting; // whose it is
    Text seen, good;        // the text as it stands, and the last that compiled
    Curve *curve;           // never NULL once refreshed
    Outline outline;
    char letter; // of the card that it is, or 0
    bool is_broken;
    Error error;
    uint64_t cards_revision, revision, fitted_revision;
    uint64_t pass;    // when it was last refreshed
    double low, high; // of its graph, which holds still under a drag
} SlotCurve;

// A default that names a missing card takes the focused one,
// and with no cards its first preset, which also plays until some text compiles.
void slot_refresh(SlotCurve *slot, const Setting *setting, const Slide *slide, const Cards *cards);
void slot_free(SlotCurve *slot);
