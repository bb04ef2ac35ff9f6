// Cuts a curve into the few polynomials of a Digest, each as long as the tolerance allows.
#include "curve/approximate/approximant.h"
#include "curve/batch/batch.h"
#include "curve/batch/program.h"

#include <float.h>
#include <stdlib.h>

// Half of what is promised, since two pieces that meet may err in opposite ways.
#define TOLERANCE (BATCH_TOLERANCE / 2)
// A term that adds less is the residue of rounding.
#define NEGLIGIBLE 1e-12
// Beyond this the powers of time could overflow, or their terms underflow.
#define LARGEST_TIME 1e4
// As shares of the domain. Floats crowd at 0, nearer to a break there than a model can tell.
#define MARGIN 0x1p-40
#define SHORTEST 0x1p-14

enum { MAX_WORK = 100000 };

static float after(float t) {
    return nextafterf(t, INFINITY);
}

static float before(float t) {
    return nextafterf(t, -INFINITY);
}

// The error on a stretch that is too short for the polynomial to change much.
static double error_beside(Modeller *modeller, const Approximant *fit, double from, double to) {
    const Curve *curve = modeller->curve;
    const double value = approximant_value(fit, from);
    modeller->work += modeller->work_per_value;
    if (from >= to)
        return fabs(curve_value(curve, from) - value);
    Enclosure *scratch = memory_new(curve->count, sizeof *scratch);
    const Enclosure bounds = curve_enclose(curve, from, to, scratch);
    free(scratch);
    modeller->work += modeller->work_per_model;
    if (bounds.smoothness > MAY_KINK)
        return INFINITY;
    return fmax(bounds.value.high - value, value - bounds.value.low) +
           fabs(approximant_value(fit, to) - value);
}

// The end floats may be right at a break, so the model leaves them out and they are checked alone.
static bool fits(Modeller *modeller, float first, float last, float origin, Approximant *fit) {
    const double margin = MARGIN * (modeller->curve->end - modeller->curve->start);
    const double from = first + margin, to = last - margin;
    if (from < to)
        *fit = modeller_approximate(modeller, from, to, origin);
    else
        *fit = (Approximant){origin, 0, {curve_value(modeller->curve, first)}};
    const double spare = TOLERANCE - FLT_EPSILON / 2 * approximant_roundings(fit);
    return fit->error < spare &&
           error_beside(modeller, fit, first, after(first) < from ? from : first) < spare &&
           error_beside(modeller, fit, before(last) > to ? to : last, last) < spare;
}

// The outer pieces are about the domain's ends, so that values there keep their precision.
static bool fits_piece(Modeller *modeller, const Digest *digest, float first, float last, Approximant *fit) {
    const float origin = digest->count == 0           ? digest->start
                         : after(last) == digest->end ? digest->end
                                                      : first / 2 + last / 2;
    return fits(modeller, first, last, origin, fit);
}

// Finds about the longest piece from `first`; one that ends at a break is taken right up to it.
static bool longest_piece(Modeller *modeller, const Digest *digest, float first, float *last,
                          Approximant *fit) {
    *last = before(digest->end);
    if (fits_piece(modeller, digest, first, *last, fit))
        return true;
    float good = first, bad = *last;
    bool has_fit = false;
    while (modeller->work < MAX_WORK && bad - first > SHORTEST * (digest->end - digest->start)) {
        const float middle = good / 2 + bad / 2;
        const bool is_close = bad - good < (good - first) / 16;
        if (middle <= good || middle >= bad ||
            (is_close && modeller_branches(modeller, good) == modeller_branches(modeller, bad)))
            break;
        Approximant trial;
        if (fits_piece(modeller, digest, first, middle, &trial)) {
            *fit = trial;
            good = middle;
            has_fit = true;
        } else {
            bad = middle;
        }
    }
    *last = good;
    return has_fit;
}

static bool add_piece(Digest *digest, float first, const Approximant *fit) {
    const int piece = digest->count++;
    digest->starts[piece] = first;
    digest->origins[piece] = (float)fit->origin;
    for (int k = 0; k < MODEL_TERMS; k++) {
        if (fabs(fit->term[k]) * pow(fit->reach, k) < NEGLIGIBLE)
            continue;
        if (fabs(fit->term[k]) > sqrtf(FLT_MAX))
            return false;
        digest->terms[k][piece] = (float)fit->term[k];
        digest->degree = k > digest->degree ? k : digest->degree;
    }
    return true;
}

static bool cut(Modeller *modeller, Digest *digest) {
    for (float first = after(digest->start), last = first; digest->count < DIGEST_PIECES;) {
        Approximant fit;
        if (!longest_piece(modeller, digest, first, &last, &fit) || !add_piece(digest, first, &fit))
            return false;
        first = after(last);
        if (first >= digest->end)
            return true;
    }
    return false;
}

// Rounds exactly as the kernel does.
static float piece_value(const Digest *digest, int piece, float t) {
    float sum = 0;
    for (int k = digest->degree; k >= 0; k--)
        sum = fmaf(sum, t - digest->origins[piece], digest->terms[k][piece]);
    return sum;
}

static void repeat_rows(Digest *digest) {
    const int period = digest->count <= 2 ? 2 : digest->count <= 4 ? 4 : DIGEST_PIECES;
    for (int piece = period; piece < DIGEST_PIECES; piece++) {
        digest->starts[piece] = digest->starts[piece - period];
        digest->origins[piece] = digest->origins[piece - period];
        for (int k = 0; k <= MAX_DEGREE; k++)
            digest->terms[k][piece] = digest->terms[k][piece - period];
    }
}

Digest digest_of_curve(const Curve *curve) {
    _Static_assert(MAX_DEGREE + 1 == MODEL_TERMS, "a digest holds a model's terms");
    if (fmax(fabs(curve->start), fabs(curve->end)) > LARGEST_TIME)
        return (Digest){0};
    Digest digest = {.start = (float)curve->start, .end = (float)curve->end};
    digest.first = (float)curve_value(curve, digest.start);
    digest.last = (float)curve_value(curve, digest.end);
    digest.holds_outside = curve_holds_outside(curve, digest.start, digest.end);
    for (int piece = 0; piece < DIGEST_PIECES; piece++)
        digest.starts[piece] = INFINITY;
    // The kernel takes -0 for 0, and passes NaN on.
    const bool suits_kernel = (float)curve_value(curve, -0.0) == (float)curve_value(curve, 0) &&
                              isnan(curve_value(curve, NAN)) && after(digest.start) < digest.end;
    Modeller modeller = modeller_open(curve);
    const bool is_cut = suits_kernel && modeller.work_per_model < MAX_WORK / 16 && cut(&modeller, &digest);
    modeller_close(&modeller);
    if (!is_cut)
        return (Digest){0};
    digest.meets_ends = piece_value(&digest, 0, digest.start) == digest.first &&
                        piece_value(&digest, digest.count - 1, digest.end) == digest.last;
    repeat_rows(&digest);
    return digest;
}
