#include "curve/spline.h"

#include "base/maths.h"
#include "base/yield.h"

#include <float.h>
#include <stdbool.h>

// Enough to halve the bracket down to the last bit, should Newton's method never help.
enum { SOLVER_STEPS = 100 };

Segment segment_hold(double start, double end, double y) {
    return (Segment){SEGMENT_HOLD, start, end, {1.0 / 3, 2.0 / 3}, {y, y, y, y}};
}

Segment segment_line(double start, double end, double from, double to) {
    const double inner[] = {lerp(from, to, 1.0 / 3), lerp(from, to, 2.0 / 3)};
    return (Segment){SEGMENT_LINE, start, end, {1.0 / 3, 2.0 / 3}, {from, inner[0], inner[1], to}};
}

Segment segment_bezier(double start, double end, const double handle[2], const double y[4]) {
    const bool thirds = fabs(handle[0] - 1.0 / 3) < 1e-15 && fabs(handle[1] - 2.0 / 3) < 1e-15;
    const SegmentKind kind = thirds ? SEGMENT_CUBIC : SEGMENT_WEIGHTED;
    return (Segment){kind, start, end, {handle[0], handle[1]}, {y[0], y[1], y[2], y[3]}};
}

// A cubic Bézier as a series about u, stepping in `direction`. Exact at u = 0 and 1.
static Series bezier_about(const double p[4], double u, double direction) {
    const double v = 1 - u;
    const double d[] = {p[1] - p[0], p[2] - p[1], p[3] - p[2]};
    const double value = d[0] == 0 && d[1] == 0 && d[2] == 0
                             ? p[0]
                             : v * v * (v * p[0] + 3 * u * p[1]) + u * u * (3 * v * p[2] + u * p[3]);
    return (Series){{value, direction * 3 * (v * v * d[0] + 2 * u * v * d[1] + u * u * d[2]),
                     3 * (v * (d[1] - d[0]) + u * (d[2] - d[1])), direction * (d[2] - 2 * d[1] + d[0])}};
}

// Newton's method inside a bracket, because the slope may be flat.
double segment_parameter(const Segment *segment, double x) {
    yield_after(segment->kind == SEGMENT_WEIGHTED ? 20 : 2);
    const double share = inverse_lerp(segment->start, segment->end, x);
    if (segment->kind != SEGMENT_WEIGHTED || share <= 0 || share >= 1)
        return share;
    const double xs[] = {0, segment->handle[0], segment->handle[1], 1};
    double low = 0, high = 1, u = share;
    for (int i = 0; i < SOLVER_STEPS; i++) {
        const Series here = bezier_about(xs, u, 1);
        const double miss = here.term[0] - share;
        if (fabs(miss) <= DBL_EPSILON * share)
            break;
        *(miss < 0 ? &low : &high) = u;
        const double newton = u - miss / here.term[1];
        const double next = newton > low && newton < high ? newton : (low + high) / 2;
        if (next == u)
            break;
        u = next;
    }
    return u;
}

double segment_value(const Segment *segment, double x) {
    const double u = segment_parameter(segment, x);
    if (segment->kind == SEGMENT_LINE)
        return lerp(segment->y[0], segment->y[3], u);
    return bezier_about(segment->y, u, 1).term[0];
}

size_t spline_piece(const Spline *spline, double x) {
    if (x >= spline->end)
        return spline->count + 1;
    size_t low = 0, high = spline->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (spline->segments[middle].start <= x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

double spline_value(const Spline *spline, double x) {
    if (isnan(x))
        return x;
    const size_t piece = spline_piece(spline, x);
    if (piece == 0 || piece > spline->count)
        return piece == 0 ? spline->before : spline->after;
    return segment_value(&spline->segments[piece - 1], x);
}

// y as a series in the distance moved along x, given both as series in the Bézier's parameter.
static Series eliminate_parameter(Series x, Series y) {
    const double *a = x.term;
    if (a[1] != 0) {
        const Series parameter = {
            {0, 1 / a[1], -a[2] / pow(a[1], 3), (2 * a[2] * a[2] - a[1] * a[3]) / pow(a[1], 5)}};
        return series_compose(y, parameter);
    }
    // x stalls here, so the parameter grows as a root of the distance.
    const int stall = a[2] != 0 ? 2 : 3;
    Series result = {{y.term[0]}};
    for (int k = 1; k <= SERIES_ORDER; k++) {
        const double left = y.term[k] - result.term[1] * a[k];
        if (k == stall) {
            result.term[1] = y.term[k] / a[k];
        } else if (fabs(left) > 1e-12) {
            series_add_power(&result, left, (double)k / stall);
            break;
        }
    }
    return result;
}

Series spline_series(const Spline *spline, Series x) {
    const double at = x.term[0];
    const int trend = series_trend(x);
    if (trend == 0 || isnan(at))
        return series_constant(spline_value(spline, at));
    const size_t piece = spline_piece(spline, trend < 0 ? nextafter(at, -INFINITY) : at);
    if (piece == 0 || piece > spline->count)
        return series_constant(piece == 0 ? spline->before : spline->after);
    const Segment *segment = &spline->segments[piece - 1];
    const double u = segment_parameter(segment, at), width = segment->end - segment->start;
    const double xs[] = {0, segment->handle[0], segment->handle[1], 1};
    Series y = bezier_about(segment->y, u, trend);
    if (segment->kind == SEGMENT_LINE)
        y = (Series){{y.term[0], trend * (segment->y[3] - segment->y[0])}};
    if (segment->kind == SEGMENT_WEIGHTED)
        y = eliminate_parameter(series_scale(bezier_about(xs, u, trend), trend), y);
    return series_compose(y, series_scale(x, trend / width));
}
