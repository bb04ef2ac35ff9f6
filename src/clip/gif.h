// A looping GIF, written a frame at a time. Each frame holds only what changed.
#pragma once

#include "clip/palette.h"
#include "os/file.h"

typedef struct Gif Gif;

// Settles the palette. It and the part must outlast the GIF.
Gif *gif_open(PartFile *part, int width, int height, Palette *palette, Error *error);
// Three bytes a pixel, top row first.
bool gif_add(Gif *gif, const uint8_t *pixels, int hundredths, Error *error);
// Writes the last frames, and frees it. `gif` may be NULL.
bool gif_close(Gif *gif, Error *error);
