#include "fit/fit.h"

#include "base/maths.h"

#include <float.h>
#include <stdlib.h>

enum { FIT_ATTEMPTS = 4 };

const KeyRules FULL_KEY_RULES = {.has_weights = true, .has_steps = true, .has_wrap = true, .narrowest = 1e-4};

// A handle with a weight of 0 would have no height.
#define LEAST_WEIGHT 1e-6

typedef struct {
    const Sampling *sampling;
    const KeyRules *rules;
    double start, end; // in the engine's time
    Keys keys;
} KeyWriter;

static double to_float(double value) {
    return fabs(value) > FLT_MAX ? copysign(INFINITY, value) : (float)value;
}

static double engine_time(const KeyWriter *writer, double t) {
    return to_float(writer->rules->has_unit_time ? sampling_share(writer->sampling, t) : t);
}

// Rounding error around 0 is written as 0.
static double engine_value(const KeyWriter *writer, double value) {
    return fabs(value) < 1e-13 * writer->sampling->travel ? 0 : to_float(value);
}

static Key *last_key(const KeyWriter *writer) {
    return &writer->keys.items[writer->keys.count - 1];
}

static Key *add_key(KeyWriter *writer, double time, double value) {
    Keys *keys = &writer->keys;
    if (keys->count > 0)
        time = fmax(time, nextafterf((float)last_key(writer)->time, INFINITY));
    ARRAY_PUSH(*keys, (Key){time, engine_value(writer, value), 0, 0, KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT});
    return last_key(writer);
}

// The time of the key before a jump at `time`.
static double moment_before(const KeyWriter *writer, double time) {
    const double moment = to_float(time - JUMP_WIDTH * (writer->end - writer->start));
    return fmin(moment, nextafterf((float)time, -INFINITY));
}

static void add_jump(KeyWriter *writer, double time, double value) {
    if (writer->rules->has_steps)
        last_key(writer)->out_slope = INFINITY;
    add_key(writer, time, value);
}

static void set_handle(const KeyWriter *writer, double rise, double share, double width, double *slope,
                       double *weight) {
    const bool is_level = engine_value(writer, rise) == 0;
    share = is_level ? share : fmax(share, LEAST_WEIGHT);
    if (fabs(share - KEY_DEFAULT_WEIGHT) > 1e-12)
        *weight = to_float(share);
    *slope = is_level ? 0 : to_float(rise / (share * width));
}

// Adds the key that ends a segment, and a second one if the curve jumps from there to `next`.
static void add_segment(KeyWriter *writer, const Segment *segment, double next) {
    const double *y = segment->y;
    const double start = last_key(writer)->time;
    const double end = engine_time(writer, segment->end);
    const bool jumps = fabs(next - y[3]) > EXACT_ERROR * writer->sampling->travel;
    const double arrival = jumps ? moment_before(writer, end) : end;
    const bool is_step = jumps && segment->kind == SEGMENT_HOLD && writer->rules->has_steps;
    if (!is_step && arrival > start) {
        const double unit = writer->rules->has_unit_time ? sampling_duration(writer->sampling) : 1;
        const double width = (segment->end - segment->start) / unit;
        Key *to = add_key(writer, arrival, y[3]), *from = to - 1;
        set_handle(writer, y[1] - y[0], segment->handle[0], width, &from->out_slope, &from->out_weight);
        set_handle(writer, y[3] - y[2], 1 - segment->handle[1], width, &to->in_slope, &to->in_weight);
    }
    if (jumps)
        add_jump(writer, end, next);
}

static void add_spline(KeyWriter *writer, const Spline *spline) {
    const double start = engine_time(writer, spline->start), first = spline_value(spline, spline->start);
    if (spline->before != first && start > writer->start) {
        add_key(writer, moment_before(writer, start), spline->before);
        add_jump(writer, start, first);
    } else {
        add_key(writer, start, first);
    }
    for (size_t i = 0; i < spline->count; i++)
        add_segment(writer, &spline->segments[i],
                    i + 1 < spline->count ? spline->segments[i + 1].y[0] : spline->after);
    // The outer slopes play no part; matching the inner ones keeps the handles unbroken in an editor.
    Key *head = writer->keys.items, *tail = last_key(writer);
    head->in_slope = isinf(head->out_slope) ? 0 : head->out_slope;
    tail->out_slope = tail->in_slope;
}

// The original's graph with its last node, the spline, replaced: that keeps the wrapping of time.
static Curve *with_spline(const Curve *curve, const Spline *spline) {
    Graph graph = {0};
    Node last = curve->nodes[curve->count - 1];
    last.spline = spline;
    for (size_t id = 0; id + 1 < curve->count; id++)
        ARRAY_PUSH(graph.nodes, curve->nodes[id]);
    ARRAY_PUSH(graph.nodes, last);
    Curve *replaced = curve_from_graph(&graph, (NodeId)curve->count - 1);
    graph_free(&graph);
    replaced->start = curve->start;
    replaced->end = curve->end;
    return replaced;
}

