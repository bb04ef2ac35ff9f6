#include "match/match.h"

#include "base/number.h"

#include <stdlib.h>

#define TRACKING_SHARE 0.85

// Frames between the two rests: under the first there is no curve, and under the second many fit.
enum { LEAST_FRAMES = 2, FEW_FRAMES = 5 };

static NumberText seconds_text(double seconds) {
    return number_fixed(seconds, 2);
}

static void fail_for_stillness(MatchJob *job, const Recording *recording, bool is_boxed) {
    job->state = MATCH_FAILED;
    if (recording->frames.count > 1)
        error_set(&job->error, "nothing moves %sbetween %s s and %s s%s", is_boxed ? "in the box " : "",
                  seconds_text(job->start).text, seconds_text(job->end).text,
                  recording->is_cut ? ", which is as much as is read at a time; start later" : "");
    else if (recording->from > job->end && recording->length > 0 && recording->from >= recording->length)
        error_set(&job->error, "the recording is only %s s long", seconds_text(recording->length).text);
    else
        error_set(&job->error, "nothing moves: there is only one frame");
}

void match_start(MatchJob *job, const Recording *recording, Rect box) {
    *job = (MatchJob){.start = recording->frames.items[0].time,
                      .end = recording->frames.items[recording->frames.count - 1].time};
    const Rect boxed = rect_scale(box, 1.0 / recording->reduction),
               shown = rect_intersect(boxed, (Rect){0, 0, recording->width, recording->height});
    Activity activity;
    if (box.w > 0 && (shown.w <= 0 || shown.h <= 0)) {
        job->state = MATCH_FAILED;
        error_set(&job->error, "the box is outside the picture, which is %d by %d pixels",
                  recording->width * recording->reduction, recording->height * recording->reduction);
        return;
    }
    if (!activity_find(recording, boxed, &activity)) {
        fail_for_stillness(job, recording, box.w > 0);
        return;
    }
    if (recording->is_cut)
        measures_note(&job->measures, "only the part up to %s s was read; start later for the rest",
                      seconds_text(job->end).text);
    job->start = recording->frames.items[activity.frames.first].time;
    job->end = recording->frames.items[activity.frames.last].time;
    if (activity.other_count > 0)
        measures_note(&job->measures, "there is %s from %s s to %s s; trim the time to match that",
                      activity.other_count > 1 ? "more motion, such as" : "another motion",
                      seconds_text(activity.other_from).text, seconds_text(activity.other_to).text);
    // A box may be a little tight. If what is in it cannot be followed, it may be around only some of the
    // way.
    job->tracker =
        tracker_start(recording, &activity, box.w > 0 ? rect_inset(boxed, -4, -4) : activity.region);
    job->is_boxed = box.w > 0;
    job->recording = job->is_boxed || activity.part_count > 1 ? recording : NULL;
    job->activity = activity;
}

static void step_tracker(MatchJob *job) {
    const double share = tracker_step(job->tracker);
    job->progress = TRACKING_SHARE * share;
    if (share < 1)
        return;
    const Track track = tracker_track(job->tracker);
    tracker_free(job->tracker);
    job->tracker = NULL;
    const size_t noted = job->measures.notes.length;
    if (!measures_of_track(&job->measures, &track, job->is_retry ? NULL : &job->error)) {
        text_truncate(&job->measures.notes, noted);
        text_clear(&job->measures.doubt);
        job->is_retry = job->recording && !job->is_retry;
        job->tracker =
            job->is_retry ? tracker_start(job->recording, &job->activity, job->activity.busiest) : NULL;
        job->state = job->is_retry ? MATCH_GOES_ON : MATCH_FAILED;
    } else if (job->is_retry || (track.unexplained > 0.08 && !job->is_boxed)) {
        measures_note(&job->measures, "%s the thing at %d,%d, %d by %d pixels; box another to match that",
                      job->is_boxed ? "nothing rests in the box, so this is" : "more moves than",
                      (int)track.box.x, (int)track.box.y, (int)track.box.w, (int)track.box.h);
    }
    free(track.points.items);
}

