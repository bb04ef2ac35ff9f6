// The search among the guesses.
#include "match/tracker_state.h"

#include <stdlib.h>

// As shares of the change between the resting frame and the far one: what a guess may leave unexplained and
// end the search, and how much more than the frame before sets off a search for the thing.
#define GOOD_ENOUGH 0.004
#define SUSPICIOUS 0.04
#define WELL_SEEN 0.01
#define SOLID_ENOUGH 0.03
// A later guess must leave no more than this share of what an earlier one does, and one with more freedom the
// second.
#define BETTER 0.8
#define CLEARLY_BETTER 0.5
// Of the cutout's own contrast.
#define MOST_MISSED 0.3
#define CLOSE 0.05

enum { FROM_LAST = 0, FROM_FIRST = 1 };

// Simplest first.
static const Guess GUESSES[] = {{OUTLINE_BY_CHANGE, {.fades = true}},
                                {OUTLINE_BY_EDGES, {.moves = true}, .has_scrim = true},
                                {OUTLINE_BY_EDGES, {.moves = true, .fades = true}, .has_scrim = true},
                                {OUTLINE_BY_EDGES, {.moves = true}},
                                {OUTLINE_BY_CHANGE, {.moves = true, .fades = true}},
                                {OUTLINE_BY_CHANGE, {.moves = true}},
                                {OUTLINE_BY_EDGES, {.moves = true, .fades = true}}};

// Each guess is tried from both ends.
enum { ATTEMPTS = 2 * COUNT_OF(GUESSES), SCRIM_ATTEMPTS_END = 6 };

const Guess *tracker_guess(const Tracker *tracker) {
    return &GUESSES[tracker->attempt / 2];
}

TrackedFrame *tracker_frame_at(const Tracker *tracker, size_t place) {
    return &tracker->frames
                .items[tracker->attempt % 2 == FROM_FIRST ? place : tracker->frames.count - 1 - place];
}

static double distance_at(const Tracker *tracker, size_t place) {
    return tracker_frame_at(tracker, place)->distances[tracker->attempt % 2];
}

void tracker_load(Tracker *tracker, Pyramid *pyramid, const TrackedFrame *frame) {
    pyramid_load(pyramid, &tracker->crop, tracker->recording, frame->frame);
}

static Rect whole_crop(const Tracker *tracker) {
    return (Rect){0, 0, tracker->crop.width, tracker->crop.height};
}

static bool differs_in_crop(const Tracker *tracker, size_t one, size_t other) {
    const Recording *recording = tracker->recording;
    const FrameTile *const *a = recording->frames.items[one].tiles, *const *b =
                                                                        recording->frames.items[other].tiles;
    const Crop *crop = &tracker->crop;
    for (int y = crop->y; a != b && y < crop->y + crop->height * crop->reduction; y += TILE_SIDE)
        for (int x = crop->x; x < crop->x + crop->width * crop->reduction; x += TILE_SIDE)
            if (a[y / TILE_SIDE * recording->columns + x / TILE_SIDE] !=
                b[y / TILE_SIDE * recording->columns + x / TILE_SIDE])
                return true;
    return false;
}

static void list_frames(Tracker *tracker) {
    const FrameRange range = tracker->range;
    const size_t stride = (range.last - range.first) / MOST_FRAMES + 1;
    for (size_t frame = range.first; frame <= range.last; frame += stride)
        if (frame == range.first || differs_in_crop(tracker, frame - stride, frame))
            ARRAY_PUSH(tracker->frames, (TrackedFrame){frame});
}

static bool differs_widely(const Plane *a, const Plane *b) {
    const size_t count = (size_t)a->width * (size_t)a->height;
    size_t changed = 0;
    for (size_t i = 0; i < count; i++)
        changed += pixel_misfit(a->pixels[i] - b->pixels[i]) > 25;
    return 10 * changed > 7 * count;
}

// NULL past the last.
static Pyramid *pyramid_at(Tracker *tracker, size_t index) {
    Cutout *cutout = &tracker->cutout;
    Pyramid *const others[] = {&tracker->ends[0],   &tracker->ends[1], &tracker->current, &cutout->thing,
                               &cutout->background, &cutout->tinted,   &cutout->clearing, NULL};
    return index < WITNESS_COUNT ? &tracker->witnesses[index] : others[index - WITNESS_COUNT];
}

