// Moves and paints a swarm on every core. Software OpenGL spends over a hundred nanoseconds on a point, so
// the dots are painted here too, into a picture. That is the same whatever the number of cores.
#pragma once

#include "os/workers.h"
#include "ui/swarm.h"

// In the order of a window's own bytes, which drivers upload without converting.
typedef struct {
    uint8_t b, g, r, a;
} Pixel;

// Two pixels side by side, or their weights in 256ths, with room to multiply.
typedef uint16_t PixelPair __attribute__((vector_size(16)));

enum { CHUNK_SIZE = 1024 };

// Particles of one stream that are moved together. They are neighbours, so they land on few rows.
typedef struct {
    const Stream *stream;
    size_t first, count;
    int top, bottom;              // the rows that their corners are on
    uint32_t corners[CHUNK_SIZE]; // of their stamps, in eighths of a pixel: y in the high half, x in the low
} Chunk;

// Zero is ready.
typedef struct {
    Workers *workers;
    ARRAY_OF(Chunk) chunks;
    ARRAY_OF(PixelPair) stamps; // a dot at each position within a pixel
    ARRAY_OF(Pixel) pixels;
} SwarmPainter;

// Returns opaque pixels, top row first, which are good until the next call.
const Pixel *swarm_paint(SwarmPainter *painter, const Swarm *swarm, int width, int height);
void swarm_painter_free(SwarmPainter *painter);
