// A curve drawn small, to be picked.
#pragma once

#include "widgets/chart.h"

// Seconds: five runs.
#define THUMBNAIL_PLAYS_FOR 6.75

// The curve alone, filling `frame` whatever its range.
void thumbnail_curve(Ui *ui, Rect frame, const Outline *outline, Color color);
// The same, playing: a dot runs along it, and a ball rises beside it. `seconds` is since it began.
void thumbnail_playing(Ui *ui, Rect frame, const Curve *curve, const Outline *outline, Color color,
                       double seconds);
