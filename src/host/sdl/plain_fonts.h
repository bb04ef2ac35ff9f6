// Plain text (ui/measurer.h) in the built-in fonts, through SDL_ttf, which needs no window.
//
// Widths are measured once at a huge size, so layout is the same at every scale and no advance is rounded.
// Glyphs are rasterised at their real size but several times too wide, then narrowed for each sub-pixel
// position: letters are evenly spaced, yet every quad sits on whole pixels.
#pragma once

#include "base/embedded.h"
#include "base/error.h"
#include "render/fonts.h"
#include "ui/draw.h"

typedef struct PlainFonts PlainFonts;

const Embedded *plain_font_file(Font font);

PlainFonts *plain_fonts_open(Error *error);
void plain_fonts_close(PlainFonts *fonts);

// These show as spaces.
bool plain_is_control(uint32_t character);
// Whether a built-in font has the character, and it needs no shaping.
bool plain_fonts_have(PlainFonts *fonts, uint32_t character);
// In ems: the character's own advance, and the kerning that comes before it.
double plain_width(PlainFonts *fonts, Font font, uint32_t character);
double plain_kerning(PlainFonts *fonts, Font font, uint32_t previous, uint32_t character);

// As fonts_rasterise().
GlyphBitmap plain_rasterise(PlainFonts *fonts, Font font, uint32_t character, int quarter_pixels, int phase);
