#include "curve/outline.h"

#include "base/maths.h"
#include "base/number.h"
#include "curve/analysis.h"

#include <stdlib.h>

// A prime grid does not line up with a wave of a round frequency. The tolerance is a quarter of a pixel on a
// graph that fills a 4K screen.
enum { GRID = 61, DEEPEST_SPLIT = 9, MAX_SAMPLES = 20000, MAX_SPLITS = 4000 };
#define TOLERANCE 0.00015
// Derivatives cost more to work out, and are drawn in smaller graphs.
enum { DERIVATIVE_SLACK = 12 };
#define FAR_OFF 1e12

// In operations: about a millisecond's worth of scanning.
enum { SCANNED_A_STEP = 2000 };
enum { RANGE_SAMPLES = 128 };
// A sketch has about 2 ms, and is good to a quarter of a pixel in a thumbnail.
enum { SKETCH_OPERATIONS = 300000, SKETCH_FEWEST_STEPS = 8, SKETCH_MOST_SAMPLES = 600, SKETCH_SLACK = 16 };

struct Tracer {
    const Curve *curve; // `part`
    Curve part;         // the curve, with the stretch to trace as its domain
    bool is_whole;
    int order;
    double slack;      // times the tolerance
    double low, range; // of the values that can be seen
    Scanner *scanner;  // until it has finished
    Scan scan;
    int grid_cells; // that have been traced
    size_t next_break, next_point, samples_left;
    OutlinePoint last;
    Link pending; // the link to the next point that has a value
    Outline outline;
};

static void add_point(Tracer *tracer, double share, double value) {
    Outline *outline = &tracer->outline;
    const bool is_end = outline->points.count == 0 || share == 1;
    if (!isfinite(value)) {
        if (is_end)
            ARRAY_PUSH(outline->points, (OutlinePoint){share, 0, LINK_GAP});
        tracer->pending = LINK_GAP;
        return;
    }
    ARRAY_PUSH(outline->points, (OutlinePoint){share, clamp(value, -FAR_OFF, FAR_OFF), tracer->pending});
    outline->low = fmin(outline->low, fmax(value, OUTLINE_LOWEST));
    outline->high = fmax(outline->high, fmin(value, OUTLINE_HIGHEST));
    tracer->pending = LINK_LINE;
}

// As a share of the visible range, clamped well outside it.
static double in_view(const Tracer *tracer, double value) {
    return clamp((value - tracer->low) / tracer->range, OUTLINE_LOWEST - 1, OUTLINE_HIGHEST + 1);
}

static double value_at(const Tracer *tracer, double share) {
    return curve_derivative(tracer->curve, curve_time_at_share(tracer->curve, share), tracer->order);
}

static ScanOptions options_for(int order) {
    return (ScanOptions){
        .max_splits = MAX_SPLITS, .least_range = 1e-3, .finds_bends = true, .finds_speed = order > 0};
}

static double derivative_at(const Curve *curve, const ScanPoint *point, int order) {
    return order == 0   ? point->value
           : order == 1 ? point->velocity
                        : curve_derivative(curve, point->t, order);
}

// Adds the points after `from`, up to and with `to`.
static void trace_to(Tracer *tracer, OutlinePoint from, OutlinePoint to, int depth) {
    if (depth < DEEPEST_SPLIT && tracer->samples_left > 0 && to.share - from.share > 1e-6) {
        const double share = (from.share + to.share) / 2;
        const OutlinePoint middle = {share, value_at(tracer, share), LINK_LINE};
        tracer->samples_left--;
        // The visible error is perpendicular to the line, so a steep line may have a larger error in value.
        const double miss = fabs(in_view(tracer, middle.value) -
                                 (in_view(tracer, from.value) + in_view(tracer, to.value)) / 2);
        const double steepness =
            fabs(in_view(tracer, to.value) - in_view(tracer, from.value)) / (to.share - from.share);
        if (miss > TOLERANCE * tracer->slack * clamp(steepness / 4, 1, 8)) {
            trace_to(tracer, from, middle, depth + 1);
            trace_to(tracer, middle, to, depth + 1);
            return;
        }
    }
    add_point(tracer, to.share, to.value);
}

// A derivative jumps where the one below it has a kink.
static Break for_order(const Tracer *tracer, Break at) {
    if (tracer->order == 0)
        return at;
    at.value_before = curve_derivative_beside(tracer->curve, at.before, tracer->order, SIDE_BEFORE);
    at.value_after = at.after < tracer->curve->end
                         ? curve_derivative_beside(tracer->curve, at.after, tracer->order, SIDE_AFTER)
                         : at.value_before;
    at.is_jump = !(fabs(at.value_after - at.value_before) <= 1e-4 * tracer->range);
    return at;
}

