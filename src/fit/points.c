// From each key, the longest cubic that stays near the samples is found by doubling and then halving its
// length, which takes time in proportion to the samples. Slopes are joined afterwards wherever that keeps the
// fit, so smooth motion gets smooth keys and a bounce keeps its corner.
#include "fit/fit.h"

#include "base/maths.h"
#include "base/number.h"

#include <stdlib.h>

// A share of the values' range. Noise above this is smoothed, not followed.
#define TOLERANCE 0.002

enum { MOST_PROBES = 2048, SLOPE_DIGITS = 8 };

typedef struct {
    const Vec2 *samples;
    size_t count;
    double noise;     // its standard deviation
    double tolerance; // beyond the noise
    double low, high; // the curve never leaves these
} PointFitter;

// A cubic from one sample's time to another's. Its slopes are for the whole piece: per share, not per second.
typedef struct {
    size_t first, last;
    double from, to, leaving, arriving;
} Hermite;

typedef ARRAY_OF(Hermite) Hermites;

// The median size of normal noise is 0.6745 of its deviation.
static double deviation_of(double *sizes, size_t count) {
    numbers_sort(sizes, count);
    return count ? sizes[count / 2] / 0.6745 : 0;
}

// The deviation of the noise that would put samples as far as they are from the polynomial through `reach`
// neighbours on each side. The median ignores corners and jumps.
static double roughness(const Vec2 *samples, size_t count, size_t reach) {
    double misses[MOST_PROBES];
    size_t probes = 0;
    for (size_t i = reach; i + reach < count; i += 1 + count / MOST_PROBES) {
        double miss = samples[i].y, variance = 1;
        for (size_t j = i - reach; j <= i + reach; j += j + 1 == i ? 2 : 1) {
            double weight = 1;
            for (size_t k = i - reach; k <= i + reach; k += k + 1 == i ? 2 : 1)
                weight *= k == j ? 1 : (samples[i].x - samples[k].x) / (samples[j].x - samples[k].x);
            miss -= weight * samples[j].y;
            variance += weight * weight;
        }
        if (isfinite(miss) && isfinite(variance))
            misses[probes++] = fabs(miss) / sqrt(variance);
    }
    return deviation_of(misses, probes);
}

static double fourth_difference(const Vec2 *at) {
    return at[-2].y - 4 * at[-1].y + 6 * at[0].y - 4 * at[1].y + at[2].y;
}

// The deviation of the noise that is left once the strongest oscillation is taken out. Evenly spaced samples
// of a sine, even a damped one, obey d[i + 1] = a·d[i] + b·d[i - 1] however quick it is. So do their
// differences, which lose the slow motion under it.
static double roughness_beside_shake(const Vec2 *samples, size_t count) {
    const size_t stride = 1 + count / MOST_PROBES;
    double xx = 0, xy = 0, yy = 0, xz = 0, yz = 0, misses[MOST_PROBES];
    for (size_t i = 3; i + 3 < count; i += stride) {
        const double x = fourth_difference(samples + i), y = fourth_difference(samples + i - 1),
                     z = fourth_difference(samples + i + 1);
        xx += x * x;
        xy += x * y;
        yy += y * y;
        xz += x * z;
        yz += y * z;
    }
    // Least squares, kept solvable for a shake that changes sign at every sample.
    const double p = xy / xx, q = yy / xx * (1 + 1e-9);
    const double b = clamp((yz - p * xz) / xx / (q - p * p), -2, 2), a = clamp(xz / xx - p * b, -2, 2);
    // The weights of the seven samples in one miss.
    const double weights[] = {1, -4 - a, 6 + 4 * a - b, -4 - 6 * a + 4 * b, 1 + 4 * a - 6 * b, 4 * b - a, -b};
    double variance = 0;
    for (size_t k = 0; k < COUNT_OF(weights); k++)
        variance += weights[k] * weights[k];
    size_t probes = 0;
    for (size_t i = 3; i + 3 < count; i += stride) {
        const double expected = a * fourth_difference(samples + i) + b * fourth_difference(samples + i - 1);
        misses[probes++] = fabs(fourth_difference(samples + i + 1) - expected) / sqrt(variance);
    }
    return deviation_of(misses, probes);
}

