// The speaker's own window: notes, the next slide and a timer. Its keys are the main window's.
#pragma once

#include "app/state.h"

// Takes the frame's events, and leaves what to draw in `speaker_ui.draw`.
void speaker_frame(App *app, const Frame *frame);
// After the main window's frame. It is drawn only if it has changed, so that it never slows the slides;
// returns whether it was.
bool speaker_refresh(App *app, const Frame *frame);
