// From each key, the longest cubic that stays near the samples is found by doubling and then halving its
// length, which takes time in proportion to the samples. Slopes are joined afterwards wherever that keeps the
// fit, so smooth motion gets smooth keys and a bounce keeps its corner.
#include "fit/fit.h"

#include "base/maths.h"
#include "base/number.h"

#include <stdlib.h>

// A share of the values' range. Noise above this is smoothed, not followed.
#define TOLERANCE 0.002

typedef struct {
    const TimedValue *samples;
    size_t count;
    double noise;     // its standard deviation
    double tolerance; // beyond the noise
} PointFitter;

// A cubic from one sample's time to another's. Its slopes are for the whole piece: per share, not per second.
typedef struct {
    size_t first, last;
    double from, to, leaving, arriving;
} Hermite;

typedef ARRAY_OF(Hermite) Hermites;

static int compare_samples(const void *left, const void *right) {
    const TimedValue *a = left, *b = right;
    if (a->time != b->time)
        return a->time < b->time ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

// The deviation of the noise that would put samples as far as they are from the polynomial through `reach`
// neighbours on each side. The median ignores corners and jumps.
static double roughness(const TimedValue *samples, size_t count, size_t reach) {
    enum { MOST_PROBES = 2048 };
    double misses[MOST_PROBES];
    size_t probes = 0;
    for (size_t i = reach; i + reach < count; i += 1 + count / MOST_PROBES) {
        double miss = samples[i].value, variance = 1;
        for (size_t j = i - reach; j <= i + reach; j += j + 1 == i ? 2 : 1) {
            double weight = 1;
            for (size_t k = i - reach; k <= i + reach; k += k + 1 == i ? 2 : 1)
                weight *=
                    k == j ? 1 : (samples[i].time - samples[k].time) / (samples[j].time - samples[k].time);
            miss -= weight * samples[j].value;
            variance += weight * weight;
        }
        if (isfinite(miss) && isfinite(variance))
            misses[probes++] = fabs(miss) / sqrt(variance);
    }
    numbers_sort(misses, probes);
    // The median size of normal noise is 0.6745 of its deviation.
    return probes ? misses[probes / 2] / 0.6745 : 0;
}

// Noise is as rough to a polynomial of high degree as to one of low. Quick motion is not, and must not be
// smoothed.
static double estimate_noise(const TimedValue *samples, size_t count) {
    enum { FEWEST = 24 };
    const double coarse = count >= FEWEST ? roughness(samples, count, 2) : 0;
    if (coarse == 0)
        return 0;
    const double fine = roughness(samples, count, 4), likeness = fine / (0.6 * coarse);
    return likeness >= 1 ? coarse : fine * likeness * likeness;
}

// A key's value: the sample, moved towards the mean of its neighbours by no more than noise would explain.
static double value_at(const PointFitter *fit, size_t index) {
    static const double weights[] = {-2, 3, 6, 7, 6, 3, -2}; // Savitzky and Golay's, for a parabola
    const double value = fit->samples[index].value;
    if (index < 3 || index + 3 >= fit->count || 2 * fit->noise < fit->tolerance)
        return value;
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(weights); i++)
        sum += weights[i] * fit->samples[index + i - 3].value / 21;
    return clamp(sum, value - 2 * fit->noise, value + 2 * fit->noise);
}

static double width_of(const PointFitter *fit, const Hermite *piece) {
    return fit->samples[piece->last].time - fit->samples[piece->first].time;
}

static double share_of(const PointFitter *fit, const Hermite *piece, size_t index) {
    return (fit->samples[index].time - fit->samples[piece->first].time) / width_of(fit, piece);
}

static double piece_value(const Hermite *piece, double s) {
    const double rise = piece->to - piece->from;
    return piece->from + rise * s +
           s * (1 - s) * ((piece->leaving - rise) * (1 - s) - (piece->arriving - rise) * s);
}

