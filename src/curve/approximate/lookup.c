#include "curve/approximate/lookup.h"

#include <math.h>
#include <stdlib.h>

// As shares of the domain. Rounding blurs a break, so pieces keep a margin from it; and beside a pole or a
// vertical tangent no piece is short enough.
#define MARGIN 0x1p-30
#define SHORTEST_HALVED 0x1p-12

enum {
    MAX_PIECES = 16384,
    MAX_WORK = 2000000,
    BUCKETS_PER_PIECE = 8,
    MIN_BUCKETS = 512,
    NEEDS_SEARCH = 0x8000 // added to a bucket's entry unless that piece serves all of the bucket
};

typedef struct {
    Modeller modeller;
    double width;
    ARRAY_OF(Interval) waiting; // served in turn, so that one hard place cannot use up the work
    ARRAY_OF(LookupPiece) pieces;
} Cutter;

static void enqueue(Cutter *cutter, double from, double to) {
    if (from < to)
        ARRAY_PUSH(cutter->waiting, (Interval){from, to});
}

// Closes in on a change of branch between `near`, which takes `branches`, and `far`, which does not.
static Interval find_break(Cutter *cutter, uint64_t branches, double near, double far) {
    const double margin = MARGIN * cutter->width;
    for (double gap = fabs(far - near); gap > margin;) {
        const double middle = near / 2 + far / 2;
        *(modeller_branches(&cutter->modeller, middle) == branches ? &near : &far) = middle;
        gap /= 2;
    }
    return (Interval){fmin(near, far) - margin, fmax(near, far) + margin};
}

// A round binary share of the domain, so that pieces tend to end where buckets do.
static double round_middle(const Cutter *cutter, Interval stretch) {
    const double start = cutter->modeller.curve->start;
    const double step = ldexp(cutter->width, ilogb((stretch.high - stretch.low) / cutter->width) - 1);
    const double middle = start + step * round((stretch.low / 2 + stretch.high / 2 - start) / step);
    return middle > stretch.low && middle < stretch.high ? middle : stretch.high;
}

// At a break near the middle if there is one, and otherwise about in half.
static void split(Cutter *cutter, Interval stretch) {
    const double middle = round_middle(cutter, stretch);
    const uint64_t branches = modeller_branches(&cutter->modeller, middle);
    Interval gap = {nextafter(middle, -INFINITY), middle};
    if (modeller_branches(&cutter->modeller, stretch.low) != branches)
        gap = find_break(cutter, branches, middle, stretch.low);
    else if (modeller_branches(&cutter->modeller, stretch.high) != branches)
        gap = find_break(cutter, branches, middle, stretch.high);
    else if (stretch.high - stretch.low < SHORTEST_HALVED * cutter->width)
        return;
    enqueue(cutter, stretch.low, gap.low);
    enqueue(cutter, gap.high, stretch.high);
}

static void cut(Cutter *cutter, Interval stretch) {
    const Approximant fit = modeller_approximate(&cutter->modeller, stretch.low, stretch.high, stretch.low);
    LookupPiece piece = {stretch.low, stretch.high, .is_exact = fit.error == 0};
    for (int k = 0; k < MODEL_TERMS; k++)
        piece.term[k] = fit.term[k];
    if (piece.is_exact || fit.error + MODEL_ROUNDING * approximant_roundings(&fit) < 0.9 * LOOKUP_TOLERANCE)
        ARRAY_PUSH(cutter->pieces, piece);
    else
        split(cutter, stretch);
}

static int compare_pieces(const void *first, const void *second) {
    const LookupPiece *a = first, *b = second;
    return (a->from > b->from) - (a->from < b->from);
}

static void cut_into_pieces(Lookup *lookup) {
    Cutter cutter = {modeller_open(lookup->curve), lookup->end - lookup->start};
    enqueue(&cutter, lookup->start + MARGIN * cutter.width, lookup->end - MARGIN * cutter.width);
    for (size_t i = 0; i < cutter.waiting.count && cutter.pieces.count < MAX_PIECES &&
                       cutter.modeller.work + cutter.modeller.work_per_model < MAX_WORK;
         i++)
        cut(&cutter, cutter.waiting.items[i]);
    lookup->count = cutter.pieces.count;
    ARRAY_PUSH(cutter.pieces, (LookupPiece){lookup->end, lookup->end});
    qsort(cutter.pieces.items, lookup->count, sizeof(LookupPiece), compare_pieces);
    lookup->pieces =
        arena_copy(&lookup->arena, cutter.pieces.items, cutter.pieces.count, sizeof(LookupPiece));
    modeller_close(&cutter.modeller);
    free(cutter.waiting.items);
    free(cutter.pieces.items);
}

static int32_t bucket_of(const Lookup *lookup, double t) {
    return (int32_t)((t - lookup->start) * lookup->buckets_per_unit);
}

typedef double TermPair __attribute__((vector_size(2 * sizeof(double))));

static inline TermPair term_pair(const LookupPiece *piece, int first) {
    return (TermPair){piece->term[first], piece->term[first + 1]};
}

