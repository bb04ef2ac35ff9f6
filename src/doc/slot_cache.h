// The curve settings of the scene on show, compiled: a cache beside the document, as the cards have.
#pragma once

#include "doc/cards.h"

// Zero is empty.
typedef struct {
    const Setting *setting; // whose it is
    Text seen, good;        // the text as it stands, and the last that compiled
    Curve *curve;           // never NULL once refreshed
    Outline outline;        // until it has been traced, it is rough or that of the curve before
    Curve *proxy;           // only with the cards' pacer; see curve_proxy()
    ShapeCache *shape;
    Task compiling;
    Tracing tracing;
    char letter; // of the card that it is, or 0
    bool is_compiled, is_broken;
    Error error;
    uint64_t cards_revision, changes, compilations, redrawings_seen;
    uint64_t revision, fitted_revision; // it grows with any change, to the outline too
    uint64_t pass;                      // when it was last refreshed
    double low, high;                   // of its graph, which holds still under a drag
} SlotCurve;

// A default that names a missing card takes the focused one,
// and with no cards its first preset, which also plays until some text compiles.
void slot_refresh(SlotCurve *slot, const Setting *setting, const Slide *slide, const Cards *cards);
// As card_drawn().
const Curve *slot_drawn(const SlotCurve *slot);
void slot_free(SlotCurve *slot);
