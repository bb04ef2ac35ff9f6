#include "curve/outline.h"

#include "base/maths.h"
#include "curve/analysis.h"

#include <stdlib.h>

// A prime grid does not line up with a wave of a round frequency. The tolerance is a quarter of a pixel on a
// graph that fills a 4K screen.
enum { GRID = 61, DEEPEST_SPLIT = 9, MOST_SAMPLES = 20000 };
#define TOLERANCE 0.00015
#define FAR_OFF 1e6

typedef struct {
    const Curve *curve;
    Outline *outline;
    int deepest;
    size_t samples_left;
    Link pending; // the link to the next point that has a value
} Tracer;

static void add_point(Tracer *tracer, double share, double value) {
    Outline *outline = tracer->outline;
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

static double in_view(double value) {
    return clamp(value, OUTLINE_LOWEST - 1, OUTLINE_HIGHEST + 1);
}

// Adds the points after `from`, up to and with `to`.
static void trace_to(Tracer *tracer, OutlinePoint from, OutlinePoint to, int depth) {
    if (depth < tracer->deepest && tracer->samples_left > 0 && to.share - from.share > 1e-6) {
        const double share = (from.share + to.share) / 2;
        const OutlinePoint middle = {share, curve_value_at_share(tracer->curve, share), LINK_LINE};
        tracer->samples_left--;
        // A steep line hides a miss in value, since the eye measures across it.
        const double miss = fabs(in_view(middle.value) - (in_view(from.value) + in_view(to.value)) / 2);
        const double steepness = fabs(in_view(to.value) - in_view(from.value)) / (to.share - from.share);
        if (miss > TOLERANCE * clamp(steepness / 4, 1, 8)) {
            trace_to(tracer, from, middle, depth + 1);
            trace_to(tracer, middle, to, depth + 1);
            return;
        }
    }
    add_point(tracer, to.share, to.value);
}

void outline_trace(Outline *outline, const Curve *curve) {
    outline->points.count = 0;
    outline->low = 0;
    outline->high = 1;
    Breaks breaks = {0};
    if (!curve_find_breaks(curve, &breaks))
        breaks.count = 0; // so dense that they read as a line
    const size_t samples = curve_affordable_samples(curve, 0, MOST_SAMPLES);
    Tracer tracer = {curve, outline, DEEPEST_SPLIT, 0, LINK_GAP};
    OutlinePoint last = {0, curve_value(curve, curve->start), LINK_GAP};
    add_point(&tracer, 0, last.value);
    size_t next_break = 0;
    for (int i = 1; i <= GRID; i++) {
        const double share = (double)i / GRID, t = curve_time_at_share(curve, share);
        tracer.samples_left += samples / GRID;
        for (; next_break < breaks.count && breaks.items[next_break].after <= t; next_break++) {
            const Break *at = &breaks.items[next_break];
            const double place = clamp(inverse_lerp(curve->start, curve->end, at->after), last.share, share);
            trace_to(&tracer, last, (OutlinePoint){place, at->value_before, LINK_LINE}, 0);
            last = (OutlinePoint){place, at->value_after, LINK_LINE};
            if (at->is_jump) {
                tracer.pending = tracer.pending == LINK_GAP ? LINK_GAP : LINK_JUMP;
                add_point(&tracer, place, last.value);
            }
        }
        const OutlinePoint next = {share, curve_value(curve, t), LINK_LINE};
        if (next.share > last.share)
            trace_to(&tracer, last, next, 0);
        last = next;
    }
    free(breaks.items);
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
