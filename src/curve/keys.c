#include "curve/keys.h"

#include <math.h>

// The weighted harmonic mean of the two chords (Fritsch and Butland), flat at the ends and at turning points.
double keys_automatic_slope(const Key *keys, size_t count, size_t i) {
    if (i == 0 || i + 1 == count)
        return 0;
    const double before = keys[i].time - keys[i - 1].time, after = keys[i + 1].time - keys[i].time;
    const double arriving = (keys[i].value - keys[i - 1].value) / before;
    const double leaving = (keys[i + 1].value - keys[i].value) / after;
    if (before == 0 || after == 0 || !(arriving * leaving > 0))
        return 0;
    return 3 * (before + after) / ((2 * after + before) / arriving + (after + 2 * before) / leaving);
}

const Spline *keys_spline(Arena *arena, const Key *keys, size_t count) {
    Segment *segments = ARENA_NEW(arena, Segment, count);
    size_t used = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        const Key *a = &keys[i], *b = &keys[i + 1];
        const double width = b->time - a->time;
        const double leaving = isnan(a->out_slope) ? keys_automatic_slope(keys, count, i) : a->out_slope;
        const double arriving = isnan(b->in_slope) ? keys_automatic_slope(keys, count, i + 1) : b->in_slope;
        const double handle[] = {a->out_weight, 1 - b->in_weight};
        const double y[] = {a->value, a->value + a->out_weight * width * leaving,
                            b->value - b->in_weight * width * arriving, b->value};
        if (width > 0)
            segments[used++] = isinf(leaving) || isinf(arriving)
                                   ? segment_hold(a->time, b->time, a->value)
                                   : segment_bezier(a->time, b->time, handle, y);
    }
    Spline *spline = ARENA_NEW(arena, Spline, 1);
    *spline =
        (Spline){segments, used, keys[0].time, keys[count - 1].time, keys[0].value, keys[count - 1].value};
    return spline;
}