// The even and odd terms go side by side, and in halves (Estrin's scheme), so that few products wait.
static inline double piece_value(const LookupPiece *piece, double t) {
    const double x = t - piece->from;
    const TermPair square = {x * x, x * x};
    const TermPair low = term_pair(piece, 0) + term_pair(piece, 2) * square,
                   high = term_pair(piece, 4) + term_pair(piece, 6) * square;
    const TermPair sum = low + high * (square * square);
    return sum[0] + sum[1] * x;
}

// Callers test for 0 and 1, or take roots, so a value that could be on the wrong side of either comes from
// the graph.
static bool is_clear_of_0_and_1(double value, double swing) {
    return fabs(fabs(value - 0.5) - 0.5) > swing + LOOKUP_TOLERANCE;
}

// Whether the piece alone gives the value at each time in the bucket.
static bool serves_bucket(const Lookup *lookup, const LookupPiece *piece, int32_t bucket) {
    if (bucket_of(lookup, nextafter(piece->from, -INFINITY)) >= bucket ||
        bucket_of(lookup, nextafter(piece->to, INFINITY)) <= bucket)
        return false;
    if (piece->is_exact)
        return !isnan(piece_value(piece, piece->to)); // the powers of a huge time overflow
    // The same polynomial about the bucket's middle, by synthetic division.
    const double width = 1 / lookup->buckets_per_unit,
                 middle = lookup->start - piece->from + (bucket + 0.5) * width;
    LookupPiece moved = *piece;
    for (int done = 0; done < MODEL_TERMS - 1; done++)
        for (int k = MODEL_TERMS - 2; k >= done; k--)
            moved.term[k] += moved.term[k + 1] * middle;
    double swing = 0;
    for (int k = MODEL_TERMS - 1; k > 0; k--)
        swing = (swing + fabs(moved.term[k])) * 0.51 * width;
    return is_clear_of_0_and_1(moved.term[0], swing + 2 * LOOKUP_TOLERANCE);
}

static void fill_buckets(Lookup *lookup) {
    int32_t count = MIN_BUCKETS;
    while ((size_t)count < BUCKETS_PER_PIECE * lookup->count)
        count *= 2;
    const double density = count / (lookup->end - lookup->start);
    lookup->buckets_per_unit = isfinite(density) ? density : 0;
    // Rounding may give the bucket after the last, and a search reads the one after that.
    uint16_t *buckets = ARENA_NEW(&lookup->arena, uint16_t, (size_t)count + 2);
    size_t i = 0;
    for (int32_t bucket = 0; bucket < count + 2; bucket++) {
        while (i < lookup->count && bucket_of(lookup, lookup->pieces[i].to) < bucket)
            i++;
        const bool is_served = i < lookup->count && serves_bucket(lookup, &lookup->pieces[i], bucket);
        buckets[bucket] = (uint16_t)(is_served ? i : i + NEEDS_SEARCH);
    }
    lookup->buckets = buckets;
}

Lookup lookup_prepare(const Curve *curve) {
    Lookup lookup = {curve->start,
                     curve->end,
                     .first = curve_value(curve, curve->start),
                     .last = curve_value(curve, curve->end),
                     .holds_outside = curve_holds_outside(curve, curve->start, curve->end),
                     .curve = curve};
    cut_into_pieces(&lookup);
    fill_buckets(&lookup);
    return lookup;
}

void lookup_free(Lookup *lookup) {
    arena_free(&lookup->arena);
}

double lookup_share(const Lookup *lookup) {
    double length = 0;
    for (size_t i = 0; i < lookup->count; i++)
        length += lookup->pieces[i].to - lookup->pieces[i].from;
    return length / (lookup->end - lookup->start);
}

// For a bucket that holds the end of a piece, or where the value comes close to 0 or 1.
__attribute__((noinline)) static double searched_value(const Lookup *lookup, double t) {
    const uint16_t *entry = &lookup->buckets[bucket_of(lookup, t)];
    size_t low = entry[0] % NEEDS_SEARCH, high = entry[1] % NEEDS_SEARCH;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (lookup->pieces[middle].to < t)
            low = middle + 1;
        else
            high = middle;
    }
    const LookupPiece *piece = &lookup->pieces[low];
    if (t < piece->from || t > piece->to)
        return curve_value(lookup->curve, t);
    const double value = piece_value(piece, t);
    return piece->is_exact                 ? piece->term[0]
           : is_clear_of_0_and_1(value, 0) ? value
                                           : curve_value(lookup->curve, t);
}

__attribute__((noinline)) static double outer_value(const Lookup *lookup, double t) {
    if (t == lookup->end || (t > lookup->end && lookup->holds_outside))
        return lookup->last;
    // -0 equals 0, but 1/t tells them apart.
    const bool is_start = t == lookup->start && !signbit(t) == !signbit(lookup->start);
    if (is_start || (t < lookup->start && lookup->holds_outside))
        return lookup->first;
    return curve_value(lookup->curve, t);
}

double lookup_value(const Lookup *lookup, double t) {
    if (!(t > lookup->start && t < lookup->end))
        return outer_value(lookup, t);
    const size_t entry = lookup->buckets[bucket_of(lookup, t)];
    return entry < NEEDS_SEARCH ? piece_value(&lookup->pieces[entry], t) : searched_value(lookup, t);
}
