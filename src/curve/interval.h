// Interval arithmetic on a curve's graph: bounds on its value and first two derivatives over a stretch of
// time. The bounds are not rounded outwards, so they hold only to within rounding.
#pragma once

#include "curve/curve.h"

typedef struct {
    double low, high;
} Interval;

// From best to worst.
typedef enum { IS_SMOOTH, MAY_KINK, MAY_JUMP, IS_UNDEFINED } Smoothness;

typedef struct {
    Interval value, velocity,
        acceleration;      // the velocity holds across kinks, the acceleration only if smooth
    double first, last;    // the values at the stretch's ends
    Smoothness smoothness; // MAY_JUMP includes poles and being undefined in part
} Enclosure;

// `scratch` has room for one for each node.
Enclosure curve_enclose(const Curve *curve, double from, double to, Enclosure *scratch);