Tracker *tracker_start(const Recording *recording, const Activity *activity, Rect area) {
    Tracker *tracker = memory_new(1, sizeof *tracker);
    *tracker = (Tracker){recording,          activity->frames,           crop_of(activity->region),
                         .best_attempt = -1, .least_leftover = INFINITY, .last_seen = RESTING_POSE};
    const Crop *crop = &tracker->crop;
    tracker->area = crop_from_recording(crop, area);
    list_frames(tracker);
    for (size_t i = 0; pyramid_at(tracker, i); i++)
        *pyramid_at(tracker, i) = pyramid_new(crop);
    tracker_load(tracker, &tracker->ends[FROM_FIRST], &tracker->frames.items[0]);
    tracker_load(tracker, &tracker->ends[FROM_LAST], &tracker->frames.items[tracker->frames.count - 1]);
    tracker->is_wide =
        2 * activity->region.w * activity->region.h > recording->width * recording->height &&
        differs_widely(&tracker->ends[0].levels[SCORE_LEVEL], &tracker->ends[1].levels[SCORE_LEVEL]);
    return tracker;
}

void tracker_free(Tracker *tracker) {
    if (!tracker)
        return;
    for (size_t i = 0; pyramid_at(tracker, i); i++)
        pyramid_free(pyramid_at(tracker, i));
    free(tracker->frames.items);
    free(tracker);
}

// The far frame is the other end, unless the thing has come most of the way back by then.
static void load_witnesses(Tracker *tracker, CutoutSource *source) {
    static const double shares[WITNESS_COUNT] = {0.012, 0.1, 0.5, 1};
    const int key = 1 + tracker->attempt % 2;
    size_t far = tracker->frames.count - 1;
    const double at_the_end = distance_at(tracker, far);
    for (size_t place = 0; place < tracker->frames.count; place++)
        if (distance_at(tracker, place) > fmax(distance_at(tracker, far), 4 * at_the_end))
            far = place;
    tracker->far = far;
    tracker->reach = tracker->whole_reach = distance_at(tracker, far) + 1e-9;
    for (int i = 0; i < WITNESS_COUNT; i++) {
        size_t place = i + 1 < WITNESS_COUNT ? 0 : far;
        while (place < far && distance_at(tracker, place) < shares[i] * tracker->reach)
            place++;
        if (tracker->witnessed != key)
            tracker_load(tracker, &tracker->witnesses[i], tracker_frame_at(tracker, place));
        source->witnesses[i] = &tracker->witnesses[i];
        source->shares[i] = fmin(1, distance_at(tracker, place) / tracker->reach);
    }
    tracker->witnessed = key;
}

static bool make_cutout(Tracker *tracker) {
    const Guess *guess = tracker_guess(tracker);
    CutoutSource source = {.rest = &tracker->ends[tracker->attempt % 2],
                           .within = tracker->area,
                           .method = guess->method,
                           .has_holes = guess->freedom.fades && !guess->has_scrim,
                           .has_scrim = guess->has_scrim};
    load_witnesses(tracker, &source);
    if ((guess->has_scrim && !tracker->is_wide) || !cutout_make(&tracker->cutout, &source))
        return false;
    if (guess->has_scrim)
        tracker->reach =
            pyramid_distance(source.rest, &tracker->cutout.background, SCORE_LEVEL, tracker->area) + 1e-9;
    return true;
}

void tracker_score(Tracker *tracker, TrackedFrame *frame) {
    frame->score = pose_score(&tracker->cutout, &tracker->current, frame->pose);
    frame->change =
        pyramid_distance(&tracker->current, &tracker->cutout.background, SCORE_LEVEL, whole_crop(tracker));
    frame->area_change =
        tracker->area.w * tracker->area.h < tracker->crop.width * tracker->crop.height
            ? pyramid_distance(&tracker->current, &tracker->cutout.background, SCORE_LEVEL, tracker->area)
            : frame->change;
    const double covered = pyramid_distance(&tracker->current, &tracker->cutout.background, SCORE_LEVEL,
                                            rect_intersect(tracker->area, frame->score.bounds));
    frame->leftover = frame->area_change + (frame->score.gain > 0 ? frame->score.miss - covered : 0);
}

bool tracked_is_explained(const TrackedFrame *frame) {
    return frame->score.miss < MOST_MISSED * frame->score.contrast;
}

CutoutPose tracker_predict(const Tracker *tracker) {
    const TrackedFrame *last = tracker_frame_at(tracker, tracker->done - 1),
                       *before = tracker_frame_at(tracker, tracker->done > 1 ? tracker->done - 2 : 0);
    CutoutPose pose = last->pose;
    if (tracked_is_explained(last) && tracked_is_explained(before)) {
        pose.offset = vec2_lerp(before->pose.offset, pose.offset, 2);
        pose.scale = fmax(0.5 * pose.scale, lerp(before->pose.scale, pose.scale, 2));
    }
    pose.opacity = fmax(pose.opacity, LEAST_OPACITY);
    return pose;
}

void tracker_keep_if_better(Tracker *tracker, TrackedFrame *frame, CutoutPose other) {
    if (pose_score(&tracker->cutout, &tracker->current, other).gain > fmax(0, frame->score.gain)) {
        frame->pose = other;
        tracker_score(tracker, frame);
    }
}

