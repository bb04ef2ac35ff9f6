// A WebGL 2 context that canvas.js has made, with its renderer.
#pragma once

#include "render/renderer.h"

// Zero is closed.
typedef struct {
    int context;
    Gl gl;
    Renderer renderer;
} Canvas;

// Frees what it had from an earlier context.
bool canvas_start(Canvas *canvas, int context, Fonts *fonts, Error *error);
void canvas_draw(Canvas *canvas, const DrawList *list);
void canvas_free(Canvas *canvas);
