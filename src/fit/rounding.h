// Runs a curve's graph on ranges, with every result rounded both down and up. Whichever way an engine rounds,
// and whether or not it fuses operations, its value is then inside the range; one run in floats would show
// only one of those ways.
#pragma once

#include "curve/curve.h"

typedef enum {
    PRECISION_DOUBLE,
    PRECISION_SINGLE,
    PRECISION_MIXED // doubles, but abs, min, max and clamp pass them through floats, as in Godot 3
} Precision;

typedef struct {
    double low, high;
} Range;

// Beside a kink either branch gives the same value, which ranges cannot know: there, take the likely one.
typedef enum { BRANCHES_ALL, BRANCHES_LIKELY } Branches;

// Fills `ranges`, one a node, and returns the last.
Range rounding_range(const Curve *curve, Precision precision, double t, Branches branches, Range *ranges);

// The farthest that anything in the range is from the value; infinite if the range is not a number.
double range_distance(Range range, double value);
