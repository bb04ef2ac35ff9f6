// The tracks of a Godot Animation. Bézier, linear and discrete ones become keys exactly; eased ones are
// fitted.
#include "base/maths.h"
#include "curve/curve.h"
#include "fit/fit.h"
#include "formats/import/godot_text.h"

#include <stdlib.h>

enum { NEAREST, LINEAR };
enum { BEZIER_NUMBERS = 5, MOST_AXES = 4, SAMPLES_A_PAIR = 64 };

// A key's slope cannot be vertical, so a vertical handle is given this share of its segment.
#define LEAST_WEIGHT 1e-9

typedef ARRAY_OF(double) Numbers;

typedef struct {
    Numbers times, transitions, values;
    size_t axes;
    bool holds, is_colour;
} Track;

// What follows `"name":` in a dictionary, or "".
static const char *field_of(const char *dictionary, const char *quoted_name) {
    const char *at = strstr(dictionary, quoted_name);
    at = at ? at + strlen(quoted_name) : "";
    return take(&at, ":") ? skip_spaces(at) : "";
}

// A type and its numbers, such as Vector2(1, 2) or PoolRealArray( 1, 2 ). Appends.
static bool take_numbers(const char **at, Numbers *numbers) {
    while (ascii_is_word(**at))
        ++*at;
    bool read = take(at, "(");
    while (read && !take(at, ")")) {
        double number = 0;
        read = take_number(at, &number) && (take(at, ",") || *skip_spaces(*at) == ')');
        ARRAY_PUSH(*numbers, number);
    }
    return read;
}

static bool read_numbers(const char *dictionary, const char *quoted_name, Numbers *numbers) {
    return take_numbers(&(const char *){field_of(dictionary, quoted_name)}, numbers);
}

// A list of numbers, vectors or colours, all of one kind.
static bool read_values(const char *at, Track *track) {
    bool read = take(&at, "[");
    for (size_t count = 1; read && !take(&at, "]"); count++) {
        double number = 0;
        at = skip_spaces(at);
        track->is_colour = text_starts_with(at, "Color");
        if (track->is_colour || text_starts_with(at, "Vector"))
            read = take_numbers(&at, &track->values);
        else if ((read = take_number(&at, &number)))
            ARRAY_PUSH(track->values, number);
        track->axes = count == 1 ? track->values.count : track->axes;
        read =
            read && track->values.count == count * track->axes && (take(&at, ",") || *skip_spaces(at) == ']');
    }
    return read && track->axes > 0 && track->axes <= MOST_AXES &&
           track->values.count == track->axes * track->times.count;
}

// A handle is an offset in seconds and in value. `width` is that of its segment, negative before the key.
static void set_handle(const double offset[2], double width, double *slope, double *weight) {
    *weight = width == 0                         ? KEY_DEFAULT_WEIGHT
              : offset[0] == 0 && offset[1] != 0 ? LEAST_WEIGHT
                                                 : offset[0] / width;
    *slope = width == 0 || *weight == 0 ? 0 : offset[1] / (*weight * width);
}

static void make_bezier_keys(const Track *track, ImportedKeys *frames) {
    const double *times = track->times.items;
    for (size_t i = 0, count = track->times.count; i < count; i++) {
        const double *point = &track->values.items[BEZIER_NUMBERS * i];
        Key key = {times[i], point[0]};
        set_handle(point + 1, i > 0 ? times[i - 1] - times[i] : 0, &key.in_slope, &key.in_weight);
        set_handle(point + 3, i + 1 < count ? times[i + 1] - times[i] : 0, &key.out_slope, &key.out_weight);
        ARRAY_PUSH(frames->keys, key);
    }
}

static double transition_of(const Track *track, size_t key) {
    return track->holds ? 0 : key < track->transitions.count ? track->transitions.items[key] : 1;
}

static double value_of(const Track *track, size_t key, size_t axis) {
    return track->values.items[key * track->axes + axis];
}

// Godot's ease(): in over 1, out under 1, in and out under 0, and a hold at 0.
static double ease(double t, double transition) {
    if (transition < 0)
        return t < 0.5 ? pow(2 * t, -transition) / 2 : 1 - pow(2 - 2 * t, -transition) / 2;
    return transition == 0 ? 0 : transition < 1 ? 1 - pow(1 - t, 1 / transition) : pow(t, transition);
}

static void make_straight_keys(const Track *track, size_t axis, ImportedKeys *frames) {
    const double *times = track->times.items;
    double arriving = 0;
    for (size_t i = 0; i < track->times.count; i++) {
        const double width = i + 1 < track->times.count ? times[i + 1] - times[i] : 0;
        const double leaving = width == 0 ? 0
                               : transition_of(track, i) == 0
                                   ? INFINITY
                                   : (value_of(track, i + 1, axis) - value_of(track, i, axis)) / width;
        ARRAY_PUSH(frames->keys, (Key){times[i], value_of(track, i, axis), arriving, leaving,
                                       KEY_DEFAULT_WEIGHT, KEY_DEFAULT_WEIGHT});
        arriving = isinf(leaving) ? 0 : leaving;
    }
}

