#include "curve/feel.h"

#include "base/maths.h"
#include "curve/analysis.h"
#include "paste/translate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 512, COMPARED = 128 };

// A named curve further off than this is not what any tool would call it.
#define NEAR 0.08

static void measure_extremes(const Curve *curve, Feel *feel, const double *values, size_t count) {
    size_t lowest = 0, highest = 0;
    for (size_t i = 0; i <= count; i++) {
        lowest = values[i] < values[lowest] || isnan(values[lowest]) ? i : lowest;
        highest = values[i] > values[highest] || isnan(values[highest]) ? i : highest;
    }
    double at[] = {(double)lowest / (double)count, (double)highest / (double)count};
    feel->lowest = curve_refine_peak(curve, 0, -1, &at[0], 1.0 / (double)count);
    feel->highest = curve_refine_peak(curve, 0, 1, &at[1], 1.0 / (double)count);
    const double from = values[0], to = values[count], way = to - from;
    feel->mean_speed = fabs(way) / (curve->end - curve->start);
    if (!(fabs(way) > 1e-9))
        return;
    const bool rises = way > 0;
    feel->overshoot = fmax(0, ((rises ? feel->highest : feel->lowest) - to) / way);
    feel->undershoot = fmax(0, (from - (rises ? feel->lowest : feel->highest)) / way);
    feel->overshoot_at = at[rises];
    feel->undershoot_at = at[!rises];
}

// A turn counts once the curve has come back by a ten-thousandth of its range.
static int count_turns(const double *values, size_t count, double range) {
    int turns = 0, heading = 0;
    double furthest = values[0];
    for (size_t i = 1; i <= count; i++) {
        const double change = values[i] - furthest;
        if (change * heading > 0 || isnan(furthest)) {
            furthest = values[i];
        } else if (fabs(change) > 1e-4 * range) {
            turns += heading != 0;
            heading = change > 0 ? 1 : -1;
            furthest = values[i];
        }
    }
    return turns;
}

static void note_speed(Feel *feel, double velocity, double share) {
    if (fabs(velocity) > feel->peak_speed * (1 + 1e-12)) {
        feel->peak_speed = fabs(velocity);
        feel->peak_speed_at = share;
    }
}

// The last thousandth of a spring or an expo is a jump too small to see, so it is not counted.
static void measure_breaks(const Curve *curve, Feel *feel) {
    Breaks breaks = {0};
    curve_find_breaks(curve, &breaks);
    const double least_jump = 0.0011 * fmin(feel->highest - feel->lowest, 1e3),
                 length = curve->end - curve->start;
    for (size_t i = 0; i < breaks.count; i++) {
        const Break *at = &breaks.items[i];
        const double share = (at->after - curve->start) / length;
        const bool is_inside = share > 1e-12 && share < 1 - 1e-12;
        feel->is_undefined |= !isfinite(at->value_before + at->value_after);
        if (at->is_jump && !(fabs(at->value_after - at->value_before) <= least_jump)) {
            feel->jumps += isfinite(at->value_before + at->value_after);
            feel->jumps_at_start |= share <= 1e-12;
            feel->jumps_at_end |= share >= 1 - 1e-12;
        } else if (is_inside) {
            const double before = curve_derivative_beside(curve, at->before, 1, SIDE_BEFORE);
            const double after = curve_derivative_beside(curve, at->after, 1, SIDE_AFTER);
            feel->kinks += fabs(after - before) >
                               1e-4 * fmax(fmin(feel->highest - feel->lowest, 1e3) / length, fabs(before)) &&
                           fabs(before) < 1e6;
            note_speed(feel, before, share);
            note_speed(feel, after, share);
        }
    }
    free(breaks.items);
}

static void measure_motion(const Curve *curve, Feel *feel) {
    const size_t count = curve_affordable_samples(curve, 32, SAMPLES);
    double values[SAMPLES + 1] = {0};
    for (size_t i = 0; i <= count; i++) {
        const double share = (double)i / (double)count;
        values[i] = curve_value_at_share(curve, share);
        feel->is_undefined |= !isfinite(values[i]);
        note_speed(feel, curve_derivative(curve, curve_time_at_share(curve, share), 1), share);
    }
    const double velocity = curve_derivative(curve, curve_time_at_share(curve, feel->peak_speed_at), 1);
    double share = feel->peak_speed_at;
    const double peak = curve_refine_peak(curve, 1, copysign(1, velocity), &share, 1.0 / (double)count);
    note_speed(feel, peak, share);
    measure_extremes(curve, feel, values, count);
    feel->turns = count_turns(values, count, feel->highest - feel->lowest);
    measure_breaks(curve, feel);
}

