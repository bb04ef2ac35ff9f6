// What was measured of a motion: a series of values in time for each property that changes.
#pragma once

#include "base/error.h"
#include "match/tracker.h"

typedef enum { TRACKED_X, TRACKED_Y, TRACKED_SCALE, TRACKED_OPACITY, TRACKED_OTHER } TrackedKind;

typedef struct {
    const char *name;
    TrackedKind kind;
    ARRAY_OF(Vec2) points; // seconds and value, in time order
    double weight;         // how much of the motion it is
} Measure;

// Zero is empty.
typedef struct {
    ARRAY_OF(Measure) measures; // the weightiest first
    Rect box;                   // of the thing at rest, in the pixels that x and y are in
    double least_noise;         // as a share of the travel
    Text notes;                 // a sentence a line, without its capital or its full stop
    Text doubt;                 // why the measures rest on a guess; or empty
    Arena arena;
} Measures;

bool measures_of_track(Measures *measures, const Track *track, Error *error);
// From a drag: the places of the pointer, at these times.
bool measures_of_gesture(Measures *measures, const double *times, const Vec2 *places, size_t count,
                         Error *error);
void measures_add(Measures *measures, const char *name, const Vec2 *points, size_t count);
void measures_note(Measures *measures, const char *format, ...) PRINTF_LIKE(2, 3);
void measures_free(Measures *measures);
