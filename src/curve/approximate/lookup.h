// One value of a curve, fast: its domain is cut into pieces that each have a polynomial, and even buckets
// lead to the pieces. Times that no piece holds get curve_value().
#pragma once

#include "curve/approximate/approximant.h"

// The most by which a value differs from curve_value(). It is on the same side of 0 and of 1 too.
#define LOOKUP_TOLERANCE 1e-12

typedef struct {
    double from, to;          // includes both
    double term[MODEL_TERMS]; // in t - from
    bool is_exact;            // the curve is term[0] throughout
} LookupPiece;

// Immutable, like the curve, which must outlive it.
typedef struct {
    double start, end, buckets_per_unit;
    const uint16_t *buckets;   // the first piece that reaches each, and a flag
    const LookupPiece *pieces; // in order, and then one that holds no time
    size_t count;
    double first, last; // the values at `start` and `end`
    bool holds_outside;
    const Curve *curve;
    Arena arena;
} Lookup;

// Takes bounded time and memory; a huge curve gets few pieces or none.
Lookup lookup_prepare(const Curve *curve);
void lookup_free(Lookup *lookup);

// Allocates nothing.
double lookup_value(const Lookup *lookup, double t);
// The share of the curve's domain that the pieces hold.
double lookup_share(const Lookup *lookup);
