#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "render/gl.h"
#include "ui/input.h"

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

// A window's place among the displays. No display's number is ever kept: a projector can be
// unplugged. Zero is an ordinary window.
typedef struct {
    bool is_full_screen;
    SDL_Rect windowed; // where it was before it filled the screen
    bool was_sized_by_hand;
    SDL_Point
        corner; // as events tell it. Asked about a full-screen window, SDL goes by displays that may be gone
} WindowPlacement;

int display_of(SDL_Window *window);
// The same one if there is no other.
int display_after(SDL_Window *window);
double display_frame_period(SDL_Window *window);

void display_follow(SDL_Window *window, WindowPlacement *placement, const SDL_Event *event);
void display_fill(SDL_Window *window, WindowPlacement *placement, bool is_full_screen);
// To its middle, or filling it if the window filled the last.
void display_move_to(SDL_Window *window, WindowPlacement *placement, int display);

// events.c: SDL's events, as the app's. Zero is empty.
typedef struct {
    ARRAY_OF(Event) events;
    Arena texts;
} EventQueue;

// Queues it if it means anything to the app. `density` is pixels to one of the window's units.
void events_translate(EventQueue *queue, const SDL_Event *event, double density);
// Queues an event that carries text.
void events_add_text(EventQueue *queue, EventKind kind, const char *text);
void events_clear(EventQueue *queue);
