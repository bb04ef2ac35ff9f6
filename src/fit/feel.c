#include "fit/feel.h"

#include "base/maths.h"
#include "curve/analysis.h"
#include "paste/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SPLITS = 40000, COMPARED = 128 };

// A named curve further off than this is not what any tool would call it.
#define NEAR 0.08

// The last thousandth of a spring or an expo, as a share of the range.
#define SETTLING_JUMP 0.0011

static double share_of(const Curve *curve, double t) {
    return inverse_lerp(curve->start, curve->end, t);
}

static void measure_extremes(const Curve *curve, const Scan *scan, Feel *feel) {
    const Extreme lowest = scan_extreme(curve, scan, 0, -1), highest = scan_extreme(curve, scan, 0, 1);
    feel->lowest = lowest.value;
    feel->highest = highest.value;
    const double from = feel->start[0], to = feel->end[0], way = to - from;
    const double range = feel->highest - feel->lowest;
    feel->scale = isfinite(range) ? fmax(range, 1e-12) : isfinite(way) ? fmax(1, fabs(way)) : 1;
    feel->mean_speed = fabs(way) / (curve->end - curve->start);
    if (!(fabs(way) > 1e-9))
        return;
    const Extreme furthest = way > 0 ? highest : lowest, hindmost = way > 0 ? lowest : highest;
    feel->overshoot = fmax(0, (furthest.value - to) / way);
    feel->undershoot = fmax(0, (from - hindmost.value) / way);
    feel->overshoot_at = share_of(curve, furthest.t);
    feel->undershoot_at = share_of(curve, hindmost.t);
}

static void measure_speed(const Curve *curve, const Scan *scan, Feel *feel) {
    const Extreme up = scan_extreme(curve, scan, 1, 1), down = scan_extreme(curve, scan, 1, -1);
    // Of two that are equally fast, the earlier.
    const double margin = down.t < up.t ? 1 - 1e-9 : 1 + 1e-9;
    const Extreme fastest = -down.value > margin * up.value ? down : up;
    feel->peak_speed = fmax(0, fabs(fastest.value));
    feel->peak_speed_at = share_of(curve, fastest.t);
}

// A turn counts once the curve has come back by a ten-thousandth of its range.
static int count_turns(const Scan *scan, double range) {
    int turns = 0, heading = 0;
    double furthest = NAN;
    for (size_t i = 0; i < scan->points.count; i++) {
        const double value = scan->points.items[i].value, change = value - furthest;
        if (change * heading > 0 || isnan(furthest)) {
            furthest = value;
        } else if (fabs(change) > 1e-4 * range) {
            turns += heading != 0;
            heading = change > 0 ? 1 : -1;
            furthest = value;
        }
    }
    return turns;
}

// Breaks that are only bits apart, such as the two of sign(), taken as one.
typedef struct {
    double share;
    double jump; // the largest; 0 for none, NaN at the edge of an undefined stretch
    bool is_kink;
} Joint;

static Joint take_joint(const Curve *curve, const Breaks *breaks, size_t *next, double range) {
    const double length = curve->end - curve->start;
    const Break *first = &breaks->items[*next], *last = first;
    double gap = 0;
    bool is_jump = false;
    for (; *next < breaks->count && breaks->items[*next].before - last->after <= 1e-12 * length; ++*next) {
        last = &breaks->items[*next];
        const double step = fabs(last->value_after - last->value_before);
        gap = isfinite(step + gap) ? fmax(gap, step) : NAN;
        is_jump |= last->is_jump;
    }
    const double share = share_of(curve, last->after);
    if (last->after - first->before > 1e-10 * length) { // merged noise, which may reach an end
        const bool is_at_end = fmin(share, 1 - share) < SCAN_NOISE_REACH;
        return (Joint){.share = is_at_end ? round(share) : share, .jump = is_jump ? gap : 0};
    }
    const double before = curve_derivative_beside(curve, first->before, 1, SIDE_BEFORE);
    const double after = curve_derivative_beside(curve, last->after, 1, SIDE_AFTER);
    // A smaller gap is a jump too, unless rounding or the slope beside it explains it.
    const double explained = 1e-9 * range + 1e-13 * fabs(last->value_after) +
                             100 * fmax(fabs(before), fabs(after)) * (last->after - first->before);
    return (Joint){share, is_jump || gap > explained ? gap : 0,
                   fabs(after - before) > 1e-4 * fmax(range / length, fabs(before)) &&
                       !(before * after > 0 && fmin(fabs(before), fabs(after)) * length > 1e6 * range)};
}

