// The Smoothing scene's parts: a file a view, and what they share.
#pragma once

#include "scenes/smoothing/settings.h"
#include "widgets/control_panel.h"

// A tiny side-scroller's player, in tiles with y upwards, stepped once a tick of a lap.
// Zero stands on the ground at the start. The position is that of its feet.
typedef struct {
    Vec2 position, velocity;
    bool is_airborne;
} Jumper;

// Followers at several frame rates after one target, worked out for a whole lap at once. A lap is a pure
// function of its plan, so it can be paused, scrubbed and drawn again exactly.
enum {
    LAP_SECONDS = 4,
    LAP_TICKS = LAP_SECONDS * HIGHEST_RATE, // the target is known at each tick, and at the lap's end
    RACE_MOST_RATES = 12
};

#define SPIKE_SECONDS 0.25

typedef struct {
    Follower x, y;
} Mover;

typedef struct {
    double time;
    Mover mover;
    Vec2 target; // as the frame that ended here saw it: at its start
} RaceFrame;

// Frame 0 is the start, and the last ends the lap.
typedef struct {
    int rate;
    int count;
    RaceFrame frames[LAP_TICKS + 2];
} Trace;

typedef struct {
    Smoothing smoothing;
    const Vec2 *targets; // LAP_TICKS + 1 of them
    double jitter;       // 0..1: how far a frame may stray, as a share of half a frame
    double spike_at;     // when a lag spike begins; negative for none
    bool is_euler;       // the spring is stepped naively
} RacePlan;

// Steps it frame by frame. Jitter is seeded, and leaves the frames on half seconds alone, so rates still
// share instants.
void trace_run(Trace *trace, const RacePlan *plan, int rate, Mover start);
// The continuous motion that those steps stand for, at every tick.
void trace_run_ideal(Trace *trace, const RacePlan *plan, int rate, Mover start);
// The last frame that has ended by then.
int trace_frame_at(const Trace *trace, double time);

static inline Vec2 mover_position(Mover mover) {
    return (Vec2){mover.x.position, mover.y.position};
}

// How far apart the followers are drawn at this time.
double traces_gap(const Trace *traces, int count, double time);
// The largest gap up to this time at an instant where they all end a frame.
double traces_shared_gap(const Trace *traces, int count, double until);

// The tick that has begun by then.
int lap_tick(double time);

enum { DECAY_DOTS = 600, ZENO_SECONDS = 9 };

// The lap on show. With a scripted target it is worked out once for each change of the settings. With a live
// one the playhead records as it goes, and each lap starts where the last one ended.
typedef struct {
    Vec2 targets[LAP_TICKS + 1];
    Trace traces[RACE_MOST_RATES], ideals[RACE_MOST_RATES];
    Mover starts[RACE_MOST_RATES];
    int count, ideal_count;
    int linear_count; // traces after the first `count`: the same rates at a steady speed
    ValueScale scale;
} Lap;

// What the playhead has done since the pass before.
typedef struct {
    LapChange change;
    int from, to; // the ticks that it played, to be recorded; none if from > to
} LapProgress;

typedef struct {
    uint8_t presses[LAP_TICKS + 1];
    Jumper start, players[LAP_TICKS + 1];
    bool is_played;  // by someone, and not by the autopilot
    bool wants_jump; // a tap that no tick has seen yet
    unsigned pointer_presses;
} Game;

// A restart forgets `is_led` and `game`, and the rest follows from the settings.
typedef struct {
    Lap lap;
    LapClock clock;
    LapProgress progress;
    bool is_led;       // the race's target, by the mouse,
    Vec2 mouse_target; // to here
    Game game;
    int deaths[DECAY_DOTS]; // the frame that each dot dies on
    uint64_t made_from;
    bool is_stale; // a setting has changed, so the lap must be worked out again
} SmoothingView;

// One of the scene's views.
typedef struct {
    const char *caption;
    int shows;                             // the setting that picks its panels, or 0
    void (*controls)(ControlPanel *panel); // declares them, and ends the panel
    void (*draw)(const Stage *stage, SmoothingView *view, Rect area);
} SmoothingPage;

