// What the fonts hand to the renderer.
#pragma once

#include "base/geometry.h"

#include <stdint.h>

// Positions within a pixel that a glyph is drawn for.
enum { GLYPH_PHASES = 4 };

// Below FONT_COUNT, `face` is a Font and `code` a plain character. The faces from there on are typefaces,
// with their own numbers for their glyphs.
typedef struct {
    int face;
    uint32_t code;
} Glyph;

typedef struct {
    Glyph glyph;
    Vec2 pen; // in ems, from the left end of the baseline
} PlacedGlyph;

typedef struct {
    int width, height;
    int left, top; // from the pen to the bitmap's corner
    int pitch;     // bytes from row to row
    const uint8_t *coverage;
} GlyphBitmap;
