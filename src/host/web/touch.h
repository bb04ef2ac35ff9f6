// What a finger that comes down means. pointer.js follows it from there.
#pragma once

#include "app/state.h"

// What it may go on to do besides a tap or a drag. With none, it presses at once.
enum { FINGER_SCROLLS = 1, FINGER_SWIPES = 2, FINGER_HOLDS = 4 };

// A finger covers more than a pointer, so it is moved onto a small control or a handle within `reach`. All in
// pixels.
Vec2 finger_aim(const Ui *ui, Vec2 place, double reach);
// For a finger that is where the pointer has been moved to.
unsigned finger_choices(const App *app);