static Keyframes keyframes_of(const Sampling *sampling, const KeyRules *rules, const Spline *spline,
                              Wrap wrap) {
    KeyWriter writer = {sampling, rules, rules->has_unit_time ? 0 : sampling->curve->start,
                        rules->has_unit_time ? 1 : sampling->curve->end};
    add_spline(&writer, spline);
    Arena arena = {0};
    Spline played = *keys_spline(&arena, writer.keys.items, writer.keys.count);
    Segment *segments = arena_copy(&arena, played.segments, played.count, sizeof *segments);
    for (size_t i = 0; i < played.count; i++)
        if (segments[i].end - segments[i].start <= rules->skipped_up_to)
            segments[i] = segment_hold(segments[i].start, segments[i].end, segments[i].y[3]);
    // At its own time, the first key still has its own value.
    if (played.count > 0 && segments[0].y[0] != played.before)
        played.start = segments[0].start = nextafter(played.start, INFINITY);
    played.segments = segments;
    Keyframes keyframes = {writer.keys, wrap,
                           wrap == WRAP_HOLD ? curve_of_spline(&played, writer.start, writer.end)
                                             : with_spline(sampling->curve, &played)};
    keyframes.error = measure_error(sampling, keyframes.played, PRECISION_SINGLE);
    arena_free(&arena);
    return keyframes;
}

// Whether the curve is its last node, a spline, repeated this way before and after the keys.
static bool wraps_as(const Sampling *sampling, const Spline *spline, Wrap wrap) {
    const double length = spline->end - spline->start;
    for (int i = 0; i < 64; i++) {
        const int lap = i % 4 - 1;
        const double share = random_unit(0, (uint64_t)i);
        const double within = wrap == WRAP_PINGPONG && lap % 2 ? 1 - share : share;
        const double gap = curve_value(sampling->curve, spline->start + (lap + share) * length) -
                           spline_value(spline, spline->start + within * length);
        if (!(fabs(gap) <= EXACT_ERROR * sampling->travel))
            return false;
    }
    return sampling->high > sampling->low;
}

static bool take_own_keys(const Sampling *sampling, const KeyRules *rules, Keyframes *keyframes) {
    const Spline *spline = sampling->curve->nodes[sampling->curve->count - 1].spline;
    Wrap wrap = WRAP_HOLD;
    if (spline && rules->has_wrap)
        wrap = wraps_as(sampling, spline, WRAP_LOOP)       ? WRAP_LOOP
               : wraps_as(sampling, spline, WRAP_PINGPONG) ? WRAP_PINGPONG
                                                           : WRAP_HOLD;
    if (!spline || (wrap == WRAP_HOLD && !sampling_own_spline(sampling)))
        return false;
    for (size_t i = 0; i < spline->count && !rules->has_weights; i++)
        if (spline->segments[i].kind == SEGMENT_WEIGHTED)
            return false;
    *keyframes = keyframes_of(sampling, rules, spline, wrap);
    return true;
}

void keyframes_free(Keyframes *keyframes) {
    free(keyframes->keys.items);
    curve_free(keyframes->played);
    *keyframes = (Keyframes){0};
}

// Rounding to floats adds to the error of the fit, so a fit that ends up over the tolerance is tightened.
static void refit_keys(const Sampling *sampling, const KeyRules *rules, Keyframes *best) {
    const Curve *curve = sampling->curve;
    const double unit = rules->has_unit_time ? sampling_duration(sampling) : 1;
    const double resolution = FLT_EPSILON * (rules->has_unit_time ? unit : fmax(-curve->start, curve->end));
    const double narrowest = fmax(rules->narrowest * unit, 8 * resolution);
    Segments segments = {0};
    double allowed = sampling->tolerance * (1 - SAMPLING_SLACK);
    for (int attempt = 0; attempt < FIT_ATTEMPTS && best->error > sampling->tolerance; attempt++) {
        const Spline spline = fit_segments(sampling, rules->has_weights, narrowest, allowed, &segments);
        Keyframes next = keyframes_of(sampling, rules, &spline, WRAP_HOLD);
        const bool is_better =
            !best->played || next.error < 0.98 * best->error || next.error <= sampling->tolerance;
        keyframes_free(is_better ? best : &next);
        if (is_better)
            *best = next;
        allowed *= 0.7;
    }
    free(segments.items);
}

bool fit_keys(const Sampling *sampling, const KeyRules *rules, Keyframes *keyframes, Error *error) {
    *keyframes = (Keyframes){.error = INFINITY};
    const bool has_own = take_own_keys(sampling, rules, keyframes);
    if (!has_own && !sampling_require_complete(sampling, error))
        return false;
    if (sampling->is_complete && keyframes->wrap == WRAP_HOLD)
        refit_keys(sampling, rules, keyframes);
    if (has_own || keyframes->keys.count <= CURVE_MAX_KEYS)
        return true;
    keyframes_free(keyframes);
    return error_set(error, "the curve needs over 10,000 keys; export it as code, or raise the tolerance");
}
