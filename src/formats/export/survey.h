// A close look at a curve before it is exported: its jumps, its travel, and samples so dense that straight
// lines between them stray by only a small part of the tolerance. The samples lie on round decimal shares of
// the duration, so that what is fitted to them prints short.
#pragma once

#include "curve/analysis.h"

// The time that a jump takes in a format that has no jumps, as a share of the duration.
#define JUMP_WIDTH 1e-6
// How far the lines between samples stray, as a share of the tolerance.
#define SURVEY_SLACK (1.0 / 32)

typedef struct {
    double t, value;
    bool at_break; // one of the two samples around a kink or a jump
} Sample;

typedef ARRAY_OF(Sample) Samples;

// The samples from one jump to the next. Before a jump at the very start, that is a single one.
typedef struct {
    const Sample *samples;
    size_t count;
} Stretch;

typedef struct {
    const Curve *curve;
    Samples samples;
    Breaks breaks, jumps; // jumps that all but coincide count as one
    double low, high;     // of the values
    double travel;        // from the first value to the last; for a curve that returns, from low to high
    double tolerance;     // a share of the travel
    bool is_complete;     // false if there was more detail than the samples could follow
} Survey;

// Fails on a curve that is undefined or infinite somewhere. Free the survey either way.
bool survey_take(Survey *survey, const Curve *curve, double tolerance, Error *error);
void survey_free(Survey *survey);
// For the targets that work from the samples.
bool survey_require_complete(const Survey *survey, Error *error);

// There is one more stretch than there are jumps.
Stretch survey_stretch(const Survey *survey, size_t index);
double survey_duration(const Survey *survey);
double survey_share(const Survey *survey, double t);

// Whether t is within `margin` of one of the breaks.
bool breaks_are_near(const Breaks *breaks, double t, double margin);
