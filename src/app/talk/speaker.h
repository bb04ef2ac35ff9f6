// The speaker's own window: notes, the next slide and a timer. Its keys are the main window's.
#pragma once

#include "app/state.h"

// Leaves what to draw in `app->speaker_ui.draw`.
void speaker_frame(App *app, const Frame *frame);
// Changes when the window needs drawing again for a reason other than its own events.
uint64_t speaker_fingerprint(const App *app);
