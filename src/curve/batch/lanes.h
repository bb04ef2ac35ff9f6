// Vectors of LANES numbers, by the vector extension of GCC and Clang. The file that includes this defines
// LANES, TARGET and the primitives declared below, and then includes kernel.h.
#pragma once

#include "curve/batch/program.h"

#include <string.h>

#define INLINE TARGET __attribute__((always_inline)) static inline

typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES))); // a comparison gives all ones or all zeros
typedef uint32_t Bits __attribute__((vector_size(4 * LANES)));

// Added to a float under 2^22, it rounds that to a whole number, which is left in the low bits.
#define ROUNDER 0x1.8p23F

INLINE Floats multiply_add(Floats a, Floats b, Floats c);
// These two give `b` if `a` is NaN.
INLINE Floats lesser(Floats a, Floats b);
INLINE Floats greater(Floats a, Floats b);
INLINE Floats pick(Ints mask, Floats if_set, Floats otherwise);
INLINE Floats square_root(Floats x);
INLINE Floats round_down(Floats x);
INLINE bool any(Ints mask);
INLINE Floats gather(const float *table, const int32_t *at);
INLINE void load_cubics(const Cubic *cubics, const int32_t *piece, Floats term[4]);

INLINE Floats splat(double value) {
    return (float)value - (Floats){0};
}

INLINE Floats load(const float *from) {
    Floats x;
    memcpy(&x, from, sizeof x);
    return x;
}

INLINE void store(float *to, Floats x) {
    memcpy(to, &x, sizeof x);
}
