#include "match/measures.h"

#include "base/number.h"

#include <stdlib.h>

// In seconds: a value that is held for longer is a pause in the motion, and not a repeated frame.
#define LONGEST_REPEAT 0.085
// As shares of the travel: what tracking cannot resolve, and how unsteady a hand is.
#define TRACKING_NOISE 0.003
#define HAND_NOISE 0.016
// In units.
#define LEAST_GESTURE 24

static const char *const NAMES[] = {"x", "y", "scale", "opacity"};

void measures_note(Measures *measures, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_append_vformat(&measures->notes, format, arguments);
    va_end(arguments);
    text_append(&measures->notes, "\n");
}

void measures_add(Measures *measures, const char *name, const Vec2 *points, size_t count) {
    Measure measure = {arena_copy_text(&measures->arena, name, strlen(name)), TRACKED_OTHER};
    for (size_t i = 0; i < count; i++)
        ARRAY_PUSH(measure.points, points[i]);
    ARRAY_PUSH(measures->measures, measure);
    measures->least_noise = TRACKING_NOISE / 3;
}

void measures_free(Measures *measures) {
    for (size_t i = 0; i < measures->measures.count; i++)
        free(measures->measures.items[i].points.items);
    free(measures->measures.items);
    text_free(&measures->notes);
    text_free(&measures->doubt);
    arena_free(&measures->arena);
    *measures = (Measures){0};
}

static double range_of(const Measure *measure) {
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < measure->points.count; i++) {
        low = fmin(low, measure->points.items[i].y);
        high = fmax(high, measure->points.items[i].y);
    }
    return fmax(0, high - low);
}

// A recorder that is quicker than what it records repeats frames, which shows as a stand-still between two
// steps the same way. Only the first of them has its true time.
static size_t drop_repeats(Measure *measure) {
    Vec2 *points = measure->points.items;
    const size_t count = measure->points.count;
    const double least_step = 0.004 * range_of(measure);
    size_t kept = 0;
    for (size_t i = 0, end; i < count; i = end) {
        const double arrival = kept > 0 ? points[i].y - points[kept - 1].y : 0;
        for (end = i + 1; end < count && fabs(points[end].y - points[i].y) < 0.08 * fabs(arrival);)
            end++;
        const double departure = end < count ? points[end].y - points[i].y : 0;
        const bool are_repeats = fabs(arrival) > least_step && departure / arrival > 0.25 &&
                                 points[end - 1].x - points[i].x < LONGEST_REPEAT;
        end = are_repeats ? end : i + 1;
        points[kept++] = points[i];
    }
    // The last frames of the rest before it are then repeats too.
    size_t first = 1;
    while (first < kept && fabs(points[first].y - points[0].y) <= least_step)
        first++;
    for (; count - kept > 1 && first > 1 && first + 1 < kept &&
           points[first].x - points[first - 1].x < 0.9 * (points[first + 1].x - points[first].x);
         first--)
        memmove(points + first - 1, points + first, (kept-- - first) * sizeof *points);
    measure->points.count = kept;
    return count - kept;
}

// A recorder that skips what stands still leaves a gap before the motion, and nothing after it.
static void hold_until_start(Measure *measure) {
    const Vec2 *points = measure->points.items;
    const double range = range_of(measure);
    size_t first = 1;
    while (first < measure->points.count && fabs(points[first].y - points[0].y) < 0.002 * range)
        first++;
    if (first + 2 >= measure->points.count)
        return;
    const double interval =
        fmax(points[first + 1].x - points[first].x, points[first + 2].x - points[first + 1].x);
    if (points[first].x - points[first - 1].x < 4 * interval)
        return;
    const Vec2 held = {points[first].x - 2 * interval, points[first - 1].y};
    ARRAY_PUSH(measure->points, held);
    Vec2 *place = measure->points.items + first;
    memmove(place + 1, place, (measure->points.count - 1 - first) * sizeof *place);
    *place = held;
}

// Takes over its points.
static void insert(Measures *measures, Measure measure) {
    hold_until_start(&measure);
    ARRAY_PUSH(measures->measures, measure);
    Measure *place = measures->measures.items + measures->measures.count - 1;
    for (; place > measures->measures.items && place[-1].weight < measure.weight; place--)
        place[0] = place[-1];
    *place = measure;
}

