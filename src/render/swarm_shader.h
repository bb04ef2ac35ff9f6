// Moves a swarm in a vertex shader, and draws it as points.
#pragma once

#include "render/gl.h"
#include "ui/swarm.h"

// Zero is ready. What it makes ends with the context.
typedef struct {
    GLuint program, layout, buffer, stopwatch;
    uint64_t shader_revision, particles_revision;
    bool is_timing;
    double card_seconds; // of a recent picture
} SwarmShader;

// Compiles and uploads what is new. Returns false if the swarm has no shader, or the driver refuses it.
bool swarm_shader_prepare(SwarmShader *shader, const Gl *gl, const Swarm *swarm);
// With the swarm's corner at `corner`. It leaves its own program and vertex array bound.
void swarm_shader_draw(SwarmShader *shader, const Gl *gl, const Swarm *swarm, Vec2 corner, Vec2 screen_size);
