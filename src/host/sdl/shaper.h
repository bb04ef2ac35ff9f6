// Lays out one line of any script. ICU finds its clusters, their directions and where it may break; each
// cluster gets a font; HarfBuzz shapes the runs that share font, script and direction. Plain characters among
// them are set just as in a plain line, so a word is the same whatever stands beside it.
#pragma once

#include "host/sdl/font_set.h"
#include "ui/measurer.h"

typedef struct {
    ShapedLine line;
    const PlacedGlyph *glyphs; // from left to right
    size_t glyph_count;
} Shaped;

typedef struct Shaper Shaper;

Shaper *shaper_new(FontSet *set);
void shaper_free(Shaper *shaper);

// `text` ends in a zero byte, and has at most MOST_SHAPED_BYTES before it. Good until the next call.
Shaped shaper_run(Shaper *shaper, Font font, Direction direction, const char *text, size_t length);

// As in TextMeasurer.
Direction shaper_direction(const char *text, size_t length);
