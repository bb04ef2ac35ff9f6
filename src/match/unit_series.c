#include "base/number.h"
#include "match/candidates.h"

#include <stdlib.h>

// From how far each point is off the cubic through two neighbours on each side. The median is not moved by
// corners.
static double noise_of(const Vec2 *points, size_t count) {
    if (count < 7)
        return 0;
    double *misses = memory_new(count, sizeof *misses);
    for (size_t i = 2; i + 2 < count; i++) {
        double miss = points[i].y, gain = 1;
        for (size_t k = i - 2; k <= i + 2; k++) {
            double weight = k != i;
            for (size_t other = i - 2; other <= i + 2; other++)
                weight *= other == k || other == i
                              ? 1
                              : (points[i].x - points[other].x) / (points[k].x - points[other].x);
            miss -= weight * points[k].y;
            gain += weight * weight;
        }
        misses[i - 2] = isfinite(gain) ? fabs(miss) / sqrt(gain) : 0;
    }
    numbers_sort(misses, count - 4);
    const double median = misses[(count - 4) / 2];
    free(misses);
    return 1.48 * median;
}

// The median of the outermost points, as far in as they keep near the first. `step` is 1 or -1.
static double level_at(const Vec2 *end, size_t count, ptrdiff_t step, double within) {
    double *values = memory_new(count, sizeof *values);
    size_t used = 0;
    for (const Vec2 *point = end; used < count && fabs(point->y - end->y) <= within; point += step)
        values[used++] = point->y;
    // The inner ones may be the motion's tail.
    used = (used + 1) / 2;
    numbers_sort(values, used);
    const double level = values[used / 2];
    free(values);
    return level;
}

// The points from the last at the first level to the first at the last.
static void find_motion(UnitSeries *series, double within, size_t *first, size_t *last) {
    const Vec2 *points = series->points.items;
    const size_t count = series->points.count;
    for (*first = 0; *first + 2 < count && fabs(points[*first + 1].y) <= within;)
        ++*first;
    for (*last = count - 1; *last > *first + 1 && fabs(points[*last - 1].y - !series->returns) <= within;)
        --*last;
}

bool unit_series_make(UnitSeries *series, const Vec2 *points, size_t count) {
    *series = (UnitSeries){0};
    double furthest = 0;
    for (size_t i = 0; i < count; i++)
        furthest = fabs(points[i].y - points[0].y) > fabs(furthest) ? points[i].y - points[0].y : furthest;
    if (furthest == 0 || !(points[count - 1].x > points[0].x))
        return false;
    const double noise = fmin(noise_of(points, count), 0.05 * fabs(furthest)),
                 within = fmax(3 * noise, 0.002 * fabs(furthest));
    series->from = level_at(points, count, 1, within);
    series->travel = level_at(points + count - 1, count, -1, within) - series->from;
    series->returns = fabs(series->travel) < 0.1 * fabs(furthest);
    series->travel = series->returns ? furthest + points[0].y - series->from : series->travel;
    for (size_t i = 0; i < count; i++) {
        const double value = (points[i].y - series->from) / series->travel;
        ARRAY_PUSH(series->points, (Vec2){points[i].x, value});
        series->overshoots |= value > 1.01 + 3 * noise / fabs(series->travel);
    }
    size_t first, last;
    find_motion(series, fmax(0.003, 3 * noise / fabs(series->travel)), &first, &last);
    const Vec2 *unit = series->points.items;
    series->start = unit[first].x;
    series->end = unit[last].x;
    series->moving = last - first - 1;
    series->noise = noise_of(unit + first, last - first + 1);
    // In the first or the last step of a motion that eases, little happens.
    const double usual_step = 1.0 / (double)(last - first);
    series->starts_moving = first == 0 && fabs(unit[1].y) > 0.3 * usual_step;
    series->ends_moving = last == count - 1 && fabs(unit[last].y - unit[last - 1].y) > 0.3 * usual_step;
    return true;
}
