#include "doc/shape/reshape.h"
#include "formats/export.h"
#include "formats/paste.h"
#include "paste/keys_text.h"

enum { CONVERTED_DIGITS = 5, RESAMPLED = 80, SMOOTHED_OVER = 2, MOST_DRAWN_KEYS = 14 };

// Unity's curve is the same keys by the same rule, so its exporter does the fitting.
bool curve_to_keys(const Curve *curve, Text *result, Error *error) {
    Export export;
    Pasted pasted;
    if (!export_run(export_target_find("unity"), &(ExportRequest){&(ExportSource){curve, ""}, 1}, &export,
                    error))
        return false;
    const bool read = paste_read(export.text.bytes, NULL, &pasted, error);
    export_free(&export);
    if (!read)
        return false;
    Arena arena = {0};
    const Shape shape = shape_read(&arena, pasted.text.bytes);
    text_clear(result);
    keys_write(result, shape.keys, shape.key_count, shape.wrap, CONVERTED_DIGITS);
    arena_free(&arena);
    pasted_free(&pasted);
    return true;
}

// Where the hand went over the same time twice, the later pass counts.
static void resample(const Vec2 *points, size_t count, double start, double end, double *values) {
    for (size_t i = 1; i < count; i++) {
        const Vec2 a = points[i - 1], b = points[i];
        const int first = (int)ceil(RESAMPLED * inverse_lerp(start, end, fmin(a.x, b.x)) - 1e-9);
        const int last = (int)floor(RESAMPLED * inverse_lerp(start, end, fmax(a.x, b.x)) + 1e-9);
        for (int k = first; k <= last && a.x != b.x; k++)
            values[k] = lerp(a.y, b.y, inverse_lerp(a.x, b.x, lerp(start, end, (double)k / RESAMPLED)));
    }
}

// A straight line through the samples about one, which takes the tremor out of its value and its slope.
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
    const double slope = round_to_digits(moment / spread * RESAMPLED / (end - start), 3);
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

static size_t keys_through(const double *values, const bool *is_key, double start, double end, Key *keys) {
    size_t count = 0;
    for (int i = 0; i <= RESAMPLED; i++)
        if (is_key[i])
            keys[count++] = key_at(values, i, start, end);
    return count;
}

// A stroke that nearly starts or ends on a corner of the unit square was meant to.
static double to_corner(double number, double reach) {
    return fabs(number) < reach ? 0 : fabs(number - 1) < reach ? 1 : number;
}

bool stroke_to_keys(const Vec2 *points, size_t count, double tolerance, Vec2 step, Text *result) {
    double start = INFINITY, end = -INFINITY, values[RESAMPLED + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        start = fmin(start, points[i].x);
        end = fmax(end, points[i].x);
    }
    if (!(end - start > 4 * step.x))
        return false;
    resample(points, count, start, end, values);
    bool is_key[RESAMPLED + 1] = {[0] = true, [RESAMPLED] = true};
    Key keys[MOST_DRAWN_KEYS];
    size_t used = 0;
    for (int worst = 0; worst >= 0 && used < MOST_DRAWN_KEYS;) {
        is_key[worst] = true;
        used = keys_through(values, is_key, start, end, keys);
        Arena arena = {0};
        const Spline *spline = keys_spline(&arena, keys, used);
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
    for (size_t i = 0; i < used; i++) {
        const double reach = i == 0 || i + 1 == used ? 0.06 : 0, time = to_corner(keys[i].time, reach);
        const bool keeps_order =
            (i == 0 || time >= keys[i - 1].time) && (i + 1 == used || time < keys[i + 1].time - step.x);
        keys[i].time = round_to(keeps_order ? time : keys[i].time, step.x);
        keys[i].value = round_to(to_corner(keys[i].value, reach), step.y);
    }
    text_clear(result);
    keys_write(result, keys, used, WRAP_HOLD, 10);
    return true;
}
