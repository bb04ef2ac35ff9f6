// The Paths scene's parts.
#pragma once

#include "widgets/control_panel.h"

// Parametric paths, about the origin with y upwards and about 1 in radius. They know nothing of easing:
// bending t is what changes the motion.
typedef enum {
    PATH_LINE,
    PATH_CIRCLE,
    PATH_ELLIPSE,
    PATH_CONE,
    PATH_LISSAJOUS,
    PATH_FLOWER,
    PATH_TYPED
} PathKind;

typedef struct {
    PathKind kind;
    double aspect;              // the ellipse's height over its width
    double turns;               // of the cone's spiral
    double across, up;          // the Lissajous figure's swings a lap
    double large, small, ratio; // the flower's radii, and its small circle's backward turns a lap
    const Curve *x, *y;         // if typed
} MotionPath;

// Not finite where a typed path is undefined.
Vec2 path_point(const MotionPath *path, double t);
// How large something there looks: 1, but for the cone's perspective.
double path_nearness(const MotionPath *path, double t);

typedef enum { TIME_CLAMP, TIME_WRAP, TIME_RETURN, TIME_FREE } TimeRule;

// From elapsed time, in runs, to t.
double time_by_rule(TimeRule rule, double elapsed);

enum { DOPE_KEYS = 4 };

// The span that `time` is in, of keys at these times in order, and its share of that span, held outside them.
int dope_span(const double times[DOPE_KEYS], double time, double *share);

typedef enum { PATHS_MOVERS, PATHS_AXES, PATHS_DOPE_SHEET } PathsTab;
typedef enum { BESIDE_NOTHING, BESIDE_EQUATIONS, BESIDE_TIME, BESIDE_COLOUR } Beside;
typedef enum { TARGET_NONE, TARGET_PATH, TARGET_MOTION } PathTarget;

enum {
    PATHS_X_CURVE,
    PATHS_Y_CURVE,
    PATHS_TYPED_X,
    PATHS_TYPED_Y,
    PATHS_SPANS,
    PATHS_VIEW = PATHS_SPANS + DOPE_KEYS - 1,
    PATHS_SHAPE,
    PATHS_AXES_SHAPE,
    PATHS_ASPECT,
    PATHS_TURNS,
    PATHS_ACROSS,
    PATHS_UP,
    PATHS_LARGE,
    PATHS_SMALL,
    PATHS_RATIO,
    PATHS_RULE,
    PATHS_RUN,
    PATHS_TINT,
    PATHS_ROTATION,
    PATHS_SCALE,
    PATHS_ALPHA,
    PATHS_KEY_TIMES,
    PATHS_SKIN_RATE = PATHS_KEY_TIMES + DOPE_KEYS,
    PATHS_GRAPHS,
    PATHS_BESIDE,
    PATHS_GRID,
    PATHS_TARGET,
    PATHS_TARGET_X,
    PATHS_TARGET_Y,
    PATHS_SETTING_COUNT
};

// The lap is this many runs, so that what a time rule does after the first is seen.
enum { PATHS_RUNS = 2, DOPE_SECONDS = 3 };

// Axes has a path of its own, since a line best shows x and y being bent apart.
static inline int paths_shape_setting(const double *settings) {
    return settings[PATHS_VIEW] == PATHS_AXES ? PATHS_AXES_SHAPE : PATHS_SHAPE;
}

// The runs that have been played in this lap, and the t that the time rule makes of them.
static inline double paths_elapsed(const Stage *stage) {
    return PATHS_RUNS * playhead_share(stage->playhead);
}

static inline double paths_t(const Stage *stage) {
    return time_by_rule((TimeRule)stage->settings[PATHS_RULE], paths_elapsed(stage));
}

// The highest t of a lap.
static inline double paths_last_t(const Stage *stage) {
    return stage->settings[PATHS_RULE] == TIME_FREE ? PATHS_RUNS : 1;
}

enum { PATH_SAMPLES = 720 };

// What costs most to work out, kept until a setting or a curve changes. It is in the path's own units.
typedef struct {
    uint64_t made_from;
    int samples;
    Vec2 points[PATH_SAMPLES + 1]; // of the path, at even steps of t
    Rect bounds;
} PathsView;

// paths.c
MotionPath paths_chosen(const Stage *stage);
// movers.c: the path and what moves on it, with x and y graphed along its edges.
void paths_movers(const Stage *stage, PathsView *view, Rect panel, bool has_axis_curves);
// grid.c: `origin` is where (0, 0) is in `view`, and `zoom` is the length of 1.
void paths_grid(Ui *ui, Rect view, Vec2 origin, double zoom);
// target.c
MotionPath paths_target(const Stage *stage);
extern const ReadOut PATHS_READ_OUTS[];
// beside.c
// The colour that `tint` gives a mover at this bent t.
Color paths_tint(double t);
// The panel that the setting `beside` asks for, cut off the right of `area`.
void paths_beside(const Stage *stage, Rect *area);
// dope_sheet.c
void paths_dope_sheet(ControlPanel *panel, Rect area);
