#include "curve/approximate/lookup.h"

#include <math.h>
#include <stdlib.h>

// As shares of the domain. Rounding blurs a break, so pieces keep a margin from it; and beside a pole or a
// vertical tangent no piece is short enough.
#define MARGIN 0x1p-30
#define SHORTEST_HALVED 0x1p-12

enum { MAX_PIECES = 16384, MAX_WORK = 2000000, BUCKETS_PER_PIECE = 4, MIN_BUCKETS = 512 };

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

// At a break near the middle if there is one, and otherwise in half.
static void split(Cutter *cutter, Interval stretch) {
    const double middle = stretch.low / 2 + stretch.high / 2;
    const uint64_t branches = modeller_branches(&cutter->modeller, middle);
    Interval gap = {middle, middle};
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
    lookup->pieces = arena_copy(&lookup->arena, cutter.pieces.items, cutter.pieces.count, sizeof(LookupPiece));
    modeller_close(&cutter.modeller);
    free(cutter.waiting.items);
    free(cutter.pieces.items);
}

static int32_t bucket_of(const Lookup *lookup, double t) {
    return (int32_t)((t - lookup->start) * lookup->buckets_per_unit);
}

static void fill_buckets(Lookup *lookup) {
    const size_t buckets = MIN_BUCKETS + BUCKETS_PER_PIECE * lookup->count;
    const double density = (double)buckets / (lookup->end - lookup->start);
    lookup->buckets_per_unit = isfinite(density) ? density : 0;
    // Rounding may give the bucket after the last, and a search reads the one after that.
    uint16_t *first_piece = ARENA_NEW(&lookup->arena, uint16_t, buckets + 2);
    for (size_t bucket = 0, i = 0; bucket < buckets + 2; bucket++) {
        while (i < lookup->count && (size_t)bucket_of(lookup, lookup->pieces[i].to) < bucket)
            i++;
        first_piece[bucket] = (uint16_t)i;
    }
    lookup->first_piece = first_piece;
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

// Callers test for 0 and 1, or take roots, so a value that close to either comes from the graph.
static inline bool is_clear_of_0_and_1(double value) {
    return fabs(value * (value - 1)) > LOOKUP_TOLERANCE;
}

// For a time in a crowded bucket, between pieces, or where the value is close to 0 or 1.
__attribute__((noinline)) static double searched_value(const Lookup *lookup, double t) {
    const uint16_t *first_piece = &lookup->first_piece[bucket_of(lookup, t)];
    size_t low = first_piece[0], high = first_piece[1];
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
    return piece->is_exact ? piece->term[0] : is_clear_of_0_and_1(value) ? value : curve_value(lookup->curve, t);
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
    const LookupPiece *piece = &lookup->pieces[lookup->first_piece[bucket_of(lookup, t)]];
    piece += t > piece->to;
    const double value = piece_value(piece, t);
    return t >= piece->from && t <= piece->to && is_clear_of_0_and_1(value) ? value : searched_value(lookup, t);
}