// Noise is as rough to a polynomial of high degree as to one of low. Quick motion is not, and must not be
// smoothed.
static double estimate_noise(const Vec2 *samples, size_t count) {
    enum { FEWEST = 24 };
    const double coarse = count >= FEWEST ? roughness(samples, count, 2) : 0;
    if (coarse == 0)
        return 0;
    const double fine = roughness(samples, count, 4), likeness = fine / (0.6 * coarse);
    const double noise = likeness >= 1 ? coarse : fine * likeness * likeness;
    const double beside_shake = roughness_beside_shake(samples, count);
    return beside_shake < 0.4 * noise ? beside_shake : noise;
}

// A key's value: the sample, moved towards the mean of its neighbours by no more than noise would explain.
static double value_at(const PointFitter *fit, size_t index) {
    static const double weights[] = {-2, 3, 6, 7, 6, 3, -2}; // Savitzky and Golay's, for a parabola
    const double value = fit->samples[index].y;
    if (index < 3 || index + 3 >= fit->count || 2 * fit->noise < fit->tolerance)
        return value;
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(weights); i++)
        sum += weights[i] * fit->samples[index + i - 3].y / 21;
    return clamp(sum, value - 2 * fit->noise, value + 2 * fit->noise);
}

// From point `index` to the next; NaN if there is none, or across a jump.
static double chord(const Vec2 *samples, size_t count, size_t index) {
    if (index >= count - 1 || samples[index].x == samples[index + 1].x)
        return NAN;
    return (samples[index + 1].y - samples[index].y) / (samples[index + 1].x - samples[index].x);
}

// The slope of the parabola through a point and its neighbours, limited so that the cubic on either side
// stays between its ends (Hyman's filter). Indices below 0 wrap round, and so give no chord.
static double monotone_slope(const Vec2 *samples, size_t count, size_t i) {
    const double before = chord(samples, count, i - 1), after = chord(samples, count, i);
    const double near = isnan(after) ? before : after, other = isnan(before) ? after : before;
    // The first of the parabola's three points.
    const size_t first = isnan(before) ? i : isnan(after) ? i - 2 : i - 1;
    const double left = chord(samples, count, first), right = chord(samples, count, first + 1);
    double slope = near;
    if (!isnan(left) && !isnan(right)) {
        const Vec2 *p = samples + first;
        slope =
            left + (right - left) * ((samples[i].x - p[0].x) + (samples[i].x - p[1].x)) / (p[2].x - p[0].x);
    }
    if (!(near * other > 0 && slope / near > 1e-9 && isfinite(slope)))
        return 0;
    return copysign(fmin(fabs(slope), 3 * fmin(fabs(near), fabs(other))), near);
}

static double width_of(const PointFitter *fit, const Hermite *piece) {
    return fit->samples[piece->last].x - fit->samples[piece->first].x;
}

static double share_of(const PointFitter *fit, const Hermite *piece, size_t index) {
    return (fit->samples[index].x - fit->samples[piece->first].x) / width_of(fit, piece);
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
    if (last == first + 1 && 2 * fit->noise < fit->tolerance) {
        piece.leaving = monotone_slope(fit->samples, fit->count, first) * width_of(fit, &piece);
        piece.arriving = monotone_slope(fit->samples, fit->count, last) * width_of(fit, &piece);
        return piece;
    }
    double aa = 1e-12, ab = 0, bb = 1e-12, ay = 0, by = 0;
    for (size_t i = first + 1; i < last; i++) {
        const double s = share_of(fit, &piece, i), a = s * (1 - s) * (1 - s), b = -s * s * (1 - s);
        const double y = fit->samples[i].y - piece.from - rise * s;
        aa += a * a;
        ab += a * b;
        bb += b * b;
        ay += a * y;
        by += b * y;
    }
    piece.leaving = rise + (ay * bb - by * ab) / (aa * bb - ab * ab);
    piece.arriving = rise + (by * aa - ay * ab) / (aa * bb - ab * ab);
    // At a limit it may only head inwards.
    if (piece.leaving < 0 ? piece.from <= fit->low : piece.from >= fit->high)
        piece.leaving = 0;
    if (piece.arriving < 0 ? piece.to >= fit->high : piece.to <= fit->low)
        piece.arriving = 0;
    return piece;
}

