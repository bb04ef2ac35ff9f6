#include "curve/analysis.h"

#include "base/maths.h"

#include <stdlib.h>

enum { OPERATIONS_PER_SEARCH = 8000000, GRID = 512, MOST_BREAK_SAMPLES = 1000000, PEAKS_REFINED = 8 };

size_t curve_affordable_samples(const Curve *curve, size_t least, size_t wanted) {
    const size_t affordable = OPERATIONS_PER_SEARCH / curve->count;
    return affordable < least ? least : affordable < wanted ? affordable : wanted;
}

typedef struct {
    double t, value;
    uint64_t piece;
} Probe;

typedef struct {
    const Curve *curve;
    Breaks *breaks;
    size_t samples_left;
    const Spline *keys; // one that reads t itself, so that its knots are known; may be NULL
} BreakSearch;

static double grid_time(const Curve *curve, size_t i, size_t count) {
    return curve_time_at_share(curve, (double)i / (double)count);
}

static Probe sample_at(const Curve *curve, double t) {
    Probe sample = {.t = t};
    sample.value = curve_value_and_piece(curve, t, &sample.piece);
    return sample;
}

// Halfway, unless a knot lies between them: then on it, or just before it.
static double probe_between(const BreakSearch *search, double from, double to) {
    const Spline *keys = search->keys;
    const size_t piece = keys ? spline_piece(keys, from) : 0;
    const double knot = !keys || piece > keys->count ? NAN
                        : piece == keys->count       ? keys->end
                                                     : keys->segments[piece].start;
    if (!(knot > from && knot <= to))
        return from + (to - from) / 2;
    return knot < to ? knot : nextafter(knot, from);
}

static const Spline *keys_of(const Curve *curve) {
    for (size_t i = 0; i < curve->count; i++)
        if (curve->nodes[i].op == OP_SPLINE && curve->nodes[curve->nodes[i].operand[0]].op == OP_INPUT)
            return curve->nodes[i].spline;
    return NULL;
}

static void search_between(BreakSearch *search, Probe a, Probe b) {
    if (a.piece == b.piece || search->samples_left == 0)
        return;
    const double middle = probe_between(search, a.t, b.t);
    if (middle <= a.t || middle >= b.t || b.t - a.t < 1e-17 * (search->curve->end - search->curve->start)) {
        // Wide enough for a vertical tangent, where one bit of time is a cube root of that in value.
        const double allowed = 2e-5 * fmax(1, fmin(fabs(a.value), fabs(b.value)));
        ARRAY_PUSH(*search->breaks,
                   (Break){a.t, b.t, a.value, b.value, !(fabs(b.value - a.value) <= allowed)});
        return;
    }
    search->samples_left--;
    const Probe between = sample_at(search->curve, middle);
    search_between(search, a, between);
    search_between(search, between, b);
}

bool curve_find_breaks(const Curve *curve, Breaks *breaks) {
    BreakSearch search = {curve, breaks, curve_affordable_samples(curve, 128, MOST_BREAK_SAMPLES),
                          keys_of(curve)};
    const size_t count = curve_affordable_samples(curve, 64, GRID);
    Probe previous = sample_at(curve, curve->start);
    for (size_t i = 1; i <= count; i++) {
        const Probe next = sample_at(curve, grid_time(curve, i, count));
        search_between(&search, previous, next);
        previous = next;
    }
    return search.samples_left > 0;
}

// Golden-section search.
double curve_refine_peak(const Curve *curve, int order, double sign, double *share, double reach) {
    const double ratio = (sqrt(5) - 1) / 2;
    double low = fmax(0, *share - reach), high = fmin(1, *share + reach);
    double best = curve_derivative(curve, curve_time_at_share(curve, *share), order);
    for (int i = 0; i < 64; i++) {
        const double other = lerp(high - *share > *share - low ? high : low, *share, ratio);
        const double value = curve_derivative(curve, curve_time_at_share(curve, other), order);
        const bool is_better = sign * value > sign * best;
        *((other > *share) == is_better ? &low : &high) = is_better ? *share : other;
        *share = is_better ? other : *share;
        best = is_better ? value : best;
    }
    return best;
}

static double peak_at_breaks(const Curve *curve) {
    Breaks breaks = {0};
    curve_find_breaks(curve, &breaks);
    double peak = 0;
    for (size_t i = 0; i < breaks.count; i++)
        peak = fmax(peak, fmax(fabs(breaks.items[i].value_before), fabs(breaks.items[i].value_after)));
    free(breaks.items);
    return peak;
}

double curve_peak(const Curve *curve) {
    const size_t count = curve_affordable_samples(curve, 64, (size_t)4 * GRID);
    double *heights = memory_new(count + 1, sizeof *heights);
    double on_grid = 0;
    for (size_t i = 0; i <= count; i++) {
        heights[i] = fmax(0, fabs(curve_value(curve, grid_time(curve, i, count))));
        on_grid = fmax(on_grid, heights[i]);
    }
    double peak = fmax(on_grid, peak_at_breaks(curve));
    for (size_t refined = 0; refined < curve_affordable_samples(curve, 64, (size_t)64 * PEAKS_REFINED) / 64;
         refined++) {
        size_t best = 0;
        for (size_t i = 1; i <= count; i++)
            best = heights[i] > heights[best] ? i : best;
        const size_t before = best > 0 ? best - 1 : 0, after = best < count ? best + 1 : count;
        double share = (double)best / (double)count;
        const double sign = copysign(1, curve_value_at_share(curve, share));
        peak = fmax(peak, fabs(curve_refine_peak(curve, 0, sign, &share, 1 / (double)count)));
        heights[before] = heights[best] = heights[after] = -1;
    }
    free(heights);
    return on_grid > 0 && peak > 1e9 * on_grid ? INFINITY : peak;
}

bool curves_agree(const Curve *a, const Curve *b) {
    if (a->start != b->start || a->end != b->end)
        return false;
    // Irrational steps, so that no staircase or wave lines up with the samples; then both ends.
    const size_t count = curve_affordable_samples(a->count > b->count ? a : b, 32, GRID);
    for (size_t i = 1; i <= count + 2; i++) {
        const double share = i > count ? (double)(i - count - 1) : fmod((double)i * 0.6180339887498949, 1);
        if (!(fabs(curve_value_at_share(a, share) - curve_value_at_share(b, share)) <= 1e-9))
            return false;
    }
    return true;
}
