// Greedy: each segment goes as far as it can, but ends at a kink if it passes one. Knots lie on the curve and
// take its own slope, so that they are smooth to edit; only where that slope is useless are the handles
// fitted.
#include "fit/fit.h"

#include "base/maths.h"

#include <stdlib.h>

enum { LEAST_CHECKS = 24 };

// The weight of a vertical handle. With 0, its height would be 0 too.
#define VERTICAL_WEIGHT 0.001

typedef struct {
    const Sampling *sampling;
    bool has_weights;
    double narrowest;
    double allowed;   // in the curve's units
    SampleRun checks; // of the segment being tried
    CurveSamples denser;
    const CurveSample *smooth_from, *smooth_to; // no sample from the one until the other is at a break
} SegmentFitter;

typedef struct {
    Segment segment;
    double gap;
} Attempt;

// The samples between the two, with more if they are too few to pin a cubic down.
static void gather_checks(SegmentFitter *fitter, const CurveSample *first, const CurveSample *last) {
    const size_t count = (size_t)(last - first), parts = (LEAST_CHECKS + count - 1) / count;
    // Most attempts fail at their first check, and must not cost as much as the rest of the curve is long.
    fitter->checks = (SampleRun){first + 1, count - 1};
    if (parts == 1)
        return;
    fitter->denser.count = 0;
    for (const CurveSample *sample = first; sample < last; sample++) {
        if (sample > first)
            ARRAY_PUSH(fitter->denser, *sample);
        for (size_t i = 1; i < parts; i++) {
            const double t = lerp(sample[0].t, sample[1].t, (double)i / (double)parts);
            ARRAY_PUSH(fitter->denser, (CurveSample){t, curve_value(fitter->sampling->curve, t), false});
        }
    }
    fitter->checks = (SampleRun){fitter->denser.items, fitter->denser.count};
}

static double slope_at(const SegmentFitter *fitter, const CurveSample *sample, Side side) {
    return curve_derivative_beside(fitter->sampling->curve, sample->t, 1, side);
}

static Attempt with_own_slopes(const SegmentFitter *fitter, const CurveSample *first,
                               const CurveSample *last) {
    const double third = (last->t - first->t) / 3;
    const double y[] = {first->value, first->value + third * slope_at(fitter, first, SIDE_AFTER),
                        last->value - third * slope_at(fitter, last, SIDE_BEFORE), last->value};
    Attempt attempt = {segment_bezier(first->t, last->t, (double[]){1.0 / 3, 2.0 / 3}, y), 0};
    if (!isfinite(y[1] + y[2]))
        return (Attempt){segment_line(first->t, last->t, y[0], y[3]), INFINITY};
    for (size_t i = 0; i < fitter->checks.count && attempt.gap <= fitter->allowed; i++) {
        const CurveSample *check = &fitter->checks.samples[i];
        attempt.gap = fmax(attempt.gap, fabs(segment_value(&attempt.segment, check->t) - check->value));
    }
    return attempt;
}

static Attempt with_fitted_handles(const SegmentFitter *fitter, const CurveSample *first,
                                   const CurveSample *last) {
    // A handle of almost no length in time lets a segment follow a vertical tangent.
    static const double handles[][2] = {
        {1.0 / 3, 2.0 / 3}, {VERTICAL_WEIGHT, 0.4}, {0.6, 1 - VERTICAL_WEIGHT}};
    const Segment line = segment_line(first->t, last->t, first->value, last->value);
    Attempt best = {line, INFINITY};
    for (size_t i = 0; i < (fitter->has_weights ? COUNT_OF(handles) : 1) && best.gap > fitter->allowed; i++) {
        Attempt attempt = {segment_bezier(line.start, line.end, handles[i], line.y), 0};
        attempt.gap = fit_segment_heights(&attempt.segment, fitter->checks.samples, fitter->checks.count);
        best = attempt.gap < best.gap ? attempt : best;
    }
    return best;
}

static bool is_vertical(const SegmentFitter *fitter, const CurveSample *sample, Side side) {
    const Sampling *sampling = fitter->sampling;
    return !(fabs(slope_at(fitter, sample, side)) < 1e4 * sampling->travel / sampling_duration(sampling));
}

static Attempt attempt_between(SegmentFitter *fitter, const CurveSample *first, const CurveSample *last,
                               bool is_forced) {
    gather_checks(fitter, first, last);
    const Attempt own = with_own_slopes(fitter, first, last);
    if (own.gap <= fitter->allowed)
        return own;
    const bool needs_fitting =
        is_forced || is_vertical(fitter, first, SIDE_AFTER) || is_vertical(fitter, last, SIDE_BEFORE);
    return needs_fitting ? with_fitted_handles(fitter, first, last) : own;
}

