// A spring is linear in its starting velocity, so the search is only over its damping ratio and frequency.
#include "curve/spring.h"
#include "base/number.h"
#include "fit/fit.h"
#include "fit/search.h"

#include <stdlib.h>

// A lightly damped spring fits only very near its own frequency, so the grid is fine.
enum { SEARCH_GRID = 40, DIGITS = 4, TAIL_POINTS = 24 };

#define LEAST_ZETA 0.02
#define MOST_ZETA 8.0
#define LEAST_OMEGA 1.0
#define MOST_OMEGA 400.0

typedef struct {
    SquareSearch search;
    CurveSamples outline;
    bool may_push;
} SpringSearch;

static Spring spring_at_point(Vec2 point) {
    return (Spring){.zeta = LEAST_ZETA * pow(MOST_ZETA / LEAST_ZETA, point.x),
                    .omega = LEAST_OMEGA * pow(MOST_OMEGA / LEAST_OMEGA, point.y)};
}

// By least squares.
static double best_velocity(const SpringSearch *search, Spring spring) {
    const SpringMotion rest = spring_release(spring, (SpringState){-1, 0}),
                       push = spring_release(spring, (SpringState){0, 1});
    double product = 0, square = 1e-300;
    for (size_t i = 0; search->may_push && i < search->outline.count; i++) {
        const CurveSample sample = search->outline.items[i];
        const double effect = spring_state_at(&push, sample.t).offset;
        product += effect * (sample.value - 1 - spring_state_at(&rest, sample.t).offset);
        square += effect * effect;
    }
    return product / square;
}

static double largest_gap(const CurveSample *samples, size_t count, Spring spring, double velocity) {
    const SpringMotion motion = spring_release(spring, (SpringState){-1, velocity});
    double gap = 0;
    for (size_t i = 0; i < count; i++)
        gap = fmax(gap, fabs(1 + spring_state_at(&motion, samples[i].t).offset - samples[i].value));
    return gap;
}

static double cost_at(const SquareSearch *square, Vec2 point) {
    const SpringSearch *search = (const SpringSearch *)square;
    const Spring spring = spring_at_point(point);
    return largest_gap(search->outline.items, search->outline.count, spring, best_velocity(search, spring));
}

SpringFit fit_spring(const Sampling *sampling, bool may_push) {
    SpringSearch search = {{cost_at, SEARCH_GRID}, sampling_outline(sampling), may_push};
    // A spring goes on moving after the curve has ended and holds still.
    const double last = curve_value(sampling->curve, sampling->curve->end);
    for (int i = 0; i < TAIL_POINTS; i++)
        ARRAY_PUSH(search.outline,
                   (CurveSample){.t = 1 + (double)(i * i) / (TAIL_POINTS * TAIL_POINTS), .value = last});
    const Spring found = spring_at_point(search_square(&search.search, (Vec2){0.5, 0.5}));
    SpringFit fit = {
        .spring = {round_to_significant(found.zeta, DIGITS), round_to_significant(found.omega, DIGITS)}};
    const double velocity = best_velocity(&search, fit.spring);
    fit.velocity = fabs(velocity) > 1e-3 * fit.spring.omega && isfinite(velocity)
                       ? round_to_significant(velocity, DIGITS)
                       : 0;
    Text text = {0};
    text_append_format(&text, "spring_at(zeta=%s, omega=%s, velocity=%s)", number_exact(fit.spring.zeta).text,
                       number_exact(fit.spring.omega).text, number_exact(fit.velocity).text);
    fit.played = curve_compile(text.bytes, NULL, NULL);
    const double tail = largest_gap(search.outline.items + search.outline.count - TAIL_POINTS, TAIL_POINTS,
                                    fit.spring, fit.velocity);
    fit.error = fit.played
                    ? fmax(measure_error(sampling, fit.played, PRECISION_DOUBLE), tail / sampling->travel)
                    : INFINITY;
    text_free(&text);
    free(search.outline.items);
    return fit;
}