// Between two samples the piece must stay between their values. It is near every sample, so only its turning
// points can break that.
static bool stays_between(const PointFitter *fit, const Hermite *piece, double allowed) {
    // Its slope is a·s² + b·s + leaving.
    const double rise = piece->to - piece->from, a = 3 * (piece->leaving + piece->arriving - 2 * rise);
    const double b = 6 * rise - 4 * piece->leaving - 2 * piece->arriving;
    const double q = -(b + copysign(sqrt(b * b - 4 * a * piece->leaving), b)) / 2,
                 turns[] = {q / a, piece->leaving / q};
    for (size_t k = 0; k < COUNT_OF(turns); k++) {
        if (!(turns[k] > 0 && turns[k] < 1))
            continue;
        size_t i = piece->first;
        while (share_of(fit, piece, i + 1) < turns[k])
            i++;
        const double value = piece_value(piece, turns[k]), left = fit->samples[i].y,
                     right = fit->samples[i + 1].y;
        if (value < fmax(fmin(left, right) - allowed, fit->low - 1e-4 * fit->tolerance) ||
            value > fmin(fmax(left, right) + allowed, fit->high + 1e-4 * fit->tolerance))
            return false;
    }
    return true;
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
            i > piece->first ? piece_value(piece, share_of(fit, piece, i)) - fit->samples[i].y : 0;
        if (!(fabs(miss) <= allowed))
            return false;
        squares += miss * miss;
    }
    const double typical = fmax(fit->tolerance, fit->noise * (1.3 + 2 / sqrt((double)inner + 1)));
    return squares <= (double)inner * typical * typical && stays_between(fit, piece, allowed);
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
        ARRAY_PUSH(*keys, (Key){fit->samples[index].x,
                                is_end ? fit->samples[index].y
                                       : clamp(rounded(left->to, precision), fit->low, fit->high),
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
        const Vec2 sample = fit->samples[i];
        const double miss = fabs(spline_value(spline, sample.x) - sample.y);
        if (miss > worst)
            worst = fmax(worst,
                         fmin(miss, fabs(spline_value(spline, nextafter(sample.x, -INFINITY)) - sample.y)));
    }
    arena_free(&arena);
    return worst < 1e-9 * fit->tolerance ? 0 : worst;
}

// Whether the value is the peak of a swing, whose true top may lie between two samples.
static bool is_peak(const Vec2 *samples, size_t count, double value) {
    bool is_held = samples[0].y == value || samples[count - 1].y == value;
    for (size_t i = 2; i < count; i++)
        is_held |= samples[i].y == value && samples[i - 1].y == value && samples[i - 2].y == value;
    return !is_held;
}

PointsFit fit_points(const Vec2 *samples, size_t count, PointsMode mode, Keys *keys) {
    if (mode == POINTS_EXACT) {
        for (size_t i = 0; i < count; i++) {
            const double slope = round_to_significant(monotone_slope(samples, count, i), SLOPE_DIGITS);
            ARRAY_PUSH(*keys, (Key){samples[i].x, samples[i].y, slope, slope, KEY_DEFAULT_WEIGHT,
                                    KEY_DEFAULT_WEIGHT});
        }
        return (PointsFit){0};
    }
    double low = samples[0].y, high = low;
    for (size_t i = 1; i < count; i++) {
        low = fmin(low, samples[i].y);
        high = fmax(high, samples[i].y);
    }
    const double tolerance = fmax(TOLERANCE * (high - low), 1e-100);
    PointFitter fit = {
        .samples = samples,
        .count = count,
        .noise = mode == POINTS_SMOOTHED ? estimate_noise(samples, count) : 0,
        .tolerance = tolerance,
        .low = low - (is_peak(samples, count, low) ? tolerance : 0),
        .high = high + (is_peak(samples, count, high) ? tolerance : 0),
    };
    Hermites pieces = {0};
    // A long, busy recording is fitted more loosely, until it is within the limit of keys.
    for (int i = 0; !find_pieces(&fit, &pieces) && i < 16; i++) {
        fit.tolerance *= 2;
        fit.low = low - fit.tolerance;
        fit.high = high + fit.tolerance;
    }
    make_keys(&fit, &pieces, keys);
    free(pieces.items);
    const double error = largest_gap(&fit, keys);
    return (PointsFit){
        .error = error, .is_smoothed = error > 1.01 * tolerance, .is_loosened = fit.tolerance > tolerance};
}
