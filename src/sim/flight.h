// The flight of a swarm of particles from one shape to the next. The Particles scene and the renderer share
// it.
#pragma once

#include <stdint.h>

enum { SWARM_SHAPES = 4 };
#define SWARM_UNIT 32767.0

// All in SWARM_UNITs.
typedef struct {
    int16_t place[SWARM_SHAPES][2]; // in each shape, -1..1 about its centre
    int16_t across;                 // how far right it is in its row, 0..1
    int16_t luck;                   // 0..1
} Particle;

// Where every particle is: see swarm_time() and swarm_place(), which shaders/swarm.vert follows.
typedef struct {
    int from, to;                             // shapes
    float from_centre[2], to_centre[2], size; // from the swarm's corner
    float time, by_across, by_luck;           // a particle's t is the first, less the others times its own
    float pinch, sway;                        // how the stream narrows and winds on its way
} Flight;

// The formulas take four particles at a time, by the vector extension of GCC and Clang.
enum { QUAD = 4 };
typedef float Quad __attribute__((vector_size(4 * QUAD)));
typedef int32_t WholeQuad __attribute__((vector_size(4 * QUAD)));

#define QUAD_OF(four, field)                                                                                 \
    __builtin_convertvector(                                                                                 \
        ((WholeQuad){(four)[0].field, (four)[1].field, (four)[2].field, (four)[3].field}), Quad)

// Kept within 0..1. NaN gives 0.
static inline Quad quad_share(Quad x) {
    const WholeQuad is_over = x > 1;
    return (Quad)(((WholeQuad)x & (x > 0) & ~is_over) | ((WholeQuad)(Quad){1, 1, 1, 1} & is_over));
}

// The share of its own journey that each particle's clock shows.
static inline Quad swarm_time(const Flight *flight, const Particle four[QUAD]) {
    return quad_share(flight->time - flight->by_across * QUAD_OF(four, across) -
                      flight->by_luck * QUAD_OF(four, luck));
}

typedef struct {
    Quad x, y;
} QuadPoint;

// Given their curve's values. Across the screen that is a plain lerp, so what is seen is the curve itself.
static inline QuadPoint swarm_place(const Flight *flight, const Particle four[QUAD], Quad value) {
    const Quad from_x = QUAD_OF(four, place[flight->from][0]), from_y = QUAD_OF(four, place[flight->from][1]);
    const Quad along = quad_share(value), arch = 4 * along * (1 - along), bell = arch * arch;
    const Quad x = from_x + (QUAD_OF(four, place[flight->to][0]) - from_x) * value;
    const Quad y = from_y + (QUAD_OF(four, place[flight->to][1]) - from_y) * along;
    const float *from = flight->from_centre, *to = flight->to_centre,
                scale = flight->size * (float)(1 / SWARM_UNIT);
    return (QuadPoint){from[0] + (to[0] - from[0]) * value + scale * x,
                       from[1] + (to[1] - from[1]) * along + scale * y * (1 - flight->pinch * bell) +
                           flight->sway * bell * (1 - 2 * along)};
}
