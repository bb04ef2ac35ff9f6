// What a finger that comes down means. pointer.js follows it from there.
#pragma once

#include "app/state.h"

// What it may go on to do besides a tap or a drag. With none, it presses at once.
enum { FINGER_SCROLLS = 1, FINGER_SWIPES = 2, FINGER_HOLDS = 4 };

// A finger covers more than a pointer, so `place` moves onto a small control within `reach`. Both are in
// pixels.
unsigned finger_aim(const App *app, Vec2 *place, double reach);
