// A swarm of particles, as a job that the draw list carries. The interface runs several times for each picture,
// so the million-fold work is left to the renderer, which does it once: on every core, or in a vertex shader.
#pragma once

#include "curve/batch/batch.h"
#include "ui/draw.h"

enum { SWARM_SHAPES = 4, SWARM_MOST_STREAMS = CURVE_LETTERS };
#define SWARM_UNIT 32767.0

// All in SWARM_UNITs.
typedef struct {
    int16_t place[SWARM_SHAPES][2]; // in each shape, -1..1 about its centre
    int16_t across;                 // how far right it is in its row, 0..1
    int16_t luck;                   // 0..1
} Particle;

// The particles that follow one curve.
typedef struct {
    size_t first, count;
    const CurveBatch *batch;
    float start, end; // the curve's domain
    Color color;
} Stream;

// Where every particle is: see swarm_time() and swarm_place(), which shaders/swarm.vert follows.
typedef struct {
    int from, to; // shapes
    float from_centre[2], to_centre[2], size; // from the swarm's corner
    float time, by_across, by_luck;           // a particle's t is the first, less the others times its own
    float pinch, sway;                        // how the stream narrows and winds on its way
} Flight;

// What the renderer tells the swarm's owner.
typedef struct {
    double seconds;         // that the last picture took to move and paint
    uint64_t refused_shader; // the revision of a shader that the driver would not take
} SwarmReport;

struct Swarm {
    const Particle *particles;
    size_t count;
    uint64_t particles_revision;
    Stream streams[SWARM_MOST_STREAMS];
    size_t stream_count;
    Flight flight;
    float dot_radius, dot_opacity; // in the list a radius is at least 0.5, which is one square pixel
    Color background;
    // GLSL that defines `float eased(int stream, float t)`, or NULL to work on the CPU.
    const char *shader;
    uint64_t shader_revision; // not 0
    SwarmReport *report;
};

// The share of its own journey that a particle's clock shows.
static inline float swarm_time(const Flight *flight, const Particle *particle) {
    const float t = flight->time - flight->by_across * (float)particle->across - flight->by_luck * (float)particle->luck;
    const float started = t > 0 ? t : 0;
    return started < 1 ? started : 1;
}

typedef struct {
    float x, y;
} SwarmPoint;

// Given its curve's value. Across the screen that is a plain lerp, so what is seen is the curve itself.
static inline SwarmPoint swarm_place(const Flight *flight, const Particle *particle, float value) {
    const int16_t *from = particle->place[flight->from], *to = particle->place[flight->to];
    const float scale = flight->size / (float)SWARM_UNIT;
    const float x = (float)from[0] + (float)(to[0] - from[0]) * value;
    const float begun = value > 0 ? value : 0, along = begun < 1 ? begun : 1;
    const float y = (float)from[1] + (float)(to[1] - from[1]) * along;
    const float arch = 4 * along * (1 - along), bell = arch * arch;
    return (SwarmPoint){flight->from_centre[0] + (flight->to_centre[0] - flight->from_centre[0]) * value + scale * x,
                        flight->from_centre[1] + (flight->to_centre[1] - flight->from_centre[1]) * along +
                            scale * y * (1 - flight->pinch * bell) + flight->sway * bell * (1 - 2 * along)};
}
