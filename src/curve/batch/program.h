// What a curve becomes for batches: steps that each fill one slot with a block of floats.
#pragma once

#include "curve/curve.h"

#include <math.h>

// GCC does not align the Windows stack for AVX registers, so there it gets the portable kernel alone.
#if defined(__x86_64__) && (!defined(_WIN32) || defined(__clang__))
#define HAS_AVX2_KERNEL 1
#else
#define HAS_AVX2_KERNEL 0
#endif

enum {
    MAX_DEGREE = 7,
    MAX_FALLBACKS = 16,
    BLOCK_GRAIN = 32,      // a block is a whole number of these: four of the widest vector
    LONGEST_BLOCK = 256,   // floats
    SCRATCH_FLOATS = 8192, // for all slots, on the stack
    MAX_BATCH_SLOTS = SCRATCH_FLOATS / BLOCK_GRAIN
};

// A spline as cubic polynomials in x, with nothing left to solve, and an index that finds a piece in few
// steps.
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

typedef enum {
    STEP_OPERATION,    // `op`, as in the graph
    STEP_POLYNOMIAL,   // in the operand, with number[0] as its constant term; of degree 0 it has no operand
    STEP_LIMIT,        // the operand, kept within number[0]..number[1]
    STEP_MULTIPLY_ADD, // operand 0 times operand 1, plus operand 2
    STEP_CHOOSE        // operand 1 where operand 0 is under number[0], and otherwise operand 2
} StepKind;

typedef struct {
    StepKind kind;
    Op op;
    int degree;
    uint32_t operand[3], result; // slots; 0 holds t
    double number[MAX_DEGREE + 1];
    const Pieces *pieces; // of OP_SPLINE
} Step;

// Includes both ends.
typedef struct {
    float low, high;
} TimeRange;

typedef struct {
    const Step *steps; // the last gives the result
    size_t step_count, slot_count;
    // The ranges of t, in order, on which floats are too inaccurate and curve_value() is used.
    TimeRange fallbacks[MAX_FALLBACKS + 1]; // one is spare, for merging
    size_t fallback_count;
} Program;

// `pieces` has an entry for each of the curve's nodes. Unfused is slower, but sometimes rounds less.
Program program_plan(const Curve *curve, const Pieces *const *pieces, bool fuses, Arena *arena);
void program_find_fallbacks(Program *program, const Curve *curve);

enum { DIGEST_PIECES = 8 };

// A whole curve as so few polynomials that each row fits one register, for kernels that can index registers.
// With up to two or four pieces a row repeats after that many, so that half a register will do.
typedef struct {
    int count, degree;             // the count is 0 if the curve needs more pieces
    float start, end, first, last; // the domain, and the values at its ends
    bool holds_outside;            // if not, times outside the domain need the program
    bool meets_ends;               // the pieces themselves give exactly `first` and `last`
    float starts[DIGEST_PIECES];   // followed by infinities
    float origins[DIGEST_PIECES];
    float terms[MAX_DEGREE + 1][DIGEST_PIECES]; // in the distance from the origin
} Digest;

Digest digest_of_curve(const Curve *curve);

static inline void prefetch(const float *t, float *out, size_t count) {
    enum { FLOATS_PER_CACHE_LINE = 16 };
    for (size_t i = 0; i < count; i += FLOATS_PER_CACHE_LINE) {
        __builtin_prefetch(t + i);
        __builtin_prefetch(out + i, 1);
    }
}

// The inner loops, for one instruction set. Counts are multiples of BLOCK_GRAIN. Steps need only be right
// outside the fallback ranges, so they do not handle NaN, overflow or huge angles.
typedef struct {
    void (*run_step)(const Step *step, const float *const operands[3], float *result, size_t count);
    // Whether any of the times is in a fallback range, or is not finite.
    bool (*any_fallback)(const Program *program, const float *t, size_t count);
    // May be NULL. Returns how many it did: it stops at a grain with a time that needs the program, unless
    // it is to hold the ends there.
    size_t (*run_digest)(const Digest *digest, bool holds_ends, const float *t, float *out, size_t count);
} Kernel;

extern const Kernel PORTABLE_KERNEL;
#if HAS_AVX2_KERNEL
extern const Kernel AVX2_KERNEL;
#endif
