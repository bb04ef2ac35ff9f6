#include "fit/measure.h"

#include "base/maths.h"
#include "base/number.h"

#include <float.h>
#include <stdlib.h>

enum { PROBES_PER_SEGMENT = 8, APPROACH_STEPS = 14, MOST_APPROACHES = 64, MOST_PEAKS = 400, PEAK_STEPS = 8 };

typedef ARRAY_OF(double) ProbeTimes;

typedef struct {
    const Sampling *sampling;
    const Curve *played;
    Precision precision;
    Range *ranges;
} Comparison;

// How near a jump, at time t of the original, values are not compared.
static double measure_margin(const Sampling *sampling, double t, Precision precision) {
    const double resolution = precision != PRECISION_DOUBLE ? FLT_EPSILON * fabs(t) : 0;
    return fmax(JUMP_MARGIN * sampling_duration(sampling), 4 * resolution);
}

// The time of `to` that is at the same share of its domain.
static double time_on(const Curve *from, const Curve *to, double t) {
    if (from->start == to->start && from->end == to->end)
        return t;
    return curve_time_at_share(to, inverse_lerp(from->start, from->end, t));
}

// At a time of the played curve.
static double gap_at(const Comparison *comparison, double time) {
    const Sampling *sampling = comparison->sampling;
    const Curve *played = comparison->played;
    const bool is_end = time == played->start || time == played->end;
    const double given = comparison->precision == PRECISION_SINGLE ? (float)time : time;
    const double t =
        time_on(played, sampling->curve, is_end ? time : clamp(given, played->start, played->end));
    const double margin = measure_margin(sampling, t, comparison->precision);
    if (!is_end && breaks_are_near(&sampling->jumps, t, margin))
        return 0;
    const bool is_near_end = t - margin < sampling->curve->start || t + margin > sampling->curve->end;
    const bool is_near_kink = is_near_end || breaks_are_near(&sampling->breaks, t, margin);
    const Range range = rounding_range(played, comparison->precision, given,
                                       is_near_kink ? BRANCHES_LIKELY : BRANCHES_ALL, comparison->ranges);
    return range_distance(range, curve_value(sampling->curve, t));
}

// Adds probes ever nearer to t on both sides. Rounding errors are largest at the ends and at breaks, where a
// smooth curve may have few samples.
static void add_approach(const Comparison *comparison, double t, ProbeTimes *times) {
    const Curve *curve = comparison->sampling->curve;
    for (int step = 0; step < APPROACH_STEPS; step++) {
        const double distance = ldexp(sampling_duration(comparison->sampling), -11 - step);
        ARRAY_PUSH(*times, time_on(curve, comparison->played, t - distance));
        ARRAY_PUSH(*times, time_on(curve, comparison->played, t + distance));
    }
}

// The sampling's samples and a point between each two, the surroundings of breaks, and several
// points in every segment of the played curve, however short.
static ProbeTimes choose_probes(const Comparison *comparison) {
    const Sampling *sampling = comparison->sampling;
    const Curve *played = comparison->played;
    const CurveSample *samples = sampling->samples.items;
    ProbeTimes times = {0};
    for (size_t i = 0; i < sampling->samples.count; i++) {
        ARRAY_PUSH(times, time_on(sampling->curve, played, samples[i].t));
        if (i > 0)
            ARRAY_PUSH(times, time_on(sampling->curve, played, lerp(samples[i - 1].t, samples[i].t, 0.4817)));
    }
    for (size_t i = 0; i < sampling->jumps.count; i++) {
        const Break *jump = &sampling->jumps.items[i];
        const double margin = 1.05 * measure_margin(sampling, jump->after, comparison->precision);
        ARRAY_PUSH(times, time_on(sampling->curve, played, jump->before - margin));
        ARRAY_PUSH(times, time_on(sampling->curve, played, jump->after + margin));
    }
    add_approach(comparison, sampling->curve->start, &times);
    add_approach(comparison, sampling->curve->end, &times);
    for (size_t i = 0; i < sampling->breaks.count; i += 1 + sampling->breaks.count / MOST_APPROACHES)
        add_approach(comparison, sampling->breaks.items[i].after, &times);
    const Spline *spline = played->nodes[played->count - 1].spline;
    for (size_t i = 0; spline && i < spline->count; i++)
        for (int k = 0; k < PROBES_PER_SEGMENT; k++)
            ARRAY_PUSH(times, lerp(spline->segments[i].start, spline->segments[i].end,
                                   (double)k / PROBES_PER_SEGMENT));
    ARRAY_PUSH(times, played->end);
    for (size_t i = 0; i < times.count; i++)
        times.items[i] = clamp(times.items[i], played->start, played->end);
    numbers_sort(times.items, times.count);
    return times;
}

// Searches around a probe for the local maximum of the gap.
static double refine_peak(const Comparison *comparison, double time, double reach, double gap) {
    for (int step = 0; step < PEAK_STEPS; step++) {
        reach /= 2;
        const double centre = time;
        for (int side = -1; side <= 1; side += 2) {
            const double beside =
                clamp(centre + side * reach, comparison->played->start, comparison->played->end);
            const double there = gap_at(comparison, beside);
            time = there > gap ? beside : time;
            gap = fmax(gap, there);
        }
    }
    return gap;
}

double measure_error(const Sampling *sampling, const Curve *played, Precision precision) {
    if (precision == PRECISION_SINGLE && fmax(fabs(played->start), fabs(played->end)) > FLT_MAX)
        return INFINITY;
    const Comparison comparison = {sampling, played, precision, memory_new(played->count, sizeof(Range))};
    const ProbeTimes times = choose_probes(&comparison);
    double *gaps = memory_new(times.count, sizeof *gaps);
    double worst = 0;
    for (size_t i = 0; i < times.count; i++) {
        gaps[i] = gap_at(&comparison, times.items[i]);
        worst = fmax(worst, gaps[i]);
    }
    const double threshold = fmax(0.9 * worst, EXACT_ERROR * sampling->travel);
    size_t peaks_left = curve_affordable_samples(played, 64, (size_t)MOST_PEAKS * 64) / 64;
    for (size_t i = 1; i + 1 < times.count && peaks_left > 0; i++) {
        if (gaps[i] > threshold && gaps[i] >= gaps[i - 1] && gaps[i] > gaps[i + 1]) {
            worst = fmax(worst, refine_peak(&comparison, times.items[i],
                                            times.items[i + 1] - times.items[i - 1], gaps[i]));
            peaks_left--;
        }
    }
    free(gaps);
    free(times.items);
    free(comparison.ranges);
    return worst / sampling->travel;
}

double round_to_significant(double value, int digits) {
    number_parse(number_significant(value, digits).text, &value);
    return value;
}

double error_rounded_up(double error) {
    if (!(error > 1e-300) || isinf(error))
        return isinf(error) ? error : 0;
    const double unit = pow(10, floor(log10(error)) - 1);
    return round_to_significant(ceil(error / unit - 1e-9) * unit, 2);
}

Curve *curve_of_spline(const Spline *spline, double start, double end) {
    Graph graph = {0};
    const NodeId t = graph_add(&graph, (Node){.op = OP_INPUT});
    Curve *curve = curve_from_graph(
        &graph, graph_add(&graph, (Node){.op = OP_SPLINE, .operand = {t}, .spline = spline}));
    graph_free(&graph);
    curve->start = start;
    curve->end = end;
    return curve;
}
