// Greedy: each segment goes as far as it can, but ends at a kink if it passes one. Knots lie on the curve and
// take its own slope, so that they are smooth to edit; only where that slope is useless are the handles
// fitted.
#include "formats/export/fit_segments.h"

#include "base/maths.h"
#include "formats/export/fit_bezier.h"
#include "formats/export/measure.h"

#include <stdlib.h>

enum { LEAST_CHECKS = 24 };

// A weight of 0 would take the handle's height with it.
#define UPRIGHT_WEIGHT 0.001

typedef struct {
    const Survey *survey;
    SegmentLimits limits;
    double allowed; // in the curve's units
    Samples checks; // of the segment being tried
} Fitter;

typedef struct {
    Segment segment;
    double gap;
} Attempt;

// The samples between the two, with more if they are too few to pin a cubic down.
static void gather_checks(Fitter *fitter, const Sample *first, const Sample *last) {
    const size_t count = (size_t)(last - first), parts = (LEAST_CHECKS + count - 1) / count;
    fitter->checks.count = 0;
    for (const Sample *sample = first; sample < last; sample++) {
        if (sample > first)
            ARRAY_PUSH(fitter->checks, *sample);
        for (size_t i = 1; i < parts; i++) {
            const double t = lerp(sample[0].t, sample[1].t, (double)i / (double)parts);
            ARRAY_PUSH(fitter->checks, (Sample){t, curve_value(fitter->survey->curve, t), false});
        }
    }
}

static double slope_at(const Fitter *fitter, const Sample *sample, Side side) {
    return curve_derivative_beside(fitter->survey->curve, sample->t, 1, side);
}

static Attempt with_own_slopes(const Fitter *fitter, const Sample *first, const Sample *last) {
    const double third = (last->t - first->t) / 3;
    const double y[] = {first->value, first->value + third * slope_at(fitter, first, SIDE_AFTER),
                        last->value - third * slope_at(fitter, last, SIDE_BEFORE), last->value};
    Attempt attempt = {segment_bezier(first->t, last->t, (double[]){1.0 / 3, 2.0 / 3}, y), 0};
    if (!isfinite(y[1] + y[2]))
        return (Attempt){segment_line(first->t, last->t, y[0], y[3]), INFINITY};
    for (size_t i = 0; i < fitter->checks.count && attempt.gap <= fitter->allowed; i++) {
        const Sample *check = &fitter->checks.items[i];
        attempt.gap = fmax(attempt.gap, fabs(segment_value(&attempt.segment, check->t) - check->value));
    }
    return attempt;
}

static Attempt with_fitted_handles(const Fitter *fitter, const Sample *first, const Sample *last) {
    // Time that starts or ends as a square turns a vertical tangent into an ordinary one.
    static const double handles[][2] = {{1.0 / 3, 2.0 / 3}, {UPRIGHT_WEIGHT, 0.4}, {0.6, 1 - UPRIGHT_WEIGHT}};
    const Segment line = segment_line(first->t, last->t, first->value, last->value);
    Attempt best = {line, INFINITY};
    for (size_t i = 0; i < (fitter->limits.has_weights ? COUNT_OF(handles) : 1) && best.gap > fitter->allowed;
         i++) {
        Attempt attempt = {segment_bezier(line.start, line.end, handles[i], line.y), 0};
        attempt.gap = segment_fit_heights(&attempt.segment, fitter->checks.items, fitter->checks.count);
        best = attempt.gap < best.gap ? attempt : best;
    }
    return best;
}

static bool is_upright(const Fitter *fitter, const Sample *sample, Side side) {
    const Survey *survey = fitter->survey;
    return !(fabs(slope_at(fitter, sample, side)) < 1e4 * survey->travel / survey_duration(survey));
}

static Attempt attempt_between(Fitter *fitter, const Sample *first, const Sample *last, bool is_forced) {
    gather_checks(fitter, first, last);
    const Attempt own = with_own_slopes(fitter, first, last);
    if (own.gap <= fitter->allowed)
        return own;
    const bool needs_fitting =
        is_forced || is_upright(fitter, first, SIDE_AFTER) || is_upright(fitter, last, SIDE_BEFORE);
    return needs_fitting ? with_fitted_handles(fitter, first, last) : own;
}

static bool reaches(Fitter *fitter, const Sample *first, const Sample *last) {
    return attempt_between(fitter, first, last, false).gap <= fitter->allowed;
}

