#include "match/align.h"

#include "fit/least_squares.h"

// In pixels of a level: the cutout's side at the coarsest and at the finest, the longest step, the step that
// ends the work there, and how far its blur reaches.
#define COARSEST_SIDE 9.0
#define FINEST_SIDE 100.0
#define LONGEST_STEP 2.0
#define SETTLED 0.03
#define MARGIN_PIXELS 3.0
#define LEAST_SCALE 0.005
#define MOST_SCALE 8.0

enum { MOST_ROUNDS = 10, MOST_PROBES = 64 };

// A pose, worked out for one level of the frame.
typedef struct {
    const Plane *thing, *background, *frame;
    PixelBounds bounds;
    Vec2 start;  // the place in `thing` of the frame's first pixel,
    double step; // and how far on that of the next is
    Vec2 centre; // of the posed cutout, in the frame's pixels
} Warp;

static Warp warp_of(const Cutout *cutout, const Pyramid *frame, CutoutPose pose, int level) {
    // A cutout that has shrunk is read from a coarser level, where it is as blurred as in the frame.
    const int own = clamp_int(level + (int)lround(-log2(pose.scale)), 0, PYRAMID_LEVELS - 1);
    const double size = 1 << level, own_size = 1 << own;
    const Vec2 rest = rect_centre(cutout->box), posed = vec2_add(rest, pose.offset);
    const double margin = MARGIN_PIXELS * fmax(size, own_size * pose.scale);
    return (Warp){&cutout->thing.levels[own],
                  &cutout->background.levels[level],
                  &frame->levels[level],
                  pyramid_bounds(frame, level, rect_inset(cutout_box_at(cutout, pose), -margin, -margin)),
                  {(rest.x + (size / 2 - posed.x) / pose.scale) / own_size - 0.5,
                   (rest.y + (size / 2 - posed.y) / pose.scale) / own_size - 0.5},
                  size / pose.scale / own_size,
                  {posed.x / size - 0.5, posed.y / size - 0.5}};
}

// Two neighbouring pixels of a line, and how far a place is from the first to the second.
typedef struct {
    int first, second;
    float share;
} Taps;

static inline Taps taps_at(double place, int count) {
    place = clamp(place, 0, count - 1);
    const int first = (int)place;
    return (Taps){first, first + (first + 1 < count), (float)(place - first)};
}

// What the opaque cutout adds to the background at one pixel, and how that changes across and down it.
typedef struct {
    PlanePixel value, across, down;
} Overlay;

static inline Overlay overlay_at(const Warp *warp, Taps row, int x, PlanePixel behind) {
    const Taps column = taps_at(warp->start.x + x * warp->step, warp->thing->width);
    const PlanePixel *upper = plane_at(warp->thing, 0, row.first),
                     *lower = plane_at(warp->thing, 0, row.second);
    const PlanePixel top_rise = upper[column.second] - upper[column.first],
                     bottom_rise = lower[column.second] - lower[column.first],
                     top = upper[column.first] + top_rise * column.share,
                     down = lower[column.first] + bottom_rise * column.share - top,
                     across = top_rise + (bottom_rise - top_rise) * row.share, value = top + down * row.share;
    return (Overlay){value - behind * value[3], across - behind * across[3], down - behind * down[3]};
}

static Taps row_of(const Warp *warp, int y) {
    return taps_at(warp->start.y + y * warp->step, warp->thing->height);
}

PoseScore pose_score(const Cutout *cutout, const Pyramid *frame, CutoutPose pose) {
    const Warp warp = warp_of(cutout, frame, pose, SCORE_LEVEL);
    double miss = 0, contrast = 0, change = 0;
    for (int y = warp.bounds.top; y < warp.bounds.bottom; y++) {
        const Taps row = row_of(&warp, y);
        for (int x = warp.bounds.left; x < warp.bounds.right; x++) {
            const PlanePixel behind = *plane_at(warp.background, x, y),
                             seen = *plane_at(warp.frame, x, y) - behind,
                             added = overlay_at(&warp, row, x, behind).value * (float)pose.opacity;
            miss += pixel_misfit(seen - added);
            contrast += pixel_dot(added, added);
            change += pixel_misfit(seen);
        }
    }
    const double area = 1 << 2 * SCORE_LEVEL;
    return (PoseScore){
        miss * area, contrast * area, (change - miss) * area,
        rect_scale((Rect){warp.bounds.left, warp.bounds.top, warp.bounds.right - warp.bounds.left,
                          warp.bounds.bottom - warp.bounds.top},
                   1 << SCORE_LEVEL)};
}

static double side_of(const Cutout *cutout, CutoutPose pose) {
    return sqrt(cutout->box.w * cutout->box.h) * pose.scale;
}

// The unknowns are the steps across and down, the growth at `radius`, and the opacity.
typedef struct {
    PlanePixel rows[4], pull;
    double miss, weight;
} PoseSums;

