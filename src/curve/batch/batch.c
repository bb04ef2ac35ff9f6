#include "curve/batch/batch.h"

#include "curve/batch/program.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

// One exact value costs as much as dozens from the vector unit, so above this share the unfused plan is
// tried.
#define TOLERABLE_FALLBACK 0.01

struct CurveBatch {
    const Curve *curve;
    const Kernel *kernel;
    Program program;
    Digest digest;
    Arena arena;
};

static const Kernel *best_kernel(void) {
#if HAS_AVX2_KERNEL
    __builtin_cpu_init(); // a host may compile curves in a constructor, before the runtime has done this
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return &AVX2_KERNEL;
#endif
    return &PORTABLE_KERNEL;
}

const char *batch_instructions(void) {
#if defined(__SSE2__)
    const char *portable = "SSE2";
#elif defined(__ARM_NEON)
    const char *portable = "NEON";
#else
    const char *portable = "portable C";
#endif
    return best_kernel() == &PORTABLE_KERNEL ? portable : "AVX2";
}

static double fallback_share(const Program *program, const Curve *curve) {
    double length = 0;
    for (size_t i = 0; i < program->fallback_count; i++)
        length += fmax(0, fmin(program->fallbacks[i].high, curve->end) -
                              fmax(program->fallbacks[i].low, curve->start));
    return length / (curve->end - curve->start);
}

double batch_vector_share(const CurveBatch *batch) {
    return 1 - fallback_share(&batch->program, batch->curve);
}

int batch_digest_pieces(const CurveBatch *batch) {
    return batch->digest.count;
}

CurveBatch *batch_prepare(const Curve *curve) {
    CurveBatch *batch = memory_new(1, sizeof *batch);
    batch->curve = curve;
    batch->kernel = best_kernel();
    const Pieces *const *pieces = pieces_of_curve(curve, &batch->arena);
    batch->program = program_plan(curve, pieces, true, &batch->arena);
    program_find_fallbacks(&batch->program, curve);
    const double share = fallback_share(&batch->program, curve);
    if (share > TOLERABLE_FALLBACK) {
        Program unfused = program_plan(curve, pieces, false, &batch->arena);
        program_find_fallbacks(&unfused, curve);
        if (fallback_share(&unfused, curve) < share - TOLERABLE_FALLBACK)
            batch->program = unfused;
    }
    if (batch->kernel->run_digest)
        batch->digest = digest_of_curve(curve);
    return batch;
}

void batch_free(CurveBatch *batch) {
    if (batch)
        arena_free(&batch->arena);
    free(batch);
}

// Not inlined, so that its scratch and that of curve_value() are never on the stack together.
__attribute__((noinline)) static void run_steps(const Program *program, const Kernel *kernel, const float *t,
                                                float *out, size_t count) {
    alignas(64) float scratch[SCRATCH_FLOATS];
    for (size_t i = 0; i < program->step_count; i++) {
        const Step *step = &program->steps[i];
        const float *operands[3];
        for (int k = 0; k < 3; k++)
            operands[k] = step->operand[k] ? scratch + step->operand[k] * count : t;
        kernel->run_step(step, operands, i + 1 < program->step_count ? scratch + step->result * count : out,
                         count);
    }
}

static bool needs_fallback(const Program *program, float t) {
    bool is_inside = !isfinite(t);
    for (size_t i = 0; i < program->fallback_count; i++)
        is_inside |= (t >= program->fallbacks[i].low) & (t <= program->fallbacks[i].high);
    return is_inside;
}

