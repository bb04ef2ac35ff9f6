// Parametric paths, about the origin with y upwards and about 1 in radius. They know nothing of easing:
// bending t is what changes the motion.
#pragma once

#include "base/geometry.h"
#include "curve/curve.h"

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

typedef enum { TIME_CLAMP, TIME_WRAP, TIME_RETURN } TimeRule;

// From elapsed time, in runs, to t.
double time_by_rule(TimeRule rule, double elapsed);

enum { DOPE_KEYS = 4 };

// The span that `time` is in, of keys at these times in order, and its share of that span, held outside them.
int dope_span(const double times[DOPE_KEYS], double time, double *share);
