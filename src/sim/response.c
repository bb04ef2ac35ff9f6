#include "sim/response.h"

#include "base/maths.h"
#include "base/number.h"
#include "curve/analysis.h"

// A handle dragged a pixel below the axis is not meant to pull.
#define NEGATIVE_SLACK 0.01

void response_fill(Response *response, const Curve *curve) {
    response->steps = curve ? (int)curve_affordable_samples(curve, 50, RESPONSE_STEPS) : 1;
    for (int i = 0; i <= response->steps; i++)
        response->values[i] = curve ? curve_value_at_share(curve, (double)i / response->steps) : NAN;
}

double response_at(const Response *response, double share, WildValue *wild) {
    share = clamp(share, 0, 1);
    const double place = share * response->steps;
    const int below = clamp_int((int)place, 0, response->steps - 1);
    const double value = lerp(response->values[below], response->values[below + 1], place - below);
    const Wildness kind = !isfinite(value)          ? WILD_UNDEFINED
                          : value < -NEGATIVE_SLACK ? WILD_NEGATIVE
                          : value > RESPONSE_HUGE   ? WILD_HUGE
                                                    : WILD_NONE;
    if (kind != WILD_NONE && wild->kind == WILD_NONE)
        *wild = (WildValue){kind, share};
    return kind == WILD_NONE ? fmax(0, value) : 0;
}

const char *wild_describe(WildValue wild, Arena *arena) {
    const NumberText at = number_fixed(wild.at, 2);
    if (wild.kind == WILD_HUGE)
        return arena_format(arena, "is over %d at %s", RESPONSE_HUGE, at.text);
    return arena_format(arena, "is %s at %s", wild.kind == WILD_NEGATIVE ? "negative" : "undefined", at.text);
}
