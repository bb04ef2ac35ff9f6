#include "curve/batch/program.h"

#include "base/maths.h"
#include "base/table.h"

#include <float.h>
#include <stdlib.h>

// A tenth of the batch's tolerance, which leaves room for what a formula goes on to do with the value.
#define FIT_TOLERANCE 2e-6
enum { MAX_PIECES = 1 << 18 /* of a whole curve */, MAX_HALVINGS = 14, MAX_BUCKETS_PER_PIECE = 16 };

typedef struct {
    float start, error;
    Cubic cubic;
} FittedCubic;

typedef ARRAY_OF(FittedCubic) FittedCubics;

static float float_before(float x) {
    return nextafterf(x, -INFINITY);
}

// The cubic through four even samples, by Newton's forward differences.
static FittedCubic fit(const Segment *segment, float first, float last) {
    const double step = ((double)last - first) / 3;
    double y[4];
    for (int i = 0; i < 4; i++)
        y[i] = segment_value(segment, first + i * step);
    if (step == 0)
        return (FittedCubic){first, (float)fabs(y[0] - (float)y[0]), {{(float)y[0]}}};
    const double d1 = y[1] - y[0], d2 = y[2] - 2 * y[1] + y[0], d3 = y[3] - 3 * (y[2] - y[1]) - y[0];
    FittedCubic piece = {first,
                         0,
                         {{(float)y[0], (float)((d1 - d2 / 2 + d3 / 3) / step),
                           (float)((d2 - d3) / 2 / step / step), (float)(d3 / 6 / step / step / step)}}};
    // The error of such a fit peaks near 0.38, 1.5 and 2.62 steps; by a vertical tangent, much nearer the
    // end.
    static const double checks[] = {0.01, 0.1, 0.38, 1.5, 2.62, 2.9, 2.99};
    const float *term = piece.cubic.term;
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        const double x = checks[i] * step;
        const double fitted = term[0] + x * (term[1] + x * (term[2] + x * term[3]));
        const double error = 1.25 * fabs(fitted - segment_value(segment, first + x));
        piece.error = fmaxf(piece.error, isnan(error) ? INFINITY : (float)error);
    }
    return piece;
}

static void add_pieces(FittedCubics *list, const Segment *segment, double start, double end, int halvings) {
    const float first = float_at_least(start), last = float_before(float_at_least(end));
    if (!(first <= last))
        return;
    const FittedCubic piece = fit(segment, first, last);
    if (segment->kind == SEGMENT_WEIGHTED && halvings > 0 &&
        piece.error > FIT_TOLERANCE * fmaxf(1, fabsf(piece.cubic.term[0]))) {
        add_pieces(list, segment, start, lerp(start, end, 0.5), halvings - 1);
        add_pieces(list, segment, lerp(start, end, 0.5), end, halvings - 1);
    } else {
        ARRAY_PUSH(*list, piece);
    }
}

// Rounds exactly as the kernel does.
static size_t bucket_of(const Pieces *pieces, float x) {
    const float distance = x - pieces->origin, place = distance * pieces->buckets_per_unit;
    return (size_t)clamp(place + 1, 0, pieces->last_bucket);
}

// Fills in `first_piece`, and returns how far beyond its bucket's first a piece can lie.
static size_t fill_buckets(Pieces *pieces, const FittedCubic *list, size_t buckets, int32_t *first_piece) {
    const double width = (double)list[pieces->count - 1].start - pieces->origin;
    pieces->buckets_per_unit = width > 0 ? (float)fmin((double)buckets / width, FLT_MAX) : 1;
    pieces->last_bucket = (float)(buckets + 1);
    size_t filled = 0, farthest = 0;
    for (size_t i = 1; i < pieces->count; i++) {
        for (const size_t shared = bucket_of(pieces, float_before(list[i].start)); filled <= shared; filled++)
            first_piece[filled] = (int32_t)i - 1;
        const size_t own = bucket_of(pieces, list[i].start);
        if (own < filled && i - (size_t)first_piece[own] > farthest)
            farthest = i - (size_t)first_piece[own];
    }
    for (; filled <= buckets + 1; filled++)
        first_piece[filled] = (int32_t)pieces->count - 1;
    return farthest;
}

