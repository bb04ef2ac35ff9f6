// The pad on which the mouse mixes curves. It drives the focused mix or blend card, else the last one.
#pragma once

#include "widgets/stage.h"

void mix_pad(const Stage *stage, Rect panel);
// Sets the weights as if `area` were the pad.
void mix_follow_pointer(const Stage *stage, Rect area);
// Adds a mix of the focused card and its neighbour.
void mix_make(const Stage *stage);