// A settling jump at either end is not counted, unless the curve has others as small.
static void measure_breaks(const Curve *curve, const Scan *scan, Feel *feel) {
    const Breaks *breaks = &scan->breaks;
    bool has_small_jumps = false;
    double at_ends[2] = {0, 0};
    for (size_t next = 0; next < breaks->count;) {
        const Joint joint = take_joint(curve, breaks, &next, feel->scale);
        if (joint.share <= 1e-12 || joint.share >= 1 - 1e-12) {
            at_ends[joint.share > 0.5] = joint.jump;
            continue;
        }
        feel->jumps += joint.jump > 0;
        feel->kinks += joint.jump == 0 && joint.is_kink;
        has_small_jumps |= joint.jump > 0 && joint.jump <= SETTLING_JUMP * feel->scale;
    }
    if (!scan->has_all_breaks) // the search stopped short of the end
        at_ends[1] = fabs(feel->end[0] - curve_derivative_beside(curve, curve->end, 0, SIDE_BEFORE));
    const double least = has_small_jumps ? 0 : SETTLING_JUMP * feel->scale;
    feel->jumps += (at_ends[0] > least) + (at_ends[1] > least);
    feel->jumps_at_start = at_ends[0] > least || isnan(at_ends[0]);
    feel->jumps_at_end = at_ends[1] > least || isnan(at_ends[1]);
}

static void measure_motion(const Curve *curve, Feel *feel) {
    Scan scan =
        curve_scan(curve, (ScanOptions){.max_splits = MAX_SPLITS, .least_range = 1e-6, .finds_speed = true});
    scan_merge_noise(curve, &scan);
    feel->is_complete = scan.is_complete;
    measure_extremes(curve, &scan, feel);
    measure_speed(curve, &scan, feel);
    measure_breaks(curve, &scan, feel);
    feel->turns = count_turns(&scan, fmax(feel->scale, 1e-9));
    feel->is_undefined = !isfinite(feel->highest - feel->lowest);
    for (size_t i = 0; i < scan.points.count; i++)
        feel->is_undefined |= !isfinite(scan.points.items[i].value);
    scan_free(&scan);
}

// Named curves are ranked on samples, and only those that would be reported are measured in full.
typedef struct {
    const Curve *curve;
    double shares[COMPARED], values[COMPARED];
} Samples;

// The ends, the middle, and golden-ratio steps, which no staircase or wave lines up with.
static Samples samples_of(const Curve *curve) {
    Samples samples = {curve};
    for (int i = 0; i < COMPARED; i++) {
        samples.shares[i] =
            i + 3 < COMPARED ? fmod((i + 1) * 0.6180339887498949, 1) : (COMPARED - 1 - i) / 2.0;
        samples.values[i] = curve_value_at_share(curve, samples.shares[i]);
    }
    return samples;
}

// Gives up once it is further than `limit`.
static double sampled_distance(const Samples *samples, const Curve *other, double limit) {
    double distance = 0;
    for (int i = 0; i < COMPARED && distance < limit; i++) {
        const double gap = fabs(samples->values[i] - curve_value(other, samples->shares[i]));
        distance = isnan(gap) ? INFINITY : fmax(distance, gap);
    }
    return distance;
}

typedef struct {
    double distance;
    const char *name, *tags;
    const Curve *curve;
} Candidate;

// Of curves that are equally near, the first in the catalogue stays.
static void offer(Candidate *best, const Samples *samples, Candidate candidate) {
    candidate.distance = sampled_distance(samples, candidate.curve, best->distance);
    if (candidate.distance < best->distance - 1e-12)
        *best = candidate;
}