// Least squares for the two slopes, with a slight pull to the straight line for when samples are too few.
static Hermite piece_between(const PointFitter *fit, size_t first, size_t last) {
    Hermite piece = {first, last, value_at(fit, first), value_at(fit, last), 0, 0};
    if (width_of(fit, &piece) == 0)
        return piece;
    const double rise = piece.to - piece.from;
    double aa = 1e-12, ab = 0, bb = 1e-12, ay = 0, by = 0;
    for (size_t i = first + 1; i < last; i++) {
        const double s = share_of(fit, &piece, i), a = s * (1 - s) * (1 - s), b = -s * s * (1 - s);
        const double y = fit->samples[i].value - piece.from - rise * s;
        aa += a * a;
        ab += a * b;
        bb += b * b;
        ay += a * y;
        by += b * y;
    }
    piece.leaving = rise + (ay * bb - by * ab) / (aa * bb - ab * ab);
    piece.arriving = rise + (by * aa - ay * ab) / (aa * bb - ab * ab);
    return piece;
}

// Between two samples a motion may pass them only as far as its speed on both sides suggests.
static bool stays_between(const PointFitter *fit, const Hermite *piece, size_t i, double allowed) {
    const TimedValue *at = fit->samples + i;
    const double middle = piece_value(piece, (share_of(fit, piece, i) + share_of(fit, piece, i + 1)) / 2);
    const double before = i > 0 ? fabs(at[0].value - at[-1].value) : INFINITY;
    const double after = i + 2 < fit->count ? fabs(at[2].value - at[1].value) : INFINITY;
    return fabs(middle - (at[0].value + at[1].value) / 2) <=
           fabs(at[1].value - at[0].value) / 2 + fmin(before, after) / 4 + allowed;
}

static bool fits(const PointFitter *fit, const Hermite *piece) {
    const size_t inner = piece->last - piece->first - 1;
    if (width_of(fit, piece) == 0)
        return inner == 0 || fabs(piece->to - piece->from) <= fit->tolerance;
    // The largest of n samples of noise is about sqrt(2 ln n) deviations.
    const double allowed = fmax(fit->tolerance, fit->noise * (1.5 + sqrt(2 * log((double)inner + 2))));
    double squares = 0;
    for (size_t i = piece->first; i < piece->last; i++) {
        const double miss =
            i > piece->first ? piece_value(piece, share_of(fit, piece, i)) - fit->samples[i].value : 0;
        if (!(fabs(miss) <= allowed) || !stays_between(fit, piece, i, allowed))
            return false;
        squares += miss * miss;
    }
    const double typical = fmax(fit->tolerance, fit->noise * (1.3 + 2 / sqrt((double)inner + 1)));
    return squares <= (double)inner * typical * typical;
}

static Hermite longest_piece(const PointFitter *fit, size_t first) {
    Hermite best = piece_between(fit, first, first + 1);
    size_t too_far = fit->count;
    for (size_t reach = 2; best.last + 1 < too_far; reach *= 2) {
        const bool is_growing = too_far == fit->count;
        const size_t last = !is_growing                  ? (best.last + too_far) / 2
                            : first + reach < fit->count ? first + reach
                                                         : fit->count - 1;
        const Hermite piece = piece_between(fit, first, last);
        if (fits(fit, &piece))
            best = piece;
        else
            too_far = last;
    }
    return best;
}

// The shared slope is weighted towards the longer piece, which has more samples.
static void join_slopes(const PointFitter *fit, Hermite *left, Hermite *right) {
    const double before = width_of(fit, left), after = width_of(fit, right);
    if (before == 0 || after == 0)
        return;
    const double slope = (left->arriving + right->leaving) / (before + after);
    Hermite a = *left, b = *right;
    a.arriving = slope * before;
    b.leaving = slope * after;
    if (fits(fit, &a) && fits(fit, &b)) {
        *left = a;
        *right = b;
    }
}

