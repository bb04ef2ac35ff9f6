// A text's shape, kept between frames: a long text takes much of a frame to read.
#pragma once

#include "doc/cards.h"
#include "doc/shape/shape.h"

ShapeCache *shape_cache_new(void);
// Good until the next call. A long text that takes the place of a short one has no handles until the pacer
// has time for it.
Shape shape_cache_follow(ShapeCache *cache, Pacer *pacer, const char *text);
// The same, for a card's good text.
Shape cards_shape(const Cards *cards, char letter);
// Takes NULL.
void shape_cache_free(ShapeCache *cache);