static NameMatch measure_match(const Curve *curve, const Curve *other, const char *name, double limit) {
    const Difference difference = other ? curve_difference(curve, other) : (Difference){INFINITY};
    NameMatch match = {.distance = difference.largest, .is_exact = difference.is_none};
    if (match.distance < limit)
        snprintf(match.name, sizeof match.name, "%s", name);
    return match;
}

// A Penner curve's tags hold its names in GSAP and Ren'Py, whose formulas may differ from Penner's.
static void match_aliases(Feel *feel, const Curve *curve, const char *tags) {
    for (const char *tag = tags; *tag; tag += strspn(tag, ", ")) {
        const size_t length = strcspn(tag, ",");
        const bool is_gsap = memchr(tag, '.', length) != NULL, has_prefix = text_starts_with(tag, "renpy:");
        if (is_gsap || has_prefix || memchr(tag, '_', length)) {
            const size_t skipped = has_prefix ? strlen("renpy:") : 0;
            char text[sizeof feel->closest.name];
            snprintf(text, sizeof text, "%s:%.*s", is_gsap ? "gsap" : "renpy", (int)(length - skipped),
                     tag + skipped);
            NameMatch *best = &feel->names[is_gsap ? NAMING_GSAP : NAMING_RENPY];
            Curve *alias = paste_compile(text, NULL, NULL);
            const NameMatch match = measure_match(curve, alias, strchr(text, ':') + 1,
                                                  best->name[0] ? best->distance - 1e-12 : NEAR);
            *best = match.name[0] ? match : *best;
            curve_free(alias);
        }
        tag += length;
    }
}

static void find_names(const Curve *curve, const Gallery *gallery, Feel *feel) {
    const Samples samples = samples_of(curve);
    Candidate closest = {INFINITY}, penner = {NEAR}, css = {NEAR}, straight = {NEAR};
    for (size_t i = 0; i < gallery->count; i++) {
        const Definition *definition = gallery->items[i].definition;
        const Candidate candidate = {.name = definition_example(definition),
                                     .tags = definition->tags ? definition->tags : "",
                                     .curve = gallery->items[i].curve};
        const bool is_css = strcmp(definition->group, "CSS") == 0,
                   is_linear = strcmp(candidate.name, "linear") == 0;
        // An entry that needs arguments only counts for the very curve that it shows.
        if (definition->example && (!is_css || sampled_distance(&samples, candidate.curve, 1e-9) >= 1e-9))
            continue;
        offer(&closest, &samples, candidate);
        if (is_linear || strstr(candidate.tags, "penner"))
            offer(&penner, &samples, candidate);
        if (is_linear || is_css)
            offer(&css, &samples, candidate);
        if (is_linear)
            offer(&straight, &samples, candidate);
    }
    feel->closest = measure_match(curve, closest.curve, closest.name, INFINITY);
    const Candidate *winners[NAMING_COUNT] = {&penner, &css, &straight, &straight};
    for (int i = 0; i < NAMING_COUNT; i++) {
        const bool is_measured = winners[i]->curve == closest.curve && feel->closest.distance < NEAR;
        feel->names[i] =
            is_measured ? feel->closest : measure_match(curve, winners[i]->curve, winners[i]->name, NEAR);
    }
    if (feel->names[NAMING_GSAP].name[0])
        snprintf(feel->names[NAMING_GSAP].name, sizeof feel->closest.name, "none");
    if (penner.curve && penner.curve != straight.curve)
        match_aliases(feel, curve, penner.tags);
}

Feel feel_of(const Curve *curve, const Gallery *gallery) {
    Feel feel = {0};
    for (int order = 0; order <= SERIES_ORDER; order++) {
        feel.start[order] = curve_derivative(curve, curve->start, order);
        feel.end[order] = curve_derivative(curve, curve->end, order);
    }
    measure_motion(curve, &feel);
    if (isfinite(feel.highest - feel.lowest))
        find_names(curve, gallery, &feel);
    return feel;
}
