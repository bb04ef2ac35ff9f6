// The app is a function: events and elapsed time go in; a draw list and requests come out. It knows no
// window, so the window, `easel render` and the tests all run the same frames.
#pragma once

#include "app/state.h"

// Takes over `slide`, as a document of one.
App *app_new(TextMeasurer measurer, Slide slide, Preferences preferences);
void app_free(App *app);
// Plays on by this much at once, however long.
void app_skip(App *app, double seconds);
// Leaves what to draw in `ui.draw`.
void app_frame(App *app, const Frame *frame);
// Appends what the window is called.
void app_title(const App *app, Text *title);
