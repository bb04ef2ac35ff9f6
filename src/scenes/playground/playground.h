// The Playground scene's parts.
#pragma once

#include "scenes/playground/chase.h"
#include "widgets/card_header.h"
#include "widgets/chart.h"

enum {
    PLAYGROUND_OVERLAY,
    PLAYGROUND_EVEN_FADE,
    PLAYGROUND_OWN_DURATIONS,
    PLAYGROUND_FPS,
    PLAYGROUND_FIXED,
    PLAYGROUND_FACTOR,
    PLAYGROUND_T_AXIS,
    PLAYGROUND_STACKED,
    // A Visibility each.
    PLAYGROUND_GRAPH,
    PLAYGROUND_SLIDER,
    PLAYGROUND_RING,
    PLAYGROUND_FADE,
    PLAYGROUND_RUNWAY,
    PLAYGROUND_MIX_PAD,
    PLAYGROUND_FOLLOWER,
    PLAYGROUND_SETTINGS
};

// `auto` parts always show in the window, and on a slide only if they fit.
typedef enum { VISIBILITY_AUTO, VISIBILITY_ON, VISIBILITY_OFF } Visibility;

static inline bool playground_allows(const Stage *stage, int part) {
    return stage->settings[part] != VISIBILITY_OFF;
}

static inline bool playground_is_on(const Stage *stage, int part) {
    return stage->settings[part] == VISIBILITY_ON;
}

// On a slide a card's duration is a note in its header instead.
static inline bool playground_has_duration_fields(const Stage *stage) {
    return stage->settings[PLAYGROUND_OWN_DURATIONS] != 0 && !stage->is_presenting;
}

typedef struct {
    Chase chase;
    bool shows_lower_panels;     // in place of the runway, when there is no room for both
    double seen_fps, seen_fixed; // so that a key which changes one can bring its panel out
} PlaygroundView;

// window.c and slide.c: the whole scene, in the ordinary window and when presented.
void playground_window(const Stage *stage, PlaygroundView *view, Rect area);
void playground_slide(const Stage *stage, PlaygroundView *view, Rect area);

// The curves as cards, an overlay or a list, whichever the settings call for.
void playground_curves(const Stage *stage, Rect area);
// The height that they need to be read, at this width.
double playground_curves_height(const Stage *stage, double width);
// With no graph and no preview they are a list, and each has its lane of the runway beside its text.
bool playground_is_list(const Stage *stage);
// The overlay has its list under it, and the lanes are in that list.
bool playground_is_stacked(const Stage *stage);
// With no runway either, they are only their texts, and have no use for more than their least height.
bool playground_is_text_only(const Stage *stage);

// Of a graph that covers this share of the playhead's run.
void playground_axes(const Stage *stage, const Chart *chart, double span);

// Each card in its own panel, in the grid that makes their graphs largest.
void playground_cards(const Stage *stage, Rect area);
double playground_cards_height(const Stage *stage, int count, double width);
// All the curves in one graph, with a list of them beside it.
void playground_overlay(const Stage *stage, Rect area);
void playground_list(const Stage *stage, Rect panel);
void playground_follower(const Stage *stage, Chase *chase, Rect panel);
