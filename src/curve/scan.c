#include "curve/scan.h"

#include "base/maths.h"
#include "curve/interval.h"

#include <stdlib.h>

enum {
    OPERATIONS_PER_SEARCH = 8000000,
    MAX_BREAK_SAMPLES = 1000000,
    GRID = 16,
    SAMPLES_PER_SPLIT = 16, // what a split costs
    SPLITS_PER_TURN = 2     // what finding a turning point costs
};

// As shares of the range of values.
#define TURN_TOLERANCE 1e-7
#define KINK_TOLERANCE 1e-6
#define STRAIGHT_TOLERANCE 5e-4
// As shares of the domain. Bounds on a branch that is all but taken converge slowly, so they stop sooner.
#define NARROWEST 1e-12
#define NARROWEST_JUMP 1e-7
// Off centre, so that no wave lines up with the points.
#define SPLIT_AT 0.4859

size_t curve_affordable_samples(const Curve *curve, size_t least, size_t wanted) {
    const size_t affordable = OPERATIONS_PER_SEARCH / curve->count;
    return affordable < least ? least : affordable < wanted ? affordable : wanted;
}

// Golden-section search.
double curve_refine_peak(const Curve *curve, int order, double sign, double *t, double reach) {
    const double ratio = (sqrt(5) - 1) / 2;
    double low = fmax(curve->start, *t - reach), high = fmin(curve->end, *t + reach);
    double best = curve_derivative(curve, *t, order);
    for (int i = 0; i < 64 && high > low; i++) {
        const double other = lerp(high - *t > *t - low ? high : low, *t, ratio);
        const double value = curve_derivative(curve, other, order);
        const bool is_better = sign * value > sign * best;
        *((other > *t) == is_better ? &low : &high) = is_better ? *t : other;
        *t = is_better ? other : *t;
        best = is_better ? value : best;
    }
    return best;
}

typedef struct {
    double t, value, velocity;
    uint64_t piece;
} Probe;

// A stretch with no known break inside.
typedef struct {
    Probe a, b;
} Cell;

struct Scanner {
    const Curve *curve;
    ScanOptions options;
    const Spline *keys; // one that reads t itself, so that its knots are known; may be NULL
    Enclosure *scratch;
    ARRAY_OF(Cell) queue; // first in, first out: if the work runs out, it has been spread evenly
    size_t samples_left, work_left;
    double low, high, fastest; // so far
    double most_range;         // so that a pole does not make all else look small
    Probe last;                // of the grid, whose cells are queued first
    int grid_cells;
    size_t next_cell;
    Scan scan;
};

static Probe probe_at(Scanner *scanner, double t) {
    Probe probe = {.t = t};
    probe.value = curve_value_and_piece(scanner->curve, t, &probe.piece);
    if (isfinite(probe.value)) {
        scanner->low = fmin(scanner->low, probe.value);
        scanner->high = fmax(scanner->high, probe.value);
    }
    return probe;
}

static Probe with_velocity(Scanner *scanner, Probe probe, Side side) {
    const Curve *curve = scanner->curve;
    side = probe.t == curve->start ? SIDE_AFTER : probe.t == curve->end ? SIDE_BEFORE : side;
    probe.velocity = curve_derivative_beside(curve, probe.t, 1, side);
    // A root of something that has been rounded to 0 only seems vertical.
    if (isinf(probe.velocity) &&
        curve_value(curve, probe.t + (int)side * 1e-9 * (curve->end - curve->start)) == probe.value)
        probe.velocity = 0;
    scanner->fastest = fmax(scanner->fastest, fabs(probe.velocity));
    return probe;
}

// Halfway, unless a knot lies between them: then on it, or just before it.
static double probe_between(const Spline *keys, double from, double to) {
    const size_t piece = keys ? spline_piece(keys, from) : 0;
    const double knot = !keys || piece > keys->count ? NAN
                        : piece == keys->count       ? keys->end
                                                     : keys->segments[piece].start;
    if (!(knot > from && knot <= to))
        return from + (to - from) / 2;
    return knot < to ? knot : nextafter(knot, from);
}

static const Spline *keys_of(const Curve *curve) {
    for (size_t i = 0; i < curve->count; i++)
        if (curve->nodes[i].op == OP_SPLINE && curve->nodes[curve->nodes[i].operand[0]].op == OP_INPUT)
            return curve->nodes[i].spline;
    return NULL;
}

static Break break_between(double before, double value_before, double after, double value_after) {
    // Wide enough for a vertical tangent, where one bit of time is a cube root of that in value.
    const double allowed = 2e-5 * fmax(1, fmin(fabs(value_before), fabs(value_after)));
    return (Break){before, after, value_before, value_after, !(fabs(value_after - value_before) <= allowed)};
}

