// What can be found out about a compiled curve over its own domain. Every search is bounded: a huge curve is
// sampled less.
#pragma once

#include "curve/scan.h"

// Sets the breaks, in time order. Returns false if there are too many to find them all.
bool curve_find_breaks(const Curve *curve, Breaks *breaks);

typedef struct {
    double value, t;
} Extreme;

// Where `sign` times the value (order 0) or the velocity (order 1) is largest. It is infinite at a pole or a
// vertical tangent, and NaN if the curve is nowhere defined.
Extreme scan_extreme(const Curve *curve, const Scan *scan, int order, double sign);

// The largest magnitude on the domain, leaving out where it is undefined. Infinite at a pole.
double curve_peak(const Curve *curve);

typedef struct {
    double largest; // infinite if either curve is undefined somewhere
    bool is_none; // it is under 1e-9 wherever it was measured, and bounds show that nothing is hidden between
    double share; // of the domain, where it is largest
} Difference;

// With `other` stretched over the domain of `curve`.
Difference curve_difference(const Curve *curve, const Curve *other);
// Whether the two have the same domain, and agree on it to within rounding.
bool curves_agree(const Curve *a, const Curve *b);
