// Draws a draw list with OpenGL 3.3: one small shader a kind of primitive, all in shaders/.
#pragma once

#include "render/mesh.h"
#include "render/swarm_cpu.h"
#include "render/swarm_shader.h"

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
