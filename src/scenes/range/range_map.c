#include "scenes/range/range.h"

RangeSteps range_steps(const RangeMap *map, double input) {
    const double low = map->is_signed ? -1 : 0;
    const double share =
        map->in_from == map->in_to ? NAN : lerp(low, 1, inverse_lerp(map->in_from, map->in_to, input));
    if (!isfinite(share))
        return (RangeSteps){NAN, NAN, NAN};
    const double sign = map->is_signed ? (share > 0) - (share < 0) : 1,
                 bent = sign * curve_value_at_share(map->curve, sign * share);
    return (RangeSteps){share, bent, lerp(map->out_from, map->out_to, inverse_lerp(low, 1, bent))};
}

int range_winner(const RangeMap *maps, int count, double input) {
    int winner = -1;
    double best = -INFINITY;
    for (int i = 0; i < count; i++) {
        const double score = range_steps(&maps[i], input).output;
        if (score > best) {
            best = score;
            winner = i;
        }
    }
    return winner;
}

int range_histogram(const RangeMap *map, int population, int *counts, int bins) {
    int outside = 0;
    for (int i = 0; i < bins; i++)
        counts[i] = 0;
    for (int i = 0; i < population; i++) {
        const double output = range_steps(map, lerp(map->in_from, map->in_to, (i + 0.5) / population)).output,
                     share = inverse_lerp(map->out_from, map->out_to, output);
        if (share >= 0 && share <= 1)
            counts[clamp_int((int)(share * bins), 0, bins - 1)]++;
        else
            outside++;
    }
    return outside;
}