bool tracked_is_close(const TrackedFrame *frame) {
    return frame->score.miss < CLOSE * frame->score.contrast;
}

static bool is_suspicious(const Tracker *tracker, const TrackedFrame *frame) {
    return frame->leftover > 2 * tracker->last_leftover + SUSPICIOUS * tracker->reach ||
           (!tracked_is_explained(frame) && frame->change > SUSPICIOUS * tracker->reach);
}

// The coarse levels can lead astray, as can the prediction. The search is the last resort, being slow.
static void follow(Tracker *tracker, TrackedFrame *frame) {
    const Cutout *cutout = &tracker->cutout;
    const Pyramid *current = &tracker->current;
    const Freedom freedom = tracker_guess(tracker)->freedom;
    tracker_load(tracker, &tracker->current, frame);
    cutout_follow_scrim(&tracker->cutout, current);
    frame->pose = tracker->done > 0 ? pose_refine(cutout, current, tracker_predict(tracker), freedom, false)
                                    : RESTING_POSE;
    tracker_score(tracker, frame);
    if (freedom.moves && tracker->done > 0) {
        const CutoutPose last = tracker_frame_at(tracker, tracker->done - 1)->pose;
        if (!tracked_is_close(frame))
            tracker_keep_if_better(tracker, frame,
                                   pose_refine(cutout, current, tracker_predict(tracker), freedom, true));
        if (is_suspicious(tracker, frame))
            tracker_keep_if_better(tracker, frame, pose_refine(cutout, current, last, freedom, false));
        if (is_suspicious(tracker, frame))
            tracker_keep_if_better(tracker, frame, pose_search(cutout, current, last, freedom));
    }
    tracker->last_leftover = frame->leftover;
    tracker->leftover += tracker->last_leftover;
}

// Fading could stand in for any frame that is like the far one, so it must also be seen half-way.
static bool shows_fading(const Tracker *tracker) {
    int count = 0;
    for (size_t i = 0; i < tracker->frames.count; i++) {
        const TrackedFrame *frame = &tracker->frames.items[i];
        count +=
            frame->pose.opacity > LEAST_OPACITY && frame->pose.opacity < 0.9 && tracked_is_explained(frame);
    }
    return count >= 2;
}

// A look at the middle of the way rules out most wrong fades.
static bool may_only_fade(const Tracker *tracker) {
    const Pyramid *middle = &tracker->witnesses[2];
    const PoseScore score = pose_score(
        &tracker->cutout, middle,
        pose_refine(&tracker->cutout, middle, RESTING_POSE, tracker_guess(tracker)->freedom, true));
    return tracker->attempt % 2 == FROM_LAST && score.miss < MOST_MISSED * score.contrast;
}

static bool is_well_seen(const Tracker *tracker, const TrackedFrame *frame) {
    return tracked_is_explained(frame) && frame->score.gain > WELL_SEEN * tracker->reach;
}

// Where the thing still covers some of its own place in the far frame, the background has it too, and hides
// it in the frames that are like that one. It is looked for there from where it was last well seen. Returns
// whether it is in that frame, as solid as at rest.
static bool clear_background(Tracker *tracker) {
    Cutout *cutout = &tracker->cutout;
    const Pyramid *rest = &tracker->ends[tracker->attempt % 2], *far = &tracker->witnesses[WITNESS_COUNT - 1];
    const Freedom freedom = tracker_guess(tracker)->freedom;
    size_t place = tracker->far;
    while (place > 0 && !tracker_frame_at(tracker, place)->was_well_seen)
        place--;
    TrackedFrame tried = {.pose = tracker_frame_at(tracker, place)->best_pose};
    tracker->is_in_far_frame = false;
    const Rect shared = rect_intersect(rect_inset(cutout->box, -6, -6), cutout_box_at(cutout, tried.pose));
    if (cutout->has_scrim)
        return false;
    if (freedom.fades || shared.w <= 0 || shared.h <= 0)
        return !freedom.fades && place == tracker->far;
    for (int round = 0; round < 3; round++) {
        make_cutout(tracker);
        cutout_clear_background(cutout, rest, tried.pose);
        tried.pose = pose_refine(cutout, far, tried.pose, freedom, round > 0);
    }
    tried.score = pose_score(cutout, far, tried.pose);
    tracker->far_pose = tried.pose;
    tracker->is_in_far_frame = is_well_seen(tracker, &tried);
    if (!tracker->is_in_far_frame)
        make_cutout(tracker);
    return tracker->is_in_far_frame && tried.score.miss < 0.1 * tried.score.contrast;
}

