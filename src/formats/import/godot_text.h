// What godot.c and godot_tracks.c share: reading values as Godot writes them.
#pragma once

#include "base/number.h"
#include "formats/import/importers.h"

#include <math.h>
#include <string.h>

// These move past what they read.
static inline bool take(const char **at, const char *expected) {
    const char *start = skip_spaces(*at);
    if (!text_starts_with(start, expected))
        return false;
    *at = start + strlen(expected);
    return true;
}

static inline bool take_number(const char **at, double *number) {
    const bool is_negative = take(at, "-");
    *at = skip_spaces(*at);
    const size_t length = number_scan(*at, number);
    *at += length;
    *number *= is_negative ? -1 : 1;
    return length > 0 && isfinite(*number);
}

// The values of the properties tracks/N/type and so on; empty where it has none.
typedef struct {
    Span type, path, interpolation, keys;
    bool is_disabled, never_wraps;
} GodotTrack;

typedef struct {
    double length; // in seconds
    Wrap loop;
} GodotPlayback;

// Adds a curve for each axis of the track, or says why not. `name` is left as it was.
void godot_read_track(Collector *collector, const char *text, const GodotTrack *spans, GodotPlayback playback,
                      Text *name);

// A value, and the time and value of the handles before and after it.
enum { BEZIER_NUMBERS = 5 };

typedef ARRAY_OF(double) Numbers;

typedef enum { INTERPOLATION_HOLD, INTERPOLATION_LINEAR, INTERPOLATION_CUBIC } Interpolation;

typedef struct {
    Numbers times, transitions, values; // the times are in order
    size_t axes;
    Interpolation interpolation;
    bool is_colour, is_godot3;
    double length;
    Wrap wrap;
    double turn_a_lap; // what an angle gains each time round a loop
} TrackKeys;

// How many keys are not past the end of the animation. The two below need at least two.
size_t track_played_count(const TrackKeys *track);
void track_make_bezier_keys(const TrackKeys *track, ImportedKeys *frames);
void track_make_value_keys(const TrackKeys *track, size_t axis, ImportedKeys *frames);
