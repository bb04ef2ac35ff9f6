#include "base/number.h"
#include "curve/outline.h"
#include "doc/shape/reshape.h"
#include "fit/fit.h"
#include "paste/keys_text.h"

#include <stdlib.h>

// As shares of the travel.
#define CONVERTED_TOLERANCE 0.001
#define STAND_IN_TOLERANCE 0.005
#define NEAR_A_BEZIER 0.02
#define PRICE_OF_ROUND_NUMBERS 0.003

static double error_of_text(const Sampling *sampling, const char *text) {
    Curve *played = curve_compile(text, NULL, NULL);
    const double error = played ? measure_error(sampling, played, PRECISION_DOUBLE) : INFINITY;
    curve_free(played);
    return error;
}

static void write_bezier(Bezier bezier, double step, Text *result) {
    text_set(result, "cubic-bezier(");
    bezier_append(result, (Bezier){round_to(bezier.x1, step), round_to(bezier.y1, step),
                                   round_to(bezier.x2, step), round_to(bezier.y2, step)});
    text_append(result, ")");
}

// With the fewest decimals that cost little.
static double nearest_bezier(const Sampling *sampling, Text *result) {
    const BezierFit fit = fit_bezier(sampling);
    curve_free(fit.played);
    double error = INFINITY;
    for (int decimals = 2; decimals <= 4 && !(error <= fit.error + PRICE_OF_ROUND_NUMBERS); decimals++) {
        write_bezier(fit.bezier, pow(10, -decimals), result);
        error = error_of_text(sampling, result->bytes);
    }
    return error;
}

// A spring goes on moving after the curve has ended, which counts too. Its time is in durations.
static double spring_error(const Sampling *sampling, Spring spring, double velocity) {
    Text text = {0};
    text_append_format(&text, "spring_at(zeta=%s, omega=%s, velocity=%s)", number_exact(spring.zeta).text,
                       number_exact(spring.omega).text, number_exact(velocity).text);
    double error = error_of_text(sampling, text.bytes);
    text_free(&text);
    const SpringMotion motion = spring_release(spring, (SpringState){-1, velocity});
    const double last = curve_value(sampling->curve, sampling->curve->end);
    for (int i = 0; i <= 400; i++)
        error =
            fmax(error, fabs(1 + spring_state_at(&motion, 1 + i / 100.0).offset - last) / sampling->travel);
    return error;
}

// Fewer platforms can start a spring with a push, so it gets one only where that halves the error.
static double nearest_spring(const Sampling *sampling, double duration, Text *result) {
    const SpringFit resting = fit_spring(sampling, false), pushed = fit_spring(sampling, true);
    const SpringFit fit =
        resting.error > NEAR_A_BEZIER && pushed.error < resting.error / 2 ? pushed : resting;
    curve_free(resting.played);
    curve_free(pushed.played);
    const double zeta = fit.spring.zeta, period = round_to_significant(duration * TAU / fit.spring.omega, 3),
                 bounce = round_to(spring_bounce(zeta), 0.01),
                 velocity = round_to_significant(fit.velocity / duration, 3);
    text_clear(result);
    text_append_format(result, "spring(duration=%s, bounce=%s%s%s)", number_exact(period).text,
                       number_exact(bounce).text, velocity != 0 ? ", velocity=" : "",
                       velocity != 0 ? number_exact(velocity).text : "");
    return spring_error(sampling, spring_of_feel(period / duration, bounce), velocity * duration);
}

// With the fewest digits that keep within the tolerance.
static bool nearest_keys(const Sampling *sampling, Text *result, double *miss, Error *error) {
    static const int digits[] = {3, 4, 5, 7, 9};
    Keyframes fit = {0};
    const bool fits =
        fit_keys(sampling, &FULL_KEY_RULES, &fit, error) &&
        (isfinite(fit.error) || error_set(error, "the curve's numbers are too large or too small for keys"));
    *miss = INFINITY;
    for (size_t i = 0; fits && i < COUNT_OF(digits) && !(*miss <= fmax(sampling->tolerance, fit.error));
         i++) {
        text_clear(result);
        keys_write(result, fit.keys.items, fit.keys.count, fit.wrap, digits[i]);
        *miss = error_of_text(sampling, result->bytes);
    }
    keyframes_free(&fit);
    return fits;
}