static bool reaches(SegmentFitter *fitter, const CurveSample *first, const CurveSample *last) {
    return attempt_between(fitter, first, last, false).gap <= fitter->allowed;
}

// The first sample from `from` on that is at a break, or else `end`.
static const CurveSample *next_break(SegmentFitter *fitter, const CurveSample *from, const CurveSample *end) {
    if (from < fitter->smooth_from || from > fitter->smooth_to)
        fitter->smooth_from = fitter->smooth_to = from;
    while (fitter->smooth_to < end && !fitter->smooth_to->at_break)
        fitter->smooth_to++;
    return fitter->smooth_to;
}

// The first kink after `first` that leaves room for a segment, or else `end`.
static const CurveSample *next_corner(SegmentFitter *fitter, const CurveSample *first,
                                      const CurveSample *end) {
    const CurveSample *corner = next_break(fitter, first + 1, end);
    while (corner < end && corner->t - first->t < fitter->narrowest)
        corner = next_break(fitter, corner + 1, end);
    return end->t - corner->t < fitter->narrowest ? end : corner;
}

static const CurveSample *farthest_knot(SegmentFitter *fitter, const CurveSample *first,
                                        const CurveSample *end) {
    const double narrowest = fitter->narrowest;
    const CurveSample *bad = next_corner(fitter, first, end), *good = NULL;
    if (reaches(fitter, first, end))
        return end;
    for (; bad < end && reaches(fitter, first, bad); bad = next_corner(fitter, bad, end))
        good = bad;
    if (good)
        return good;
    const CurveSample *const corner = bad;
    for (good = first + 1; good < corner && good->t - first->t < narrowest;)
        good++;
    while (bad > good && corner->t - bad[-1].t < narrowest)
        bad--;
    if (bad == good)
        return corner;
    while (bad - good > 1) {
        const CurveSample *middle = good + (bad - good) / 2;
        *(reaches(fitter, first, middle) ? &good : &bad) = middle;
    }
    return good;
}

static void append_segment(Segments *segments, Segment segment, double start) {
    const double *y = segment.y;
    if (y[0] == y[1] && y[0] == y[2] && y[0] == y[3])
        segment = segment_hold(segment.start, segment.end, y[0]);
    // The two sides of a break differ in their last bits, and segments must leave no gaps.
    segment.start = segments->count ? segments->items[segments->count - 1].end : start;
    if (segment.start < segment.end)
        ARRAY_PUSH(*segments, segment);
}

static void fit_run(SegmentFitter *fitter, size_t index, Segments *segments) {
    const Sampling *sampling = fitter->sampling;
    const SampleRun run = sampling_run(sampling, index);
    const CurveSample *first = run.samples, *end = run.samples + run.count - 1;
    const double start = sampling->curve->start, moment = JUMP_WIDTH * sampling_duration(sampling);
    if (end->t - first->t < moment) {
        if (index == 0)
            append_segment(segments, segment_hold(start, start + moment, first->value), start);
        return;
    }
    double value = first->value;
    fitter->smooth_from = fitter->smooth_to = first;
    while (first < end) {
        const CurveSample *last = farthest_knot(fitter, first, end);
        Segment segment = attempt_between(fitter, first, last, true).segment;
        segment.y[1] += value - segment.y[0];
        segment.y[0] = value;
        value = last->value;
        // The next one takes its slope from the far side of the break.
        for (first = last; first < end && first->at_break && first[1].t - last->t < 1e-6 * moment;)
            first++;
        segment.end =
            first == end && index < sampling->jumps.count ? sampling->jumps.items[index].after : first->t;
        append_segment(segments, segment, start);
    }
}

Spline fit_segments(const Sampling *sampling, bool has_weights, double narrowest, double allowed,
                    Segments *segments) {
    const Curve *curve = sampling->curve;
    SegmentFitter fitter = {sampling, has_weights, narrowest, allowed * sampling->travel};
    Bezier bezier;
    segments->count = 0;
    if (has_weights && fit_exact_bezier(sampling, &bezier) && bezier.x1 > 0 && bezier.x2 < 1) {
        Segment whole = bezier_segment(bezier);
        whole.end = curve->end;
        append_segment(segments, whole, curve->start);
    } else {
        for (size_t i = 0; i <= sampling->jumps.count; i++)
            fit_run(&fitter, i, segments);
    }
    free(fitter.denser.items);
    segments->items[segments->count - 1].end = curve->end;
    return (Spline){segments->items, segments->count,         curve->start,
                    curve->end,      segments->items[0].y[0], curve_value(curve, curve->end)};
}
