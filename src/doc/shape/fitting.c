#include "doc/shape/reshape.h"
#include "fit/fit.h"
#include "paste/keys_text.h"

#include <stdlib.h>

enum { CONVERTED_DIGITS = 5 };

bool curve_to_keys(const Curve *curve, Text *result, Error *error) {
    Sampling sampling;
    Keyframes fit = {0};
    const bool fits =
        sampling_take(&sampling, curve, 0.001, error) && fit_keys(&sampling, &FULL_KEY_RULES, &fit, error) &&
        (isfinite(fit.error) || error_set(error, "the curve's numbers are too large or too small for keys"));
    if (fits) {
        text_clear(result);
        keys_write(result, fit.keys.items, fit.keys.count, fit.wrap, CONVERTED_DIGITS);
    }
    keyframes_free(&fit);
    sampling_free(&sampling);
    return fits;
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
