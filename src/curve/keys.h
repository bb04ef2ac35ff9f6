// Keyframes by Unity's rule, and stops by CSS's.
#pragma once

#include "base/arena.h"
#include "base/memory.h"
#include "curve/spline.h"

#define KEY_DEFAULT_WEIGHT (1.0 / 3)

// A slope is infinite for a step, and NaN to be chosen: smooth, and never overshooting.
typedef struct {
    double time, value;
    double in_slope, out_slope;
    double in_weight, out_weight; // a handle's length as a share of its segment, 0..1
} Key;

typedef ARRAY_OF(Key) Keys;

typedef enum { WRAP_HOLD, WRAP_LOOP, WRAP_PINGPONG } Wrap;

// The slope that key `i` gets if it has none.
double keys_automatic_slope(const Key *keys, size_t count, size_t i);
// The keys, one or more, are in time order; two at one time make a jump.
const Spline *keys_spline(Arena *arena, const Key *keys, size_t count);

// Of linear().
typedef struct {
    double x, y; // x is NaN until it is placed
} Stop;

typedef ARRAY_OF(Stop) Stops;

// A stop never lies before an earlier one, and those without a percentage are spread evenly.
void stops_place(Stop *stops, size_t count);
