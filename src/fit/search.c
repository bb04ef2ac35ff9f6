#include "fit/search.h"

enum { OUTLINE_POINTS = 160, SIMPLEX_STEPS = 45 };

typedef struct {
    Vec2 point;
    double cost;
} Probe;

static Probe probe_at(const SquareSearch *search, double x, double y) {
    const Vec2 point = {clamp(x, 0, 1), clamp(y, 0, 1)};
    return (Probe){point, search->cost(search, point)};
}

static Probe better_of(Probe a, Probe b) {
    return b.cost < a.cost ? b : a;
}

// Tries the point that is `by` of the way from one probe to the middle of two others.
static Probe probe_towards(const SquareSearch *search, Probe from, Probe a, Probe b, double by) {
    return probe_at(search, lerp(from.point.x, (a.point.x + b.point.x) / 2, by),
                    lerp(from.point.y, (a.point.y + b.point.y) / 2, by));
}

// Nelder and Mead's simplex, which follows the narrow valleys that stop a search along the axes.
static Probe simplex_search(const SquareSearch *search, Probe start, double size) {
    const double x = start.point.x, y = start.point.y;
    Probe corners[] = {start, probe_at(search, x + (x < 0.5 ? size : -size), y),
                       probe_at(search, x, y + (y < 0.5 ? size : -size))};
    for (int step = 0; step < SIMPLEX_STEPS; step++) {
        for (int i = 0; i < 3; i++) {
            const Probe first = corners[i % 2], second = corners[i % 2 + 1];
            corners[i % 2] = better_of(first, second);
            corners[i % 2 + 1] = second.cost < first.cost ? first : second;
        }
        const Probe best = corners[0], good = corners[1], worst = corners[2];
        Probe next = probe_towards(search, worst, best, good, 2);
        if (next.cost < best.cost)
            next = better_of(next, probe_towards(search, worst, best, good, 3));
        else if (next.cost >= good.cost)
            next = probe_towards(search, worst, best, good, next.cost < worst.cost ? 1.5 : 0.5);
        if (next.cost >= worst.cost) {
            corners[1] = probe_towards(search, good, best, best, 0.5);
            next = probe_towards(search, worst, best, best, 0.5);
        }
        corners[2] = next;
    }
    return better_of(corners[0], better_of(corners[1], corners[2]));
}

Vec2 search_square(const SquareSearch *search, Vec2 first_guess) {
    Probe best = probe_at(search, first_guess.x, first_guess.y);
    for (int i = 0; i <= search->grid; i++)
        for (int j = 0; j <= search->grid; j++)
            best = better_of(best, probe_at(search, (double)i / search->grid, (double)j / search->grid));
    return simplex_search(search, simplex_search(search, best, 0.5 / search->grid), 0.03).point;
}

CurveSamples sampling_outline(const Sampling *sampling) {
    const CurveSample *samples = sampling->samples.items;
    double rise = 0;
    for (size_t i = 1; i < sampling->samples.count; i++)
        rise += fabs(samples[i].value - samples[i - 1].value);
    CurveSamples outline = {0};
    double walked = 0;
    for (size_t i = 1; i + 1 < sampling->samples.count; i++) {
        walked += (samples[i].t - samples[i - 1].t) / sampling_duration(sampling) +
                  (rise > 0 ? fabs(samples[i].value - samples[i - 1].value) / rise : 0);
        const double share = sampling_share(sampling, samples[i].t);
        const bool is_corner = samples[i].at_break && sampling->breaks.count < OUTLINE_POINTS;
        if ((walked >= 2.0 / OUTLINE_POINTS || is_corner) && share > JUMP_WIDTH && share < 1 - JUMP_WIDTH) {
            ARRAY_PUSH(outline, (CurveSample){share, samples[i].value, false});
            walked = 0;
        }
    }
    return outline;
}
