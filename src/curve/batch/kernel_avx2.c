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

enum { PREFETCH_DISTANCE = 512 }; // floats

// What run_digest() is compiled for, in each of its copies: there are at most 2^depth pieces.
typedef struct {
    int depth, degree;
    bool meets_ends;
} DigestForm;

// Up to four entries fit each half of a register, and AMD's processors index within halves much faster.
INLINE Floats entry(const float *row, int depth, Ints piece) {
    if (depth == 0)
        return splat(row[0]);
    return depth == 3 ? _mm256_permutevar8x32_ps(load(row), (__m256i)piece)
                      : _mm256_permutevar_ps(load(row), (__m256i)piece);
}

// A binary search. Between two pieces the comparison itself is the index: all ones picks the last entry.
INLINE Ints piece_of(const Digest *digest, int depth, Floats t) {
    if (depth == 1)
        return t >= splat(digest->starts[1]);
    const int half = (1 << depth) / 2;
    Ints piece = half & (t >= splat(digest->starts[half]));
    if (depth == 3)
        piece += 2 & (t >= entry(digest->starts, depth, piece + 2));
    return piece - (t >= entry(digest->starts, depth, piece + 1));
}

INLINE Floats digest_value(const Digest *digest, DigestForm form, Floats t) {
    const Floats start = splat(digest->start), end = splat(digest->end);
    if (form.meets_ends)
        t = lesser(end, greater(start, t)); // in this order NaN is kept
    const Ints piece = piece_of(digest, form.depth, t);
    const Floats x = t - entry(digest->origins, form.depth, piece);
    Floats sum = entry(digest->terms[form.degree], form.depth, piece);
#pragma GCC unroll 8
    for (int k = form.degree - 1; k >= 0; k--)
        sum = multiply_add(sum, x, entry(digest->terms[k], form.depth, piece));
    return form.meets_ends ? sum
                           : pick(t >= end, splat(digest->last), pick(t <= start, splat(digest->first), sum));
}

INLINE bool any_outside(const Digest *digest, const float *t) {
    Ints outside = {0};
#pragma GCC unroll 4
    for (size_t i = 0; i < BLOCK_GRAIN; i += LANES)
        outside |= (load(t + i) < splat(digest->start)) | (load(t + i) > splat(digest->end));
    return any(outside);
}

// The copy of the digest cannot be written through `out`, so its rows stay in registers.
INLINE size_t run_form(Digest digest, DigestForm form, bool holds_ends, const float *t, float *out,
                       size_t count) {
    size_t done = 0;
    for (; done < count && (holds_ends || !any_outside(&digest, t + done)); done += BLOCK_GRAIN) {
        if (count - done >= PREFETCH_DISTANCE + BLOCK_GRAIN)
            prefetch(t + done + PREFETCH_DISTANCE, out + done + PREFETCH_DISTANCE, BLOCK_GRAIN);
#pragma GCC unroll 4
        for (size_t i = 0; i < BLOCK_GRAIN; i += LANES)
            store(out + done + i, digest_value(&digest, form, load(t + done + i)));
    }
    return done;
}

INLINE size_t run_depth(const Digest *digest, int depth, bool holds_ends, const float *t, float *out,
                        size_t count) {
#define RUN(degree, meets_ends)                                                                              \
    run_form(*digest, (DigestForm){depth, degree, meets_ends}, holds_ends, t, out, count)
    if (!digest->meets_ends)
        return digest->degree <= 3 ? RUN(3, false) : RUN(MAX_DEGREE, false);
    return digest->degree <= 2   ? RUN(2, true)
           : digest->degree == 3 ? RUN(3, true)
           : digest->degree <= 5 ? RUN(5, true)
                                 : RUN(MAX_DEGREE, true);
#undef RUN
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
