// Text, from characters to glyphs and their bitmaps. It needs no window.
#pragma once

#include "base/error.h"
#include "render/glyph.h"
#include "ui/ui.h"

typedef struct {
    const PlacedGlyph *items;
    size_t count;
} PlacedGlyphs;

Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

// Adds a .ttf, .otf or .ttc for the characters that the fonts so far lack. "NAME.ttc:2" is the third font of
// a collection. After a failure the fonts are as they were.
bool fonts_add_fallback(Fonts *fonts, const char *path, Error *error);
// The first character of `text` that no font has; empty if all can be drawn.
Span fonts_first_missing(Fonts *fonts, const char *text);

TextMeasurer fonts_measurer(Fonts *fonts);

// The glyphs of one line. Good until text is next placed or measured.
PlacedGlyphs fonts_place(Fonts *fonts, Font font, Direction direction, const char *text, size_t length);
// With the pen `phase`/GLYPH_PHASES of a pixel to the right. Good until the next call; empty if there is no
// ink.
GlyphBitmap fonts_rasterise(Fonts *fonts, Glyph glyph, int quarter_pixels, int phase);
