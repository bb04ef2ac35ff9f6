// The moving thing, cut out of a frame in which it rests, and the background without it. A frame is then
// explained as the cutout, moved, scaled and faded, over that background.
#pragma once

#include "match/plane.h"

// Against the frame that it was cut from, about the middle of its box.
typedef struct {
    Vec2 offset;
    double scale, opacity;
} CutoutPose;

#define RESTING_POSE ((CutoutPose){{0, 0}, 1, 1})

typedef struct {
    Pyramid thing; // premultiplied
    Pyramid background;
    Rect box;
    // A scrim is a tint that comes over the background with the thing. These hold the background as it is at
    // rest, and what the far frame adds to that.
    bool has_scrim;
    Pyramid tinted, clearing;
} Cutout;

typedef enum {
    OUTLINE_BY_EDGES, // what lies between the edges that leave their place
    OUTLINE_BY_CHANGE // all that differs from the far frame, which therefore must not have the thing
} OutlineMethod;

enum { WITNESS_COUNT = 4 };

// What a cutout is made from.
typedef struct {
    const Pyramid *rest;
    // Frames in which it is further and further from there. The last, the far frame, shows what is behind it.
    const Pyramid *witnesses[WITNESS_COUNT];
    double shares[WITNESS_COUNT]; // their distances from `rest`, as shares of the last one's
    Rect within;
    OutlineMethod method;
    bool has_holes; // what does not change is left out of it
    bool has_scrim;
} CutoutSource;

// Fails if there is no such outline. The pyramids must have been made.
bool cutout_make(Cutout *cutout, const CutoutSource *source);
// For a thing that still covers some of its own place in the far frame, at `pose`: fills that part of the
// background in from around it.
void cutout_clear_background(Cutout *cutout, const Pyramid *rest, CutoutPose pose);
// Makes the background as it is in this frame.
void cutout_follow_scrim(Cutout *cutout, const Pyramid *frame);

Rect cutout_box_at(const Cutout *cutout, CutoutPose pose);