extern const SmoothingPage RACE_PAGE, FEEL_PAGE, LERP_PAGE, ZENO_PAGE, DECAY_PAGE, SPRING_PAGE,
    CONVERTER_PAGE;

extern const ReadOut SMOOTHING_READ_OUTS[];

// Works the lap out from the settings, `targets` and `starts`.
void lap_run(const Stage *stage, Lap *lap, RatesShown rates);
// A plan for reaching a target that stands at 1.
RacePlan lap_plan_to_one(Lap *lap, Smoothing smoothing);
// The last one that has ended at the playhead.
const RaceFrame *frame_now(const Stage *stage, const Trace *trace);
Color lap_color(const Ui *ui, const Lap *lap, int index);

// guess.c: a formula in seconds, tried against a follower's steps.
// Its largest distance from the ends of the frames; NaN if it has no value at one.
double guess_miss(const Stage *stage, const Trace *trace);
// Its text and that distance.
void guess_row(const Stage *stage, const Trace *trace, Rect row);
void guess_plot(const Stage *stage, const Chart *chart, const Trace *trace);

// track.c: where Race is run. It has no panel of its own.
void race_track(const Stage *stage, SmoothingView *view, Rect inside);

// controls.c: the frame rate is one and the same in every view, though Decay and Spring store their own
// copies.
void rate_set(const Stage *stage, double rate);
void panel_rate(ControlPanel *panel, int index);
void panel_two_rates(ControlPanel *panel);

void panel_method(ControlPanel *panel);
void panel_uneven_frames(ControlPanel *panel);
// Swaps lerp for the decay that it gives at 60 fps, and back.
void smoothing_swap_fixed(const Stage *stage);
void smoothing_lag_spike(const Stage *stage);
// A button that adds a card and goes to see it; disabled if `text` is NULL. Returns whether it was clicked.
bool panel_use_as_curve(ControlPanel *panel, const char *text, const char *tip);

// decay.c: the frame that a dot dies on, if each frame at `rate` kills it with the chance that `decay` gives.
// More than `frames` if it outlives them.
int dot_death_frame(uint64_t seed, int dot, double decay, double rate, int frames);

// panels.c
// A hidden one has no width.
typedef struct {
    Rect first, second;
} Panels;

// `cut` takes `size` off for the first when the setting `shows` has both; either alone gets all of `area`.
Panels panels_split(const Stage *stage, int shows, Rect area, Rect (*cut)(Rect *, double, double),
                    double size);
// For a formula or a figure that a panel is about: large on a slide.
TextStyle style_formula(const Stage *stage, Color color, Align align);
// As ui_titled_panel(), with a formula in its header. A slide has a title already, and leaves this one out.
Rect formula_panel(const Stage *stage, Rect *panel, const char *title, const char *formula);

typedef struct {
    double a, b, dt;
} LiveNumbers;

// The line that a method runs: with names, or with `live`'s numbers in their place.
const char *method_code(Ui *ui, const Smoothing *smoothing, const LiveNumbers *live);
// Three decimals, or fewer as it grows, so that it keeps its width.
const char *live_number(Ui *ui, double value);
// A share, to three figures: "70.8%".
const char *percentage(Ui *ui, double share);

// Draws axes in `inside`, and returns the chart within them. Dragging in it scrubs time.
Chart plot_begin(const Stage *stage, const char *name, Rect inside, ValueScale scale);
// x against time, as a staircase. What is after the playhead is dim, or with `hides_future` absent.
void plot_steps(const Stage *stage, const Chart *chart, const Trace *trace, Color color, bool hides_future);
// The same as a thin line, for the continuous motion.
void plot_line(const Stage *stage, const Chart *chart, const Trace *trace, Color color, bool hides_future);
// A sample of a line and its name, cut off the right of `row` if there is room.
void plot_key(Ui *ui, Rect *row, Color color, double thickness, const char *name);
