// The second window, which opens and closes as the app asks.
#pragma once

#include "host/sdl/surface.h"

// Zero is closed.
typedef struct {
    Surface surface;
    uint64_t drawn; // the fingerprint of what it shows
} SpeakerWindow;

// Returns whether the event was for this window alone. Keys never are.
bool speaker_window_take(SpeakerWindow *speaker, App *app, const SDL_Event *event);
// Before the app's frame, which then shows what was clicked here.
void speaker_window_run_events(SpeakerWindow *speaker, App *app);
// After it. It is drawn only when it changes, so that it never slows the slides.
void speaker_window_follow(SpeakerWindow *speaker, App *app, Fonts *fonts, SDL_Window *main_window);
