// One font at one weight, for text that must be shaped: HarfBuzz chooses and places its glyphs, and FreeType
// rasterises them. SDL_ttf cannot draw a glyph that stands for no single character.
#pragma once

#include "base/error.h"
#include "render/fonts.h"

#include <hb.h>

// HarfBuzz's positions are in this many to the em.
enum { TYPEFACE_EM = 1 << 14 };

typedef struct Typeface Typeface;

// The bytes must outlive the typeface.
typedef struct {
    const char *name; // for messages
    const void *bytes;
    size_t size;
    int index; // within a collection
} FontFile;

// If the file has no bold weight and one is asked for, its outlines are thickened.
Typeface *typeface_open(const FontFile *file, bool is_bold, Error *error);
void typeface_close(Typeface *typeface);

// Whether the file itself has the weight that was asked for.
bool typeface_is_true_weight(const Typeface *typeface);
bool typeface_has(const Typeface *typeface, uint32_t character);
hb_font_t *typeface_font(const Typeface *typeface);

// As fonts_rasterise().
GlyphBitmap typeface_rasterise(Typeface *typeface, uint32_t glyph, int quarter_pixels, int phase);
