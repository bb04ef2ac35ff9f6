// The worst error of an approximation: the largest gap in value between the original and the curve that is
// played in its place, at the same time, as a share of the travel.
#pragma once

#include "fit/rounding.h"
#include "fit/sampling.h"

// `played` may have a domain of its own, which is laid over the original's. Infinite if it is not a number
// somewhere.
double measure_error(const Sampling *sampling, const Curve *played, Precision precision);

// What is read back once the value is printed with this many significant digits.
double round_to_significant(double value, int digits);
// To two digits.
double error_rounded_up(double error);

// A curve that is just this spline, played from `start` to `end`.
Curve *curve_of_spline(const Spline *spline, double start, double end);