bool measures_of_gesture(Measures *measures, const double *times, const Vec2 *places, size_t count,
                         Error *error) {
    Measure axes[] = {{NAMES[TRACKED_X], TRACKED_X}, {NAMES[TRACKED_Y], TRACKED_Y}};
    for (size_t i = 0; i < count; i++) {
        ARRAY_PUSH(axes[0].points, (Vec2){times[i], places[i].x});
        ARRAY_PUSH(axes[1].points, (Vec2){times[i], places[i].y});
    }
    const double widest = fmax(range_of(&axes[0]), range_of(&axes[1]));
    measures->least_noise = HAND_NOISE;
    for (int i = 0; i < 2; i++) {
        axes[i].weight = range_of(&axes[i]);
        drop_repeats(&axes[i]);
        if (axes[i].weight >= fmax(LEAST_GESTURE, 0.3 * widest))
            insert(measures, axes[i]);
        else
            free(axes[i].points.items);
    }
    return measures->measures.count > 0 || error_set(error, "that was too short to follow");
}

static double property_of(const Track *track, CutoutPose pose, TrackedKind kind) {
    const Vec2 centre = vec2_add(rect_centre(track->box), pose.offset);
    return (double[]){centre.x, centre.y, pose.scale, pose.opacity}[kind];
}

static NumberText seconds_at(const TrackPoint *point) {
    return number_fixed(point->time, 2);
}

// One end of a track, where the thing may be out of sight.
typedef struct {
    const TrackPoint *end, *seen; // the outermost point, and the nearest to it at which the thing is seen
    ptrdiff_t inward;
    const TrackPoint *other_seen; // that of the other end
} TrackEnd;

// Where the thing is just out of sight, if its next steps lead out of the picture.
static bool leads_outside(const Track *track, const TrackEnd *end, CutoutPose *outside) {
    const CutoutPose pose = end->seen->pose;
    const TrackPoint *before = end->seen;
    while (before != end->other_seen &&
           (before->sight != SIGHT_SEEN || vec2_distance(before->pose.offset, pose.offset) < track->pixel))
        before += end->inward;
    const Vec2 step = vec2_subtract(pose.offset, before->pose.offset),
               centre = vec2_add(rect_centre(track->box), pose.offset),
               half = {track->box.w * pose.scale / 2, track->box.h * pose.scale / 2};
    const double across = ((step.x > 0 ? track->picture.x + half.x : -half.x) - centre.x) / step.x,
                 down = ((step.y > 0 ? track->picture.y + half.y : -half.y) - centre.y) / step.y,
                 steps = fmin(fabs(across), fabs(down));
    *outside = pose;
    outside->offset = vec2_add(pose.offset, vec2_scale(step, steps));
    return isfinite(steps) &&
           (steps - 3) * hypot(step.x, step.y) < 2 * (fabs(across) < fabs(down) ? half.x : half.y);
}

// While it is too faint or too small to see, `kind` is taken to go on in step with `driver`.
static double in_step_with(const Track *track, const TrackEnd *end, TrackedKind kind, TrackedKind driver,
                           double at) {
    double count = 0, x = 0, y = 0, xx = 0, xy = 0, spread = 0;
    for (const TrackPoint *point = end->seen; spread < 0.4 || count < 3; point += end->inward) {
        const double driving = property_of(track, point->pose, driver),
                     value = property_of(track, point->pose, kind);
        if (point->sight == SIGHT_SEEN) {
            count++;
            x += driving;
            y += value;
            xx += driving * driving;
            xy += driving * value;
            spread = fabs(driving - property_of(track, end->seen->pose, driver));
        }
        if (point == end->other_seen)
            break;
    }
    const double slope = spread > 0.05 ? (xy - x * y / count) / (xx - x * x / count) : 0;
    return y / count + slope * (at - x / count);
}

