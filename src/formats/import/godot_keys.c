// Keys that play as a track of a Godot Animation does.
#include "base/maths.h"
#include "fit/fit.h"
#include "formats/import/godot_text.h"

#include <stdlib.h>

enum { BEZIER_HALVINGS = 10, SAMPLES_A_PAIR = 64, COMPUTED_DIGITS = 12 };

// A key's slope cannot be vertical, so a vertical handle is given this share of its segment.
#define LEAST_WEIGHT 1e-9

// Times are saved as 32-bit floats, and Godot compares them this loosely.
static bool is_past_end(const TrackKeys *track, double time) {
    return time - track->length > 1e-5 * fmax(1, track->length);
}

size_t track_played_count(const TrackKeys *track) {
    size_t count = 0;
    while (count < track->times.count && !is_past_end(track, track->times.items[count]))
        count++;
    return count;
}

// Returns the last key, after adding one if the curve is not there yet.
static Key *key_at(Keys *keys, double time, double value) {
    const Key *last = keys->count ? &keys->items[keys->count - 1] : NULL;
    if (!last || time > last->time || fabs(last->value - value) > 1e-12 * fabs(value))
        ARRAY_PUSH(*keys, (Key){.time = time,
                                .value = value,
                                .in_weight = KEY_DEFAULT_WEIGHT,
                                .out_weight = KEY_DEFAULT_WEIGHT});
    return &keys->items[keys->count - 1];
}

// A handle is an offset in seconds and in value. `width` is that of its segment, negative before the key.
static void set_handle(Vec2 offset, double width, double *slope, double *weight) {
    *weight = clamp(offset.x / width, offset.y != 0 ? LEAST_WEIGHT : 0, 1);
    *slope = *weight == 0 ? 0 : offset.y / (*weight * width);
}

static void add_arc(Keys *keys, Vec2 from, Vec2 out, Vec2 in, Vec2 to) {
    const double width = to.x - from.x;
    Key *first = key_at(keys, from.x, from.y);
    set_handle(out, width, &first->out_slope, &first->out_weight);
    Key *last = key_at(keys, to.x, to.y);
    set_handle(in, -width, &last->in_slope, &last->in_weight);
}

typedef struct {
    Vec2 points[4];
} Arc;

// De Casteljau's steps, each with a parameter of its own.
static Vec2 blossom(const Arc *arc, double u, double v, double w) {
    const Vec2 *p = arc->points;
    const Vec2 a = vec2_lerp(p[0], p[1], u), b = vec2_lerp(p[1], p[2], u), c = vec2_lerp(p[2], p[3], u);
    return vec2_lerp(vec2_lerp(a, b, v), vec2_lerp(b, c, v), w);
}

static Arc arc_part(const Arc *arc, double u, double v) {
    return (Arc){
        {blossom(arc, u, u, u), blossom(arc, u, u, v), blossom(arc, u, v, v), blossom(arc, v, v, v)}};
}

// Keys need this, and with it an arc never runs back in time.
static bool has_handles_within(const Arc *arc) {
    const Vec2 *p = arc->points;
    const double slack = 1e-7 * (p[3].x - p[0].x);
    return fmin(p[1].x, p[2].x) >= p[0].x - slack && fmax(p[1].x, p[2].x) <= p[3].x + slack;
}

static double parameter_at(const Arc *arc, double time) {
    const Vec2 *p = arc->points;
    const double handles[] = {inverse_lerp(p[0].x, p[3].x, p[1].x), inverse_lerp(p[0].x, p[3].x, p[2].x)};
    const Segment parameter = segment_bezier(p[0].x, p[3].x, handles, (double[]){0, 1.0 / 3, 2.0 / 3, 1});
    return segment_value(&parameter, time);
}

