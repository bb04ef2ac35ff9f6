// What a clip is made from.
#pragma once

#include "clip/clip_plan.h"
#include "player/playback.h"

typedef struct App App;

// For SHOW_WINDOW, which only the app can draw.
typedef struct {
    App *app;
    Player *player; // the app's
    void (*show_slide)(App *app, size_t place);
    void (*run_frame)(App *app, const Frame *frame);
} ClipWindow;

// Release `document` with document_free().
typedef struct {
    Document document;
    size_t place; // of the slide on show
    TextMeasurer measurer;
    const Theme *theme;
    Machine machine;
    ClipWindow window;
} ClipSource;

// Starts `playback` on the slide at `place`, as SHOW_SLIDE or SHOW_SCENE has it.
void clip_source_play(const ClipSource *source, size_t place, const ClipRequest *request, Playback *playback);
