// The notice: a short message over the window, placed where it covers no control.
#pragma once

#include "app/state.h"

// Call it after all other controls.
void notice_draw(App *app);
