// Elementary functions on vectors: an exact reduction to a short range, then a Taylor series. bounds.c knows
// their errors and ranges.
#pragma once

#include "base/maths.h"
#include "curve/batch/lanes.h"

#define LN2 0.693147180559945309417

// The constant term comes first.
INLINE Floats horner(const double *terms, int degree, Floats x) {
    Floats sum = splat(terms[degree]);
#pragma GCC unroll 8
    for (int i = degree - 1; i >= 0; i--)
        sum = multiply_add(sum, x, splat(terms[i]));
    return sum;
}

INLINE Floats clamped(Floats x, Floats low, Floats high) {
    return lesser(greater(x, low), high);
}

INLINE Floats one_where(Ints mask) {
    return (Floats)(mask & (Ints)splat(1));
}

INLINE Floats lanes_exp2(Floats x) {
    static const double series[] = {1,
                                    LN2,
                                    LN2 * LN2 / 2,
                                    LN2 * LN2 * LN2 / 6,
                                    LN2 * LN2 * LN2 * LN2 / 24,
                                    LN2 * LN2 * LN2 * LN2 * LN2 / 120,
                                    LN2 * LN2 * LN2 * LN2 * LN2 * LN2 / 720};
    x = clamped(x, splat(-125), splat(125));
    const Floats whole = x + ROUNDER;
    return (Floats)((Bits)horner(series, 6, x - (whole - ROUNDER)) + ((Bits)whole << 23));
}

// With x = 2^e m, and m within a factor of sqrt 2 of 1: ln m = 2 atanh((m - 1)/(m + 1)).
INLINE Floats lanes_log2(Floats x) {
    static const double series[] = {2 / LN2, 2 / LN2 / 3, 2 / LN2 / 5, 2 / LN2 / 7, 2 / LN2 / 9};
    const Ints exponent = (Ints)((Bits)x - (Bits)splat(0.70710678)) >> 23;
    const Floats m = (Floats)((Bits)x - ((Bits)exponent << 23)), s = (m - 1) / (m + 1);
    return multiply_add(s, horner(series, 4, s * s), __builtin_convertvector(exponent, Floats));
}

INLINE Floats lanes_power(Floats base, Floats exponent) {
    return (Floats)((base > 0) & (Ints)lanes_exp2(exponent * lanes_log2(base)));
}

// sin(x + shift pi). Pi is taken off in three parts, the first two short enough to multiply exactly.
INLINE Floats lanes_sine(Floats x, float shift) {
    static const double series[] = {
        1, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800};
    const double coarse = 201.0 / 64, fine = 1015.0 / 1048576;
    const Floats whole = multiply_add(x, splat(1 / PI), splat(shift)) + ROUNDER;
    const Floats half_turns = whole - ROUNDER - shift;
    x = multiply_add(half_turns, splat(-coarse), x);
    x = multiply_add(half_turns, splat(-fine), x);
    x = multiply_add(half_turns, splat(coarse + fine - PI), x);
    return (Floats)((Bits)(x * horner(series, 6, x * x)) ^ ((Bits)whole << 31));
}

// Past 1 it is a right angle less that of 1/x. Halving the angle then brings x within 0.42.
INLINE Floats lanes_arc_tangent(Floats x) {
    static const double series[] = {2,         -2.0 / 3, 2.0 / 5,   -2.0 / 7, 2.0 / 9,
                                    -2.0 / 11, 2.0 / 13, -2.0 / 15, 2.0 / 17};
    const Floats size = (Floats)((Ints)x & INT32_MAX), near = lesser(size, 1 / size);
    const Floats half = near / (1 + square_root(1 + near * near)),
                 angle = half * horner(series, 8, half * half);
    return (Floats)((Ints)pick(size > 1, splat(PI / 2) - angle, angle) | ((Ints)x & INT32_MIN));
}

INLINE Floats lanes_arc_sine(Floats x) {
    return lanes_arc_tangent(x / square_root(greater((1 - x) * (1 + x), splat(0))));
}