// Queues a cell up to each break between a and b. `start` is where the next cell starts.
static void search_between(Scanner *scanner, Probe a, Probe b, Probe *start) {
    if (a.piece == b.piece || scanner->samples_left == 0)
        return;
    const double middle = probe_between(scanner->keys, a.t, b.t);
    if (middle <= a.t || middle >= b.t || b.t - a.t < 1e-17 * (scanner->curve->end - scanner->curve->start)) {
        ARRAY_PUSH(scanner->scan.breaks, break_between(a.t, a.value, b.t, b.value));
        ARRAY_PUSH(scanner->queue, (Cell){*start, with_velocity(scanner, a, SIDE_BEFORE)});
        *start = with_velocity(scanner, b, SIDE_AFTER);
        return;
    }
    scanner->samples_left--;
    const Probe between = probe_at(scanner, middle);
    search_between(scanner, a, between, start);
    search_between(scanner, between, b, start);
}

static void queue_between(Scanner *scanner, Probe a, Probe b) {
    Probe start = a;
    search_between(scanner, a, b, &start);
    ARRAY_PUSH(scanner->queue, (Cell){start, b});
}

static bool has_one_sign(Interval x) {
    return x.low >= 0 || x.high <= 0;
}

static bool hides_nothing(const Scanner *scanner, Cell cell) {
    const double width = cell.b.t - cell.a.t, share = width / (scanner->curve->end - scanner->curve->start);
    if (share <= NARROWEST || cell.a.t + width / 4 == cell.a.t)
        return true;
    const Enclosure bounds = curve_enclose(scanner->curve, cell.a.t, cell.b.t, scanner->scratch);
    if (bounds.smoothness >= MAY_JUMP)
        return bounds.smoothness == IS_UNDEFINED || share <= NARROWEST_JUMP;
    const double range =
        clamp(scanner->high - scanner->low, scanner->options.least_range, scanner->most_range);
    if (!(bounds.value.high - bounds.value.low > 1e-10 * range))
        return true;
    Interval velocity = bounds.velocity;
    if (bounds.smoothness == MAY_KINK)
        return (velocity.high - velocity.low) * width <= KINK_TOLERANCE * range;
    if (has_one_sign(bounds.acceleration))
        return true;
    const double back = fmin(bounds.acceleration.high, -bounds.acceleration.low) * width;
    if (isfinite(cell.a.velocity + cell.b.velocity)) {
        velocity.low = fmax(velocity.low, fmin(cell.a.velocity, cell.b.velocity) - back);
        velocity.high = fmin(velocity.high, fmax(cell.a.velocity, cell.b.velocity) + back);
    }
    return (!scanner->options.finds_bends ||
            (velocity.high - velocity.low) * width / 4 <= STRAIGHT_TOLERANCE * range) &&
           fmin(velocity.high, -velocity.low) * width <= TURN_TOLERANCE * range &&
           (!scanner->options.finds_speed ||
            fmax(velocity.high, -velocity.low) <= scanner->fastest * (1 + 1e-4));
}

static void keep(Scanner *scanner, Cell cell) {
    const double width = cell.b.t - cell.a.t;
    ARRAY_PUSH(scanner->scan.points, (ScanPoint){cell.a.t, cell.a.value, cell.a.velocity, width});
    ARRAY_PUSH(scanner->scan.points, (ScanPoint){cell.b.t, cell.b.value, cell.b.velocity, width});
    // The turn is no further beyond the ends than the slower end's tangent reaches.
    const double reach = fmin(fabs(cell.a.velocity), fabs(cell.b.velocity)) * width;
    if (!(cell.a.velocity * cell.b.velocity < 0 && reach > 1e-15 * fabs(cell.a.value)))
        return;
    if (scanner->work_left < SPLITS_PER_TURN) {
        scanner->scan.is_complete = false;
        return;
    }
    scanner->work_left -= SPLITS_PER_TURN;
    double t = cell.a.t + width / 2;
    const double value = curve_refine_peak(scanner->curve, 0, copysign(1, cell.a.velocity), &t, width / 2);
    ARRAY_PUSH(scanner->scan.points, (ScanPoint){t, value, 0, width});
}

// Queues the cells from `a`, whose velocity is known, up to t. Returns the probe that the next cell starts
// from.
static Probe advance(Scanner *scanner, Probe a, double t) {
    const Probe b = probe_at(scanner, t);
    queue_between(scanner, a, with_velocity(scanner, b, SIDE_BEFORE));
    return with_velocity(scanner, b, SIDE_AFTER);
}

static int compare_points(const void *a, const void *b) {
    const double first = ((const ScanPoint *)a)->t, second = ((const ScanPoint *)b)->t;
    return (first > second) - (first < second);
}

static int compare_breaks(const void *a, const void *b) {
    const double first = ((const Break *)a)->before, second = ((const Break *)b)->before;
    return (first > second) - (first < second);
}

