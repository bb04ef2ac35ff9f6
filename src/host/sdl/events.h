// SDL's events, as the app's.
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "ui/input.h"

#include <SDL.h>

// Zero is empty.
typedef struct {
    ARRAY_OF(Event) events;
    Arena texts;
} EventQueue;

// Queues it if it means anything to the app. `density` is pixels to one of the window's units.
void events_translate(EventQueue *queue, const SDL_Event *event, double density);
// Queues an event that carries text.
void events_add_text(EventQueue *queue, EventKind kind, const char *text);
void events_clear(EventQueue *queue);