// For a block that is short or has times that fall back. It works on a copy, since `out` may be `t`.
static void run_with_fallback(const CurveBatch *batch, const float *t, float *out, size_t count) {
    const Program *program = &batch->program;
    const size_t padded = (count + BLOCK_GRAIN - 1) / BLOCK_GRAIN * BLOCK_GRAIN;
    alignas(64) float times[LONGEST_BLOCK], values[LONGEST_BLOCK];
    memcpy(times, t, count * sizeof *t);
    for (size_t i = count; i < padded; i++)
        times[i] = t[0];
    run_steps(program, batch->kernel, times, values, padded);
    for (size_t first = 0; first < count; first += BLOCK_GRAIN) {
        if (!batch->kernel->any_fallback(program, times + first, BLOCK_GRAIN))
            continue;
        for (size_t i = first; i < count && i < first + BLOCK_GRAIN; i++)
            if (needs_fallback(program, times[i]))
                values[i] = (float)curve_value(batch->curve, times[i]);
    }
    memcpy(out, values, count * sizeof *out);
}

static void run_program(const CurveBatch *batch, const float *t, float *out, size_t count) {
    const Program *program = &batch->program;
    if (program->slot_count > MAX_BATCH_SLOTS) {
        for (size_t i = 0; i < count; i++)
            out[i] = (float)curve_value(batch->curve, t[i]);
        return;
    }
    const size_t room = MAX_BATCH_SLOTS / program->slot_count * BLOCK_GRAIN;
    const size_t block = room < LONGEST_BLOCK ? room : LONGEST_BLOCK;
    for (size_t done = 0; done < count; done += block) {
        const size_t length = count - done < block ? count - done : block;
        // Memory is accessed in bursts between the steps, which the hardware prefetcher does not predict.
        if (count - done >= 3 * block)
            prefetch(t + done + 2 * block, out + done + block, block);
        if (length % BLOCK_GRAIN == 0 && !batch->kernel->any_fallback(program, t + done, length))
            run_steps(program, batch->kernel, t + done, out + done, length);
        else
            run_with_fallback(batch, t + done, out + done, length);
    }
}

// For a block that is short or has times outside the domain. It works on a copy, since `out` may be `t`.
static void run_digest_block(const CurveBatch *batch, const float *t, float *out, size_t count) {
    const Digest *digest = &batch->digest;
    const size_t padded = (count + BLOCK_GRAIN - 1) / BLOCK_GRAIN * BLOCK_GRAIN;
    alignas(64) float times[LONGEST_BLOCK], values[LONGEST_BLOCK], outer[LONGEST_BLOCK];
    memcpy(times, t, count * sizeof *t);
    for (size_t i = count; i < padded; i++)
        times[i] = t[0];
    if (batch->kernel->run_digest(digest, digest->holds_outside, times, values, padded) < padded) {
        batch->kernel->run_digest(digest, true, times, values, padded);
        run_program(batch, times, outer, padded);
        const Step at_start = {STEP_CHOOSE, .number = {digest->start}},
                   at_end = {STEP_CHOOSE, .number = {nextafterf(digest->end, INFINITY)}};
        batch->kernel->run_step(&at_start, (const float *[]){times, outer, values}, values, padded);
        batch->kernel->run_step(&at_end, (const float *[]){times, values, outer}, values, padded);
    }
    memcpy(out, values, count * sizeof *out);
}

void batch_run(const CurveBatch *batch, const float *t, float *out, size_t count) {
    const Digest *digest = &batch->digest;
    if (digest->count == 0) {
        run_program(batch, t, out, count);
        return;
    }
    for (size_t done = 0; done < count;) {
        const size_t whole = (count - done) / BLOCK_GRAIN * BLOCK_GRAIN;
        done += batch->kernel->run_digest(digest, digest->holds_outside, t + done, out + done, whole);
        const size_t rest = count - done < LONGEST_BLOCK ? count - done : LONGEST_BLOCK;
        if (rest > 0)
            run_digest_block(batch, t + done, out + done, rest);
        done += rest;
    }
}

void batch_run_portable(const CurveBatch *batch, const float *t, float *out, size_t count) {
    run_program(&(CurveBatch){batch->curve, &PORTABLE_KERNEL, batch->program}, t, out, count);
}
