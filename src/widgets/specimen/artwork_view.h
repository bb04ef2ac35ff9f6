// One moment of a choreography, on a picture or on plain boxes.
#pragma once

#include "doc/artwork.h"
#include "ui/controls.h"

// What each row's curve gives, for each copy.
typedef struct {
    double progress[ARTWORK_MOST_COPIES][ANIMATED_COUNT];
} ArtworkMoment;

ArtworkMoment artwork_moment(const Choreography *choreography, double seconds);
// Scaled to fit `screen`, which the caller clips to. With no image, each copy is a box of that colour.
void artwork_draw(Ui *ui, Rect screen, const Choreography *choreography, const ArtworkMoment *moment,
                  Image *image, Color color);
// Zero for NULL.
Vec2 artwork_picture_size(const Image *image);