// A pixel that misses by much more than `tolerated`, a square, counts for less.
static PoseSums sum_slopes(const Warp *warp, float opacity, double radius, float tolerated) {
    PoseSums sums = {0};
    const float pull = -opacity * (float)warp->step;
    for (int y = warp->bounds.top; y < warp->bounds.bottom; y++) {
        const Taps row = row_of(warp, y);
        const float down = (float)((y - warp->centre.y) / radius);
        for (int x = warp->bounds.left; x < warp->bounds.right; x++) {
            const PlanePixel behind = *plane_at(warp->background, x, y);
            const Overlay overlay = overlay_at(warp, row, x, behind);
            const PlanePixel miss = *plane_at(warp->frame, x, y) - behind - overlay.value * opacity,
                             by_x = overlay.across * pull, by_y = overlay.down * pull,
                             by_size = by_x * (float)((x - warp->centre.x) / radius) + by_y * down;
            const float square = pixel_dot(miss, miss), weight = tolerated / (tolerated + square);
            for (int channel = 0; channel < 3; channel++) {
                const PlanePixel slopes = {by_x[channel], by_y[channel], by_size[channel],
                                           overlay.value[channel]},
                                 weighted = slopes * weight;
                for (int k = 0; k < 4; k++)
                    sums.rows[k] += weighted * slopes[k];
                sums.pull += weighted * miss[channel];
            }
            sums.miss += weight * square;
            sums.weight += weight;
        }
    }
    return sums;
}

// Returns how far it moved, in the level's pixels.
static double take_step(const PoseSums *sums, Freedom freedom, int level, double radius, CutoutPose *pose) {
    double matrix[MOST_UNKNOWNS][MOST_UNKNOWNS], step[MOST_UNKNOWNS];
    const bool is_free[] = {freedom.moves, freedom.moves, freedom.moves, freedom.fades};
    // So that what the picture does not settle, such as sliding along a bar, stays as it is.
    const double stiffness = 2e-3 * (sums->rows[0][0] + sums->rows[1][1]) + 1e-3;
    for (int k = 0; k < 4; k++) {
        for (int other = 0; other < 4; other++)
            matrix[k][other] = is_free[k] && is_free[other] ? sums->rows[k][other] : 0;
        matrix[k][k] += k < 3 ? stiffness : 1e-3;
        step[k] = is_free[k] ? sums->pull[k] : 0;
    }
    if (!solve_symmetric(matrix, step, 4))
        return 0;
    const double length = fmax(hypot(step[0], step[1]), fabs(step[2])),
                 share = fmin(1, LONGEST_STEP / length);
    pose->offset = vec2_add(pose->offset, vec2_scale((Vec2){step[0], step[1]}, share * (1 << level)));
    pose->scale = clamp(pose->scale * clamp(1 + share * step[2] / radius, 0.6, 1.5), LEAST_SCALE, MOST_SCALE);
    pose->opacity = clamp(pose->opacity + share * step[3], 0, 8);
    return fmax(length, 10 * fabs(step[3]));
}

static int level_for(double side, double wanted) {
    return clamp_int((int)floor(log2(side / wanted)), 0, PYRAMID_LEVELS - 1);
}

CutoutPose pose_refine(const Cutout *cutout, const Pyramid *frame, CutoutPose pose, Freedom freedom,
                       bool is_near) {
    pose.scale = clamp(pose.scale, LEAST_SCALE, MOST_SCALE);
    const double side = side_of(cutout, pose);
    const int finest = level_for(2 * side, FINEST_SIDE),
              coarsest = is_near || !freedom.moves ? finest : level_for(side, COARSEST_SIDE);
    for (int level = coarsest; level >= finest; level--) {
        float tolerated = 1e9F;
        double moved = INFINITY;
        for (int round = 0; round < MOST_ROUNDS &&
                            (moved > (level > finest ? 10 : 1) * SETTLED || (level == finest && round < 2));
             round++) {
            const Warp warp = warp_of(cutout, frame, pose, level);
            const double radius = fmax(1, side_of(cutout, pose) / (2 << level));
            const PoseSums sums = sum_slopes(&warp, (float)pose.opacity, radius, tolerated);
            moved = take_step(&sums, freedom, level, radius, &pose);
            // What a slip of half a pixel would cause at an edge is not held against it.
            if (level == finest && sums.weight > 0)
                tolerated = (float)(9 * sums.miss / sums.weight +
                                    (sums.rows[0][0] + sums.rows[1][1]) / sums.weight + 4);
        }
    }
    return pose;
}

// A pixel of the cutout, by its place against the middle.
typedef struct {
    int x, y;
    PlanePixel value;
} CutoutProbe;

typedef struct {
    CutoutPose pose;
    double gain;
} Sighting;

static size_t take_probes(const Cutout *cutout, double scale, int level, CutoutProbe *probes) {
    const int own = clamp_int(level + (int)lround(-log2(scale)), 0, PYRAMID_LEVELS - 1);
    const Plane *thing = &cutout->thing.levels[own];
    const double size = 1 << level, width = cutout->box.w * scale / size + 1,
                 height = cutout->box.h * scale / size + 1;
    const int stride = (int)ceil(sqrt(width * height / MOST_PROBES)),
              across = (int)(width / 2) / stride * stride, down = (int)(height / 2) / stride * stride;
    const Vec2 centre = rect_centre(cutout->box);
    size_t count = 0;
    for (int y = -down; y <= down; y += stride)
        for (int x = -across; x <= across && count < 4 * (size_t)MOST_PROBES; x += stride)
            probes[count++] = (CutoutProbe){
                x, y,
                *plane_at(thing, (int)clamp((centre.x + x * size / scale) / (1 << own), 0, thing->width - 1),
                          (int)clamp((centre.y + y * size / scale) / (1 << own), 0, thing->height - 1))};
    return count;
}

