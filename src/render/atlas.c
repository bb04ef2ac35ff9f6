#include "render/mesh.h"

#include <stdlib.h>

// In pixels to the em: more than a title has in the largest picture.
enum { LARGEST_TEXT = 1024 };
// Spaces take no room, so without this their entries would gather for ever.
enum { MOST_GLYPHS = 1 << 16 };

int atlas_side(const Atlas *atlas) {
    return LEAST_ATLAS_SIDE << atlas->doublings;
}

// Lowered by part of a pixel, each row is a mix of two.
static void copy_lowered(const GlyphBitmap *bitmap, int phase, int height, uint8_t *target, int pitch) {
    for (ptrdiff_t y = 0; y < height; y++) {
        for (ptrdiff_t x = 0; x < bitmap->width; x++) {
            const int own = y < bitmap->height ? bitmap->coverage[y * bitmap->pitch + x] : 0;
            const int above = y > 0 ? bitmap->coverage[(y - 1) * bitmap->pitch + x] : 0;
            target[y * pitch + x] = (uint8_t)((own * (GLYPH_PHASES - phase) + above * phase) / GLYPH_PHASES);
        }
    }
}

static AtlasGlyph pack(Atlas *atlas, const GlyphBitmap *bitmap, int phase) {
    const int side = atlas_side(atlas), width = bitmap->width, height = bitmap->height + (phase > 0);
    if (bitmap->width == 0 || bitmap->height == 0)
        return (AtlasGlyph){0};
    if (atlas->shelf_x + width > side) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    if (atlas->shelf_y + height > side || width > side) {
        atlas->is_full = true;
        return (AtlasGlyph){0};
    }
    if (!atlas->coverage)
        atlas->coverage = memory_new((size_t)side, (size_t)side);
    const AtlasGlyph glyph = {atlas->shelf_x, atlas->shelf_y, width, height, bitmap->left, bitmap->top};
    copy_lowered(bitmap, phase, height, atlas->coverage + (ptrdiff_t)glyph.y * side + glyph.x, side);
    atlas->shelf_x += width;
    atlas->shelf_height = height > atlas->shelf_height ? height : atlas->shelf_height;
    atlas->changed_from = atlas->changed ? atlas->changed_from : glyph.y;
    atlas->changed = true;
    return glyph;
}

AtlasGlyph atlas_glyph(Atlas *atlas, Glyph glyph, double size, Phase phase) {
    const int quarter_pixels = (int)clamp(round(size * 4), 4, 4 * LARGEST_TEXT);
    const uint64_t key = (uint64_t)quarter_pixels << 48 | (uint64_t)glyph.face << 40 |
                         (uint64_t)(phase.down * GLYPH_PHASES + phase.across) << 32 | glyph.code;
    int32_t place = (int32_t)atlas->glyphs.count;
    if (table_get(&atlas->places, key, &place))
        return atlas->glyphs.items[place];
    atlas->is_full |= place == MOST_GLYPHS;
    if (atlas->is_full)
        return (AtlasGlyph){0};
    const GlyphBitmap bitmap = fonts_rasterise(atlas->fonts, glyph, quarter_pixels, phase.across);
    const AtlasGlyph packed = pack(atlas, &bitmap, phase.down);
    ARRAY_PUSH(atlas->glyphs, packed);
    table_put(&atlas->places, key, place);
    return packed;
}

void atlas_clear(Atlas *atlas) {
    free(atlas->coverage);
    free(atlas->glyphs.items);
    table_free(&atlas->places);
    *atlas = (Atlas){atlas->fonts, atlas->largest_texture, atlas->doublings};
}

bool atlas_grow(Atlas *atlas) {
    if (2 * atlas_side(atlas) > clamp_int(atlas->largest_texture, 0, GREATEST_ATLAS_SIDE))
        return false;
    atlas_clear(atlas);
    atlas->doublings++;
    return true;
}