static CutoutPose guessed_pose(const Track *track, const TrackEnd *end, TrackedKind driver, double at) {
    const Vec2 centre = {in_step_with(track, end, TRACKED_X, driver, at),
                         in_step_with(track, end, TRACKED_Y, driver, at)};
    return (CutoutPose){vec2_subtract(centre, rect_centre(track->box)),
                        driver == TRACKED_SCALE ? at : in_step_with(track, end, TRACKED_SCALE, driver, at),
                        driver == TRACKED_OPACITY ? at : 1};
}

// Gives a pose to the points beyond the last sight of it that can have one, and marks them as seen.
static bool fill_end(Measures *measures, const Track *track, const TrackEnd *end, TrackPoint *filled,
                     Error *error) {
    if (end->end == end->seen)
        return true;
    CutoutPose outside;
    const bool is_start = end->inward > 0,
               has_faded = end->end->sight == SIGHT_FAINT && end->seen->pose.opacity < 0.85,
               has_shrunk = end->end->sight == SIGHT_SPECK,
               has_left = !has_faded && !has_shrunk && leads_outside(track, end, &outside);
    if (!has_faded && !has_shrunk && !has_left)
        return error_set(
            error,
            is_start ? "the thing cannot be followed before %s s; box it, or trim the time to its motion"
                     : "the thing is lost after %s s; box it, or trim the time to its motion",
            seconds_at(end->seen).text);
    if (has_left)
        text_append_format(
            &measures->doubt,
            is_start
                ? "the thing comes from outside the picture at %s s, so its start is a guess: the curves have it wait just out of sight"
                : "the thing leaves the picture at %s s, so its end is a guess: the curves have it stop just out of sight",
            seconds_at(end->seen).text);
    int skipped = 0;
    for (const TrackPoint *point = end->end; point != end->seen; point += end->inward) {
        TrackPoint *copy = filled + (point - track->points.items);
        skipped += point->sight != end->end->sight;
        // A sliver at the edge goes unseen.
        if (point->sight != end->end->sight ||
            (has_left && point != end->end && point + end->inward == end->seen))
            continue;
        copy->sight = SIGHT_SEEN;
        copy->pose = has_left ? outside
                              : guessed_pose(track, end, has_faded ? TRACKED_OPACITY : TRACKED_SCALE,
                                             has_faded ? point->pose.opacity : point->pose.scale);
    }
    const char *unsure = arena_format(
        &measures->arena,
        "the thing could not be made out in %d frame%s %s %s s, so the %s of its curve is unsure", skipped,
        skipped == 1 ? "" : "s", is_start ? "before" : "after", seconds_at(end->seen).text,
        is_start ? "start" : "end");
    if (skipped > 1 && !has_left)
        text_set(&measures->doubt, unsure);
    else if (skipped > 0 && !has_left)
        measures_note(measures, "%s", unsure);
    return true;
}

// A frame or two may be torn, or hidden by the pointer.
static bool check_middle(Measures *measures, const TrackPoint *first, const TrackPoint *last, Error *error) {
    const TrackPoint *lost = NULL;
    size_t count = 0, moving = 0;
    for (const TrackPoint *point = first + 1; point < last; point++) {
        count += point->sight >= SIGHT_GONE;
        moving +=
            point->pose.offset.x != point[-1].pose.offset.x || point->pose.opacity != point[-1].pose.opacity;
        lost = lost || count == 0 ? lost : point;
    }
    if (lost && 8 * count > moving + 4)
        return error_set(
            error, "the thing %s at %s s, for %zu frames; box it, or trim the time to one motion",
            lost->sight == SIGHT_OUTSIDE ? "leaves the picture" : "is lost", seconds_at(lost).text, count);
    if (lost)
        measures_note(measures, "the thing is lost in %zu frame%s, first at %s s", count,
                      count == 1 ? "" : "s", seconds_at(lost).text);
    return true;
}

// A few stray values do not count for as much as a change from end to end.
static double extent_of(const Measure *measure) {
    const Vec2 *points = measure->points.items;
    const size_t count = measure->points.count;
    return count > 0 ? fmax(fabs(points[count - 1].y - points[0].y), range_of(measure) / 3) : 0;
}

