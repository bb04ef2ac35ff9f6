// The fonts that there are, built in and added, and which of them draws what.
#pragma once

#include "host/sdl/plain_fonts.h"

#include <hb.h>

// One font at one weight, for text that must be shaped: HarfBuzz chooses and places its glyphs, and FreeType
// rasterises them. SDL_ttf cannot draw a glyph that stands for no single character.
typedef struct Typeface Typeface;
// HarfBuzz's positions are in this many to the em.
enum { TYPEFACE_EM = 1 << 14 };

bool typeface_has(const Typeface *typeface, uint32_t character);
hb_font_t *typeface_font(const Typeface *typeface);
// As fonts_rasterise().
GlyphBitmap typeface_rasterise(Typeface *typeface, uint32_t glyph, int quarter_pixels, int phase);

enum { MOST_FALLBACKS = 16 };
// A face is numbered as in Glyph. After the plain fonts come the same files as typefaces, and then each
// fallback twice: regular and bold.
enum {
    FIRST_BUILT_IN = FONT_COUNT,
    FIRST_FALLBACK = 2 * FONT_COUNT,
    MOST_FACES = FIRST_FALLBACK + 2 * MOST_FALLBACKS
};

typedef struct {
    PlainFonts *plain;
    Typeface *typefaces[MOST_FACES];
    Text files[MOST_FALLBACKS];
    int fallback_count;
} FontSet;

void font_set_free(FontSet *set);
// As fonts_add_fallback().
bool font_set_add(FontSet *set, const char *path, Error *error);

// Built-in ones are opened at first need, which plain text never has. NULL if that fails.
Typeface *font_set_typeface(FontSet *set, int face);
// The typeface that has all these characters and suits `font` best, or -1 if none does.
int font_set_find(FontSet *set, Font font, const uint32_t *characters, size_t count);
