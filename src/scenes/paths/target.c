// A path for the learner to match, and the read-outs that say how far from it theirs is.
#include "scenes/paths/paths.h"

enum { PIECES = 512 };

MotionPath paths_target(const Stage *stage) {
    return (MotionPath){PATH_TYPED, .x = slot_curve(stage, PATHS_TARGET_X)->curve,
                        .y = slot_curve(stage, PATHS_TARGET_Y)->curve};
}

typedef struct {
    double *t;
    size_t count;
} Moments;

// Even steps of t, and the points of the typed curves' outlines, which hold any spike between those steps.
// There are none if the path has no value somewhere.
static Moments moments_of(const Stage *stage, const MotionPath *path) {
    const Outline *outlines[] = {&slot_curve(stage, PATHS_TYPED_X)->outline,
                                 &slot_curve(stage, PATHS_TYPED_Y)->outline};
    const size_t most = PIECES + 1 + outlines[0]->points.count + outlines[1]->points.count;
    Moments moments = {ARENA_NEW(&stage->ui->now.arena, double, most)};
    for (int i = 0; i <= PIECES; i++)
        moments.t[moments.count++] = (double)i / PIECES;
    for (size_t axis = 0; path->kind == PATH_TYPED && axis < COUNT_OF(outlines); axis++) {
        for (size_t i = 0; i < outlines[axis]->points.count; i++) {
            if (i > 0 && outlines[axis]->points.items[i].link == LINK_GAP)
                return (Moments){0};
            moments.t[moments.count++] = outlines[axis]->points.items[i].share;
        }
    }
    return moments;
}

static double distance_to_line(Vec2 point, const Vec2 line[PIECES + 1]) {
    double least = INFINITY;
    for (int i = 0; i < PIECES; i++) {
        const Vec2 piece = vec2_subtract(line[i + 1], line[i]), off = vec2_subtract(point, line[i]);
        const double squared = vec2_dot(piece, piece),
                     along = squared > 0 ? clamp(vec2_dot(off, piece) / squared, 0, 1) : 0;
        const Vec2 miss = vec2_subtract(off, vec2_scale(piece, along));
        least = fmin(least, vec2_dot(miss, miss));
    }
    return sqrt(least);
}

// The Hausdorff distance. It is taken both ways, so that part of the target does not pass for all of it.
static double measure_distance(const Stage *stage) {
    const MotionPath path = paths_chosen(stage), target = paths_target(stage);
    const Moments moments = moments_of(stage, &path);
    Vec2 own[PIECES + 1], wanted[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        own[i] = path_point(&path, (double)i / PIECES);
        wanted[i] = path_point(&target, (double)i / PIECES);
    }
    double furthest = 0;
    for (size_t i = 0; i < moments.count; i++)
        furthest = fmax(furthest, distance_to_line(path_point(&path, moments.t[i]), wanted));
    for (int i = 0; i <= PIECES; i++)
        furthest = fmax(furthest, distance_to_line(wanted[i], own));
    return moments.count > 0 ? furthest : NAN;
}

static double measure_gap(const Stage *stage) {
    const MotionPath path = paths_chosen(stage), target = paths_target(stage);
    const Moments moments = moments_of(stage, &path);
    double widest = 0;
    for (size_t i = 0; i < moments.count; i++) {
        const double gap = vec2_distance(path_point(&path, moments.t[i]), path_point(&target, moments.t[i]));
        if (isnan(gap))
            return NAN;
        widest = fmax(widest, gap);
    }
    return moments.count > 0 ? widest : NAN;
}

const ReadOut PATHS_READ_OUTS[] = {{"distance", "The distance from the target path", "", measure_distance},
                                   {"gap", "The widest gap to the target ball", "", measure_gap},
                                   {0}};
