#include "scenes/paths/paths.h"

#define CAMERA_DISTANCE 4.5
#define CAMERA_TILT 0.38

// From the rim of its base up to its tip, seen from a little above.
static Vec2 cone_point(const MotionPath *path, double t, double *nearness) {
    const double angle = TAU * path->turns * t, radius = 1 - t, height = 1.6 * t - 0.6,
                 towards = radius * sin(angle);
    const double depth = CAMERA_DISTANCE - towards * cos(CAMERA_TILT) - height * sin(CAMERA_TILT);
    *nearness = CAMERA_DISTANCE / fmax(1, depth);
    return vec2_scale((Vec2){radius * cos(angle), height * cos(CAMERA_TILT) - towards * sin(CAMERA_TILT)},
                      *nearness);
}

Vec2 path_point(const MotionPath *path, double t) {
    const double angle = TAU * t;
    double nearness = 1;
    switch (path->kind) {
    case PATH_LINE: return (Vec2){lerp(-1, 1, t), lerp(-0.6, 0.6, t)};
    case PATH_CIRCLE: return (Vec2){cos(angle), sin(angle)};
    case PATH_ELLIPSE: return (Vec2){cos(angle), path->aspect * sin(angle)};
    case PATH_CONE: return cone_point(path, t, &nearness);
    case PATH_LISSAJOUS: return (Vec2){sin(path->across * angle), 0.75 * sin(path->up * angle)};
    case PATH_FLOWER:
        return (Vec2){path->large * cos(angle) + path->small * cos(path->ratio * angle),
                      path->large * sin(angle) - path->small * sin(path->ratio * angle)};
    default: return (Vec2){curve_value_at_share(path->x, t), curve_value_at_share(path->y, t)};
    }
}

double path_nearness(const MotionPath *path, double t) {
    double nearness = 1;
    if (path->kind == PATH_CONE)
        cone_point(path, t, &nearness);
    return nearness;
}

double time_by_rule(TimeRule rule, double elapsed) {
    switch (rule) {
    case TIME_CLAMP: return clamp(elapsed, 0, 1);
    case TIME_WRAP: return elapsed - floor(elapsed);
    case TIME_FREE: return fmax(0, elapsed);
    default: return 1 - fabs(elapsed - 2 * floor(elapsed / 2) - 1);
    }
}

int dope_span(const double times[DOPE_KEYS], double time, double *share) {
    int span = 0;
    while (span < DOPE_KEYS - 2 && time >= times[span + 1])
        span++;
    *share = time >= times[span + 1] ? 1 : clamp(inverse_lerp(times[span], times[span + 1], time), 0, 1);
    return span;
}
