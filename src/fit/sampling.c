#include "fit/sampling.h"

#include "base/maths.h"
#include "base/number.h"

#include <stdlib.h>

enum { GRID = 1000, COARSE_GRID = 100, FINEST_GRID = 1000000000, MOST_SAMPLES = 400000 };

// A smaller step across a break is only rounding error beside a vertical tangent.
#define LEAST_JUMP 2e-5

typedef struct {
    Sampling *sampling;
    size_t most_samples;
    double slack;            // in the curve's units
    CurveSample first_fault; // where it is not finite, if it is not
} Sampler;

double sampling_duration(const Sampling *sampling) {
    return sampling->curve->end - sampling->curve->start;
}

double sampling_share(const Sampling *sampling, double t) {
    return inverse_lerp(sampling->curve->start, sampling->curve->end, t);
}

static CurveSample take_sample(Sampler *sampler, double t) {
    Sampling *sampling = sampler->sampling;
    const CurveSample sample = {t, curve_value(sampling->curve, t), false};
    if (!isfinite(sample.value) && (isfinite(sampler->first_fault.value) || t < sampler->first_fault.t))
        sampler->first_fault = sample;
    sampling->low = fmin(sampling->low, sample.value);
    sampling->high = fmax(sampling->high, sample.value);
    return sample;
}

static void add_mark(Sampler *sampler, CurveSamples *marks, double t, bool at_break) {
    if (marks->count == 0 || t > marks->items[marks->count - 1].t)
        ARRAY_PUSH(*marks, take_sample(sampler, t));
    marks->items[marks->count - 1].at_break |= at_break;
}

// An even grid, and both sides of every break.
static CurveSamples take_marks(Sampler *sampler, int grid) {
    const Sampling *sampling = sampler->sampling;
    CurveSamples marks = {0};
    size_t side = 0;
    for (int i = 0; i <= grid; i++) {
        const double t = curve_time_at_share(sampling->curve, (double)i / grid);
        for (; side < 2 * sampling->breaks.count; side++) {
            const Break *next = &sampling->breaks.items[side / 2];
            const double moment = side % 2 ? next->after : next->before;
            if (moment > t)
                break;
            add_mark(sampler, &marks, moment, true);
        }
        add_mark(sampler, &marks, t, false);
    }
    return marks;
}

// Tried at irrational shares, so that no wave lines up with the grid.
static bool is_straight(Sampler *sampler, CurveSample a, CurveSample b) {
    const double shares[] = {0.3819660112501051, 0.7071067811865476};
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        const double value = take_sample(sampler, lerp(a.t, b.t, shares[i])).value;
        if (fabs(value - lerp(a.value, b.value, shares[i])) > sampler->slack)
            return false;
    }
    return true;
}

// Adds the samples after `a`, up to `b`. The grids go 1000, 2000, 10000, 20000 and so on.
static void refine(Sampler *sampler, CurveSample a, CurveSample b, int64_t grid, bool halves) {
    Sampling *sampling = sampler->sampling;
    const bool has_room = sampling->samples.count < sampler->most_samples;
    sampling->is_complete &= has_room;
    if (!has_room || grid >= FINEST_GRID || nextafter(a.t, b.t) == b.t || is_straight(sampler, a, b)) {
        ARRAY_PUSH(sampling->samples, b);
        return;
    }
    const int64_t finer = grid * (halves ? 2 : 5);
    for (int64_t i = (int64_t)(sampling_share(sampling, a.t) * (double)finer); i < finer; i++) {
        const double t = curve_time_at_share(sampling->curve, (double)i / (double)finer);
        if (t >= b.t)
            break;
        if (t > a.t) {
            const CurveSample next = take_sample(sampler, t);
            refine(sampler, a, next, finer, !halves);
            a = next;
        }
    }
    refine(sampler, a, b, finer, !halves);
}

static double travel_of(const Sampling *sampling) {
    const Curve *curve = sampling->curve;
    const double range = sampling->high - sampling->low;
    const double net = fabs(curve_value(curve, curve->end) - curve_value(curve, curve->start));
    if (range <= 1e-12 * fabs(sampling->high))
        return fmax(1, fabs(sampling->high));
    return net >= range / 4 ? net : range;
}

