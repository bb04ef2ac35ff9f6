// Frames into a GIF (gif.c) or an MP4 (mp4.c).
#pragma once

#include "os/file.h"
#include "os/process.h"

#include <stdint.h>

// One palette for a whole GIF. Its entries are colours that really occur, so flat panels keep theirs exactly,
// and a colour always gets the same entry, so nothing that stands still can flicker.
// A GIF's 256th entry stands for "as in the frame before".
enum { PALETTE_COLORS = 255 };

typedef struct Palette Palette;

// Release with free().
Palette *palette_new(void);

// Pixels are three bytes each. Show it some pictures, settle it, and then map any.
void palette_sample(Palette *palette, const uint8_t *pixels, size_t count);
// Entries that are not needed repeat the first.
void palette_settle(Palette *palette, uint8_t table[3 * PALETTE_COLORS]);
void palette_map(Palette *palette, const uint8_t *pixels, size_t count, uint8_t *indices);

// It loops, and is written a frame at a time. Each frame holds only what changed.
typedef struct Gif Gif;

// Settles the palette. It and the part must outlast the GIF.
Gif *gif_open(PartFile *part, int width, int height, Palette *palette, Error *error);
// Three bytes a pixel, top row first.
bool gif_add(Gif *gif, const uint8_t *pixels, int hundredths, Error *error);
// Writes the last frames, and frees it. `gif` may be NULL.
bool gif_close(Gif *gif, Error *error);

// An H.264 video, made by ffmpeg from raw frames. No call here waits for long, whatever ffmpeg does.
// The sides must be even. Feed it frames of three bytes a pixel, top row first, and then end its input.
Child *mp4_start(const PartFile *part, int width, int height, double fps, Error *error);
// Fails as that would if there is no ffmpeg.
bool mp4_can_start(Error *error);
// Checks the file, since ffmpeg can exit with status 0 after a write has failed.
bool mp4_is_whole(const PartFile *part);
// Describes why ffmpeg failed, or ended too soon. Returns false.
bool mp4_failure(const Child *ffmpeg, Error *error);
