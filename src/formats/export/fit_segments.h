// A curve as cubic segments, for keyframes and vector paths.
#pragma once

#include "formats/export/survey.h"

typedef ARRAY_OF(Segment) Segments;

// What a format's segments can be.
typedef struct {
    bool has_weights; // handles need not lie at the thirds of the time
    double narrowest; // in the curve's own time
} SegmentLimits;

// The spline points into `segments`. It covers the curve's domain and keeps within `allowed`, a share of the
// travel, wherever the limits let it.
Spline segments_fit(const Survey *survey, SegmentLimits limits, double allowed, Segments *segments);

// The spline that the curve is, if it is nothing more on its domain: keys(), linear(), cubic-bezier().
const Spline *curve_own_spline(const Survey *survey);
