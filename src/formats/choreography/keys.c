// A curve as keyframes whose easings each run from (0, 0) to (1, 1).
#include "formats/choreography/job.h"

#include <stdlib.h>

enum { FIT_ATTEMPTS = 4, MOST_HALVINGS = 6, SHARE_DECIMALS = 8 };

// A handle further than this from its easing's 0..1 would magnify the rounding of the keys' values.
#define FARTHEST_HANDLE 8.0
// The shortest stretch between keys, as a share of the duration.
#define NARROWEST 2e-5

static const Bezier STRAIGHT = {0, 0, 1, 1};

typedef struct {
    const Sampling *sampling;
    int decimals;
    EasedKeys *keys;
} EasedKeyWriter;

bool bezier_is_straight(Bezier bezier) {
    return bezier.x1 == bezier.y1 && bezier.x2 == bezier.y2;
}

static double to_decimals(double value, int decimals) {
    const double unit = pow(10, decimals);
    return round(value * unit) / unit;
}

// One that rounding puts at the time of the one before takes its place.
static void add_key(const EasedKeyWriter *writer, double share, double progress, Bezier ease, bool jumps) {
    EasedKeys *keys = writer->keys;
    const EasedKey key = {to_decimals(share, SHARE_DECIMALS), to_decimals(progress, writer->decimals), ease,
                          jumps};
    keys->count -= keys->count > 0 && keys->items[keys->count - 1].share >= key.share;
    ARRAY_PUSH(*keys, key);
}

// `y` holds the heights of a cubic whose handles are at its thirds. An easing cannot bulge between equal
// values, so such a cubic is halved.
static void add_cubic(const EasedKeyWriter *writer, double start, double end, const double y[4],
                      int halvings) {
    const double rise = y[3] - y[0], reach = fmax(fabs(y[1] - y[0]), fabs(y[2] - y[0]));
    const bool fits = reach < FARTHEST_HANDLE * fabs(rise);
    if (fits || reach < pow(10, -writer->decimals) || halvings == MOST_HALVINGS) {
        const int decimals = writer->decimals;
        const Bezier ease =
            fits ? (Bezier){to_decimals(1.0 / 3, decimals), to_decimals((y[1] - y[0]) / rise, decimals),
                            to_decimals(2.0 / 3, decimals), to_decimals((y[2] - y[0]) / rise, decimals)}
                 : STRAIGHT;
        add_key(writer, start, y[0], bezier_is_straight(ease) ? STRAIGHT : ease, false);
        return;
    }
    const double left = (y[0] + 2 * y[1] + y[2]) / 4, right = (y[1] + 2 * y[2] + y[3]) / 4,
                 middle = (left + right) / 2, half = (start + end) / 2;
    add_cubic(writer, start, half, (double[]){y[0], (y[0] + y[1]) / 2, left, middle}, halvings + 1);
    add_cubic(writer, half, end, (double[]){middle, right, (y[2] + y[3]) / 2, y[3]}, halvings + 1);
}

static void add_spline(const EasedKeyWriter *writer, const Spline *spline) {
    const double least_jump = pow(10, -writer->decimals);
    for (size_t i = 0; i < spline->count; i++) {
        const Segment *segment = &spline->segments[i];
        const double start = sampling_share(writer->sampling, segment->start),
                     end = sampling_share(writer->sampling, segment->end),
                     next = i + 1 < spline->count ? segment[1].y[0] : spline->after;
        const bool jumps = fabs(next - segment->y[3]) > least_jump;
        add_cubic(writer, start, end, segment->y, 0);
        if (jumps)
            add_key(writer, fmax(start, end - JUMP_WIDTH), segment->y[3], STRAIGHT, true);
    }
    add_key(writer, 1, spline->after, STRAIGHT, false);
}

static double error_of(const Sampling *sampling, const EasedKeys *keys) {
    const size_t count = keys->count - 1;
    Segment *segments = memory_new(count, sizeof *segments);
    for (size_t i = 0; i < count; i++) {
        const EasedKey *key = &keys->items[i];
        const double from = key->progress, to = key[1].progress;
        segments[i] = bezier_is_straight(key->ease)
                          ? segment_line(key->share, key[1].share, from, to)
                          : segment_bezier(key->share, key[1].share, (double[]){key->ease.x1, key->ease.x2},
                                           (double[]){from, lerp(from, to, key->ease.y1),
                                                      lerp(from, to, key->ease.y2), to});
    }
    Curve *played = curve_of_spline(
        &(Spline){segments, count, 0, 1, keys->items[0].progress, keys->items[count].progress}, 0, 1);
    const double error = measure_error(sampling, played, PRECISION_DOUBLE);
    curve_free(played);
    free(segments);
    return error;
}

// Returns the error, which is infinite if the curve is no Bézier.
static double take_own_bezier(const Sampling *sampling, double (*solver_error)(Bezier bezier),
                              EasedKeys *keys) {
    Bezier bezier;
    if (!fit_exact_bezier(sampling, &bezier))
        return INFINITY;
    const BezierFit fit = fit_bezier(sampling);
    curve_free(fit.played);
    ARRAY_PUSH(*keys, (EasedKey){0, 0, bezier_is_straight(fit.bezier) ? STRAIGHT : fit.bezier});
    ARRAY_PUSH(*keys, (EasedKey){1, 1, STRAIGHT});
    return fit.error + (solver_error ? solver_error(fit.bezier) : 0);
}

// Rounding adds to the error of the fit, so a fit that ends up over the tolerance is tightened.
static double take_cubics(const Sampling *sampling, double wanted, double best, EasedKeys *keys) {
    const int decimals =
        clamp_int((int)ceil(-log10(sampling->tolerance * sampling->travel) - 1e-9) + 1, 4, 9);
    Segments segments = {0};
    double allowed = 0.9 * wanted;
    for (int attempt = 0; attempt < FIT_ATTEMPTS && best > wanted; attempt++) {
        const Spline spline =
            fit_segments(sampling, false, NARROWEST * sampling_duration(sampling), allowed, &segments);
        EasedKeys tried = {0};
        add_spline(&(EasedKeyWriter){sampling, decimals, &tried}, &spline);
        const double error = error_of(sampling, &tried);
        const bool is_better = keys->count == 0 || error < 0.98 * best || error <= wanted;
        free(is_better ? keys->items : tried.items);
        if (is_better) {
            *keys = tried;
            best = error;
        }
        allowed *= 0.7;
    }
    free(segments.items);
    return best;
}

bool row_keys(ChoreographyJob *job, Animated property, PlayerError player, EasedKeys *keys, Error *error) {
    const Sampling *sampling = row_sampling(job, property);
    job->row = ANIMATED_KINDS[property].name;
    *keys = (EasedKeys){0};
    if (!sampling_require_complete(sampling, error))
        return false;
    const double rounding = player.of_rounding / sampling->travel,
                 wanted = fmax(0.99 * sampling->tolerance - rounding, sampling->tolerance / 4),
                 own = take_own_bezier(sampling, player.of_solver, keys);
    row_record(job, property, sampling, take_cubics(sampling, wanted, own, keys) + rounding);
    return keys->count <= CURVE_MAX_KEYS ||
           error_set(error, "the curve needs over 10,000 keys; raise the tolerance");
}
