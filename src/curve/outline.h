// A curve as a line to draw: sampled finely where it bends, with its jumps and gaps kept as such.
#pragma once

#include "base/geometry.h"
#include "curve/curve.h"

// Values beyond these are off every graph, so they are not sampled closely.
#define OUTLINE_LOWEST (-1.0)
#define OUTLINE_HIGHEST 2.0

// How a point is reached from the one before.
typedef enum { LINK_LINE, LINK_JUMP, LINK_GAP } Link;

typedef struct {
    double share; // of the curve's domain
    double value; // always finite
    Link link;
} OutlinePoint;

// Zero is empty. It runs from share 0 to 1; an undefined end is a point of value 0 with a gap beside it.
typedef struct {
    ARRAY_OF(OutlinePoint) points;
    double low, high;       // the values it reaches, with 0 and 1, within the limits above
    double least, greatest; // the same with no limits, though a pole is cut short
} Outline;

typedef struct Tracer Tracer;

void outline_trace(Outline *outline, const Curve *curve);
// From samples alone, in a short time whatever the curve. For thumbnails, and to show until it has been
// traced.
void outline_sketch(Outline *outline, const Curve *curve);
// Of a stretch of time and a range of values that are its own, and of a derivative if `order` is over 0.
// `window` is what will be seen: x and w in time, y and h in value. Shares are of that stretch.
// It does a short step at each call. `*tracer` starts as NULL, and is so again when this returns true and has
// set `outline`. A `window` with no width gives what outline_trace() does.
bool outline_trace_step(Outline *outline, const Curve *curve, int order, Rect window, Tracer **tracer);
// To give up before that. NULL does nothing.
void tracer_free(Tracer *tracer);
// The values that a derivative takes, with 0, leaving out the few that run away near a pole.
void curve_value_range(const Curve *curve, int order, double *least, double *greatest);
void outline_free(Outline *outline);

// Where it comes nearest to `value`; of several such places, the one nearest to `from`.
double outline_share_of(const Outline *outline, double value, double from);
