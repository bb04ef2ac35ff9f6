// "More like this". A spring stays a spring, and whatever one Bézier can nearly be becomes one, so that round
// after round the text stays short.
#include "base/number.h"
#include "curve/outline.h"
#include "doc/shape/reshape.h"
#include "doc/shape/spring_text.h"
#include "doc/specimen.h"
#include "fit/fit.h"

#include <string.h>

#define NEAR_ENOUGH 0.02

const char *const VARIATION_LABELS[VARY_COUNT] = {"Snappier", "Softer", "Bouncier",
                                                  "Calmer",   "Later",  "Wind up"};

static void vary_spring(const Shape *shape, Variation variation, Text *result) {
    SpringText text = spring_text_read(shape);
    Spring *spring = &text.spring;
    const double push = text.velocity / spring->omega;
    if ((variation == VARY_LESS_OVERSHOOT && spring->zeta >= 1) || variation == VARY_LATER)
        return;
    const double stiffer = variation == VARY_SNAPPIER ? 1.3 : variation == VARY_SOFTER ? 1 / 1.3 : 1;
    const double pushes[VARY_COUNT] = {push + 0.4,         push > 0.2 ? push - 0.4 : push, push, push, push,
                                       fmin(push, 0) - 0.6};
    spring->omega *= stiffer;
    text.velocity = round_to_significant(round_to(pushes[variation], 0.01) * spring->omega, 3);
    // An overdamped spring goes at its slower rate, and would be a step at its frequency.
    if (variation == VARY_MORE_OVERSHOOT && spring->zeta > 1) {
        const double slower = fmin(1, 2 * (spring->zeta - sqrt(spring->zeta * spring->zeta - 1)));
        spring->omega *= slower;
        text.velocity = round_to_significant(text.velocity * slower, 3);
    }
    if (variation == VARY_MORE_OVERSHOOT || variation == VARY_LESS_OVERSHOOT)
        spring->zeta = variation == VARY_MORE_OVERSHOOT ? fmax(0.03, fmin(spring->zeta, 0.9) * 0.75)
                                                        : fmin(1, spring->zeta / 0.75);
    double numbers[2];
    spring_text_numbers(&text, numbers);
    numbers[0] = round_to_significant(numbers[0], 3);
    numbers[1] = text.form == FORM_FEEL ? round_to(numbers[1], 0.01) : round_to_significant(numbers[1], 3);
    spring_text_set_numbers(&text, numbers);
    spring_text_write(shape, &text, result);
}

static void vary_bezier(const Segment *from, bool overshoots, Variation variation, Text *result) {
    double p[] = {from->handle[0], from->y[1], from->handle[1], from->y[2]};
    static const double gentle[] = {0.4, 0.1, 0.6, 0.9};
    switch (variation) {
    case VARY_SNAPPIER:
        p[0] *= 0.65;
        p[2] *= 0.65;
        p[1] += 0.2 * fmax(0, 1 - p[1]);
        p[3] += 0.3 * fmax(0, 1 - p[3]);
        break;
    case VARY_SOFTER:
        for (int i = 0; i < 4; i++)
            p[i] = lerp(p[i], gentle[i], 0.35);
        break;
    case VARY_MORE_OVERSHOOT: p[3] = fmax(p[3], 1) + 0.25; break;
    case VARY_LESS_OVERSHOOT:
        // With no overshoot to lose, it lands more softly, or else starts so.
        if (!overshoots && p[3] > 0.97 && fabs(p[1]) < 0.03)
            return;
        if (!overshoots && p[3] > 0.97)
            p[1] *= 0.4;
        else if (!overshoots)
            p[3] = lerp(p[3], 1, 0.6);
        for (int i = 1; i < 4; i += 2)
            p[i] = p[i] > 1.12 ? 1 + (p[i] - 1) * 0.6 : fmin(p[i], 1);
        break;
    case VARY_LATER:
        p[0] = lerp(p[0], 1, 0.35);
        p[1] = fmin(p[1], p[1] * 0.6);
        break;
    default: p[0] = fmax(p[0], 0.3); p[1] = fmin(p[1], 0) - 0.3;
    }
    for (int i = 0; i < 4; i++)
        text_append_format(result, "%s%s%s", i ? ", " : "cubic-bezier(", number_rounded(p[i], 2).text,
                           i == 3 ? ")" : "");
}

