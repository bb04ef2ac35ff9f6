// Many values of one curve at once, in floats and on the vector unit.
//
// The graph is fused into a short program (plan.c) that runs a step at a time over blocks that fit the cache
// (kernel.h). Floats cannot serve every curve everywhere, so the program's rounding error is bounded ahead of
// time (bounds.c), and the times at which it might be too large get curve_value() instead.
//
// With AVX2, a curve that eight polynomials can follow (digest.c) skips the program, and runs in one pass.
#pragma once

#include "curve/curve.h"

// Of the larger of 1 and the value. A jump may still fall on the other side of a time right beside it.
#define BATCH_TOLERANCE 2e-5

typedef struct CurveBatch CurveBatch;

// Immutable, like the curve, which must outlive it.
CurveBatch *batch_prepare(const Curve *curve);
void batch_free(CurveBatch *batch);

// `out` may be `t`, but must not overlap it otherwise. Allocates nothing.
void batch_run(const CurveBatch *batch, const float *t, float *out, size_t count);
// The same without AVX2, whatever the processor has.
void batch_run_portable(const CurveBatch *batch, const float *t, float *out, size_t count);

// The instructions that batch_run() uses here: AVX2, SSE2, NEON or portable C.
const char *batch_instructions(void);
// The share of the curve's domain that runs on the vector unit.
double batch_vector_share(const CurveBatch *batch);
// How many polynomials stand in for the program, or 0 if none do.
int batch_digest_pieces(const CurveBatch *batch);
