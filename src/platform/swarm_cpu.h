// Moves and paints a swarm on every core. Software OpenGL spends over a hundred nanoseconds on a point, so the
// dots are painted here too, into a picture. That is the same whatever the number of cores.
#pragma once

#include "platform/workers.h"
#include "ui/swarm.h"

// In the order of a window's own bytes, so that software OpenGL can simply copy them.
typedef struct {
    uint8_t b, g, r, a;
} Pixel;

// Particles of one stream that are moved together. They are neighbours, so they land on few rows.
typedef struct {
    const Stream *stream;
    size_t first, count;
    float top, bottom; // of those that can be seen
} Flock;

// Zero is ready.
typedef struct {
    Workers *workers;
    ARRAY_OF(Flock) flocks;
    ARRAY_OF(SwarmPoint) points;
    ARRAY_OF(Pixel) pixels;
} SwarmPainter;

// Returns opaque pixels, top row first, which are good until the next call.
const Pixel *swarm_paint(SwarmPainter *painter, const Swarm *swarm, int width, int height);
void swarm_painter_free(SwarmPainter *painter);
