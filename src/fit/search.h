// What the Bézier and the spring share: a search over two numbers, judged on a few points of the curve.
#pragma once

#include "base/geometry.h"
#include "fit/sampling.h"

// The first member of whatever its cost needs.
typedef struct SquareSearch {
    double (*cost)(const struct SquareSearch *search, Vec2 point);
    int grid; // how many cells a side are tried first
} SquareSearch;

// The point of the unit square with the least cost, as far as a grid and then a simplex can find.
Vec2 search_square(const SquareSearch *search, Vec2 first_guess);

// Points of the curve in unit time, evenly spaced along its graph so that steep parts get their share.
// Release with free(outline.items).
CurveSamples sampling_outline(const Sampling *sampling);
