// The piecewise cubic behind cubic-bezier(), linear() and keys().
#pragma once

#include "curve/series.h"

#include <stddef.h>

typedef enum {
    SEGMENT_HOLD,    // y[0] throughout
    SEGMENT_LINE,    // straight from y[0] to y[3]
    SEGMENT_CUBIC,   // a cubic in x: its handles are at 1/3 and 2/3
    SEGMENT_WEIGHTED // a Bézier in the plane, solved for x
} SegmentKind;

// Whatever its kind, a segment is the Bézier through these control points.
typedef struct {
    SegmentKind kind;
    double start, end; // start < end
    double handle[2];  // where the two inner points lie, as shares of start..end
    double y[4];
} Segment;

// Segments follow each other without gaps. Where two disagree the later one wins, and outside them the
// spline holds `before` and `after`; `after` is also the value at the very end.
typedef struct {
    const Segment *segments;
    size_t count;
    double start, end;
    double before, after;
} Spline;

Segment segment_hold(double start, double end, double y);
Segment segment_line(double start, double end, double from, double to);
Segment segment_bezier(double start, double end, const double handle[2], const double y[4]);
// The Bézier's parameter, 0..1, at which it reaches x.
double segment_parameter(const Segment *segment, double x);
double segment_value(const Segment *segment, double x);

// 0 before the first segment, then 1 to count, and count + 1 from the end on.
size_t spline_piece(const Spline *spline, double x);
double spline_value(const Spline *spline, double x);
Series spline_series(const Spline *spline, Series x);
