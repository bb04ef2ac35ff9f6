// The inner loops, written once and compiled for each instruction set: see lanes.h.
#pragma once

#include "base/maths.h"
#include "curve/batch/lanes.h"

// Elementary functions on vectors: an exact reduction to a short range, then a Taylor series. bounds.c knows
// their errors and ranges.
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

// Fills `result` with an expression in the operands a, b and c. Loads that it does not use are optimised out.
#define EACH(expression)                                                                                     \
    _Pragma("GCC unroll 4") for (size_t i = 0; i < count; i += LANES) {                                      \
        const Floats a = load(first + i), b = load(second + i), c = load(third + i);                         \
        (void)a, (void)b, (void)c;                                                                           \
        store(result + i, (expression));                                                                     \
    }                                                                                                        \
    break

// Inlined for each degree, so that the terms stay in registers.
INLINE void run_degree(const Step *step, int degree, const float *x, float *result, size_t count) {
    Floats terms[MAX_DEGREE + 1];
#pragma GCC unroll 8
    for (int k = 0; k <= degree; k++)
        terms[k] = splat(step->number[k]);
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i += LANES) {
        const Floats at = load(x + i);
        Floats sum = terms[degree];
#pragma GCC unroll 8
        for (int k = degree - 1; k >= 0; k--)
            sum = multiply_add(sum, at, terms[k]);
        store(result + i, sum);
    }
}

TARGET static void run_polynomial(const Step *step, const float *x, float *result, size_t count) {
    switch (step->degree) {
    case 0: run_degree(step, 0, x, result, count); break;
    case 1: run_degree(step, 1, x, result, count); break;
    case 2: run_degree(step, 2, x, result, count); break;
    case 3: run_degree(step, 3, x, result, count); break;
    case 4: run_degree(step, 4, x, result, count); break;
    case 5: run_degree(step, 5, x, result, count); break;
    case 6: run_degree(step, 6, x, result, count); break;
    default: run_degree(step, MAX_DEGREE, x, result, count); break;
    }
}

// Each stage runs over the whole block, so that its look-ups overlap and do not wait for each other.
TARGET static void run_spline(const Pieces *shared, const float *x, float *result, size_t count) {
    const Pieces pieces = *shared;
    const Floats low = splat(pieces.starts[0]), high = splat(fminf(pieces.starts[pieces.count - 1], 1e38F));
    int32_t piece[LONGEST_BLOCK];
    for (size_t i = 0; i < count; i += LANES) {
        const Floats at = clamped(load(x + i), low, high);
        const Floats place = (at - pieces.origin) * pieces.buckets_per_unit + 1;
        const Ints bucket =
            __builtin_convertvector(clamped(place, splat(0), splat(pieces.last_bucket)), Ints);
        store(result + i, at);
#pragma GCC unroll 8
        for (size_t lane = 0; lane < LANES; lane++)
            piece[i + lane] = pieces.first_piece[bucket[lane]];
    }
    for (int32_t stride = pieces.stride; stride > 0; stride /= 2) {
        for (size_t i = 0; i < count; i += LANES) {
            Ints found;
            memcpy(&found, piece + i, sizeof found);
            found += stride & (gather(pieces.starts + stride, piece + i) <= load(result + i));
            memcpy(piece + i, &found, sizeof found);
        }
    }
    for (size_t i = 0; i < count; i += LANES) {
        Floats term[4];
        load_cubics(pieces.cubics, piece + i, term);
        const Floats along = load(result + i) - gather(pieces.starts, piece + i);
        store(result + i, multiply_add(multiply_add(multiply_add(term[3], along, term[2]), along, term[1]),
                                       along, term[0]));
    }
}

TARGET static void run_operation(const Step *step, const float *const operands[3], float *result,
                                 size_t count) {
    const float *first = operands[0], *second = operands[1], *third = operands[2];
    switch (step->op) {
    case OP_CONSTANT:
    case OP_INPUT:
    case OP_NEGATE: break; // planned as polynomials
    case OP_ABS: EACH((Floats)((Ints)a & INT32_MAX));
    case OP_SIGN: EACH(one_where(a > 0) - one_where(a < 0));
    case OP_FLOOR: EACH(round_down(a));
    case OP_SQRT: EACH(square_root(greater(a, splat(0))));
    case OP_SIN: EACH(lanes_sine(a, 0));
    case OP_COS: EACH(lanes_sine(a, 0.5F));
    case OP_TAN: EACH(lanes_sine(a, 0) / lanes_sine(a, 0.5F));
    case OP_ASIN: EACH(lanes_arc_sine(a));
    case OP_ACOS: EACH(splat(PI / 2) - lanes_arc_sine(a));
    case OP_ATAN: EACH(lanes_arc_tangent(a));
    case OP_EXP: EACH(lanes_exp2(a * splat(1 / LN2)));
    case OP_EXP2: EACH(lanes_exp2(a));
    case OP_LOG: EACH(lanes_log2(a) * splat(LN2));
    case OP_SPLINE: run_spline(step->pieces, first, result, count); break;
    case OP_ADD: EACH(a + b);
    case OP_SUBTRACT: EACH(a - b);
    case OP_MULTIPLY: EACH(a * b);
    case OP_DIVIDE: EACH(a / b);
    case OP_POWER: EACH(lanes_power(a, b));
    case OP_MIN: EACH(lesser(a, b));
    case OP_MAX: EACH(greater(a, b));
    case OP_LESS: EACH(one_where(a < b));
    case OP_LESS_EQUAL: EACH(one_where(a <= b));
    case OP_GREATER: EACH(one_where(a > b));
    case OP_GREATER_EQUAL: EACH(one_where(a >= b));
    case OP_EQUAL: EACH(one_where(a == b));
    case OP_NOT_EQUAL: EACH(one_where(a != b));
    case OP_CLAMP: EACH(clamped(a, b, c));
    case OP_SELECT: EACH(pick(a != 0, b, c));
    }
}

TARGET static void run_step(const Step *step, const float *const operands[3], float *result, size_t count) {
    const float *first = operands[0], *second = operands[1], *third = operands[2];
    const Floats low = splat(step->number[0]), high = splat(step->number[1]);
    switch (step->kind) {
    case STEP_OPERATION: run_operation(step, operands, result, count); break;
    case STEP_POLYNOMIAL: run_polynomial(step, first, result, count); break;
    case STEP_LIMIT: EACH(clamped(a, low, high));
    case STEP_MULTIPLY_ADD: EACH(multiply_add(a, b, c));
    case STEP_CHOOSE: EACH(pick(a < low, b, c));
    }
}

// One pass serves for NaN and for the ranges that reach infinity, which are all that most curves have.
TARGET static bool any_fallback(const Program *program, const float *t, size_t count) {
    const TimeRange *first = program->fallbacks, *end = first + program->fallback_count;
    const Floats after = splat(first < end && first->low == -INFINITY ? first++->high : -INFINITY);
    const Floats before = splat(first < end && end[-1].high == INFINITY ? (--end)->low : INFINITY);
    Ints accurate = ~(Ints){0};
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i += LANES)
        accurate &= (load(t + i) > after) & (load(t + i) < before);
    for (const TimeRange *range = first; range < end; range++) {
        const Floats low = splat(range->low), high = splat(range->high);
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i += LANES)
            accurate &= (load(t + i) < low) | (load(t + i) > high);
    }
    return any(~accurate);
}
