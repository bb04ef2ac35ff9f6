#include "clip/encoders.h"

#include "base/memory.h"
#include "base/yield.h"

#include <cgif.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

// Colours are counted in cubes four levels wide, so the memory does not depend on the pictures.
enum { CUBE_COUNT = 1 << 18, MEMO_BITS = 16 };

typedef uint32_t Rgb;

// `color` is the one that most of its pixels have, if one has the majority: each other pixel cancels a vote.
typedef struct {
    Rgb color;
    float votes, pixels;
} Cube;

typedef struct {
    Rgb color;
    uint8_t index;
    bool is_known;
} Memo;

struct Palette {
    Cube cubes[CUBE_COUNT];
    Rgb colors[PALETTE_COLORS];
    int count;
    Memo memos[1 << MEMO_BITS];
};

typedef struct {
    Rgb color;
    double weight;
    int distance; // to the nearest entry so far
} Candidate;

Palette *palette_new(void) {
    return memory_new(1, sizeof(Palette));
}

static Rgb rgb_at(const uint8_t *pixels, size_t index) {
    const uint8_t *pixel = pixels + 3 * index;
    return (Rgb)pixel[0] << 16 | (Rgb)pixel[1] << 8 | pixel[2];
}

static size_t run_length(const uint8_t *pixels, size_t from, size_t count) {
    const Rgb color = rgb_at(pixels, from);
    size_t end = from + 1;
    while (end < count && rgb_at(pixels, end) == color)
        end++;
    return end - from;
}

// Squared, and weighted as the eye is: green counts most.
static int distance_between(Rgb a, Rgb b) {
    const int red = (int)(a >> 16) - (int)(b >> 16), green = (int)(a >> 8 & 0xFF) - (int)(b >> 8 & 0xFF),
              blue = (int)(a & 0xFF) - (int)(b & 0xFF);
    return 3 * red * red + 5 * green * green + 2 * blue * blue;
}

void palette_sample(Palette *palette, const uint8_t *pixels, size_t count) {
    for (size_t at = 0, run; at < count; at += run) {
        run = run_length(pixels, at, count);
        yield_after(1 + run / 8);
        const Rgb color = rgb_at(pixels, at);
        Cube *cube = &palette->cubes[(color >> 6 & 0x3F000) | (color >> 4 & 0xFC0) | (color >> 2 & 0x3F)];
        cube->pixels += (float)run;
        cube->votes += cube->color == color ? (float)run : -(float)run;
        if (cube->votes < 0)
            *cube = (Cube){color, -cube->votes, cube->pixels};
    }
}

// Each entry goes to the colour that is worst off so far. A colour weighs as the root of its area: by area,
// the soft edges of thin lines would get nothing.
void palette_settle(Palette *palette, uint8_t table[3 * PALETTE_COLORS]) {
    ARRAY_OF(Candidate) candidates = {0};
    for (size_t i = 0; i < CUBE_COUNT; i++)
        if (palette->cubes[i].pixels > 0)
            ARRAY_PUSH(candidates, (Candidate){palette->cubes[i].color, sqrtf(palette->cubes[i].pixels),
                                               distance_between(0, 0xFFFFFF)});
    for (palette->count = 0; palette->count < PALETTE_COLORS && (size_t)palette->count < candidates.count;) {
        yield_after(candidates.count);
        const Candidate *worst = candidates.items;
        for (size_t i = 0; i < candidates.count; i++)
            if (candidates.items[i].weight * candidates.items[i].distance > worst->weight * worst->distance)
                worst = &candidates.items[i];
        const Rgb chosen = palette->colors[palette->count++] = worst->color;
        for (size_t i = 0; i < candidates.count; i++) {
            const int distance = distance_between(candidates.items[i].color, chosen);
            if (distance < candidates.items[i].distance)
                candidates.items[i].distance = distance;
        }
    }
    free(candidates.items);
    for (int i = 0; i < 3 * PALETTE_COLORS; i++)
        table[i] = (uint8_t)(palette->colors[i / 3 < palette->count ? i / 3 : 0] >> (16 - 8 * (i % 3)));
}

static uint8_t nearest_entry(Palette *palette, Rgb color) {
    Memo *memo = &palette->memos[color * 0x9E3779B1U >> (32 - MEMO_BITS)];
    if (memo->is_known && memo->color == color)
        return memo->index;
    yield_after(PALETTE_COLORS / 4);
    *memo = (Memo){color, 0, true};
    for (int i = 1, least = distance_between(color, palette->colors[0]); i < palette->count; i++) {
        const int distance = distance_between(color, palette->colors[i]);
        if (distance < least) {
            least = distance;
            memo->index = (uint8_t)i;
        }
    }
    return memo->index;
}

void palette_map(Palette *palette, const uint8_t *pixels, size_t count, uint8_t *indices) {
    Rgb last = UINT32_MAX;
    uint8_t index = 0;
    for (size_t at = 0; at < count; at++) {
        const Rgb color = rgb_at(pixels, at);
        if (color != last)
            index = nearest_entry(palette, color);
        last = color;
        indices[at] = index;
    }
}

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
