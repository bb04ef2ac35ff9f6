#include "clip/gif.h"

#include "base/memory.h"

#include <cgif.h>
#include <stdlib.h>

struct Gif {
    CGIF *encoder;
    PartFile *part;
    Palette *palette;
    uint8_t *indices;
    size_t pixel_count;
};

// The part keeps any failure, and cgif is never told: after one, version 0.3 frees a frame twice.
static int write_bytes(void *part, const uint8_t *bytes, size_t length) {
    part_write(part, bytes, length);
    return 0;
}

static bool succeeded(const PartFile *part, int result, Error *error) {
    return result == CGIF_OK ? part_is_sound(part, error)
                             : error_set(error, "cannot make the GIF: cgif gave error %d", result);
}

Gif *gif_open(PartFile *part, int width, int height, Palette *palette, Error *error) {
    uint8_t table[3 * PALETTE_COLORS];
    palette_settle(palette, table);
    CGIF_Config config = {.pGlobalPalette = table,
                          .numGlobalPaletteEntries = PALETTE_COLORS,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .numLoops = CGIF_INFINITE_LOOP,
                          .width = (uint16_t)width,
                          .height = (uint16_t)height,
                          .pWriteFn = write_bytes,
                          .pContext = part};
#ifdef CGIF_GEN_KEEP_IDENT_FRAMES
    config.genFlags = CGIF_GEN_KEEP_IDENT_FRAMES; // as version 0.3 does unasked
#endif
    CGIF *encoder = cgif_newgif(&config);
    if (!encoder) {
        succeeded(part, CGIF_ERROR, error);
        return NULL;
    }
    const size_t pixel_count = (size_t)width * (size_t)height;
    Gif *gif = memory_new(1, sizeof *gif);
    *gif = (Gif){encoder, part, palette, memory_new(pixel_count, 1), pixel_count};
    return gif;
}

bool gif_add(Gif *gif, const uint8_t *pixels, int hundredths, Error *error) {
    palette_map(gif->palette, pixels, gif->pixel_count, gif->indices);
    CGIF_FrameConfig frame = {.pImageData = gif->indices,
                              .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                              .delay = (uint16_t)hundredths};
    return succeeded(gif->part, cgif_addframe(gif->encoder, &frame), error);
}

bool gif_close(Gif *gif, Error *error) {
    if (!gif)
        return true;
    const bool closed = succeeded(gif->part, cgif_close(gif->encoder), error);
    free(gif->indices);
    free(gif);
    return closed;
}
