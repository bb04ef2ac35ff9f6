// The app is a function: events, replies and elapsed time go in; draw lists and requests come out. It knows
// no window and no disk, so the desktop, the browser, `easel render` and the tests all run the same frames.
#pragma once

#include "app/state.h"

typedef struct {
    Frame main;                      // with no width, the step only takes the replies
    Frame speaker;                   // with no width if that window is closed. Its keys go to the main one
    int window_width, window_height; // to reopen at; 0 to leave that as it is
    bool has_file_dialog;            // so REQUEST_CHOOSE is served
    bool is_working;                 // on a PDF, or some request's `work`
    Request *const *replies;         // the app frees them
    size_t reply_count;
} AppInput;

// Takes over `slide`, as a document of one.
App *app_new(TextMeasurer measurer, Slide slide, Preferences preferences);
void app_free(App *app);
// From now on slow work is spread over frames. Without this each frame is complete, however long it takes.
void app_pace(App *app, double (*seconds)(void), bool uses_threads);
AppOutput *app_step(App *app, const AppInput *input);

// The main window's frame alone, for pictures of it. Leaves what to draw in `ui.draw`.
void app_frame(App *app, const Frame *frame);
// Plays on by this much at once, however long.
void app_skip(App *app, double seconds);
