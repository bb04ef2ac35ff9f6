// The stroke is resampled at even times, and keys are added one by one where it is farthest from them.
#include "fit/fit.h"

enum { RESAMPLED = 80, SMOOTHED_OVER = 2, MOST_KEYS = 14 };

// Where the stroke covers the same time twice, the later pass counts.
static void resample(const Vec2 *points, size_t count, double start, double end, double *values) {
    for (size_t i = 1; i < count; i++) {
        const Vec2 a = points[i - 1], b = points[i];
        const int first = (int)ceil(RESAMPLED * inverse_lerp(start, end, fmin(a.x, b.x)) - 1e-9);
        const int last = (int)floor(RESAMPLED * inverse_lerp(start, end, fmax(a.x, b.x)) + 1e-9);
        for (int k = first; k <= last && a.x != b.x; k++)
            values[k] = lerp(a.y, b.y, inverse_lerp(a.x, b.x, lerp(start, end, (double)k / RESAMPLED)));
    }
}

// Takes the value and slope from a least-squares line through the nearby samples, to smooth a shaky hand.
static Key key_at(const double *values, int index, double start, double end) {
    const int reach = index == 0 || index == RESAMPLED ? 2 * SMOOTHED_OVER : SMOOTHED_OVER;
    const int from = clamp_int(index - reach, 0, RESAMPLED), to = clamp_int(index + reach, 0, RESAMPLED);
    const double middle = (from + to) / 2.0;
    double mean = 0, moment = 0, spread = 0;
    for (int i = from; i <= to; i++) {
        mean += values[i] / (to - from + 1);
        moment += (i - middle) * values[i];
        spread += (i - middle) * (i - middle);
    }
    const double slope = round_to_significant(moment / spread * RESAMPLED / (end - start), 3);
    const double value = index == 0 || index == RESAMPLED
                             ? values[index]
                             : (values[index] + mean + moment / spread * (index - middle)) / 2;
    return (Key){lerp(start, end, (double)index / RESAMPLED),
                 value,
                 slope,
                 slope,
                 KEY_DEFAULT_WEIGHT,
                 KEY_DEFAULT_WEIGHT};
}

void fit_stroke(const Vec2 *points, size_t count, double start, double end, double tolerance, Keys *keys) {
    double values[RESAMPLED + 1] = {0};
    resample(points, count, start, end, values);
    bool is_key[RESAMPLED + 1] = {[0] = true, [RESAMPLED] = true};
    for (int worst = 0; worst >= 0 && keys->count < MOST_KEYS;) {
        is_key[worst] = true;
        keys->count = 0;
        for (int i = 0; i <= RESAMPLED; i++)
            if (is_key[i])
                ARRAY_PUSH(*keys, key_at(values, i, start, end));
        Arena arena = {0};
        const Spline *spline = keys_spline(&arena, keys->items, keys->count);
        double largest = tolerance;
        worst = -1;
        for (int i = 2; i < RESAMPLED - 1; i++) {
            const double miss =
                fabs(spline_value(spline, lerp(start, end, (double)i / RESAMPLED)) - values[i]);
            worst = miss > largest && !is_key[i - 1] && !is_key[i] && !is_key[i + 1] ? i : worst;
            largest = worst == i ? miss : largest;
        }
        arena_free(&arena);
    }
}
