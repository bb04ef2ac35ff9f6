// The rows of a side panel. Each cuts its own height off the top of `side`.
#pragma once

#include "widgets/stage.h"

// What rows are spread out by, where the window has room.
double side_spare(const Stage *stage);

void side_heading(const Stage *stage, Rect *side, const char *text);
Rect side_row(const Stage *stage, Rect *side);
void side_setting(const Stage *stage, Rect *side, int index);
void side_text(const Stage *stage, Rect *side, const char *text);
// A dim name with a figure opposite it.
void side_figure(const Stage *stage, Rect *side, const char *name, const char *figure);
bool side_button(const Stage *stage, Rect *side, const char *name, const Button *button);
