// The last pass over the frames, and the track that comes of it.
#include "match/tracker_state.h"

// In pixels: a thing that has shrunk below this is measured by its area.
#define SPECK_SIDE 14.0

void tracker_step_final(Tracker *tracker) {
    const Cutout *cutout = &tracker->cutout;
    const Freedom freedom = tracker_guess(tracker)->freedom;
    TrackedFrame *frame = tracker_frame_at(tracker, tracker->done);
    tracker_load(tracker, &tracker->current, frame);
    cutout_follow_scrim(&tracker->cutout, &tracker->current);
    const bool was_hidden = tracker->is_in_far_frame && !frame->was_well_seen;
    frame->pose = pose_refine(cutout, &tracker->current, was_hidden ? tracker->far_pose : frame->best_pose,
                              freedom, !was_hidden);
    if (freedom.moves && freedom.fades && frame->pose.opacity < 1.5 * LEAST_OPACITY &&
        tracker->last_seen.opacity < 0.9) {
        // Too faint to place, so its opacity is measured where it would be if it kept in step with that.
        const CutoutPose last = tracker->last_seen;
        const double way = (1 - frame->pose.opacity) / (1 - last.opacity);
        const CutoutPose held =
            pose_refine(cutout, &tracker->current,
                        (CutoutPose){vec2_scale(last.offset, way), fmax(0.05, lerp(1, last.scale, way)),
                                     frame->pose.opacity},
                        (Freedom){.fades = true}, true);
        frame->pose =
            frame->pose.opacity < LEAST_OPACITY || pose_score(cutout, &tracker->current, held).gain >
                                                       pose_score(cutout, &tracker->current, frame->pose).gain
                ? held
                : frame->pose;
    }
    tracker_score(tracker, frame);
    if (!freedom.fades && tracker->done > 0 && !tracked_is_close(frame))
        tracker_keep_if_better(
            tracker, frame, pose_refine(cutout, &tracker->current, tracker_predict(tracker), freedom, true));
    const double side = sqrt(cutout->box.w * cutout->box.h);
    if (tracked_is_explained(frame) && frame->pose.opacity >= LEAST_OPACITY &&
        (side * frame->pose.scale >= SPECK_SIDE || frame->pose.scale > 0.5)) {
        tracker->last_seen = frame->pose;
    } else if (!freedom.fades && !tracker->is_in_far_frame && tracker->last_seen.scale < 0.75) {
        const double scale = speck_scale(cutout, &tracker->current, tracker->last_seen);
        frame->is_speck =
            scale < tracker->last_seen.scale && (side * scale < 1.5 * SPECK_SIDE || scale < 0.15);
        frame->pose = frame->is_speck ? (CutoutPose){tracker->last_seen.offset, scale, 1} : frame->pose;
    }
}

static Rect in_file_pixels(const Tracker *tracker, Rect rect) {
    rect = rect_scale(rect, tracker->crop.reduction);
    return rect_scale((Rect){rect.x + tracker->crop.x, rect.y + tracker->crop.y, rect.w, rect.h},
                      tracker->recording->reduction);
}

static Sight sight_of(const Tracker *tracker, const TrackedFrame *frame, const Track *track) {
    const Rect box = cutout_box_at(&tracker->cutout, frame->pose), posed = in_file_pixels(tracker, box),
               inside = rect_intersect(posed, (Rect){0, 0, track->picture.x, track->picture.y});
    if (frame->is_speck)
        return SIGHT_SPECK;
    if (track->fades && (frame->pose.opacity < LEAST_OPACITY || !tracker_guess(tracker)->freedom.moves))
        return frame->score.miss < 0.1 * tracker->reach ? SIGHT_FAINT : SIGHT_LOST;
    if (tracked_is_explained(frame) && fmin(box.w, box.h) >= 2 &&
        frame->score.gain > 0.001 * tracker->reach && inside.w > 3 * track->pixel &&
        inside.h > 3 * track->pixel)
        return SIGHT_SEEN;
    if (frame->area_change < 2 * tracker_frame_at(tracker, tracker->far)->leftover + 0.002 * tracker->reach)
        return SIGHT_GONE;
    return inside.w * inside.h < 0.5 * posed.w * posed.h ? SIGHT_OUTSIDE : SIGHT_LOST;
}

Track tracker_track(const Tracker *tracker) {
    const Recording *recording = tracker->recording;
    Track track = {.box = in_file_pixels(tracker, tracker->cutout.box),
                   .picture = vec2_scale((Vec2){recording->width, recording->height}, recording->reduction),
                   .pixel = tracker->crop.reduction * recording->reduction,
                   .fades = tracker_guess(tracker)->freedom.fades};
    const size_t stride = (tracker->range.last - tracker->range.first) / MOST_FRAMES + 1;
    const TrackedFrame *frame = tracker->frames.items, *end = frame + tracker->frames.count;
    double change = 1e-9;
    for (size_t place = tracker->range.first; tracker->best_attempt >= 0 && place <= tracker->range.last;
         place += stride) {
        frame += frame + 1 < end && frame[1].frame == place;
        TrackPoint point = {recording->frames.items[place].time, frame->pose,
                            sight_of(tracker, frame, &track)};
        point.pose.offset = vec2_scale(point.pose.offset, track.pixel);
        ARRAY_PUSH(track.points, point);
        track.unexplained += frame->leftover;
        if (point.sight <= SIGHT_FAINT)
            track.misfit =
                fmax(track.misfit,
                     frame->score.miss / fmax(frame->score.contrast,
                                              0.5 * tracker_frame_at(tracker, 0)->score.contrast + 1e-9));
        change += tracker->reach;
    }
    track.unexplained /= change;
    return track;
}
