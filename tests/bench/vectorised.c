#include "vectorised.h"

#include "base/maths.h"

#ifdef HAS_LIBMVEC
#define IF_BUILT(formula) formula
#else
#define IF_BUILT(formula) (1 ? NULL : (formula))
#endif

static void in_out_cubic(const float *restrict t, float *restrict out, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const float near = fminf(t[i], 1 - t[i]), rise = 4 * near * near * near;
        out[i] = t[i] < 0.5F ? rise : 1 - rise;
    }
}

// With expf, since libmvec has had it for longer than exp2f.
static void out_elastic(const float *restrict t, float *restrict out, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const float value = 1 - expf(-6.9314718F * t[i]) * cosf((float)(TAU / 0.3) * t[i]);
        out[i] = t[i] < 1 ? value : 1;
    }
}

static float arc(float t, float middle, float bottom) {
    return 7.5625F * (t - middle) * (t - middle) + bottom;
}

// Each arc is the lowest of the four on its own stretch.
static void out_bounce(const float *restrict t, float *restrict out, size_t count) {
    for (size_t i = 0; i < count; i++)
        out[i] = fminf(fminf(arc(t[i], 0, 0), arc(t[i], 6.0F / 11, 0.75F)),
                       fminf(arc(t[i], 9.0F / 11, 0.9375F), arc(t[i], 10.5F / 11, 0.984375F)));
}

static float newton_step(float u, float t) {
    return u - (((u - 0.75F) * u + 0.75F) * u - t) / ((3 * u - 1.5F) * u + 0.75F);
}

// The first guess is a parabola near the inverse, from which two steps are enough for the batch's tolerance.
static void css_ease(const float *restrict t, float *restrict out, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const float u = newton_step(newton_step(t[i] * (1.84F - 0.88F * t[i]), t[i]), t[i]);
        out[i] = ((-1.7F * u + 2.4F) * u + 0.3F) * u;
    }
}

const VectorisedCurve VECTORISED[VECTORISED_COUNT] = {{"easeInOutCubic", IF_BUILT(in_out_cubic)},
                                                      {"easeOutElastic", IF_BUILT(out_elastic)},
                                                      {"easeOutBounce", IF_BUILT(out_bounce)},
                                                      {"ease", IF_BUILT(css_ease)}};
