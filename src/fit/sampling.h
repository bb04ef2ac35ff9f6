// A curve sampled for fitting: its jumps, its travel, and samples so dense that straight lines between them
// stray by only a small part of the tolerance. The samples lie on round decimal shares of the duration, so
// that what is fitted to them prints short.
#pragma once

#include "curve/analysis.h"

// Errors up to these are no more than the rounding of doubles, and of floats or six decimals.
#define EXACT_ERROR 1e-9
#define ROUNDING_ERROR 2e-6
// The time that a jump takes in a format that has no jumps, as a share of the duration.
#define JUMP_WIDTH 1e-6
// Rounding moves a jump a little, so values are not compared this near one, as a share of the duration.
#define JUMP_MARGIN 3e-6
// How far the lines between samples stray, as a share of the tolerance.
#define SAMPLING_SLACK (1.0 / 32)

typedef struct {
    double t, value;
    bool at_break; // one of the two samples around a kink or a jump
} CurveSample;

typedef ARRAY_OF(CurveSample) CurveSamples;

// The samples from one jump to the next. Before a jump at the very start, that is a single one.
typedef struct {
    const CurveSample *samples;
    size_t count;
} SampleRun;

typedef struct {
    const Curve *curve;
    CurveSamples samples;
    Breaks breaks, jumps; // jumps that all but coincide count as one
    double low, high;     // of the values
    double travel;        // from the first value to the last; for a curve that returns, from low to high
    double tolerance;     // a share of the travel
    bool is_complete;     // false if there was more detail than the samples could follow
} Sampling;

// Fails on a curve that is undefined or infinite somewhere. Free the sampling either way.
bool sampling_take(Sampling *sampling, const Curve *curve, double tolerance, Error *error);
void sampling_free(Sampling *sampling);
// Fails unless the sampling is complete.
bool sampling_require_complete(const Sampling *sampling, Error *error);

// There is one more run than there are jumps.
SampleRun sampling_run(const Sampling *sampling, size_t index);
double sampling_duration(const Sampling *sampling);
double sampling_share(const Sampling *sampling, double t);
// The spline that the curve is, if it is nothing more on its domain: keys(), linear(), cubic-bezier().
const Spline *sampling_own_spline(const Sampling *sampling);

// Whether t is within `margin` of one of the breaks.
bool breaks_are_near(const Breaks *breaks, double t, double margin);