static void gather_jumps(Sampling *sampling) {
    Breaks *jumps = &sampling->jumps;
    for (size_t i = 0; i < sampling->breaks.count; i++) {
        const Break next = sampling->breaks.items[i];
        if (fabs(next.value_after - next.value_before) <= LEAST_JUMP * sampling->travel)
            continue;
        Break *last = jumps->count ? &jumps->items[jumps->count - 1] : NULL;
        if (last && next.after - last->before < JUMP_WIDTH * sampling_duration(sampling)) {
            last->after = next.after;
            last->value_after = next.value_after;
        } else {
            ARRAY_PUSH(*jumps, next);
        }
    }
}

static NumberText moment_text(const Sampling *sampling, double t) {
    return number_significant(fabs(t) < 1e-12 * sampling_duration(sampling) ? 0 : t, 6);
}

static bool refuse_pole(const Sampling *sampling, Error *error) {
    CurveSample highest = {0};
    for (size_t i = 0; i < sampling->samples.count; i++)
        if (fabs(sampling->samples.items[i].value) > fabs(highest.value))
            highest = sampling->samples.items[i];
    return error_set(error, "the curve runs off to infinity near t = %s",
                     moment_text(sampling, highest.t).text);
}

bool sampling_take(Sampling *sampling, const Curve *curve, double tolerance, Error *error) {
    *sampling = (Sampling){.curve = curve, .low = INFINITY, .high = -INFINITY, .tolerance = tolerance};
    sampling->is_complete = curve_find_breaks(curve, &sampling->breaks);
    Sampler sampler = {sampling, 4 * curve_affordable_samples(curve, COARSE_GRID, MOST_SAMPLES / 4)};
    const int grid = sampler.most_samples > (size_t)2 * GRID ? GRID : COARSE_GRID;
    const CurveSamples marks = take_marks(&sampler, grid);
    sampler.slack = SAMPLING_SLACK * tolerance * travel_of(sampling);
    ARRAY_PUSH(sampling->samples, marks.items[0]);
    for (size_t i = 1; i < marks.count && isfinite(sampler.first_fault.value); i++)
        refine(&sampler, marks.items[i - 1], marks.items[i], grid, true);
    free(marks.items);
    const CurveSample fault = sampler.first_fault;
    if (!isfinite(fault.value))
        return error_set(error, "the curve is %s t = %s",
                         isnan(fault.value) ? "undefined, first at" : "infinite at",
                         moment_text(sampling, fault.t).text);
    if (isinf(curve_peak(curve)) || isinf(sampling->high - sampling->low))
        return refuse_pole(sampling, error);
    sampling->travel = travel_of(sampling);
    gather_jumps(sampling);
    return true;
}

void sampling_free(Sampling *sampling) {
    free(sampling->samples.items);
    free(sampling->breaks.items);
    free(sampling->jumps.items);
    *sampling = (Sampling){0};
}

bool sampling_require_complete(const Sampling *sampling, Error *error) {
    return sampling->is_complete ||
           error_set(error, "the curve has too much detail to follow point by point; "
                            "export it as code, or raise the tolerance");
}

static size_t first_sample_from(const Sampling *sampling, double t) {
    size_t low = 0, high = sampling->samples.count - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (sampling->samples.items[middle].t < t)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

SampleRun sampling_run(const Sampling *sampling, size_t index) {
    const Breaks *jumps = &sampling->jumps;
    const size_t first = index == 0 ? 0 : first_sample_from(sampling, jumps->items[index - 1].after);
    const size_t last = index == jumps->count ? sampling->samples.count - 1
                                              : first_sample_from(sampling, jumps->items[index].before);
    return (SampleRun){&sampling->samples.items[first], last - first + 1};
}

const Spline *sampling_own_spline(const Sampling *sampling) {
    const Curve *curve = sampling->curve;
    const Spline *spline = curve->nodes[curve->count - 1].spline;
    for (size_t i = 0; spline && i < sampling->samples.count; i++) {
        const CurveSample *sample = &sampling->samples.items[i];
        const double gap = fabs(spline_value(spline, sample->t) - sample->value);
        if (gap > EXACT_ERROR * sampling->travel && !sample->at_break)
            return NULL;
    }
    return spline && spline->start >= curve->start && spline->end <= curve->end ? spline : NULL;
}

bool breaks_are_near(const Breaks *breaks, double t, double margin) {
    size_t low = 0, high = breaks->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (breaks->items[middle].after + margin < t)
            low = middle + 1;
        else
            high = middle;
    }
    return low < breaks->count && breaks->items[low].before - margin <= t;
}
