#include "formats/export/survey.h"

#include "base/maths.h"
#include "base/number.h"

#include <stdlib.h>

enum { GRID = 1000, COARSE_GRID = 100, FINEST_GRID = 1000000000, MOST_SAMPLES = 400000 };

// A smaller step between the two sides of a break is a vertical tangent seen through rounding.
#define LEAST_JUMP 2e-5

typedef struct {
    Survey *survey;
    size_t most_samples;
    double slack;       // in the curve's units
    Sample first_fault; // where it is not finite, if it is not
} Sampler;

double survey_duration(const Survey *survey) {
    return survey->curve->end - survey->curve->start;
}

double survey_share(const Survey *survey, double t) {
    return inverse_lerp(survey->curve->start, survey->curve->end, t);
}

static Sample take_sample(Sampler *sampler, double t) {
    Survey *survey = sampler->survey;
    const Sample sample = {t, curve_value(survey->curve, t), false};
    if (!isfinite(sample.value) && (isfinite(sampler->first_fault.value) || t < sampler->first_fault.t))
        sampler->first_fault = sample;
    survey->low = fmin(survey->low, sample.value);
    survey->high = fmax(survey->high, sample.value);
    return sample;
}

static void add_mark(Sampler *sampler, Samples *marks, double t, bool at_break) {
    if (marks->count == 0 || t > marks->items[marks->count - 1].t)
        ARRAY_PUSH(*marks, take_sample(sampler, t));
    marks->items[marks->count - 1].at_break |= at_break;
}

// An even grid, and both sides of every break.
static Samples take_marks(Sampler *sampler, int grid) {
    const Survey *survey = sampler->survey;
    Samples marks = {0};
    size_t side = 0;
    for (int i = 0; i <= grid; i++) {
        const double t = curve_time_at_share(survey->curve, (double)i / grid);
        for (; side < 2 * survey->breaks.count; side++) {
            const Break *next = &survey->breaks.items[side / 2];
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
static bool is_straight(Sampler *sampler, Sample a, Sample b) {
    const double shares[] = {0.3819660112501051, 0.7071067811865476};
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        const double value = take_sample(sampler, lerp(a.t, b.t, shares[i])).value;
        if (fabs(value - lerp(a.value, b.value, shares[i])) > sampler->slack)
            return false;
    }
    return true;
}

// Adds the samples after `a`, up to `b`. The grids go 1000, 2000, 10000, 20000 and so on.
static void refine(Sampler *sampler, Sample a, Sample b, int64_t grid, bool halves) {
    Survey *survey = sampler->survey;
    const bool has_room = survey->samples.count < sampler->most_samples;
    survey->is_complete &= has_room;
    if (!has_room || grid >= FINEST_GRID || nextafter(a.t, b.t) == b.t || is_straight(sampler, a, b)) {
        ARRAY_PUSH(survey->samples, b);
        return;
    }
    const int64_t finer = grid * (halves ? 2 : 5);
    for (int64_t i = (int64_t)(survey_share(survey, a.t) * (double)finer); i < finer; i++) {
        const double t = curve_time_at_share(survey->curve, (double)i / (double)finer);
        if (t >= b.t)
            break;
        if (t > a.t) {
            const Sample next = take_sample(sampler, t);
            refine(sampler, a, next, finer, !halves);
            a = next;
        }
    }
    refine(sampler, a, b, finer, !halves);
}

static double travel_of(const Survey *survey) {
    const Curve *curve = survey->curve;
    const double range = survey->high - survey->low;
    const double net = fabs(curve_value(curve, curve->end) - curve_value(curve, curve->start));
    if (range <= 1e-12 * fabs(survey->high))
        return fmax(1, fabs(survey->high));
    return net >= range / 4 ? net : range;
}

static void gather_jumps(Survey *survey) {
    Breaks *jumps = &survey->jumps;
    for (size_t i = 0; i < survey->breaks.count; i++) {
        const Break next = survey->breaks.items[i];
        if (fabs(next.value_after - next.value_before) <= LEAST_JUMP * survey->travel)
            continue;
        Break *last = jumps->count ? &jumps->items[jumps->count - 1] : NULL;
        if (last && next.after - last->before < JUMP_WIDTH * survey_duration(survey)) {
            last->after = next.after;
            last->value_after = next.value_after;
        } else {
            ARRAY_PUSH(*jumps, next);
        }
    }
}

static NumberText moment_text(const Survey *survey, double t) {
    return number_significant(fabs(t) < 1e-12 * survey_duration(survey) ? 0 : t, 6);
}

static bool refuse_pole(const Survey *survey, Error *error) {
    Sample highest = {0};
    for (size_t i = 0; i < survey->samples.count; i++)
        if (fabs(survey->samples.items[i].value) > fabs(highest.value))
            highest = survey->samples.items[i];
    return error_set(error, "the curve runs off to infinity near t = %s",
                     moment_text(survey, highest.t).text);
}

bool survey_take(Survey *survey, const Curve *curve, double tolerance, Error *error) {
    *survey = (Survey){.curve = curve, .low = INFINITY, .high = -INFINITY, .tolerance = tolerance};
    survey->is_complete = curve_find_breaks(curve, &survey->breaks);
    Sampler sampler = {survey, 4 * curve_affordable_samples(curve, COARSE_GRID, MOST_SAMPLES / 4)};
    const int grid = sampler.most_samples > (size_t)2 * GRID ? GRID : COARSE_GRID;
    const Samples marks = take_marks(&sampler, grid);
    sampler.slack = SURVEY_SLACK * tolerance * travel_of(survey);
    ARRAY_PUSH(survey->samples, marks.items[0]);
    for (size_t i = 1; i < marks.count && isfinite(sampler.first_fault.value); i++)
        refine(&sampler, marks.items[i - 1], marks.items[i], grid, true);
    free(marks.items);
    const Sample fault = sampler.first_fault;
    if (!isfinite(fault.value))
        return error_set(error, "the curve is %s t = %s",
                         isnan(fault.value) ? "undefined, first at" : "infinite at",
                         moment_text(survey, fault.t).text);
    if (isinf(curve_peak(curve)) || isinf(survey->high - survey->low))
        return refuse_pole(survey, error);
    survey->travel = travel_of(survey);
    gather_jumps(survey);
    return true;
}

void survey_free(Survey *survey) {
    free(survey->samples.items);
    free(survey->breaks.items);
    free(survey->jumps.items);
    *survey = (Survey){0};
}

bool survey_require_complete(const Survey *survey, Error *error) {
    return survey->is_complete || error_set(error, "the curve has too much detail to follow point by point; "
                                                   "export it as code, or raise the tolerance");
}

static size_t first_sample_from(const Survey *survey, double t) {
    size_t low = 0, high = survey->samples.count - 1;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (survey->samples.items[middle].t < t)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Stretch survey_stretch(const Survey *survey, size_t index) {
    const Breaks *jumps = &survey->jumps;
    const size_t first = index == 0 ? 0 : first_sample_from(survey, jumps->items[index - 1].after);
    const size_t last = index == jumps->count ? survey->samples.count - 1
                                              : first_sample_from(survey, jumps->items[index].before);
    return (Stretch){&survey->samples.items[first], last - first + 1};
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
