// A spline as cubic polynomials in x, with nothing left to solve, and an index that finds a piece in few
// steps.
#pragma once

#include "curve/curve.h"

#include <math.h>

typedef struct {
    float term[4]; // in the distance from the piece's start; the constant comes first
} Cubic;

typedef struct {
    // The first and last pieces are one float wide, and hold the values outside the spline.
    size_t count;
    const float *starts; // followed by infinities, as far as a search can reach
    const Cubic *cubics;
    const float *errors; // the largest error of each

    // Even buckets. From a bucket's first piece a binary search goes on in strides of `stride` and less.
    float origin, buckets_per_unit, last_bucket;
    const int32_t *first_piece;
    int32_t stride;
} Pieces;

// An entry for each node: its spline's pieces, or NULL.
const Pieces *const *pieces_of_curve(const Curve *curve, Arena *arena);
// The piece that holds x, or the nearest.
size_t pieces_find(const Pieces *pieces, double x);

// The least float that is not under x. Comparing a float with it gives the same result as with x.
static inline float float_at_least(double x) {
    const float nearest = (float)x;
    return nearest < x ? nextafterf(nearest, INFINITY) : nearest;
}