// What changes only a little is tracking noise, or the middle of the box being a little off.
static void weigh(const Track *track, Measure *all) {
    const double radius = hypot(track->box.w, track->box.h) / 2,
                 growth = range_of(&all[TRACKED_SCALE]) * radius,
                 widest = fmax(range_of(&all[TRACKED_X]), range_of(&all[TRACKED_Y])),
                 least = (track->fades ? 2.5 : 1.2) * track->pixel;
    for (TrackedKind kind = TRACKED_X; kind <= TRACKED_Y; kind++)
        all[kind].weight =
            extent_of(&all[kind]) > least + 0.03 * widest + 0.15 * growth ? range_of(&all[kind]) : 0;
    all[TRACKED_SCALE].weight =
        extent_of(&all[TRACKED_SCALE]) * radius > least + 0.015 * radius + 0.002 * widest ? 2 * growth : 0;
    all[TRACKED_OPACITY].weight =
        range_of(&all[TRACKED_OPACITY]) > 0.15 ? radius * range_of(&all[TRACKED_OPACITY]) : 0;
}

static void gather(Measures *measures, const Track *track, const TrackPoint *points, bool is_only_faint) {
    Measure all[TRACKED_OTHER];
    for (TrackedKind kind = 0; kind < TRACKED_OTHER; kind++) {
        all[kind] = (Measure){NAMES[kind], kind};
        for (const TrackPoint *point = points; point < points + track->points.count; point++)
            if (point->sight == SIGHT_SEEN || (point->sight == SIGHT_FAINT && kind == TRACKED_OPACITY) ||
                (point->sight == SIGHT_SPECK && kind == TRACKED_SCALE))
                ARRAY_PUSH(all[kind].points, (Vec2){point->time, property_of(track, point->pose, kind)});
    }
    weigh(track, all);
    size_t repeats = 0;
    for (TrackedKind kind = 0; kind < TRACKED_OTHER; kind++) {
        if (all[kind].weight == 0) {
            free(all[kind].points.items);
            continue;
        }
        const size_t dropped = drop_repeats(&all[kind]);
        repeats = dropped > repeats ? dropped : repeats;
        insert(measures, all[kind]);
    }
    const size_t last = track->points.count - 1;
    if (track->fades && !is_only_faint && measures->measures.count > 1 &&
        (points[0].sight != track->points.items[0].sight ||
         points[last].sight != track->points.items[last].sight))
        measures_note(measures, "while it is too faint to see, it is taken to move in step with its fade");
    if (repeats > 1)
        measures_note(measures, "%zu repeated frames were left out", repeats);
}

bool measures_of_track(Measures *measures, const Track *track, Error *error) {
    const TrackPoint *points = track->points.items, *first = NULL, *last = NULL;
    const size_t count = track->points.count;
    bool is_only_faint = true;
    for (size_t i = 0; i < count; i++)
        is_only_faint &= points[i].sight != SIGHT_SEEN;
    for (size_t i = 0; i < count; i++) {
        last = points[i].sight == (is_only_faint ? SIGHT_FAINT : SIGHT_SEEN) ? &points[i] : last;
        first = first ? first : last;
    }
    if (!first || !last)
        return error_set(
            error, "the picture changes, but nothing in it could be followed; box the thing that moves");
    measures->box = track->box;
    measures->least_noise = TRACKING_NOISE;
    TrackPoint *filled = arena_copy(&measures->arena, points, count, sizeof *points);
    if (!check_middle(measures, first, last, error) ||
        !fill_end(measures, track, &(TrackEnd){points, first, 1, last}, filled, error) ||
        !fill_end(measures, track, &(TrackEnd){points + count - 1, last, -1, first}, filled, error))
        return false;
    gather(measures, track, filled, is_only_faint);
    if (track->misfit > (track->fades && !is_only_faint ? 0.08 : 0.15))
        text_set(&measures->doubt,
                 "the thing, or what is behind it, changes in some other way too, so these are guesses");
    else if (!is_only_faint && track->box.w * track->box.h > 0.85 * track->picture.x * track->picture.y)
        text_set(&measures->doubt,
                 "the whole picture changes, so these are guesses; box the thing that moves");
    return measures->measures.count > 0 ||
           error_set(
               error,
               "the picture changes, but nothing in it slides, scales or fades; box the thing that moves");
}