// Where the thing has left its place in the far frame, what changes there outlines it better than its edges
// do.
static void outline_again(Tracker *tracker) {
    const Rect box = tracker->cutout.box,
               far = cutout_box_at(&tracker->cutout, tracker_frame_at(tracker, tracker->far)->best_pose);
    const Rect within = rect_inset(box, -0.15 * box.w - 3, -0.15 * box.h - 3),
               shared = rect_intersect(within, rect_inset(far, -0.15 * far.w - 3, -0.15 * far.h - 3));
    if (tracker_guess(tracker)->method != OUTLINE_BY_EDGES || tracker_guess(tracker)->freedom.fades ||
        (shared.w > 0 && shared.h > 0))
        return;
    CutoutSource source = {
        .rest = &tracker->ends[tracker->attempt % 2], .within = within, .method = OUTLINE_BY_CHANGE};
    load_witnesses(tracker, &source);
    if (!cutout_make(&tracker->cutout, &source))
        make_cutout(tracker);
    const Vec2 shift = vec2_subtract(rect_centre(tracker->cutout.box), rect_centre(box));
    for (TrackedFrame *frame = tracker->frames.items; frame < tracker->frames.items + tracker->frames.count;
         frame++)
        frame->best_pose.offset =
            vec2_add(frame->best_pose.offset, vec2_scale(shift, frame->best_pose.scale - 1));
}

static void end_attempt(Tracker *tracker, bool is_whole) {
    if (is_whole && (!tracker_guess(tracker)->freedom.fades || shows_fading(tracker))) {
        tracker->best_attempt = tracker->attempt;
        tracker->least_leftover = tracker->leftover;
        for (TrackedFrame *frame = tracker->frames.items;
             frame < tracker->frames.items + tracker->frames.count; frame++) {
            frame->best_pose = frame->pose;
            frame->was_well_seen = is_well_seen(tracker, frame);
        }
        tracker->least_share = tracker->leftover / tracker->whole_reach / (double)tracker->frames.count;
        tracker->is_solid = tracker->least_share > GOOD_ENOUGH && tracker->least_share < SOLID_ENOUGH &&
                            clear_background(tracker);
    }
    // A scrim outweighs the thing, so that any fade looks good beside it.
    const bool awaits_scrim = tracker->is_wide && tracker->attempt + 1 < SCRIM_ATTEMPTS_END;
    const bool is_good =
        tracker->best_attempt >= 0 && !awaits_scrim &&
        (tracker->least_share <= GOOD_ENOUGH || (tracker->is_solid && tracker->attempt % 2 == FROM_FIRST));
    tracker->done = 0;
    tracker->leftover = tracker->last_leftover = 0;
    if (!is_good && ++tracker->attempt < ATTEMPTS)
        return;
    tracker->phase = tracker->best_attempt < 0 ? TRACK_DONE : TRACK_FINAL;
    tracker->attempt = clamp_int(tracker->best_attempt, 0, ATTEMPTS);
    if (tracker->phase == TRACK_FINAL && make_cutout(tracker) && clear_background(tracker))
        outline_again(tracker);
}

static void step_attempt(Tracker *tracker) {
    if (tracker->done == 0 &&
        !(make_cutout(tracker) && (tracker_guess(tracker)->freedom.moves || may_only_fade(tracker)))) {
        end_attempt(tracker, false);
        return;
    }
    follow(tracker, tracker_frame_at(tracker, tracker->done));
    const Freedom freedom = tracker_guess(tracker)->freedom;
    if (tracker->leftover >
        (freedom.moves && freedom.fades ? CLEARLY_BETTER : BETTER) * tracker->least_leftover)
        end_attempt(tracker, false);
    else if (++tracker->done == tracker->frames.count)
        end_attempt(tracker, true);
}

static void step_survey(Tracker *tracker) {
    TrackedFrame *frame = &tracker->frames.items[tracker->done];
    tracker_load(tracker, &tracker->current, frame);
    for (int end = 0; end < 2; end++)
        frame->distances[end] =
            pyramid_distance(&tracker->current, &tracker->ends[end], SCORE_LEVEL, tracker->area);
}

double tracker_step(Tracker *tracker) {
    if (tracker->phase == TRACK_ATTEMPT) {
        step_attempt(tracker);
    } else if (tracker->phase != TRACK_DONE) {
        (tracker->phase == TRACK_SURVEY ? step_survey : tracker_step_final)(tracker);
        tracker->done = (tracker->done + 1) % tracker->frames.count;
        tracker->phase += tracker->done == 0;
    }
    const double share = (double)tracker->done / (double)tracker->frames.count;
    return tracker->phase == TRACK_SURVEY    ? 0.1 * share
           : tracker->phase == TRACK_ATTEMPT ? 0.9 - 0.8 / (1 + (tracker->attempt + share) / 3)
           : tracker->phase == TRACK_FINAL   ? 0.9 + 0.099 * share
                                             : 1;
}
