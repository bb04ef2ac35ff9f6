// The Playground scene's parts.
#pragma once

#include "sim/chase.h"
#include "widgets/card_header.h"

enum {
    PLAYGROUND_OVERLAY,
    PLAYGROUND_EVEN_FADE,
    PLAYGROUND_FPS,
    PLAYGROUND_FIXED,
    PLAYGROUND_FACTOR,
    PLAYGROUND_SETTINGS
};

typedef struct {
    Chase chase;
    bool shows_lower_panels;     // in place of the runway, when there is no room for both
    double seen_fps, seen_fixed; // so that a key which changes one can bring its panel out
} PlaygroundView;

// Each card in its own panel, in the grid that makes their graphs largest.
void playground_cards(const Stage *stage, Rect area);
// The height that the cards need to be read, at this width.
double playground_cards_height(int count, double width);
// All the curves in one graph, with a list of them beside it.
void playground_overlay(const Stage *stage, Rect area);
void playground_follower(const Stage *stage, Chase *chase, Rect panel);
