#include "platform/atlas.h"

#include <stdlib.h>
#include <string.h>

static AtlasGlyph pack(Atlas *atlas, const GlyphBitmap *bitmap) {
    if (atlas->shelf_x + bitmap->width > ATLAS_SIZE) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    if (atlas->shelf_y + bitmap->height > ATLAS_SIZE || bitmap->width > ATLAS_SIZE) {
        atlas->is_full = true;
        return (AtlasGlyph){0};
    }
    if (!atlas->coverage)
        atlas->coverage = memory_new(ATLAS_SIZE, ATLAS_SIZE);
    const AtlasGlyph glyph = {atlas->shelf_x, atlas->shelf_y, bitmap->width,
                              bitmap->height, bitmap->left,   bitmap->top};
    for (ptrdiff_t row = 0; row < glyph.height; row++)
        memcpy(atlas->coverage + (glyph.y + row) * ATLAS_SIZE + glyph.x, bitmap->coverage + row * glyph.width,
               (size_t)glyph.width);
    atlas->shelf_x += glyph.width;
    atlas->shelf_height = glyph.height > atlas->shelf_height ? glyph.height : atlas->shelf_height;
    atlas->changed_from = atlas->changed ? atlas->changed_from : glyph.y;
    atlas->changed = true;
    return glyph;
}

AtlasGlyph atlas_glyph(Atlas *atlas, Font font, double size, uint32_t character, int phase) {
    const int quarter_pixels = (int)clamp(round(size * 4), 4, 4 * 512);
    const uint64_t key =
        (uint64_t)quarter_pixels << 40 | (uint64_t)font << 36 | (uint64_t)phase << 32 | character;
    int32_t place = (int32_t)atlas->glyphs.count;
    if (!table_get(&atlas->places, key, &place)) {
        const GlyphBitmap bitmap = fonts_rasterise(atlas->fonts, font, quarter_pixels, character, phase);
        const AtlasGlyph glyph = pack(atlas, &bitmap);
        ARRAY_PUSH(atlas->glyphs, glyph);
        table_put(&atlas->places, key, place);
    }
    return atlas->glyphs.items[place];
}

void atlas_clear(Atlas *atlas) {
    free(atlas->coverage);
    free(atlas->glyphs.items);
    table_free(&atlas->places);
    *atlas = (Atlas){.fonts = atlas->fonts};
}
