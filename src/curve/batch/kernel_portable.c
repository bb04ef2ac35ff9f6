// The kernel on four lanes, which GCC and Clang turn into SSE2, NEON, or scalar arithmetic where there is
// neither.
#define LANES 4
#define TARGET
#include "curve/batch/lanes.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

INLINE Floats multiply_add(Floats a, Floats b, Floats c) {
    return a * b + c;
}

INLINE Floats pick(Ints mask, Floats if_set, Floats otherwise) {
    return (Floats)((mask & (Ints)if_set) | (~mask & (Ints)otherwise));
}

INLINE Floats lesser(Floats a, Floats b) {
#if defined(__SSE2__)
    return _mm_min_ps(a, b);
#else
    return pick(a < b, a, b);
#endif
}

INLINE Floats greater(Floats a, Floats b) {
#if defined(__SSE2__)
    return _mm_max_ps(a, b);
#else
    return pick(a > b, a, b);
#endif
}

// sqrtf() may set errno, which keeps compilers from vectorising it.
INLINE Floats square_root(Floats x) {
#if defined(__SSE2__)
    return _mm_sqrt_ps(x);
#elif defined(__aarch64__)
    return (Floats)vsqrtq_f32((float32x4_t)x);
#else
    return (Floats){sqrtf(x[0]), sqrtf(x[1]), sqrtf(x[2]), sqrtf(x[3])};
#endif
}

INLINE Floats round_down(Floats x) {
    const Floats nearest = x + ROUNDER - ROUNDER;
    return nearest - pick(nearest > x, splat(1), splat(0));
}

INLINE bool any(Ints mask) {
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
}

INLINE void load_cubics(const Cubic *cubics, const int32_t *piece, Floats term[4]) {
    const Floats a = load(cubics[piece[0]].term), b = load(cubics[piece[1]].term),
                 c = load(cubics[piece[2]].term), d = load(cubics[piece[3]].term);
    term[0] = (Floats){a[0], b[0], c[0], d[0]};
    term[1] = (Floats){a[1], b[1], c[1], d[1]};
    term[2] = (Floats){a[2], b[2], c[2], d[2]};
    term[3] = (Floats){a[3], b[3], c[3], d[3]};
}

INLINE Floats gather(const float *table, const int32_t *at) {
    return (Floats){table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
}

#include "curve/batch/kernel.h"

const Kernel PORTABLE_KERNEL = {run_step, any_fallback};
