// The language's range_map(), a step at a time.
#pragma once

#include "curve/curve.h"

typedef struct {
    double in_from, in_to, out_from, out_to;
    const Curve *curve;
    bool is_signed; // the middle steps run from -1 to 1, through signed(curve)
} RangeMap;

typedef struct {
    double share, bent, output; // not finite where the curve is undefined, or the input range is empty
} RangeSteps;

RangeSteps range_steps(const RangeMap *map, double input);
// The input whose share is this.
double range_input(const RangeMap *map, double share);
// The map with the highest output, the first of equals; or -1 if none has one.
int range_winner(const RangeMap *maps, int count, double input);
// Shares `population` evenly spread inputs out between `bins` equal parts of the output range. Returns how
// many fell outside it.
int range_histogram(const RangeMap *map, int population, int *counts, int bins);