static void build_index(Pieces *pieces, const FittedCubic *list, Arena *arena) {
    size_t buckets = 1;
    while (buckets < pieces->count)
        buckets *= 2;
    int32_t *first_piece = memory_new(MAX_BUCKETS_PER_PIECE * pieces->count + 2, sizeof *first_piece);
    pieces->origin = list[1].start;
    size_t farthest = fill_buckets(pieces, list, buckets, first_piece);
    while (farthest > 1 && 2 * buckets <= MAX_BUCKETS_PER_PIECE * pieces->count)
        farthest = fill_buckets(pieces, list, buckets *= 2, first_piece);
    pieces->first_piece = arena_copy(arena, first_piece, buckets + 2, sizeof *first_piece);
    free(first_piece);
    pieces->stride = farthest ? 1 << ilogb((double)farthest) : 0;
}

static FittedCubic held(float start, double value) {
    return (FittedCubic){start, (float)fabs(value - (float)value), {{(float)value}}};
}

static Pieces pieces_of_spline(const Spline *spline, int halvings, Arena *arena) {
    FittedCubics list = {0};
    ARRAY_PUSH(list, held(float_before(float_at_least(spline->start)), spline->before));
    for (size_t i = 0; i < spline->count; i++)
        add_pieces(&list, &spline->segments[i], spline->segments[i].start, spline->segments[i].end, halvings);
    ARRAY_PUSH(list, held(float_at_least(spline->end), spline->after));

    Pieces pieces = {.count = list.count};
    build_index(&pieces, list.items, arena);
    const size_t padded = list.count + 2 * (size_t)pieces.stride;
    float *starts = ARENA_NEW(arena, float, padded), *errors = ARENA_NEW(arena, float, list.count);
    Cubic *cubics = ARENA_NEW(arena, Cubic, list.count);
    for (size_t i = 0; i < padded; i++)
        starts[i] = i < list.count ? list.items[i].start : INFINITY;
    for (size_t i = 0; i < list.count; i++) {
        cubics[i] = list.items[i].cubic;
        errors[i] = list.items[i].error;
    }
    pieces.starts = starts;
    pieces.cubics = cubics;
    pieces.errors = errors;
    free(list.items);
    return pieces;
}

const Pieces *const *pieces_of_curve(const Curve *curve, Arena *arena) {
    Table first_reader = {0}; // many nodes may read one spline
    size_t segments = 1;
    int32_t reader = 0;
    for (size_t id = 0; id < curve->count; id++) {
        const Spline *spline = curve->nodes[id].spline;
        if (spline && !table_get(&first_reader, (uintptr_t)spline, &reader)) {
            table_put(&first_reader, (uintptr_t)spline, (int32_t)id);
            segments += spline->count;
        }
    }
    const int halvings = clamp_int(ilogb((double)MAX_PIECES / (double)segments), 0, MAX_HALVINGS);
    const Pieces **all = ARENA_NEW(arena, const Pieces *, curve->count);
    for (size_t id = 0; id < curve->count; id++) {
        const Spline *spline = curve->nodes[id].spline;
        if (!spline || !table_get(&first_reader, (uintptr_t)spline, &reader))
            continue;
        if (!all[reader]) {
            const Pieces pieces = pieces_of_spline(spline, halvings, arena);
            all[reader] = arena_copy(arena, &pieces, 1, sizeof pieces);
        }
        all[id] = all[reader];
    }
    table_free(&first_reader);
    return all;
}

size_t pieces_find(const Pieces *pieces, double x) {
    size_t low = 0, high = pieces->count;
    while (high - low > 1) {
        const size_t middle = low + (high - low) / 2;
        *(pieces->starts[middle] <= x ? &low : &high) = middle;
    }
    return low;
}