// Traces through the scan's points before `until`, so that no spike or wave falls between two samples, and
// skips the rest up to `resume`. Returns the last point.
static OutlinePoint trace_points(Tracer *tracer, const Scan *scan, size_t *next, OutlinePoint last,
                                 double until, double resume) {
    for (; *next < scan->points.count && scan->points.items[*next].t <= resume; ++*next) {
        const ScanPoint *point = &scan->points.items[*next];
        const double share = inverse_lerp(tracer->curve->start, tracer->curve->end, point->t);
        if (point->t >= until || share <= last.share)
            continue;
        const OutlinePoint to = {share, derivative_at(tracer->curve, point, tracer->order), LINK_LINE};
        trace_to(tracer, last, to, 0);
        last = to;
    }
    return last;
}

static void trace_grid_cell(Tracer *tracer) {
    const Curve *curve = tracer->curve;
    const Scan *scan = &tracer->scan;
    const Breaks breaks = scan->breaks;
    const double share = (double)++tracer->grid_cells / GRID, t = curve_time_at_share(curve, share);
    OutlinePoint last = tracer->last;
    tracer->samples_left +=
        curve_affordable_samples(curve, 0, MAX_SAMPLES) / (tracer->order ? DERIVATIVE_SLACK : 1) / GRID;
    for (; tracer->next_break < breaks.count && breaks.items[tracer->next_break].after <= t;
         tracer->next_break++) {
        const Break at = for_order(tracer, breaks.items[tracer->next_break]);
        last = trace_points(tracer, scan, &tracer->next_point, last, at.before, at.after);
        const double place = clamp(inverse_lerp(curve->start, curve->end, at.after), last.share, share);
        trace_to(tracer, last, (OutlinePoint){place, at.value_before, LINK_LINE}, 0);
        last = (OutlinePoint){place, at.value_after, LINK_LINE};
        if (at.is_jump) {
            tracer->pending = tracer->pending == LINK_GAP ? LINK_GAP : LINK_JUMP;
            add_point(tracer, place, last.value);
        }
    }
    const double edge =
        tracer->next_break < breaks.count ? fmin(t, breaks.items[tracer->next_break].before) : t;
    last = trace_points(tracer, scan, &tracer->next_point, last, edge, edge);
    tracer->last = (OutlinePoint){share, value_at(tracer, share), LINK_LINE};
    if (share > last.share)
        trace_to(tracer, last, tracer->last, 0);
}

static void scan_on(Tracer *tracer) {
    bool is_scanned = false;
    for (size_t spent = 0; !is_scanned && spent < SCANNED_A_STEP; spent += tracer->curve->count)
        is_scanned = scanner_step(tracer->scanner);
    if (!is_scanned)
        return;
    tracer->scan = scanner_end(tracer->scanner);
    tracer->scanner = NULL;
    if (!tracer->scan.has_all_breaks)
        tracer->scan.breaks.count = tracer->scan.points.count = 0; // too many to draw one by one
    tracer->last = (OutlinePoint){0, value_at(tracer, 0), LINK_GAP};
    add_point(tracer, 0, tracer->last.value);
}

// Most of the values, with 0. Tails that reach many times as far are to be cut, unless the rest is flat.
typedef struct {
    double low, high, reach;
    double least, greatest; // with the tails that are kept
} Spread;

static Spread spread_of(const double *samples, size_t sample_count) {
    double values[RANGE_SAMPLES + 1] = {0};
    size_t count = 1;
    for (size_t i = 0; i < sample_count; i++)
        if (isfinite(samples[i]))
            values[count++] = clamp(samples[i], -FAR_OFF, FAR_OFF);
    numbers_sort(values, count);
    const double low = fmin(0, values[count / 32]), high = fmax(0, values[count - 1 - count / 32]);
    const double reach = high - low > 1e-9 ? 3 * (high - low) : INFINITY;
    return (Spread){low, high, reach, fmax(values[0], low - reach), fmin(values[count - 1], high + reach)};
}

void curve_value_range(const Curve *curve, int order, double *least, double *greatest) {
    double samples[RANGE_SAMPLES];
    const size_t count = curve_affordable_samples(curve, 16, RANGE_SAMPLES);
    for (size_t i = 0; i < count; i++)
        samples[i] =
            curve_derivative(curve, curve_time_at_share(curve, (double)i / (double)(count - 1)), order);
    const Spread spread = spread_of(samples, count);
    *least = spread.least;
    *greatest = spread.greatest;
    if (order > 1)
        return;
    // A finite peak between the samples counts too: always for a value, and for a velocity if it needs no
    // cut.
    Scan scan = curve_scan(curve, options_for(order));
    const double lowest = scan_extreme(curve, &scan, order, -1).value,
                 highest = scan_extreme(curve, &scan, order, 1).value,
                 room = order ? fmin(spread.reach, FAR_OFF) : FAR_OFF;
    *least = lowest > spread.low - room ? fmin(*least, lowest) : *least;
    *greatest = highest < spread.high + room ? fmax(*greatest, highest) : *greatest;
    scan_free(&scan);
}