// The first kink after `first` that leaves room for a segment, or else `end`.
static const Sample *next_corner(const Fitter *fitter, const Sample *first, const Sample *end) {
    const Sample *corner = first + 1;
    while (corner < end && !(corner->at_break && corner->t - first->t >= fitter->limits.narrowest))
        corner++;
    return end->t - corner->t < fitter->limits.narrowest ? end : corner;
}

static const Sample *farthest_knot(Fitter *fitter, const Sample *first, const Sample *end) {
    const double narrowest = fitter->limits.narrowest;
    const Sample *bad = next_corner(fitter, first, end), *good = NULL;
    if (reaches(fitter, first, end))
        return end;
    for (; bad < end && reaches(fitter, first, bad); bad = next_corner(fitter, bad, end))
        good = bad;
    if (good)
        return good;
    const Sample *const corner = bad;
    for (good = first + 1; good < corner && good->t - first->t < narrowest;)
        good++;
    while (bad > good && corner->t - bad[-1].t < narrowest)
        bad--;
    if (bad == good)
        return corner;
    while (bad - good > 1) {
        const Sample *middle = good + (bad - good) / 2;
        *(reaches(fitter, first, middle) ? &good : &bad) = middle;
    }
    return good;
}

static void append_segment(Segments *segments, Segment segment, double start) {
    const double *y = segment.y;
    if (y[0] == y[1] && y[0] == y[2] && y[0] == y[3])
        segment = segment_hold(segment.start, segment.end, y[0]);
    // The two sides of a break are a hair apart, and segments leave no gaps.
    segment.start = segments->count ? segments->items[segments->count - 1].end : start;
    if (segment.start < segment.end)
        ARRAY_PUSH(*segments, segment);
}

static void fit_stretch(Fitter *fitter, size_t index, Segments *segments) {
    const Survey *survey = fitter->survey;
    const Stretch stretch = survey_stretch(survey, index);
    const Sample *first = stretch.samples, *end = stretch.samples + stretch.count - 1;
    const double start = survey->curve->start, moment = JUMP_WIDTH * survey_duration(survey);
    if (end->t - first->t < moment) {
        if (index == 0)
            append_segment(segments, segment_hold(start, start + moment, first->value), start);
        return;
    }
    double value = first->value;
    while (first < end) {
        const Sample *last = farthest_knot(fitter, first, end);
        Segment segment = attempt_between(fitter, first, last, true).segment;
        segment.y[1] += value - segment.y[0];
        segment.y[0] = value;
        value = last->value;
        // The next one takes its slope from the far side of the break.
        for (first = last; first < end && first->at_break && first[1].t - last->t < 1e-6 * moment;)
            first++;
        segment.end =
            first == end && index < survey->jumps.count ? survey->jumps.items[index].after : first->t;
        append_segment(segments, segment, start);
    }
}

Spline segments_fit(const Survey *survey, SegmentLimits limits, double allowed, Segments *segments) {
    const Curve *curve = survey->curve;
    Fitter fitter = {survey, limits, allowed * survey->travel};
    Bezier bezier;
    segments->count = 0;
    if (limits.has_weights && bezier_find_exact(survey, &bezier) && bezier.x1 > 0 && bezier.x2 < 1) {
        Segment whole = bezier_segment(bezier);
        whole.end = curve->end;
        append_segment(segments, whole, curve->start);
    } else {
        for (size_t i = 0; i <= survey->jumps.count; i++)
            fit_stretch(&fitter, i, segments);
    }
    free(fitter.checks.items);
    segments->items[segments->count - 1].end = curve->end;
    return (Spline){segments->items, segments->count,         curve->start,
                    curve->end,      segments->items[0].y[0], curve_value(curve, curve->end)};
}

const Spline *curve_own_spline(const Survey *survey) {
    const Curve *curve = survey->curve;
    const Spline *spline = curve->nodes[curve->count - 1].spline;
    for (size_t i = 0; spline && i < survey->samples.count; i++) {
        const Sample *sample = &survey->samples.items[i];
        const double gap = fabs(spline_value(spline, sample->t) - sample->value);
        if (gap > ERROR_OF_NOTHING * survey->travel && !sample->at_break)
            return NULL;
    }
    return spline && spline->start >= curve->start && spline->end <= curve->end ? spline : NULL;
}
