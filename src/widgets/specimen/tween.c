#include "widgets/specimen/tween.h"

#include "base/maths.h"

void triggers_add(Triggers *triggers, double time) {
    while (triggers->count > 0 && triggers->times[triggers->count - 1] > time)
        triggers->count--;
    if (triggers->count == TWEEN_MOST_LEGS) {
        memmove(triggers->times, triggers->times + 1, (size_t)--triggers->count * sizeof *triggers->times);
        triggers->first = !triggers->first;
    }
    triggers->times[triggers->count++] = time;
}

// From `from`, which is measured from the target, after this long.
static SpringState travel(const TweenLeg *way, SpringState from, double seconds, bool needs_velocity) {
    if (way->is_spring) {
        const bool was_at_rest = fabs(from.velocity) < 0.05;
        const SpringMotion motion = spring_release(
            way->spring, (SpringState){from.offset, from.velocity - was_at_rest * way->push * from.offset});
        return spring_state_at(&motion, seconds);
    }
    if (!way->curve)
        return (SpringState){from.offset, 0};
    const double share = fmin(1, seconds / way->duration),
                 t = curve_time_at_share(way->curve, way->is_mirrored ? 1 - share : share);
    const double value = curve_value(way->curve, t), left = way->is_mirrored ? value : 1 - value;
    const double speed =
        share < 1 && needs_velocity
            ? curve_derivative(way->curve, t, 1) * (way->curve->end - way->curve->start) / way->duration
            : 0;
    return (SpringState){from.offset * (isnan(left) ? 1 : clamp(left, -100, 100)),
                         isfinite(speed) ? -from.offset * clamp(speed, -1e3, 1e3) : 0};
}

double tween_value(const Triggers *triggers, const TweenLeg legs[2], double time) {
    int target = triggers->first;
    SpringState state = {0, 0};
    for (int i = 0; i < triggers->count && triggers->times[i] <= time; i++) {
        const double until = i + 1 < triggers->count ? fmin(time, triggers->times[i + 1]) : time;
        state.offset = clamp(state.offset, -100, 100) + (target ? 1 : -1);
        target = !target;
        state =
            travel(&legs[target], state, until - triggers->times[i], until < time && legs[!target].is_spring);
    }
    return target + state.offset;
}
