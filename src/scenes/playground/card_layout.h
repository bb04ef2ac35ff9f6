// Where a card's graph and previews go.
#pragma once

#include "ui/label.h"

typedef struct {
    bool graph, slider, ring, fade;
    bool is_slide;   // its graph is nearly square, and in the middle
    bool needs_axes; // however small the graph
} CardParts;

// The slider stands at the right of `graph`, which has no width if it is hidden. The number goes with the
// ring and the fade.
typedef struct {
    Rect graph, ring, fade, number;
    Align number_align;
    bool has_axes;
    double graph_size; // the side of a square with the area of its largest part
} CardLayout;

CardLayout lay_out_card(Rect body, CardParts parts);