static void find_extent(Outline *outline, const Curve *curve) {
    outline->least = outline->low;
    outline->greatest = outline->high;
    if (outline->low > OUTLINE_LOWEST && outline->high < OUTLINE_HIGHEST)
        return;
    // In its own, larger units. Tracing again would blur the part that the shared scale shows.
    curve_value_range(curve, 0, &outline->least, &outline->greatest);
    outline->least = fmin(outline->least, outline->low);
    outline->greatest = fmax(outline->greatest, outline->high);
}

static Tracer *tracer_begin(const Curve *curve, int order, Rect window) {
    Tracer *tracer = memory_new(1, sizeof *tracer);
    *tracer = (Tracer){
        &tracer->part,       *curve,           window.w == 0, order, order ? DERIVATIVE_SLACK : 1, 0, 1,
        .pending = LINK_GAP, .outline.high = 1};
    if (!tracer->is_whole) {
        tracer->part.start = window.x;
        tracer->part.end = rect_right(window);
        tracer->low = window.y;
        tracer->range = window.h;
    }
    tracer->scanner = scanner_begin(tracer->curve, options_for(order));
    return tracer;
}

static bool tracer_step(Tracer *tracer) {
    if (tracer->scanner) {
        scan_on(tracer);
        return false;
    }
    trace_grid_cell(tracer);
    if (tracer->grid_cells == GRID && tracer->is_whole)
        find_extent(&tracer->outline, tracer->curve);
    return tracer->grid_cells == GRID;
}

void tracer_free(Tracer *tracer) {
    if (!tracer)
        return;
    if (tracer->scanner)
        tracer->scan = scanner_end(tracer->scanner);
    scan_free(&tracer->scan);
    outline_free(&tracer->outline);
    free(tracer);
}

bool outline_trace_step(Outline *outline, const Curve *curve, int order, Rect window, Tracer **tracer) {
    *tracer = *tracer ? *tracer : tracer_begin(curve, order, window);
    if (!tracer_step(*tracer))
        return false;
    const Outline before = *outline;
    *outline = (*tracer)->outline;
    (*tracer)->outline = before;
    tracer_free(*tracer);
    *tracer = NULL;
    return true;
}

void outline_trace(Outline *outline, const Curve *curve) {
    for (Tracer *tracer = NULL; !outline_trace_step(outline, curve, 0, (Rect){0}, &tracer);) {
    }
}

void outline_sketch(Outline *outline, const Curve *curve) {
    const int affordable =
                  clamp_int(SKETCH_OPERATIONS / (int)curve->count, SKETCH_FEWEST_STEPS, SKETCH_MOST_SAMPLES),
              steps = affordable < GRID ? affordable : GRID;
    double values[GRID + 1];
    for (int i = 0; i <= steps; i++)
        values[i] = curve_value_at_share(curve, (double)i / steps);
    const Spread spread = spread_of(values, (size_t)steps + 1);
    Tracer tracer = {curve,
                     .slack = SKETCH_SLACK,
                     spread.least,
                     fmax(1, spread.greatest - spread.least),
                     .pending = LINK_GAP,
                     .outline.high = 1};
    add_point(&tracer, 0, values[0]);
    for (int i = 1; i <= steps; i++) {
        tracer.samples_left += (size_t)((affordable - steps) / steps);
        trace_to(&tracer, (OutlinePoint){(i - 1.0) / steps, values[i - 1]},
                 (OutlinePoint){(double)i / steps, values[i]}, 0);
    }
    outline_free(outline);
    *outline = tracer.outline;
    outline->least = fmin(outline->low, spread.least);
    outline->greatest = fmax(outline->high, spread.greatest);
}

void outline_free(Outline *outline) {
    free(outline->points.items);
    *outline = (Outline){0};
}

double outline_share_of(const Outline *outline, double value, double from) {
    double best = from, least = INFINITY;
    for (size_t i = 1; i < outline->points.count; i++) {
        const OutlinePoint a = outline->points.items[i - 1], b = outline->points.items[i];
        if (b.link == LINK_GAP)
            continue;
        double along =
            a.value == b.value ? inverse_lerp(a.share, b.share, from) : inverse_lerp(a.value, b.value, value);
        along = b.link == LINK_JUMP ? 1 : clamp(along, 0, 1);
        const double share = lerp(a.share, b.share, along);
        const double cost = fabs(lerp(a.value, b.value, along) - value) + 0.02 * fabs(share - from);
        if (cost < least) {
            least = cost;
            best = share;
        }
    }
    return best;
}
