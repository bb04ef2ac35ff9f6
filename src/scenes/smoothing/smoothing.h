// The Smoothing scene's parts: a file a view, and what they share.
#pragma once

#include "scenes/smoothing/settings.h"
#include "sim/platformer.h"
#include "sim/race.h"
#include "widgets/chart.h"
#include "widgets/side.h"

enum { DECAY_DOTS = 600, ZENO_SECONDS = 9 };

// The lap on show. With a scripted target it is worked out once for each change of the settings. With a live
// one the playhead records as it goes, and each lap starts where the last one ended.
typedef struct {
    Vec2 targets[LAP_TICKS + 1];
    Trace traces[RACE_MOST_RATES], ideals[RACE_MOST_RATES];
    Mover starts[RACE_MOST_RATES];
    int count, ideal_count;
    ValueScale scale;
    uint64_t made_from; // a hash of the settings
    int tick;           // where the playhead was last seen
    double seconds;
} Lap;

typedef struct {
    uint8_t presses[LAP_TICKS + 1];
    Player start, players[LAP_TICKS + 1];
    bool is_played;  // by someone, and not by the autopilot
    bool wants_jump; // a tap that no tick has seen yet
    unsigned pointer_presses;
} Game;

// Zero is how it starts.
typedef struct {
    Lap lap;
    Vec2 pointed;      // where the mouse last put the target
    bool was_scripted; // the lap so far was not the mouse's
    Game game;
    int deaths[DECAY_DOTS]; // the frame that each dot dies on
    int shown;              // the view in the pass before, plus 1
} SmoothingView;

// Each draws its controls in `side`, which is on a panel already, and the rest in `area`.
void smoothing_race(const Stage *stage, SmoothingView *view, Rect side, Rect area);
void smoothing_feel(const Stage *stage, SmoothingView *view, Rect side, Rect area);
void smoothing_lerp(const Stage *stage, SmoothingView *view, Rect side, Rect area);
void smoothing_zeno(const Stage *stage, SmoothingView *view, Rect side, Rect area);
void smoothing_decay(const Stage *stage, SmoothingView *view, Rect side, Rect area);
void smoothing_spring(const Stage *stage, SmoothingView *view, Rect side, Rect area);
void smoothing_converter(const Stage *stage, SmoothingView *view, Rect side, Rect area);

// lap.c
double lap_time(const Stage *stage);
// Whether a setting has changed since the last call, so that the lap must be worked out again.
bool lap_is_stale(const Stage *stage, Lap *lap);
// Works it out from the settings, `targets` and `starts`.
void lap_run(const Stage *stage, Lap *lap, bool as_fan);

typedef struct {
    bool restarted; // time went back to the very start
    bool wrapped;   // it played past the end, and `starts` now holds where it ended
    int from, to;   // the ticks that were played since the last call, to be recorded; none if from > to
} LapProgress;

LapProgress lap_follow(const Stage *stage, Lap *lap);
Color lap_color(const Ui *ui, const Lap *lap, int index);

// track.c
void race_track(const Stage *stage, SmoothingView *view, Rect panel);

// side.c: each cuts its own height off the top of `side`.
void side_method(const Stage *stage, Rect *side);
void side_uneven_frames(const Stage *stage, Rect *side);
// Swaps lerp for the decay that it gives at 60 fps, and back.
void smoothing_swap_fixed(const Stage *stage);
void smoothing_lag_spike(const Stage *stage);
// Adds a card, and goes to see it.
void smoothing_use_as_curve(const Stage *stage, const char *text);

// code.c
typedef struct {
    double a, b, dt;
} LiveNumbers;

// The line that a method runs: with names, or with `live`'s numbers in their place.
const char *method_code(Ui *ui, const Smoothing *smoothing, const LiveNumbers *live);
// Three decimals, or fewer as it grows, so that it keeps its width.
const char *live_number(Ui *ui, double value);

// plot.c
// Draws axes in `inside`, and returns the chart within them. Dragging in it scrubs time.
Chart plot_begin(const Stage *stage, const char *name, Rect inside, ValueScale scale);
// x against time. Stepped, it is a staircase. What is after the playhead is dim, or with `hides_future`
// absent.
void plot_trace(const Stage *stage, const Chart *chart, const Trace *trace, Color color, bool is_stepped,
                bool hides_future);
// A line through `count` values at even times, from the first to the last second.
void plot_values(const Stage *stage, const Chart *chart, const double *values, int count, double until,
                 Color color, double thickness);
void plot_playhead(const Stage *stage, const Chart *chart);
// A sample of a line and its name, cut off the right of `row`.
void plot_key(Ui *ui, Rect *row, Color color, double thickness, const char *name);