static void fit_eased_keys(const Track *track, size_t axis, ImportedKeys *frames) {
    const double *times = track->times.items;
    ARRAY_OF(TimedValue) samples = {0};
    for (size_t i = 0; i < track->times.count; i++) {
        ARRAY_PUSH(samples, (TimedValue){times[i], value_of(track, i, axis), samples.count});
        const double transition = transition_of(track, i);
        // The next key follows, and makes a jump if this pair holds.
        for (int k = 1; i + 1 < track->times.count && k < SAMPLES_A_PAIR + (transition == 0); k++) {
            const double share = (double)k / SAMPLES_A_PAIR;
            const double value =
                lerp(value_of(track, i, axis), value_of(track, i + 1, axis), ease(share, transition));
            ARRAY_PUSH(samples, (TimedValue){fmin(lerp(times[i], times[i + 1], share), times[i + 1]), value,
                                             samples.count});
        }
    }
    frames->fit_error = fit_points(samples.items, samples.count, &frames->keys);
    free(samples.items);
}

static void make_value_keys(const Track *track, size_t axis, ImportedKeys *frames) {
    bool is_eased = false;
    for (size_t i = 0; i + 1 < track->times.count; i++)
        is_eased |= transition_of(track, i) != 0 && transition_of(track, i) != 1;
    (is_eased ? fit_eased_keys : make_straight_keys)(track, axis, frames);
}

static bool is_within_range(const Numbers *numbers) {
    for (size_t i = 0; i < numbers->count; i++)
        if (fabs(numbers->items[i]) > FIT_LARGEST)
            return false;
    return true;
}

// Returns why it cannot be read, or NULL.
static const char *read_track(const char *keys, bool is_bezier, double interpolation, Track *track) {
    double update = 0;
    take_number(&(const char *){field_of(keys, "\"update\"")}, &update);
    // Mode 2 is a trigger in Godot 3, whose arrays are pools, and a capture in Godot 4.
    track->holds = interpolation == NEAREST || update == 1 || (update == 2 && strstr(keys, "PoolRealArray"));
    if (!read_numbers(keys, "\"times\"", &track->times))
        return "its times are missing or not numbers";
    if (track->times.count > CURVE_MAX_KEYS)
        return "it is over the limit of 10,000 keys";
    if (track->times.count < 2)
        return NULL;
    if (is_bezier) {
        track->axes = 1;
        return read_numbers(keys, "\"points\"", &track->values) &&
                       track->values.count == BEZIER_NUMBERS * track->times.count
                   ? NULL
                   : "its points are not five numbers for each time";
    }
    if (!read_values(field_of(keys, "\"values\""), track))
        return "its values are not a number, a vector or a colour for each time";
    if (strstr(keys, "\"transitions\"") && !read_numbers(keys, "\"transitions\"", &track->transitions))
        return "its transitions are not numbers";
    if (!is_within_range(&track->times) || !is_within_range(&track->values))
        return "its numbers are too large";
    return track->holds || interpolation == LINEAR ? NULL : "cubic and angle interpolation cannot be read";
}

void godot_read_track(Collector *collector, const char *text, const GodotTrack *spans, Text *name) {
    const bool is_bezier = text_is_word(text + spans->type.offset, spans->type.length, "bezier");
    if (!is_bezier && !text_is_word(text + spans->type.offset, spans->type.length, "value")) {
        collector_skip(collector, text_of(name), "only value and Bézier tracks can be read");
        return;
    }
    double interpolation = LINEAR;
    if (spans->interpolation.length)
        take_number(&(const char *){text + spans->interpolation.offset}, &interpolation);
    Text keys = {0};
    text_append_bytes(&keys, text + spans->keys.offset, spans->keys.length);
    Track track = {0};
    const char *fault = read_track(text_of(&keys), is_bezier, interpolation, &track);
    if (fault)
        collector_skip(collector, text_of(name), "%s", fault);
    const size_t length = name->length;
    for (size_t axis = 0; !fault && axis < track.axes; axis++) {
        ImportedKeys frames = {.in_seconds = true};
        if (is_bezier)
            make_bezier_keys(&track, &frames);
        else
            make_value_keys(&track, axis, &frames);
        name_append(name, ":", &(track.is_colour ? "rgba" : "xyzw")[axis], track.axes > 1);
        collector_add_keys(collector, text_of(name), &frames);
        text_truncate(name, length);
        free(frames.keys.items);
    }
    free(track.times.items);
    free(track.transitions.items);
    free(track.values.items);
    text_free(&keys);
}
