// The frames of a recording, within a fixed amount of memory. A frame is a grid of tiles, and shares with the
// one before it all that have not changed, so what stands still costs nothing.
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "os/video.h"

// Of what is read at one time.
enum { RECORDING_MAX_MIB = 192, RECORDING_MAX_SECONDS = 120, RECORDING_MAX_FRAMES = 30000 };
enum { TILE_SIDE = 16, CELL_SIDE = 4, TILE_CELLS = TILE_SIDE * TILE_SIDE / (CELL_SIDE * CELL_SIDE) };

// Y, Cb and Cr. A cell is the mean of its samples, in which dithering and noise mostly cancel.
typedef struct {
    uint8_t samples[3][TILE_SIDE][TILE_SIDE];
    uint8_t cells[3][TILE_CELLS];
} FrameTile;

typedef struct {
    double time;
    const FrameTile *const *tiles; // row by row; the same pointer as the frame before if nothing changed
} RecordedFrame;

// Zero, with `from` and `to` set, is empty.
typedef struct {
    double from, to;              // the seconds that are wanted; `to` may be infinite
    double length;                // of the file; 0 if that is not known
    bool is_cut;                  // a limit was reached before `to`
    int width, height, reduction; // as in VideoFrame
    int columns, rows;            // of tiles
    ARRAY_OF(RecordedFrame) frames;
    size_t bytes;
    Arena arena;
} Recording;

// Returns whether it wants more.
bool recording_add(Recording *recording, const VideoFrame *frame);
// After the last frame. Puts a GIF's times, which are rounded to 10 ms, back on its frame rate.
void recording_finish(Recording *recording);
void recording_free(Recording *recording);

typedef enum { READING_GOES_ON, READING_WAITS, READING_DONE, READING_FAILED } ReadingState;

// Takes the next frame, if one has come.
ReadingState recording_read(Recording *recording, Video *video, Error *error);
// From 0 to 1.
double recording_progress(const Recording *recording);

// The place of the frame that is on show at this time, or else of the first.
size_t recording_frame_at(const Recording *recording, double time);
// Writes red, green, blue and alpha.
void recording_draw(const Recording *recording, size_t frame, uint8_t *pixels);

// By its extension.
bool path_is_recording(const char *path);