Scanner *scanner_begin(const Curve *curve, ScanOptions options) {
    Scanner *scanner = memory_new(1, sizeof *scanner);
    *scanner =
        (Scanner){.curve = curve,
                  .options = options,
                  .keys = keys_of(curve),
                  .scratch = memory_new(curve->count, sizeof(Enclosure)),
                  .samples_left = curve_affordable_samples(
                      curve, 128, options.max_break_samples ? options.max_break_samples : MAX_BREAK_SAMPLES),
                  .work_left = curve_affordable_samples(curve, 0, options.max_splits * SAMPLES_PER_SPLIT) /
                               SAMPLES_PER_SPLIT,
                  .low = INFINITY,
                  .high = -INFINITY,
                  .scan.is_complete = true};
    scanner->last = with_velocity(scanner, probe_at(scanner, curve->start), SIDE_AFTER);
    return scanner;
}

static void keep_or_split(Scanner *scanner, Cell cell) {
    const bool is_done = scanner->scan.is_complete && hides_nothing(scanner, cell);
    scanner->scan.is_complete &= is_done || scanner->work_left > 0;
    if (is_done || !scanner->scan.is_complete) {
        keep(scanner, cell);
        return;
    }
    scanner->work_left--;
    const Probe middle =
        with_velocity(scanner, probe_at(scanner, lerp(cell.a.t, cell.b.t, SPLIT_AT)), SIDE_AFTER);
    queue_between(scanner, cell.a, middle);
    queue_between(scanner, middle, cell.b);
}

bool scanner_step(Scanner *scanner) {
    if (scanner->grid_cells == GRID) {
        keep_or_split(scanner, scanner->queue.items[scanner->next_cell++]);
        return scanner->next_cell == scanner->queue.count;
    }
    const double t = curve_time_at_share(scanner->curve, (double)++scanner->grid_cells / GRID);
    scanner->last = advance(scanner, scanner->last, t);
    scanner->most_range = fmax(1e3, fabs(scanner->last.value) < 1e12 ? 10 * fabs(scanner->last.value) : 0);
    return false;
}

Scan scanner_end(Scanner *scanner) {
    Scan scan = scanner->scan;
    scan.has_all_breaks = scanner->samples_left > 0;
    scan.is_complete &= scan.has_all_breaks;
    if (scan.points.count > 0)
        qsort(scan.points.items, scan.points.count, sizeof(ScanPoint), compare_points);
    if (scan.breaks.count > 0)
        qsort(scan.breaks.items, scan.breaks.count, sizeof(Break), compare_breaks);
    free(scanner->queue.items);
    free(scanner->scratch);
    free(scanner);
    return scan;
}

Scan curve_scan(const Curve *curve, ScanOptions options) {
    Scanner *scanner = scanner_begin(curve, options);
    while (!scanner_step(scanner)) {
    }
    return scanner_end(scanner);
}

static uint64_t piece_at(const Curve *curve, double t) {
    uint64_t piece;
    curve_value_and_piece(curve, clamp(t, curve->start, curve->end), &piece);
    return piece;
}

// Beside a real break the piece stays the same.
static bool flickers(const Curve *curve, const Break *at) {
    const double step = 1e-11 * (curve->end - curve->start);
    const uint64_t before = piece_at(curve, at->before), after = piece_at(curve, at->after);
    int returns = 0;
    for (int i = 1; i <= 8; i++)
        returns += (piece_at(curve, at->before - i * step) == after) +
                   (piece_at(curve, at->after + i * step) == before);
    return returns > 0;
}

void scan_merge_noise(const Curve *curve, Scan *scan) {
    const double reach = SCAN_NOISE_REACH * (curve->end - curve->start);
    Break *breaks = scan->breaks.items;
    ScanPoint *points = scan->points.items;
    size_t kept_breaks = 0, kept_points = 0, point = 0;
    for (size_t i = 0; i < scan->breaks.count; i++) {
        const Break first = breaks[i];
        breaks[kept_breaks++] = first;
        if (i + 2 >= scan->breaks.count || breaks[i + 2].before > first.after + reach ||
            !flickers(curve, &first))
            continue;
        while (i + 1 < scan->breaks.count && breaks[i + 1].before <= first.after + reach)
            i++;
        breaks[kept_breaks - 1] =
            break_between(first.before, first.value_before, breaks[i].after, breaks[i].value_after);
        for (; point + 1 < scan->points.count && points[point].t <= first.after + reach; point++)
            if (point == 0 || points[point].t < first.before - reach)
                points[kept_points++] = points[point];
    }
    while (point < scan->points.count)
        points[kept_points++] = points[point++];
    scan->breaks.count = kept_breaks;
    scan->points.count = kept_points;
}

void scan_free(Scan *scan) {
    free(scan->points.items);
    free(scan->breaks.items);
    *scan = (Scan){0};
}
