// Once the handles' times are chosen, the Bézier is linear in their heights, and Remez's exchange finds the
// best pair. That leaves a search over the two times only.
#include "fit/fit.h"

#include "base/maths.h"
#include "base/number.h"
#include "fit/search.h"

#include <stdlib.h>
#include <string.h>

enum { EXCHANGES = 24, SEARCH_GRID = 6, MOST_SPLINES_TRIED = 8 };

// At one sample: first·y[1] + second·y[2] should come to `wanted`.
typedef struct {
    double first, second, wanted;
} Equation;

static double miss_of(const Equation *equation, const double heights[2]) {
    return equation->wanted - equation->first * heights[0] - equation->second * heights[1];
}

// The heights that miss three equations by the same amount, with alternating signs.
static bool solve_levelled(const Equation *equations, const size_t chosen[3], double heights[2]) {
    const Equation a = equations[chosen[0]], b = equations[chosen[1]], c = equations[chosen[2]];
    const Equation p = {a.first + b.first, a.second + b.second, a.wanted + b.wanted};
    const Equation q = {b.first + c.first, b.second + c.second, b.wanted + c.wanted};
    const double determinant = p.first * q.second - p.second * q.first;
    heights[0] = (p.wanted * q.second - p.second * q.wanted) / determinant;
    heights[1] = (p.first * q.wanted - p.wanted * q.first) / determinant;
    return isfinite(heights[0]) && isfinite(heights[1]);
}

// Brings the worst equation among the chosen three, keeping their signs alternating.
static void exchange(size_t chosen[3], size_t worst, bool agrees_with_outer) {
    if (worst < chosen[0] && !agrees_with_outer) {
        memmove(chosen + 1, chosen, 2 * sizeof *chosen);
        chosen[0] = worst;
    } else if (worst > chosen[2] && !agrees_with_outer) {
        memmove(chosen, chosen + 1, 2 * sizeof *chosen);
        chosen[2] = worst;
    } else {
        chosen[!agrees_with_outer ? 1 : worst < chosen[1] ? 0 : 2] = worst;
    }
}

static double solve_minimax(const Equation *equations, size_t count, double best[2]) {
    size_t chosen[] = {count / 6, count / 2, count - 1 - count / 6};
    double least = INFINITY, heights[2];
    for (int round = 0; round < EXCHANGES && count >= 3 && solve_levelled(equations, chosen, heights);
         round++) {
        size_t worst = 0;
        double miss = 0;
        for (size_t i = 0; i < count; i++) {
            const double here = miss_of(&equations[i], heights);
            worst = fabs(here) > fabs(miss) ? i : worst;
            miss = fabs(here) > fabs(miss) ? here : miss;
        }
        if (fabs(miss) < least) {
            least = fabs(miss);
            memcpy(best, heights, sizeof heights);
        }
        const double outer = miss_of(&equations[chosen[0]], heights);
        if (fabs(miss) <= fabs(outer) * (1 + 1e-6) + 1e-15)
            break;
        exchange(chosen, worst, (miss > 0) == (outer > 0));
    }
    return least;
}

double fit_segment_heights(Segment *segment, const CurveSample *samples, size_t count) {
    // This segment's value at t is the Bézier's parameter there.
    const Segment parameter =
        segment_bezier(segment->start, segment->end, segment->handle, (double[]){0, 1.0 / 3, 2.0 / 3, 1});
    Equation *equations = memory_new(count, sizeof *equations);
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        const double u = segment_value(&parameter, samples[i].t), v = 1 - u;
        const double ends = v * v * v * segment->y[0] + u * u * u * segment->y[3];
        if (u > 0 && u < 1)
            equations[used++] = (Equation){3 * v * v * u, 3 * v * u * u, samples[i].value - ends};
    }
    const double worst = solve_minimax(equations, used, &segment->y[1]);
    free(equations);
    return worst;
}

typedef struct {
    Bezier bezier;
    double gap;
} BezierTrial;

static BezierTrial try_times(const CurveSamples *outline, double x1, double x2) {
    Segment segment = bezier_segment((Bezier){clamp(x1, 0, 1), 0, clamp(x2, 0, 1), 1});
    const double gap = fit_segment_heights(&segment, outline->items, outline->count);
    return (BezierTrial){{segment.handle[0], segment.y[1], segment.handle[1], segment.y[2]}, gap};
}

