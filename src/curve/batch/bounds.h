// Interval arithmetic that also follows the error of the kernel's floats.
#pragma once

#include "curve/batch/program.h"

typedef struct {
    double low, high; // of the true value
    double error;     // how far the kernel's can be from it; infinite if there is no telling
    bool is_bent;     // not made of straight lines in t
} Bounds;

// `work` grows by about the number of operations that this took.
Bounds step_bounds(const Step *step, Bounds a, Bounds b, Bounds c, size_t *work);
// The least magnitude within them.
double bounds_least(Bounds bounds);
