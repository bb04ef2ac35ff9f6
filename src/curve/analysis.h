// What can be found out about a compiled curve over its own domain. Every search is bounded: a huge curve is
// sampled less.
#pragma once

#include "curve/curve.h"

// Where one smooth piece ends and the next begins. The two times are next to each other, to the last bit or
// within 1e-17 of the domain; a value that is not finite means that the curve is undefined on that side.
typedef struct {
    double before, after;
    double value_before, value_after;
    bool is_jump; // or the edge of an undefined stretch, or a pole; otherwise at most a kink
} Break;

typedef ARRAY_OF(Break) Breaks;

// Appends the breaks in time order. They come from the branches in the graph, not from the look of the
// values. Returns false if there are too many to find them all.
bool curve_find_breaks(const Curve *curve, Breaks *breaks);

// The largest magnitude on the domain, leaving out where it is undefined. Infinite at a pole.
double curve_peak(const Curve *curve);

// Moves `share`, by up to `reach`, to where `sign` times a derivative is largest. Returns the derivative.
double curve_refine_peak(const Curve *curve, int order, double sign, double *share, double reach);

// Whether the two agree over their domains to within rounding.
bool curves_agree(const Curve *a, const Curve *b);

// How many values a search may ask of this curve, if it would like `wanted` and can do with `least`.
size_t curve_affordable_samples(const Curve *curve, size_t least, size_t wanted);
