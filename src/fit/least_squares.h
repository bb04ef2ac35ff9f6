// Levenberg and Marquardt's method, for a few numbers within limits.
#pragma once

#include "base/geometry.h"

#include <stddef.h>

enum { MOST_UNKNOWNS = 6 };

typedef struct {
    double value, low, high; // it is held where it is if the limits are equal
    double unit;             // a change that matters
} Unknown;

// The first member of whatever its values need.
typedef struct Regression {
    // Writes the model's value at each point's x.
    void (*evaluate)(const struct Regression *regression, const double *numbers, double *values);
    const Vec2 *points;
    size_t point_count;
    Unknown unknowns[MOST_UNKNOWNS];
    int count;
} Regression;

// Moves the unknowns, and returns the sum of the squared misses.
double regression_solve(Regression *regression, int most_rounds);

// Solves `matrix`·x = `vector` in place, for a symmetric matrix. Fails unless that is positive definite.
bool solve_symmetric(double matrix[MOST_UNKNOWNS][MOST_UNKNOWNS], double vector[MOST_UNKNOWNS], int count);