// Adds what Godot plays of an arc between two times. Handles that reach past the next key, as the default
// ones do on close keys, can make an arc run back in time. Godot finds a time by halving the arc, so it skips
// the part that runs back, and this halves it in the same way.
static void add_played_part(Keys *keys, const Arc *arc, double from, double to, int halvings) {
    const Vec2 *p = arc->points;
    if (!(from < to))
        return;
    const bool is_line = halvings == BEZIER_HALVINGS;
    const Arc whole =
        is_line ? (Arc){{p[0], vec2_lerp(p[0], p[3], 1.0 / 3), vec2_lerp(p[0], p[3], 2.0 / 3), p[3]}} : *arc;
    if (is_line || has_handles_within(&whole)) {
        const Arc part = arc_part(&whole, parameter_at(&whole, from), parameter_at(&whole, to));
        const Vec2 *q = part.points;
        if (is_line || has_handles_within(&part)) {
            add_arc(keys, (Vec2){from, q[0].y}, vec2_subtract(q[1], q[0]), vec2_subtract(q[2], q[3]),
                    (Vec2){to, q[3].y});
            return;
        }
    }
    const Arc first = arc_part(arc, 0, 0.5), second = arc_part(arc, 0.5, 1);
    add_played_part(keys, &first, from, fmin(to, first.points[3].x), halvings + 1);
    add_played_part(keys, &second, fmax(from, first.points[3].x), to, halvings + 1);
}

// Unlike other tracks, a Bézier track heads for a key that is past the end, and never wraps round a loop.
void track_make_bezier_keys(const TrackKeys *track, ImportedKeys *frames) {
    const double *times = track->times.items;
    for (size_t i = 0; i + 1 < track->times.count && !is_past_end(track, times[i]); i++) {
        const double *a = &track->values.items[BEZIER_NUMBERS * i], *b = a + BEZIER_NUMBERS;
        const Vec2 from = {times[i], a[0]}, out = {a[3], a[4]}, in = {b[1], b[2]}, to = {times[i + 1], b[0]};
        const Arc arc = {{from, vec2_add(from, out), vec2_add(to, in), to}};
        const bool is_cut = is_past_end(track, to.x);
        key_at(&frames->keys, from.x, from.y);
        if (from.x < to.x && !is_cut && has_handles_within(&arc)) {
            add_arc(&frames->keys, from, out, in, to);
            continue;
        }
        frames->digits = COMPUTED_DIGITS;
        add_played_part(&frames->keys, &arc, from.x, is_cut ? track->length : to.x, 0);
        if (!is_cut)
            key_at(&frames->keys, to.x, to.y);
    }
}

// One axis of a track of values.
typedef struct {
    const TrackKeys *track;
    size_t axis;
    long count; // of the keys that play
} Channel;

typedef struct {
    double time, value, transition;
} ChannelKey;

// Beyond its ends a track's keys repeat, mirror or stay put, as its loop does.
static ChannelKey channel_key(const Channel *channel, long index) {
    const TrackKeys *track = channel->track;
    const long count = channel->count, lap = index < 0 ? -1 : index >= count;
    const long inside = track->wrap == WRAP_LOOP                  ? index - lap * count
                        : lap == 0                                ? index
                        : track->wrap == WRAP_PINGPONG && lap < 0 ? -1 - index
                        : track->wrap == WRAP_PINGPONG            ? 2 * count - 1 - index
                        : lap < 0                                 ? 0
                                                                  : count - 1;
    const size_t i = (size_t)inside;
    const double time = track->times.items[i];
    return (ChannelKey){
        .time = lap == 0 || track->wrap == WRAP_HOLD ? time
                : track->wrap == WRAP_LOOP           ? time + (double)lap * track->length
                                                     : (lap > 0 ? 2 * track->length : 0) - time,
        .value = track->values.items[i * track->axes + channel->axis] +
                 (track->wrap == WRAP_LOOP ? (double)lap * track->turn_a_lap : 0),
        .transition = track->interpolation == INTERPOLATION_HOLD ? 0
                      : i < track->transitions.count             ? track->transitions.items[i]
                                                                 : 1,
    };
}

// Godot's ease(): in over 1, out under 1, in and out under 0, and a hold at 0.
static double ease(double t, double transition) {
    if (transition < 0)
        return t < 0.5 ? pow(2 * t, -transition) / 2 : 1 - pow(2 - 2 * t, -transition) / 2;
    return transition == 0 ? 0 : transition < 1 ? 1 - pow(1 - t, 1 / transition) : pow(t, transition);
}

static double chord(ChannelKey a, ChannelKey b) {
    return b.time > a.time ? (b.value - a.value) / (b.time - a.time) : 0;
}

// The slope at a key of a cubic track. Godot 4 takes that of the parabola through it and its neighbours, and
// Godot 3 that of a Catmull-Rom spline that ignores the keys' times.
static double cubic_slope(const Channel *channel, long index, double width) {
    const ChannelKey before = channel_key(channel, index - 1), key = channel_key(channel, index),
                     after = channel_key(channel, index + 1);
    if (channel->track->is_godot3)
        return (after.value - before.value) / (2 * width);
    return lerp(chord(before, key), chord(key, after),
                inverse_lerp(before.time, after.time, key.time) * (key.time > before.time));
}

