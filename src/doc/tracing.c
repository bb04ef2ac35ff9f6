#include "doc/tracing.h"

#include "base/maths.h"
#include "doc/kept.h"
#include "fit/measure.h"

#include <stdlib.h>
#include <string.h>

// A frame may ask each of eight curves for a thousand values.
enum { MOST_QUICK_OPERATIONS = 500 };
enum { STEPS_BEYOND = 8, MOST_SKETCHED_POINTS = 60 };

static Curve *like_curve(Curve *made, const Curve *curve) {
    made->start = curve->start;
    made->end = curve->end;
    made->natural_duration = curve->natural_duration;
    made->spring = curve->spring;
    made->spring_mass = curve->spring_mass;
    made->uses_weight = curve->uses_weight;
    return made;
}

CurveContext context_copy(const CurveContext *context, Arena *arena) {
    CurveContext copy = *context;
    for (int i = 0; i < CURVE_LETTERS; i++)
        if (copy.letters[i])
            copy.letters[i] = arena_copy_text(arena, copy.letters[i], strlen(copy.letters[i]));
    return copy;
}

Gallery gallery_copy(const Gallery *gallery, const Curve *like) {
    const double probe = 0.3719, value = like ? curve_value(like, probe) : 0;
    Gallery copy = {0};
    for (const GalleryItem *item = gallery->items; item < gallery->items + gallery->count; item++)
        if (strcmp(item->definition->group, KEPT_GROUP) != 0 &&
            (!like || fabs(curve_value(item->curve, probe) - value) < 1e-6))
            ARRAY_PUSH(copy, (GalleryItem){item->definition, curve_copy(item->curve)});
    return copy;
}

bool curve_needs_proxy(const Curve *curve) {
    return curve->count > MOST_QUICK_OPERATIONS;
}

typedef ARRAY_OF(Segment) ProxyLines;

// A scene may play a curve on past its ends, so the proxy goes as far again on each side.
static void add_beyond(ProxyLines *lines, const Curve *curve, double from_share, int steps) {
    double t = curve_time_at_share(curve, from_share), value = curve_value(curve, t);
    for (int i = 1; i <= steps; i++) {
        const double next_t = curve_time_at_share(curve, from_share + (double)i / steps),
                     next_value = curve_value(curve, next_t);
        if (next_t > t)
            ARRAY_PUSH(*lines, segment_line(t, next_t, value, next_value));
        t = next_t;
        value = next_value;
    }
}

Curve *curve_proxy(const Curve *curve, const Outline *outline) {
    if (!curve_needs_proxy(curve))
        return NULL;
    ProxyLines lines = {0};
    // Few for a sketch, which is made within a frame.
    const int steps = outline->points.count < MOST_SKETCHED_POINTS ? 1 : STEPS_BEYOND;
    add_beyond(&lines, curve, -1, steps);
    for (size_t i = 1; i < outline->points.count; i++) {
        const OutlinePoint a = outline->points.items[i - 1], b = outline->points.items[i];
        const double from = curve_time_at_share(curve, a.share), to = curve_time_at_share(curve, b.share);
        if (to > from)
            ARRAY_PUSH(lines, segment_line(from, to, b.link == LINK_GAP ? NAN : a.value, b.value));
    }
    add_beyond(&lines, curve, 1, steps);
    if (lines.count == 0)
        return NULL;
    const Segment *first = lines.items, *last = first + lines.count - 1;
    const Spline spline = {lines.items, lines.count, first->start, last->end, first->y[0], last->y[3]};
    Curve *proxy = like_curve(curve_of_spline(&spline, curve->start, curve->end), curve);
    free(lines.items);
    return proxy;
}

typedef struct {
    Tracing *tracing;
    TraceRequest request;
} TraceOwner;

typedef struct {
    Curve *curve;
    int order;
    Rect window;
    Tracer *tracer;
    Outline outline;
} TraceWork;

static void prepare(void *data, const void *owner) {
    const TraceRequest *request = &((const TraceOwner *)owner)->request;
    *(TraceWork *)data = (TraceWork){curve_copy(request->curve), request->order, request->window};
}

static Rect window_of_derivative(const Curve *curve, int order) {
    double low, high;
    curve_value_range(curve, order, &low, &high);
    const double margin = high - low > 1e-9 ? 0.08 * (high - low) : 1;
    return (Rect){curve->start, low - margin, curve->end - curve->start, (high + margin) - (low - margin)};
}

static bool step(void *data) {
    TraceWork *work = data;
    if (work->window.w == 0 && work->order > 0) {
        work->window = window_of_derivative(work->curve, work->order);
        return false;
    }
    return outline_trace_step(&work->outline, work->curve, work->order, work->window, &work->tracer);
}

static void deliver(void *data, void *owner) {
    TraceWork *work = data;
    Tracing *tracing = ((TraceOwner *)owner)->tracing;
    outline_free(&tracing->outline);
    tracing->outline = work->outline;
    tracing->window = work->window;
    work->outline = (Outline){0};
}

static void release(void *data) {
    TraceWork *work = data;
    tracer_free(work->tracer);
    curve_free(work->curve);
    outline_free(&work->outline);
}

bool tracing_follow(Tracing *tracing, Pacer *pacer, uint64_t inputs, TraceRequest request) {
    static const TaskKind kind = {sizeof(TraceWork), prepare, step, deliver, release, .delivers_stale = true};
    return task_follow(&tracing->task, pacer, &kind, inputs, &(TraceOwner){tracing, request});
}

void tracing_free(Tracing *tracing) {
    task_stop(&tracing->task);
    outline_free(&tracing->outline);
    tracing->window = (Rect){0};
}
