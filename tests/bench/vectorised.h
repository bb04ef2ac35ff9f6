// Four easings as branch-free loops, which bench.mk has the compiler vectorise.
#pragma once

#include <stddef.h>

typedef void VectorisedFormula(const float *restrict t, float *restrict out, size_t count);

typedef struct {
    const char *text;
    VectorisedFormula *formula; // NULL without libmvec. It needs AVX2 and FMA, and t in 0..1
} VectorisedCurve;

enum { VECTORISED_COUNT = 4 };
extern const VectorisedCurve VECTORISED[VECTORISED_COUNT];
