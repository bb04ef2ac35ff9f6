// The choreography that a slide hands to developers: its scene's own, or else its artwork's.
#pragma once

#include "doc/artwork.h"
#include "doc/motion_set.h"
#include "doc/slot_cache.h"

// It owns its curves and texts. Zero is empty.
typedef struct {
    Choreography choreography;
    const char *name;
    bool is_artwork;
    MotionSet set;
    SlotCurve slot;
} HandedChoreography;

// Whether its scene shows one of its own just now, as Transitions' stagger does.
bool scene_has_choreography(const Slide *slide);
bool slide_has_choreography(const Slide *slide);
// `cards` are the slide's, and `picture` is as for artwork_choreography(). Fails if the slide has none, or on
// a broken curve. Free it either way.
bool handed_choreography_gather(HandedChoreography *handed, const Slide *slide, const Cards *cards,
                                Vec2 picture, Error *error);
void handed_choreography_free(HandedChoreography *handed);
