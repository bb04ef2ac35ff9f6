// What the renderer needs of the fonts. Each host implements it.
#pragma once

#include "ui/measurer.h"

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
    Vec2 pen;   // in ems, from the left end of the baseline
    Span bytes; // that a typeface's glyph stands for; empty if it shares those of the one before
} PlacedGlyph;

typedef struct {
    int width, height;
    int left, top; // from the pen to the bitmap's corner
    int pitch;     // bytes from row to row
    const uint8_t *coverage;
} GlyphBitmap;

typedef struct {
    const PlacedGlyph *items;
    size_t count;
} PlacedGlyphs;

// The glyphs of one line. Good until text is next placed or measured.
PlacedGlyphs fonts_place(Fonts *fonts, Font font, Direction direction, const char *text, size_t length);
// With the pen `phase`/GLYPH_PHASES of a pixel to the right. Good until the next call; empty if there is no
// ink.
GlyphBitmap fonts_rasterise(Fonts *fonts, Glyph glyph, int quarter_pixels, int phase);