static CutoutPose search_places(const Cutout *cutout, const Pyramid *frame, double scale, bool fades) {
    const int level = level_for(side_of(cutout, (CutoutPose){.scale = scale}), 0.7 * COARSEST_SIDE);
    const Plane *seen = &frame->levels[level], *background = &cutout->background.levels[level];
    CutoutProbe probes[4 * MOST_PROBES];
    const size_t count = take_probes(cutout, scale, level, probes);
    Sighting best = {RESTING_POSE, -INFINITY};
    for (int y = 0; y < seen->height; y++) {
        for (int x = 0; x < seen->width; x++) {
            PlanePixel shared = {0}, own = {0};
            for (const CutoutProbe *probe = probes; probe < probes + count; probe++) {
                const int column = x + probe->x, row = y + probe->y;
                if (column < 0 || row < 0 || column >= seen->width || row >= seen->height)
                    continue;
                const PlanePixel behind = *plane_at(background, column, row),
                                 added = probe->value - behind * probe->value[3];
                shared += added * (*plane_at(seen, column, row) - behind);
                own += added * added;
            }
            const double product = shared[0] + shared[1] + shared[2],
                         square = own[0] + own[1] + own[2] + 1e-9,
                         opacity = fades ? clamp(product / square, 0, 1) : 1,
                         gain = opacity * (2 * product - opacity * square);
            if (gain > best.gain)
                best = (Sighting){{vec2_subtract(vec2_scale((Vec2){x + 0.5, y + 0.5}, 1 << level),
                                                 rect_centre(cutout->box)),
                                   scale, opacity},
                                  gain};
        }
    }
    return best.pose;
}

CutoutPose pose_search(const Cutout *cutout, const Pyramid *frame, CutoutPose last, Freedom freedom) {
    const double scales[] = {last.scale, 0.6 * last.scale, 1.6 * last.scale, 1};
    Sighting best = {last, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        const CutoutPose sized = {.scale = scales[i]};
        if (side_of(cutout, sized) < 0.15 * side_of(cutout, RESTING_POSE) ||
            (i == 3 && fabs(log(last.scale)) < 0.6))
            continue;
        const CutoutPose pose = pose_refine(
            cutout, frame, search_places(cutout, frame, scales[i], freedom.fades), freedom, false);
        const PoseScore score = pose_score(cutout, frame, pose);
        best = score.gain > best.gain ? (Sighting){pose, score.gain} : best;
        if (score.miss < 0.05 * score.contrast)
            break;
    }
    return best.pose;
}

// By its shape, as it shrinks on towards the same point. NaN if that explains little.
static double scale_on_the_way(const Cutout *cutout, const Pyramid *frame, CutoutPose last) {
    Sighting best = {.pose.scale = NAN};
    for (int step = 1; step < 30; step++) {
        const double scale = last.scale * pow(0.9, step);
        const CutoutPose pose = {vec2_scale(last.offset, (1 - scale) / (1 - last.scale)), scale, 1};
        const PoseScore score = pose_score(cutout, frame, pose);
        best = score.gain > fmax(best.gain, 0.2 * score.contrast) ? (Sighting){pose, score.gain} : best;
    }
    return best.pose.scale;
}

double speck_scale(const Cutout *cutout, const Pyramid *frame, CutoutPose around) {
    enum { NOISE = 3, LEAST_CONTRAST = 30 }; // in levels
    const Plane *thing = &cutout->thing.levels[0];
    PlanePixel whole = {0, 0, 0, 1e-9F};
    for (size_t i = 0; i < (size_t)thing->width * (size_t)thing->height; i++)
        whole += thing->pixels[i];
    const PixelBounds bounds =
        pyramid_bounds(frame, 0, rect_inset(cutout_box_at(cutout, around), -MARGIN_PIXELS, -MARGIN_PIXELS));
    double area = 0, contrast = 0, count = 1e-9;
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            const PlanePixel behind = *plane_at(&cutout->background.levels[0], x, y),
                             full = whole / whole[3] - behind,
                             seen = *plane_at(&frame->levels[0], x, y) - behind;
            if (pixel_dot(seen, seen) <= NOISE * NOISE)
                continue;
            area += clamp(pixel_dot(seen, full) / (pixel_dot(full, full) + 100), -1, 1.5);
            contrast += pixel_dot(full, full);
            count++;
        }
    }
    const double scale = sqrt(fmax(0, area) / whole[3]);
    return scale > 0.015 && contrast / count < LEAST_CONTRAST * LEAST_CONTRAST
               ? scale_on_the_way(cutout, frame, around)
               : scale;
}
