// One window on screen, with its renderer and the events that wait for it.
#pragma once

#include "host/sdl/displays.h"
#include "host/sdl/events.h"
#include "host/sdl/fonts.h"
#include "host/sdl/gl_window.h"
#include "render/renderer.h"

// Zero is closed.
typedef struct {
    GlWindow gl;
    Renderer renderer;
    EventQueue queue;
    WindowPlacement placement;
} Surface;

// After a failure it is closed.
bool surface_open(Surface *surface, Fonts *fonts, int width, int height, Error *error);
void surface_close(Surface *surface);

// Its size, which is 0 if it is closed, and its queued events.
Frame surface_frame(const Surface *surface, double elapsed);
bool surface_is_unseen(const Surface *surface);
void surface_show(Surface *surface, const DrawList *list);
