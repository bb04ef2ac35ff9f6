// Draws a draw list with OpenGL 3.3: one small shader a kind of primitive, all in shaders/.
#pragma once

#include "platform/gl.h"
#include "platform/mesh.h"

typedef struct {
    const Gl *gl;
    GLuint programs[PAINT_COUNT];
    GLint screen_size[PAINT_COUNT];
    Atlas atlas;
    Mesh mesh;
} Renderer;

// It binds its buffers and texture for good, and they end with the context.
bool renderer_start(Renderer *renderer, const Gl *gl, Fonts *fonts, Error *error);
void renderer_free(Renderer *renderer);
// Into the framebuffer that is bound.
void renderer_draw(Renderer *renderer, const DrawList *list);
