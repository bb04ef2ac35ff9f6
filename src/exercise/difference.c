#include "base/number.h"
#include "curve/analysis.h"
#include "exercise/exercise.h"
#include "fit/feel.h"

#define FIGURE(value) number_rounded((value), 3).text

// A hand may be this far off in time, so that a steep stretch is no harder to draw than a level one.
#define HAND_SLACK 0.05
// Where "starts" and "ends" are judged.
#define EARLY 0.15

static double gap_at(const Curve *curve, const Curve *target, double share) {
    return curve_value_at_share(curve, share) - curve_value_at_share(target, share);
}

static bool tell_of_ends(const Curve *curve, const Curve *target, double within, Verdict *verdict) {
    const double start = curve_value_at_share(curve, 0), end = curve_value_at_share(curve, 1);
    const double wanted_start = curve_value_at_share(target, 0), wanted_end = curve_value_at_share(target, 1);
    if (fabs(start - wanted_start) > within && fabs(end - wanted_end) > within)
        SAY(verdict, "It runs from %s to %s, and the target from %s to %s.", FIGURE(start), FIGURE(end),
            FIGURE(wanted_start), FIGURE(wanted_end));
    else if (fabs(start - wanted_start) > within)
        SAY(verdict, "It starts at %s, and the target at %s.", FIGURE(start), FIGURE(wanted_start));
    else if (fabs(end - wanted_end) > within)
        SAY(verdict, "It ends at %s, and the target at %s.", FIGURE(end), FIGURE(wanted_end));
    else
        return false;
    return true;
}

// Starting too fast and ending too slowly are the same fault, so the larger is named.
static bool tell_of_pace(const Curve *curve, const Curve *target, double within, double largest,
                         Verdict *verdict) {
    const double first = curve_value_at_share(target, 0), last = curve_value_at_share(target, 1);
    const double way = last > first ? 1 : -1;
    const double early = way * gap_at(curve, target, EARLY), late = way * gap_at(curve, target, 1 - EARLY);
    if (fabs(last - first) < 0.5 || fmax(fabs(early), fabs(late)) < fmax(within, largest / 4))
        return false;
    if (fabs(early) >= fabs(late) / 2)
        SAY(verdict, early > 0 ? "It starts too fast." : "It starts too slowly.");
    else
        SAY(verdict, late > 0 ? "It gets to the end too early." : "It gets to the end too late.");
    return true;
}

static void tell_of_place(const Curve *curve, const Curve *target, double share, double gap,
                          Verdict *verdict) {
    const size_t length = strlen(verdict->words);
    text_format_into(verdict->words + length, sizeof verdict->words - length, "%sAt t = %s it is %s too %s.",
                     length ? " " : "", FIGURE(curve_time_at_share(target, share)),
                     number_significant(gap, 2).text, gap_at(curve, target, share) > 0 ? "high" : "low");
}

bool compare_with_target(const Curve *curve, const Goal *goal, Verdict *verdict) {
    const Curve *target = goal->target.curve;
    const Difference difference = curve_difference(target, curve);
    const bool has_same_span = fabs(curve->start - target->start) + fabs(curve->end - target->end) <=
                               0.02 * (target->end - target->start);
    if (has_same_span && difference.largest <= goal->within)
        return true;
    const Feel own = feel_of(curve, &(Gallery){0}), wanted = feel_of(target, &(Gallery){0});
    verdict->words[0] = '\0';
    if (!has_same_span)
        SAY(verdict, "Its t runs from %s to %s, and the target's from %s to %s.", FIGURE(curve->start),
            FIGURE(curve->end), FIGURE(target->start), FIGURE(target->end));
    else if (!isfinite(difference.largest))
        SAY(verdict, "It has no value near t = %s.", FIGURE(curve_time_at_share(target, difference.share)));
    else if (tell_of_ends(curve, target, goal->within, verdict))
        return false;
    else if (own.overshoot > wanted.overshoot + goal->within ||
             own.overshoot < wanted.overshoot - goal->within)
        SAY(verdict, "It overshoots by %s%%, and the target by %s%%.",
            number_rounded(100 * own.overshoot, 0).text, number_rounded(100 * wanted.overshoot, 0).text);
    else {
        tell_of_pace(curve, target, goal->within, difference.largest, verdict);
        tell_of_place(curve, target, difference.share, difference.largest, verdict);
    }
    return false;
}

// How far the value is outside all that the curve reaches near that time.
static double distance_from(const Curve *curve, double share, double value) {
    enum { LOOKS = 10 };
    double low = INFINITY, high = -INFINITY;
    for (int i = -LOOKS; i <= LOOKS; i++) {
        const double near = curve_value_at_share(curve, clamp(share + HAND_SLACK * i / LOOKS, 0, 1));
        low = fmin(low, near);
        high = fmax(high, near);
    }
    return isnan(value) ? INFINITY : fmax(0, fmax(low - value, value - high));
}

bool compare_sketch(const Curve *sketch, const Curve *target, double within, Verdict *verdict) {
    enum { SAMPLES = 256 };
    double largest = 0, worst = 0;
    for (int i = 0; i <= SAMPLES; i++) {
        const double share = (double)i / SAMPLES;
        // Both ways round, so that a peak that was left out counts as much as one that was added.
        const double distance = fmax(distance_from(target, share, curve_value_at_share(sketch, share)),
                                     distance_from(sketch, share, curve_value_at_share(target, share)));
        worst = distance > largest ? share : worst;
        largest = fmax(largest, distance);
    }
    verdict->words[0] = '\0';
    if (largest > within && !isfinite(largest))
        SAY(verdict, "It has no value near t = %s.", FIGURE(worst));
    else if (largest > within && !tell_of_ends(sketch, target, within, verdict))
        tell_of_place(sketch, target, worst, fabs(gap_at(sketch, target, worst)), verdict);
    return largest <= within;
}
