// Reads the tracks of a Godot Animation.
#include "base/maths.h"
#include "curve/curve.h"
#include "fit/fit.h"
#include "formats/import/godot_text.h"

#include <stdlib.h>

// As Godot numbers them.
enum { NEAREST, LINEAR, CUBIC, LINEAR_ANGLE, CUBIC_ANGLE };
enum { MOST_AXES = 4 };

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
static bool read_values(const char *at, TrackKeys *track) {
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

static bool is_within_range(const Numbers *numbers) {
    for (size_t i = 0; i < numbers->count; i++)
        if (fabs(numbers->items[i]) > FIT_LARGEST)
            return false;
    return true;
}

// An angle takes the shorter way to its next key. It is kept continuous, where Godot wraps it to one turn.
static void unwrap_angles(TrackKeys *track) {
    double *angles = track->values.items;
    const size_t count = track_played_count(track);
    for (size_t i = 1; i < count; i++)
        angles[i] -= TAU * nearbyint((angles[i] - angles[i - 1]) / TAU);
    track->turn_a_lap = count > 0 ? TAU * nearbyint((angles[count - 1] - angles[0]) / TAU) : 0;
}

// Returns why it cannot be read, or NULL.
static const char *read_value_keys(const char *keys, double interpolation, TrackKeys *track) {
    double update = 0;
    take_number(&(const char *){field_of(keys, "\"update\"")}, &update);
    if (!read_values(field_of(keys, "\"values\""), track))
        return "its values are not a number, a vector or a colour for each time";
    if (strstr(keys, "\"transitions\"") && !read_numbers(keys, "\"transitions\"", &track->transitions))
        return "its transitions are not numbers";
    if (interpolation < NEAREST || interpolation > CUBIC_ANGLE)
        return "its kind of interpolation is not known";
    // Mode 2 is a trigger in Godot 3, and a capture in Godot 4. Godot 3 has no cubic for colours.
    const bool is_discrete = update == 1 || (update == 2 && track->is_godot3);
    const bool is_cubic =
        (interpolation == CUBIC || interpolation == CUBIC_ANGLE) && !(track->is_godot3 && track->is_colour);
    track->interpolation = is_discrete || interpolation == NEAREST ? INTERPOLATION_HOLD
                           : is_cubic                              ? INTERPOLATION_CUBIC
                                                                   : INTERPOLATION_LINEAR;
    track->wrap = is_discrete ? WRAP_HOLD : track->wrap;
    if (!is_discrete && interpolation >= LINEAR_ANGLE && track->axes == 1)
        unwrap_angles(track);
    return NULL;
}

// Returns why they cannot be read, or NULL.
static const char *read_keys(const char *keys, bool is_bezier, double interpolation, TrackKeys *track) {
    track->is_godot3 = strstr(keys, "PoolRealArray") != NULL;
    if (!read_numbers(keys, "\"times\"", &track->times))
        return "its times are missing or not numbers";
    if (track->times.count > CURVE_MAX_KEYS)
        return "it is over the limit of 10,000 keys";
    for (size_t i = 1; i < track->times.count; i++)
        if (track->times.items[i] < track->times.items[i - 1])
            return "its times are not in order";
    if (track->times.count < 2)
        return NULL;
    track->axes = is_bezier;
    if (is_bezier && !(read_numbers(keys, "\"points\"", &track->values) &&
                       track->values.count == BEZIER_NUMBERS * track->times.count))
        return "its points are not five numbers for each time";
    const char *fault = is_bezier ? NULL : read_value_keys(keys, interpolation, track);
    const bool is_in_range =
        is_within_range(&track->times) && is_within_range(&track->values) && track->length <= FIT_LARGEST;
    return fault || is_in_range ? fault : "its numbers are too large";
}

static void add_axes(Collector *collector, const TrackKeys *track, bool is_bezier, Text *name) {
    const size_t length = name->length;
    for (size_t axis = 0; axis < track->axes; axis++) {
        ImportedKeys frames = {.in_seconds = true};
        if (is_bezier)
            track_make_bezier_keys(track, &frames);
        else
            track_make_value_keys(track, axis, &frames);
        name_append(name, ":", &(track->is_colour ? "rgba" : "xyzw")[axis], track->axes > 1);
        collector_add_keys(collector, text_of(name), &frames);
        text_truncate(name, length);
        free(frames.keys.items);
    }
}

void godot_read_track(Collector *collector, const char *text, const GodotTrack *spans, GodotPlayback playback,
                      Text *name) {
    const bool is_bezier = text_is_word(text + spans->type.offset, spans->type.length, "bezier");
    if (spans->is_disabled) {
        collector_leave_out(collector, text_of(name), "the track is disabled");
        return;
    }
    if (!is_bezier && !text_is_word(text + spans->type.offset, spans->type.length, "value")) {
        collector_skip(collector, text_of(name), "only value and Bézier tracks can be read");
        return;
    }
    double interpolation = LINEAR;
    if (spans->interpolation.length)
        take_number(&(const char *){text + spans->interpolation.offset}, &interpolation);
    Text keys = {0};
    text_append_bytes(&keys, text + spans->keys.offset, spans->keys.length);
    TrackKeys track = {.length = playback.length, .wrap = spans->never_wraps ? WRAP_HOLD : playback.loop};
    const char *fault = read_keys(text_of(&keys), is_bezier, interpolation, &track);
    const size_t played = track_played_count(&track);
    if (fault)
        collector_skip(collector, text_of(name), "%s", fault);
    else if (track.times.count < 2)
        collector_leave_out(collector, text_of(name), "it has fewer than two keys, so it does not move");
    else if (played < 2)
        collector_skip(collector, text_of(name),
                       "it does not move: fewer than two of its keys are within the animation's length, %s s",
                       number_exact(track.length).text);
    else
        add_axes(collector, &track, is_bezier, name);
    free(track.times.items);
    free(track.transitions.items);
    free(track.values.items);
    text_free(&keys);
}
