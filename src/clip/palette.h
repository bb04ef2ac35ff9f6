// One palette for a whole GIF. Its entries are colours that really occur, so flat panels keep theirs exactly,
// and a colour always gets the same entry, so nothing that stands still can flicker.
#pragma once

#include <stddef.h>
#include <stdint.h>

// A GIF's 256th entry stands for "as in the frame before".
enum { PALETTE_COLORS = 255 };

typedef struct Palette Palette;

Palette *palette_new(void);
void palette_free(Palette *palette);

// Pixels are three bytes each. Show it some pictures, settle it, and then map any.
void palette_sample(Palette *palette, const uint8_t *pixels, size_t count);
// Entries that are not needed repeat the first.
void palette_settle(Palette *palette, uint8_t table[3 * PALETTE_COLORS]);
void palette_map(Palette *palette, const uint8_t *pixels, size_t count, uint8_t *indices);
