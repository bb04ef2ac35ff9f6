#pragma once

#include "render/gl.h"

#include <SDL.h>

// A window with a current OpenGL 3.3 core context. SDL's video must be running.
typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
    Gl gl;
} GlWindow;

// On failure the error names the remedy, and nothing is left to close.
bool gl_window_open(GlWindow *opened, int width, int height, Uint32 flags, Error *error);
void gl_window_close(GlWindow *opened);