bool curve_convert(const Curve *curve, CurveForm form, double duration, Text *result, double *miss,
                   Error *error) {
    Sampling sampling;
    bool converts = sampling_take(&sampling, curve, CONVERTED_TOLERANCE, error);
    if (converts && form == AS_KEYS)
        converts = nearest_keys(&sampling, result, miss, error);
    else if (converts)
        *miss = form == AS_BEZIER ? nearest_bezier(&sampling, result)
                                  : nearest_spring(&sampling, duration, result);
    sampling_free(&sampling);
    return converts && (isfinite(*miss) || error_set(error, "no curve of that form comes near this one"));
}

// At even steps, through the values that can be seen.
static void keys_at_steps(const Curve *curve, Text *result) {
    enum { STEPS = 8 };
    text_set(result, "keys(");
    for (int i = 0; i <= STEPS; i++) {
        const double t = curve_time_at_share(curve, (double)i / STEPS), value = curve_value(curve, t);
        text_append_format(
            result, "%s %s%s", number_significant(t, 6).text,
            number_rounded(isnan(value) ? 0 : clamp(value, OUTLINE_LOWEST, OUTLINE_HIGHEST), 2).text,
            i < STEPS ? ", " : ")");
    }
}

bool curve_fits_quickly(const Curve *curve, const Feel *feel) {
    enum { MOST_FEATURES = 64, MOST_OPERATIONS = 2000 };
    return feel->is_complete && feel->turns + feel->jumps + feel->kinks <= MOST_FEATURES &&
           curve->count <= MOST_OPERATIONS;
}

double curve_stand_in(const Curve *curve, const Feel *feel, Text *result) {
    Sampling sampling = {0};
    Bezier bezier;
    double miss = INFINITY;
    const bool is_sampled = curve_fits_quickly(curve, feel) &&
                            sampling_take(&sampling, curve, STAND_IN_TOLERANCE, NULL) && sampling.is_complete,
               is_easing = is_sampled && curve->start == 0 && curve->end == 1;
    if (is_easing && fit_exact_bezier(&sampling, &bezier)) {
        write_bezier(bezier, 0.01, result);
        miss = 0;
    } else if (is_easing) {
        miss = fmax(nearest_bezier(&sampling, result), ROUNDING_ERROR);
    }
    if (is_sampled && miss > NEAR_A_BEZIER && nearest_keys(&sampling, result, &miss, NULL))
        miss = fmax(miss, ROUNDING_ERROR);
    if (!isfinite(miss))
        keys_at_steps(curve, result);
    sampling_free(&sampling);
    return miss;
}

// The ends of a stroke snap to the corners of the unit square.
static double to_corner(double number, double reach) {
    return fabs(number) < reach ? 0 : fabs(number - 1) < reach ? 1 : number;
}

bool stroke_to_keys(const Vec2 *points, size_t count, double tolerance, Vec2 step, Text *result) {
    double start = INFINITY, end = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        start = fmin(start, points[i].x);
        end = fmax(end, points[i].x);
    }
    if (!(end - start > 4 * step.x))
        return false;
    Keys fitted = {0};
    fit_stroke(points, count, start, end, tolerance, &fitted);
    Key *keys = fitted.items;
    const size_t used = fitted.count;
    for (size_t i = 0; i < used; i++) {
        const double reach = i == 0 || i + 1 == used ? 0.06 : 0, time = to_corner(keys[i].time, reach);
        const bool keeps_order =
            (i == 0 || time >= keys[i - 1].time) && (i + 1 == used || time < keys[i + 1].time - step.x);
        keys[i].time = round_to(keeps_order ? time : keys[i].time, step.x);
        keys[i].value = round_to(to_corner(keys[i].value, reach), step.y);
    }
    text_clear(result);
    keys_write(result, keys, used, WRAP_HOLD, 10);
    free(keys);
    return true;
}