// Returns false if that takes too many keys.
static bool find_pieces(const PointFitter *fit, Hermites *pieces) {
    // Most of the tolerance goes to few keys, and the rest to joining their slopes.
    PointFitter strict = *fit;
    strict.tolerance *= 0.7;
    pieces->count = 0;
    for (size_t first = 0; first + 1 < fit->count; first = pieces->items[pieces->count - 1].last) {
        if (pieces->count + 1 == CURVE_MAX_KEYS)
            return false;
        ARRAY_PUSH(*pieces, longest_piece(&strict, first));
    }
    strict.tolerance = 0.98 * fit->tolerance; // leaving room for rounding
    for (size_t i = 0; i + 1 < pieces->count; i++)
        join_slopes(&strict, &pieces->items[i], &pieces->items[i + 1]);
    return true;
}

// To the power of ten below `precision`.
static double rounded(double number, double precision) {
    const double scale = pow(10, -floor(log10(precision))), whole = round(number * scale);
    return isfinite(whole) && scale > 0 ? whole / scale : number;
}

static void make_keys(const PointFitter *fit, const Hermites *pieces, Keys *keys) {
    const double precision = fit->tolerance / 100;
    for (size_t i = 0; pieces->count > 0 && i <= pieces->count; i++) {
        const Hermite *left = &pieces->items[i > 0 ? i - 1 : 0],
                      *right = &pieces->items[i < pieces->count ? i : i - 1];
        const double before = width_of(fit, left), after = width_of(fit, right), widest = fmax(before, after);
        const double arriving = before > 0 ? rounded(left->arriving / before, precision / widest) : 0;
        const double leaving = after > 0 ? rounded(right->leaving / after, precision / widest) : 0;
        const size_t index = i > 0 ? left->last : 0;
        const bool is_end = i == 0 || i == pieces->count;
        ARRAY_PUSH(*keys, (Key){fit->samples[index].time,
                                is_end ? fit->samples[index].value : rounded(left->to, precision),
                                i > 0 ? arriving : leaving, i < pieces->count ? leaving : arriving,
                                KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT});
    }
}

// Measured after rounding. At a jump a sample may lie on either side.
static double largest_gap(const PointFitter *fit, const Keys *keys) {
    Arena arena = {0};
    const Spline *spline = keys_spline(&arena, keys->items, keys->count);
    double worst = 0;
    for (size_t i = 0; i < fit->count; i++) {
        const TimedValue sample = fit->samples[i];
        const double miss = fabs(spline_value(spline, sample.time) - sample.value);
        if (miss > worst)
            worst = fmax(worst, fmin(miss, fabs(spline_value(spline, nextafter(sample.time, -INFINITY)) -
                                                sample.value)));
    }
    arena_free(&arena);
    return worst < 1e-9 * fit->tolerance ? 0 : worst;
}

double fit_points(TimedValue *samples, size_t count, Keys *keys) {
    bool is_sorted = true;
    double low = samples[0].value, high = low;
    for (size_t i = 1; i < count; i++) {
        is_sorted &= samples[i].time >= samples[i - 1].time;
        low = fmin(low, samples[i].value);
        high = fmax(high, samples[i].value);
    }
    if (!is_sorted)
        qsort(samples, count, sizeof *samples, compare_samples);
    if (samples[0].time == samples[count - 1].time)
        return 0;
    PointFitter fit = {samples, count, estimate_noise(samples, count),
                       fmax(TOLERANCE * (high - low), 1e-100)};
    Hermites pieces = {0};
    // A long, busy recording is fitted more loosely, until it is within the limit of keys.
    for (int i = 0; !find_pieces(&fit, &pieces) && i < 16; i++)
        fit.tolerance *= 2;
    make_keys(&fit, &pieces, keys);
    free(pieces.items);
    return largest_gap(&fit, keys);
}