static BezierTrial better_of(BezierTrial a, BezierTrial b) {
    return b.gap < a.gap ? b : a;
}

typedef struct {
    SquareSearch search;
    CurveSamples outline;
} BezierSearch;

static double cost_at(const SquareSearch *search, Vec2 times) {
    return try_times(&((const BezierSearch *)search)->outline, times.x, times.y).gap;
}

static Bezier rounded(Bezier bezier, double scale) {
    return (Bezier){round(bezier.x1 * scale) / scale, round(bezier.y1 * scale) / scale,
                    round(bezier.x2 * scale) / scale, round(bezier.y2 * scale) / scale};
}

static BezierFit measured(const Sampling *sampling, Bezier bezier) {
    Curve *played = curve_of_bezier(bezier);
    return (BezierFit){bezier, played, measure_error(sampling, played, PRECISION_DOUBLE)};
}

// Where the curve is vertical, an error in time grows to its square root, or to its cube root if the time
// stands still there.
static double solver_noise(Bezier bezier) {
    if (bezier.x2 == 1)
        return bezier.x1 == 1 ? 2e-4 : ROUNDING_ERROR;
    return bezier.x1 == 1 && bezier.x2 == 0 ? 2e-5 : 1e-7;
}

// It is either a cubic in t, or a Bézier that the curve already holds, perhaps mirrored.
bool fit_exact_bezier(const Sampling *sampling, Bezier *bezier) {
    const Curve *curve = sampling->curve;
    if (sampling->jumps.count > 0 || fabs(curve_value(curve, curve->start)) > EXACT_ERROR ||
        fabs(curve_value(curve, curve->end) - 1) > EXACT_ERROR)
        return false;
    const CurveSamples outline = sampling_outline(sampling);
    BezierTrial best = try_times(&outline, 1.0 / 3, 2.0 / 3);
    for (size_t id = 0, tried = 0; id < curve->count && tried < MOST_SPLINES_TRIED; id++) {
        const Spline *spline = curve->nodes[id].spline;
        if (!spline || spline->count != 1)
            continue;
        const double *handle = spline->segments[0].handle;
        const BezierTrial own = better_of(try_times(&outline, handle[0], handle[1]),
                                          try_times(&outline, 1 - handle[1], 1 - handle[0]));
        best = own.gap <= EXACT_ERROR || own.gap < best.gap ? own : best;
        tried++;
    }
    free(outline.items);
    *bezier = best.bezier;
    const double allowed = solver_noise(*bezier);
    const BezierFit fit = best.gap <= allowed ? measured(sampling, *bezier) : (BezierFit){.error = INFINITY};
    curve_free(fit.played);
    return fit.error <= allowed;
}

BezierFit fit_bezier(const Sampling *sampling) {
    Bezier exact;
    if (fit_exact_bezier(sampling, &exact))
        return measured(sampling, rounded(exact, bezier_segment(exact).kind == SEGMENT_CUBIC ? 1e6 : 1e9));
    const CurveSamples outline = sampling_outline(sampling);
    const BezierSearch search = {{cost_at, SEARCH_GRID}, outline};
    const Vec2 found = search_square(&search.search, (Vec2){1.0 / 3, 2.0 / 3});
    BezierTrial best = try_times(&outline, found.x, found.y);
    const double scale = best.gap < 0.005 ? 1e4 : 1e3;
    const Bezier times = rounded(best.bezier, scale);
    best = try_times(&outline, times.x1, times.x2);
    free(outline.items);
    return measured(sampling, rounded(best.bezier, scale));
}

Segment bezier_segment(Bezier bezier) {
    return segment_bezier(0, 1, (double[]){bezier.x1, bezier.x2}, (double[]){0, bezier.y1, bezier.y2, 1});
}

Curve *curve_of_bezier(Bezier bezier) {
    const Segment segment = bezier_segment(bezier);
    return curve_of_spline(&(Spline){&segment, 1, .start = 0, .end = 1, .before = 0, .after = 1}, 0, 1);
}

void bezier_append(Text *text, Bezier bezier) {
    text_append_format(text, "%s, %s, %s, %s", number_rounded(bezier.x1, 9).text,
                       number_rounded(bezier.y1, 9).text, number_rounded(bezier.x2, 9).text,
                       number_rounded(bezier.y2, 9).text);
}
