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

INLINE Floats entry(Floats row, Ints piece) {
    return _mm256_permutevar8x32_ps(row, (__m256i)piece);
}

// A binary search among 2^depth pieces.
INLINE Ints piece_of(const Digest *digest, int depth, Floats t) {
    const int half = (1 << depth) / 2;
    const Floats starts = load(digest->starts);
    Ints piece = half & (t >= splat(digest->starts[half]));
#pragma GCC unroll 2
    for (int stride = half / 2; stride > 0; stride /= 2)
        piece += stride & (t >= entry(starts, piece + stride));
    return piece;
}

INLINE Floats digest_value(const Digest *digest, int depth, int degree, Floats t) {
    const Ints piece = piece_of(digest, depth, t);
#define ENTRY(row) (depth ? entry(load(row), piece) : splat((row)[0]))
    const Floats x = t - ENTRY(digest->origins);
    Floats sum = ENTRY(digest->terms[degree]);
#pragma GCC unroll 8
    for (int k = degree - 1; k >= 0; k--)
        sum = multiply_add(sum, x, ENTRY(digest->terms[k]));
#undef ENTRY
    sum = pick(t <= splat(digest->start), splat(digest->first), sum);
    return pick(t >= splat(digest->end), splat(digest->last), sum);
}

INLINE bool any_outside(const Digest *digest, const float *t) {
    Ints outside = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < BLOCK_GRAIN; i += LANES)
        outside |= (load(t + i) < splat(digest->start)) | (load(t + i) > splat(digest->end));
    return any(outside);
}

// Inlined for each depth and degree. The copy of the digest cannot be written through `out`, so its rows
// stay in registers.
INLINE size_t run_shape(Digest digest, int depth, int degree, bool holds_ends, const float *t, float *out,
                        size_t count) {
    size_t done = 0;
    for (; done < count && (holds_ends || !any_outside(&digest, t + done)); done += BLOCK_GRAIN) {
#pragma GCC unroll 4
        for (size_t i = 0; i < BLOCK_GRAIN; i += LANES)
            store(out + done + i, digest_value(&digest, depth, degree, load(t + done + i)));
    }
    return done;
}

INLINE size_t run_depth(const Digest *digest, int depth, bool holds_ends, const float *t, float *out,
                        size_t count) {
    return digest->degree <= 2   ? run_shape(*digest, depth, 2, holds_ends, t, out, count)
           : digest->degree == 3 ? run_shape(*digest, depth, 3, holds_ends, t, out, count)
           : digest->degree <= 5 ? run_shape(*digest, depth, 5, holds_ends, t, out, count)
                                 : run_shape(*digest, depth, MAX_DEGREE, holds_ends, t, out, count);
}

TARGET static size_t run_digest(const Digest *digest, bool holds_ends, const float *t, float *out,
                                size_t count) {
    return digest->count == 1   ? run_depth(digest, 0, holds_ends, t, out, count)
           : digest->count == 2 ? run_depth(digest, 1, holds_ends, t, out, count)
           : digest->count <= 4 ? run_depth(digest, 2, holds_ends, t, out, count)
                                : run_depth(digest, 3, holds_ends, t, out, count);
}

const Kernel AVX2_KERNEL = {run_step, any_fallback, run_digest};
#endif
