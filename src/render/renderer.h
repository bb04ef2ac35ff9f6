// Draws a draw list with OpenGL 3.3: one small shader a kind of primitive, all in shaders/.
#pragma once

#include "os/clock.h"
#include "render/gl.h"
#include "render/mesh.h"
#include "render/swarm_cpu.h"
#include "ui/swarm.h"
#include "ui/ui.h"

// Moves a swarm in a vertex shader, and draws it as points. Zero is ready. What it makes ends with the
// context.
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

typedef struct {
    GLuint name;
    int width, height;
} Texture;

typedef struct {
    const Gl *gl;
    GLuint programs[PAINT_COUNT];
    GLint screen_size[PAINT_COUNT];
    GLuint layout, vertex_buffer;
    Texture glyphs, picture;
    Atlas atlas;
    Mesh mesh;
    SwarmPainter swarm_painter;
    SwarmShader swarm_shader;
} Renderer;

// Its buffers and textures end with the context.
bool renderer_start(Renderer *renderer, const Gl *gl, Fonts *fonts, Error *error);
void renderer_free(Renderer *renderer);
// Into the framebuffer that is bound.
void renderer_draw(Renderer *renderer, const DrawList *list);

// What the app may know of the computer. `gl` may be NULL, with no window.
Machine machine_of(const Gl *gl);