// From key `index` to the next, before its transition is applied.
static Segment pair_segment(const Channel *channel, long index) {
    const ChannelKey a = channel_key(channel, index), b = channel_key(channel, index + 1);
    const double width = b.time - a.time;
    if (channel->track->interpolation != INTERPOLATION_CUBIC)
        return segment_line(a.time, b.time, a.value, b.value);
    const double y[] = {a.value, a.value + cubic_slope(channel, index, width) * width / 3,
                        b.value - cubic_slope(channel, index + 1, width) * width / 3, b.value};
    return segment_bezier(a.time, b.time, (double[]){1.0 / 3, 2.0 / 3}, y);
}

static double eased_value(const Segment *pair, double transition, double time) {
    const double share = clamp(inverse_lerp(pair->start, pair->end, time), 0, 1);
    return segment_value(pair, lerp(pair->start, pair->end, ease(share, transition)));
}

static double segment_slope(const Segment *pair, double time) {
    const double *y = pair->y, width = pair->end - pair->start, s = (time - pair->start) / width;
    if (pair->kind == SEGMENT_LINE)
        return (y[3] - y[0]) / width;
    const double slope =
        3 * lerp(lerp(y[1] - y[0], y[2] - y[1], s), lerp(y[2] - y[1], y[3] - y[2], s), s) / width;
    return round_to_significant(slope, COMPUTED_DIGITS);
}

typedef ARRAY_OF(Vec2) TrackSamples;

// Adds a pair of keys between two times: to the keys, or as samples if there are any to fit.
static void add_pair(const Channel *channel, long index, double from, double to, Keys *keys,
                     TrackSamples *samples) {
    const Segment pair = pair_segment(channel, index);
    const double transition = channel_key(channel, index).transition;
    const double first = eased_value(&pair, transition, from);
    const double last = to == pair.end ? pair.y[3] : eased_value(&pair, transition, to);
    if (samples) {
        for (int i = 0; i <= SAMPLES_A_PAIR; i++) {
            const double time =
                i == SAMPLES_A_PAIR ? to : fmin(lerp(from, to, (double)i / SAMPLES_A_PAIR), to);
            const Vec2 sample = {time,
                                 time == to && transition != 0 ? last : eased_value(&pair, transition, time)};
            if (i > 0 || samples->count == 0 || samples->items[samples->count - 1].y != sample.y)
                ARRAY_PUSH(*samples, sample);
        }
        if (transition == 0 && last != first)
            ARRAY_PUSH(*samples, (Vec2){to, last});
        return;
    }
    key_at(keys, from, first)->out_slope = transition == 0 ? INFINITY : segment_slope(&pair, from);
    key_at(keys, to, last)->in_slope = transition == 0 ? 0 : segment_slope(&pair, to);
}

void track_make_value_keys(const TrackKeys *track, size_t axis, ImportedKeys *frames) {
    const Channel channel = {track, axis, (long)track_played_count(track)};
    // A loop also plays from its last key round to its first.
    const long outer = track->wrap == WRAP_LOOP;
    bool is_eased = false;
    for (long i = -outer; i + 1 < channel.count + outer; i++) {
        const double transition = channel_key(&channel, i).transition;
        is_eased |= transition != 0 && transition != 1;
    }
    TrackSamples samples = {0};
    for (long i = -outer; i + 1 < channel.count + outer; i++) {
        const ChannelKey a = channel_key(&channel, i), b = channel_key(&channel, i + 1);
        const double from = i < 0 ? 0 : a.time, to = i + 1 == channel.count ? track->length : b.time;
        if (from < to && a.time < b.time && (i + 1 < channel.count || to - from > 1e-5 * track->length))
            add_pair(&channel, i, from, to, &frames->keys, is_eased ? &samples : NULL);
        else if (!is_eased && i >= 0 && i + 1 < channel.count)
            key_at(&frames->keys, b.time, b.value);
    }
    if (samples.count > 0)
        frames->fit_error = fit_points(samples.items, samples.count, POINTS_UNSMOOTHED, &frames->keys).error;
    free(samples.items);
}
