// The glyphs in use, packed into one picture that the renderer keeps on the graphics card.
#pragma once

#include "base/table.h"
#include "render/fonts.h"

// The atlas is square, and starts small. mesh_build() decides when it grows.
enum { LEAST_ATLAS_SIDE = 2048, GREATEST_ATLAS_SIDE = 8192 };

// How far the pen is into its pixel, in 1/GLYPH_PHASES.
typedef struct {
    int across, down;
} Phase;

typedef struct {
    int x, y, width, height; // in the atlas
    int left, top;           // as in GlyphBitmap
} AtlasGlyph;

// Zero, with `fonts` set, is an empty atlas.
typedef struct {
    Fonts *fonts;
    int largest_texture; // the card's limit, which it does not grow past
    int doublings;
    uint8_t *coverage;
    Table places;
    ARRAY_OF(AtlasGlyph) glyphs;
    int shelf_x, shelf_y, shelf_height;
    int changed_from; // the first row that the card does not have yet, up to the shelf's foot
    bool changed;
    bool is_full; // a glyph was left out: clear it and lay the frame out again
} Atlas;

int atlas_side(const Atlas *atlas);
AtlasGlyph atlas_glyph(Atlas *atlas, Glyph glyph, double size, Phase phase);
// Also releases its memory.
void atlas_clear(Atlas *atlas);
// Clears it and doubles its side. Returns false, and does neither, if it is as large as it can be.
bool atlas_grow(Atlas *atlas);
