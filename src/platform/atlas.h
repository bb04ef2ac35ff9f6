// The glyphs in use, packed into one picture that the renderer keeps on the graphics card.
#pragma once

#include "base/table.h"
#include "platform/fonts.h"

enum { ATLAS_SIZE = 2048 };

typedef struct {
    int x, y, width, height; // in the atlas
    int left, top;           // as in GlyphBitmap
} AtlasGlyph;

// Zero, with `fonts` set, is an empty atlas.
typedef struct {
    Fonts *fonts;
    uint8_t *coverage;
    Table places;
    ARRAY_OF(AtlasGlyph) glyphs;
    int shelf_x, shelf_y, shelf_height;
    int changed_from; // the first row that the card does not have yet, up to the shelf's foot
    bool changed;
    bool is_full; // a glyph was left out: clear it and lay the frame out again
} Atlas;

AtlasGlyph atlas_glyph(Atlas *atlas, Font font, double size, uint32_t character, int phase);
void atlas_clear(Atlas *atlas);
