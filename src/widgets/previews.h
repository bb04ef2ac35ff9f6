// A card's value at the playhead, shown as a place, a size and an opacity. Each is a control named for its
// kind and letter: "slider-A", "ring-A", "fade-A".
#pragma once

#include "widgets/chart.h"

enum { SLIDER_WIDTH = 24 };

// Upright at `x`, on the graph's scale. Dragging the knob scrubs to where the curve has that value.
Touch preview_slider(const Stage *stage, const Chart *chart, double x, char letter);
// Two rings whose radius is the value. The largest value on the scale fills `box`.
void preview_ring(const Stage *stage, Rect box, char letter);
// The value as opacity over a dark well, blended in linear light. `is_even` corrects for perceived lightness.
void preview_fade(const Stage *stage, Rect box, char letter, bool is_even);
void preview_number(const Stage *stage, Rect box, char letter, Align align);

// A lane a card, in which a ball runs to the curve's value past dots at equal steps of time.
// Each lane's track is a control named "lane-A", whose ends are those of the scale.
void runway(const Stage *stage, Rect area);
void runway_lane(const Stage *stage, Rect row, char letter);
// A lane without its letter.
void runway_track(const Stage *stage, Rect row, char letter);

typedef struct {
    double share; // of the curve, that has played
    double span;  // of the playhead's run, that it takes
    Color color;
} RunwayRun;

// The same for any curve, which may be NULL. Returns where its track is.
Rect runway_curve(const Stage *stage, Rect row, const Curve *curve, RunwayRun run);

// In seconds: five runs.
#define THUMBNAIL_PLAYS_FOR 6.75

// The curve alone, filling `frame` whatever its range.
void thumbnail_curve(Ui *ui, Rect frame, const Outline *outline, Color color);
// The same, playing: a dot runs along it, and a ball rises beside it. `seconds` is since it began.
void thumbnail_playing(Ui *ui, Rect frame, const Curve *curve, const Outline *outline, Color color,
                       double seconds);