// Gives up once it is further than `limit`.
static double distance_to(const double *values, const Curve *other, double limit) {
    double distance = 0;
    for (int i = 0; i <= COMPARED && distance < limit; i++) {
        const int scattered = (i * 47 + COMPARED / 3) % (COMPARED + 1);
        const double gap = fabs(values[scattered] - curve_value(other, (double)scattered / COMPARED));
        distance = isnan(gap) ? INFINITY : fmax(distance, gap);
    }
    return distance;
}

// Of curves that are equally near, the first in the catalogue stays.
static bool offer(NameMatch *best, const char *name, size_t length, const double *values,
                  const Curve *other) {
    const double distance = other ? distance_to(values, other, best->distance) : INFINITY;
    if (!(distance < best->distance - 1e-12))
        return false;
    snprintf(best->name, sizeof best->name, "%.*s", (int)length, name);
    best->distance = distance;
    return true;
}

// A Penner curve's tags hold its names in GSAP and Ren'Py, whose formulas may differ from Penner's.
static void offer_aliases(Feel *feel, const char *tags, const double *values) {
    for (const char *tag = tags; *tag; tag += strspn(tag, ", ")) {
        const size_t length = strcspn(tag, ",");
        const bool is_gsap = memchr(tag, '.', length) != NULL, has_prefix = text_starts_with(tag, "renpy:");
        if (is_gsap || has_prefix || memchr(tag, '_', length)) {
            const size_t skipped = has_prefix ? strlen("renpy:") : 0;
            char text[64];
            snprintf(text, sizeof text, "%s:%.*s", is_gsap ? "gsap" : "renpy", (int)(length - skipped),
                     tag + skipped);
            Curve *curve = paste_compile(text, NULL, NULL);
            offer(&feel->names[is_gsap ? NAMING_GSAP : NAMING_RENPY], tag + skipped, length - skipped, values,
                  curve);
            curve_free(curve);
        }
        tag += length;
    }
}

static void find_names(const Curve *curve, const Gallery *gallery, Feel *feel) {
    static const char *const straight[NAMING_COUNT] = {"linear", "linear", "none", "linear"};
    double values[COMPARED + 1];
    for (int i = 0; i <= COMPARED; i++)
        values[i] = curve_value_at_share(curve, (double)i / COMPARED);
    feel->closest.distance = INFINITY;
    for (int naming = 0; naming < NAMING_COUNT; naming++)
        feel->names[naming].distance = NEAR;
    const char *penner_tags = NULL;
    for (size_t i = 0; i < gallery->count; i++) {
        const Definition *definition = gallery->items[i].definition;
        const Curve *other = gallery->items[i].curve;
        const char *name = definition_example(definition), *tags = definition->tags ? definition->tags : "";
        // An entry that needs arguments only counts for the very curve that it shows.
        if (definition->example &&
            (strcmp(definition->group, "CSS") != 0 || distance_to(values, other, 1e-9) >= 1e-9))
            continue;
        offer(&feel->closest, name, strlen(name), values, other);
        if (strstr(tags, "penner") && offer(&feel->names[NAMING_PENNER], name, strlen(name), values, other))
            penner_tags = tags;
        if (strcmp(definition->group, "CSS") == 0)
            offer(&feel->names[NAMING_CSS], name, strlen(name), values, other);
        for (int naming = 0; naming < NAMING_COUNT && strcmp(name, "linear") == 0; naming++)
            offer(&feel->names[naming], straight[naming], strlen(straight[naming]), values, other);
    }
    if (penner_tags)
        offer_aliases(feel, penner_tags, values);
}

Feel feel_of(const Curve *curve, const Gallery *gallery) {
    Feel feel = {0};
    for (int order = 0; order <= SERIES_ORDER; order++) {
        feel.start[order] = curve_derivative(curve, curve->start, order);
        feel.end[order] = curve_derivative(curve, curve->end, order);
    }
    measure_motion(curve, &feel);
    find_names(curve, gallery, &feel);
    return feel;
}
