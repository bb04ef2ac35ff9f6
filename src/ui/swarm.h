// A swarm of particles, as a job that the draw list carries. The interface runs several times for each
// picture, so the million-fold work is left to the renderer, which does it once: on every core, or in a
// vertex shader.
#pragma once

#include "curve/batch/batch.h"
#include "sim/flight.h"
#include "ui/draw.h"

enum { SWARM_MOST_STREAMS = CURVE_LETTERS };

// The particles that follow one curve.
typedef struct {
    size_t first, count;
    const CurveBatch *batch;
    float start, end; // the curve's domain
    Color color;
} Stream;

// What the renderer tells the swarm's owner.
typedef struct {
    double seconds;          // that the last picture took to move and paint
    uint64_t refused_shader; // the revision of a shader that the driver would not take
} SwarmReport;

struct Swarm {
    const Particle *particles; // followed by QUAD more, which are read but not drawn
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