// Takes `before`, a number and `after` off one end of the text, and returns that number; or else `fallback`.
static double unwrap(Text *text, const char *before, const char *after, bool at_start, double fallback) {
    const char *found = strstr(text->bytes, before);
    for (const char *later = found; later && !at_start; later = strstr(later + 1, before))
        found = later;
    double number = fallback;
    const size_t digits = found ? number_scan(found + strlen(before), &number) : 0;
    const Span span = {found ? (size_t)(found - text->bytes) : 0, strlen(before) + digits + strlen(after)};
    if (!digits || !text_starts_with(found + strlen(before) + digits, after) ||
        (at_start ? span.offset != 0 : span_end(span) != text->length))
        return fallback;
    text_replace_span(text, span, "");
    return number;
}

// Any other curve has its time bent, or what it has over 1 scaled; a later round changes those same numbers.
static void vary_any(const char *text, bool overshoots, Variation variation, Text *result) {
    static const char over[] = " | min(t, 1) + ", over_end[] = "*max(t - 1, 0)";
    if (variation == VARY_WIND_UP || (variation == VARY_LESS_OVERSHOOT && !overshoots))
        return;
    text_set(result, text);
    Text before = {0};
    if (variation == VARY_SNAPPIER || variation == VARY_SOFTER || variation == VARY_LATER) {
        const char *name = variation == VARY_LATER ? "smoothstart(" : "smoothstop(";
        const double power = unwrap(result, name, ") | ", true, 1) * (variation == VARY_SOFTER ? 0.8 : 1.25);
        if (fabs(power - 1) > 0.02)
            text_append_format(&before, "%s%s) | ", name, number_significant(power, 3).text);
        text_replace_span(result, (Span){0, 0}, text_of(&before));
    } else if (overshoots) {
        const double number =
            unwrap(result, over, over_end, false, 1) * (variation == VARY_MORE_OVERSHOOT ? 1.5 : 1 / 1.5);
        if (fabs(number - 1) > 0.02)
            text_append_format(result, "%s%s%s", over, number_significant(number, 3).text, over_end);
    } else {
        text_append(result, " | easeOutBack(1)");
    }
    text_free(&before);
}

// An arch or a shake has no end to pass, so it is made larger or smaller.
static void vary_size(const char *text, Variation variation, Text *result) {
    text_set(result, text);
    const double factor =
        unwrap(result, " | ", "*t", false, 1) * (variation == VARY_MORE_OVERSHOOT ? 1.25 : 0.8);
    if (fabs(factor - 1) > 0.02)
        text_append_format(result, " | %s*t", number_significant(factor, 3).text);
}

static bool as_bezier(const Curve *curve, Segment *segment) {
    Sampling sampling = {0};
    BezierFit fit = {.error = INFINITY};
    if (curve->start == 0 && curve->end == 1 && sampling_take(&sampling, curve, 0.001, NULL))
        fit = fit_bezier(&sampling);
    *segment = bezier_segment(fit.bezier);
    curve_free(fit.played);
    sampling_free(&sampling);
    return fit.error <= NEAR_ENOUGH;
}

void variations_of(const Shape *shape, const Curve *curve, const Feel *feel, Text results[VARY_COUNT]) {
    double least, greatest;
    curve_value_range(curve, 0, &least, &greatest);
    const bool is_spring = shape->kind == SHAPE_SPRING && shape_is_whole(shape),
               overshoots = greatest > 1.001;
    Segment bezier = {0};
    const bool is_bezier = !is_spring && curve_fits_quickly(curve, feel) && as_bezier(curve, &bezier);
    for (Variation variation = 0; variation < VARY_COUNT; variation++) {
        text_clear(&results[variation]);
        if (is_spring)
            vary_spring(shape, variation, &results[variation]);
        else if (is_bezier)
            vary_bezier(&bezier, overshoots, variation, &results[variation]);
        else if (curve_returns(curve) &&
                 (variation == VARY_MORE_OVERSHOOT || variation == VARY_LESS_OVERSHOOT))
            vary_size(shape->text, variation, &results[variation]);
        else if (curve->start == 0 && curve->end == 1)
            vary_any(shape->text, overshoots, variation, &results[variation]);
    }
}
