// Text through SDL_ttf, which needs no window.
//
// Widths are measured once at a huge size, so layout is the same at every scale and no advance is rounded.
// Glyphs are rasterised at their real size but several times too wide, then narrowed for each sub-pixel
// position: letters are evenly spaced, yet every quad sits on whole pixels.
#pragma once

#include "base/error.h"
#include "ui/ui.h"

enum { GLYPH_PHASES = 4 };

typedef struct {
    int width, height;
    int left, top; // from the pen, on the baseline, to the bitmap's corner
    const uint8_t *coverage;
} GlyphBitmap;

Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

TextMeasurer fonts_measurer(Fonts *fonts);
// In ems: the character's own advance, and the kerning that comes before it.
double fonts_width(Fonts *fonts, Font font, uint32_t character);
double fonts_kerning(Fonts *fonts, Font font, uint32_t previous, uint32_t character);

// With the pen `phase`/GLYPH_PHASES of a pixel to the right. Good until the next call.
GlyphBitmap fonts_rasterise(Fonts *fonts, Font font, int quarter_pixels, uint32_t character, int phase);
