// The kernel on eight lanes. Only these functions are built for AVX2 and FMA, so the rest runs anywhere.
#include "curve/batch/program.h"

#if HAS_AVX2_KERNEL
#include <immintrin.h>

#define LANES 8
#define TARGET __attribute__((target("avx2,fma")))
#include "curve/batch/lanes.h"

INLINE Floats multiply_add(Floats a, Floats b, Floats c) {
    return _mm256_fmadd_ps(a, b, c);
}

INLINE Floats lesser(Floats a, Floats b) {
    return _mm256_min_ps(a, b);
}

INLINE Floats greater(Floats a, Floats b) {
    return _mm256_max_ps(a, b);
}

INLINE Floats pick(Ints mask, Floats if_set, Floats otherwise) {
    return _mm256_blendv_ps(otherwise, if_set, (Floats)mask);
}

INLINE Floats square_root(Floats x) {
    return _mm256_sqrt_ps(x);
}

INLINE Floats round_down(Floats x) {
    return _mm256_floor_ps(x);
}

INLINE bool any(Ints mask) {
    return _mm256_movemask_ps((Floats)mask) != 0;
}

// Whole rows and a transposition, which is faster than four gathers.
INLINE void load_cubics(const Cubic *cubics, const int32_t *piece, Floats term[4]) {
    const Floats a = _mm256_loadu2_m128(cubics[piece[4]].term, cubics[piece[0]].term),
                 b = _mm256_loadu2_m128(cubics[piece[5]].term, cubics[piece[1]].term),
                 c = _mm256_loadu2_m128(cubics[piece[6]].term, cubics[piece[2]].term),
                 d = _mm256_loadu2_m128(cubics[piece[7]].term, cubics[piece[3]].term);
    const Floats low_ab = _mm256_unpacklo_ps(a, b), low_cd = _mm256_unpacklo_ps(c, d),
                 high_ab = _mm256_unpackhi_ps(a, b), high_cd = _mm256_unpackhi_ps(c, d);
    term[0] = _mm256_shuffle_ps(low_ab, low_cd, 0x44);
    term[1] = _mm256_shuffle_ps(low_ab, low_cd, 0xEE);
    term[2] = _mm256_shuffle_ps(high_ab, high_cd, 0x44);
    term[3] = _mm256_shuffle_ps(high_ab, high_cd, 0xEE);
}

INLINE Floats gather(const float *table, const int32_t *at) {
    return (Floats){table[at[0]], table[at[1]], table[at[2]], table[at[3]],
                    table[at[4]], table[at[5]], table[at[6]], table[at[7]]};
}

#include "curve/batch/kernel.h"

const Kernel AVX2_KERNEL = {run_step, any_fallback};
#endif