static void note_caveats(Measures *measures, const MatchedProperty *property) {
    const UnitSeries *series = &property->series;
    const MatchCandidate *best = &property->candidates[0];
    if (series->starts_moving || series->ends_moving)
        measures_note(measures, "%s is %s, so some of its motion may be missing", property->name,
                      !series->ends_moving    ? "already moving at the start"
                      : series->starts_moving ? "moving from the start to the end"
                                              : "still moving at the end");
    if (series->moving < FEW_FRAMES)
        measures_note(measures, "%s is seen on its way only %zu times, which many curves fit", property->name,
                      series->moving);
    if (measures->least_noise > MATCH_CLOSE_ENOUGH / 2)
        return;
    if (best->error > MATCH_CLOSE_ENOUGH)
        measures_note(measures, "the best curve for %s is up to %s%% off, so it is a rough match",
                      property->name, number_significant(100 * best->error, 2).text);
    else if (property->kind == TRACKED_OPACITY && best->error > MATCH_CLOSE_ENOUGH / 2)
        measures_note(
            measures,
            "the fade is uneven in this file, as compression leaves it, so its curve may be about %s%% off",
            number_fixed(200 * best->error, 0).text);
    else if (best->kind == CANDIDATE_KEYS)
        measures_note(
            measures,
            "no simple curve fits %s; its keys follow the points, with any unevenness in their timing",
            property->name);
}

static void free_property(MatchedProperty *property) {
    for (int i = 0; i < property->count; i++)
        candidate_free(&property->candidates[i]);
    free(property->series.points.items);
    *property = (MatchedProperty){0};
}

static bool begin_property(MatchJob *job, const Measure *measure) {
    job->next = (MatchedProperty){measure->name, measure->kind};
    const bool changes = unit_series_make(&job->next.series, measure->points.items, measure->points.count);
    if (changes && job->next.series.moving >= LEAST_FRAMES)
        return true;
    if (changes)
        error_set(&job->error, "%s jumps at %s s, too quickly to show a curve", measure->name,
                  seconds_text(job->next.series.end).text);
    else
        error_set(&job->error, "%s never changes", measure->name);
    if (job->measures.measures.count > 1)
        measures_note(&job->measures, "%s", job->error.message);
    free_property(&job->next);
    return false;
}

static void step_fit(MatchJob *job) {
    Measures *measures = &job->measures;
    const CandidateKind kind = (CandidateKind)(job->fitted % CANDIDATE_KINDS);
    MatchedProperty *next = &job->next;
    if (job->catalogue.count == 0)
        gallery_add_catalogue(&job->catalogue);
    if (kind == 0 && !begin_property(job, &measures->measures.items[job->fitted / CANDIDATE_KINDS])) {
        job->fitted += CANDIDATE_KINDS;
        return;
    }
    next->count += candidate_fit(&next->candidates[next->count], kind, &next->series, &job->catalogue,
                                 measures->least_noise);
    if (++job->fitted % CANDIDATE_KINDS != 0)
        return;
    if (next->count > 0) {
        candidates_rank(next->candidates, next->count, &next->series, measures->least_noise);
        next->notes.offset = measures->notes.length;
        note_caveats(measures, next);
        next->notes.length = measures->notes.length - next->notes.offset;
        ARRAY_PUSH(job->properties, *next);
        *next = (MatchedProperty){0};
    } else {
        error_set(&job->error, "the numbers of %s are too large or too small for a curve", next->name);
        free_property(next);
    }
}

MatchState match_step(MatchJob *job) {
    const size_t total = CANDIDATE_KINDS * job->measures.measures.count;
    if (job->state != MATCH_GOES_ON)
        return job->state;
    if (job->tracker) {
        step_tracker(job);
    } else if (job->fitted < total) {
        step_fit(job);
        job->progress = lerp(TRACKING_SHARE, 1, (double)job->fitted / (double)total);
    } else {
        job->state = job->properties.count > 0 ? MATCH_DONE : MATCH_FAILED;
    }
    return job->state;
}

Rect match_box_at(const MatchJob *job, const int *chosen, double seconds, double *opacity) {
    const Rect box = job->measures.box;
    double values[TRACKED_OTHER + 1] = {rect_centre(box).x, rect_centre(box).y, 1, 1};
    for (size_t i = 0; i < job->properties.count; i++) {
        const MatchedProperty *property = &job->properties.items[i];
        values[property->kind] =
            property->series.from +
            property->series.travel * candidate_value(&property->candidates[chosen[i]], seconds);
    }
    *opacity = clamp(values[TRACKED_OPACITY], 0, 1);
    const double scale = fmax(0, values[TRACKED_SCALE]);
    return rect_around((Vec2){values[TRACKED_X], values[TRACKED_Y]}, box.w * scale, box.h * scale);
}

void match_free(MatchJob *job) {
    tracker_free(job->tracker);
    measures_free(&job->measures);
    for (size_t i = 0; i < job->properties.count; i++)
        free_property(&job->properties.items[i]);
    free(job->properties.items);
    free_property(&job->next);
    gallery_close(&job->catalogue);
    *job = (MatchJob){0};
}
