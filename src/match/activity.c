#include "match/activity.h"

#include <stdlib.h>

// In levels of a cell: what is not noise, and in tiles: how far apart the traces of one thing may lie.
enum { LEAST_CHANGE = 7, LEAST_STEP = 4, REACH = 2 };

// In seconds: the stillness and the near stillness that part two motions, and the rest that is kept around
// one.
#define PAUSE 0.3
#define LULL 0.5
#define REST_BEFORE 0.3
#define REST_AFTER 0.5

typedef struct {
    const Recording *recording;
    size_t count; // of tiles
    int *changes; // for each, the widest range of any of its cells
    int *parts;   // from 1; 0 for a tile that is not looked at
    int peak;
    Rect box;
} Survey;

static int range_of_tile(const Recording *recording, size_t index) {
    const FrameTile *last = recording->frames.items[0].tiles[index];
    uint8_t low[sizeof last->cells], high[sizeof last->cells];
    memcpy(low, last->cells, sizeof low);
    memcpy(high, last->cells, sizeof high);
    for (size_t frame = 1; frame < recording->frames.count; frame++) {
        const FrameTile *tile = recording->frames.items[frame].tiles[index];
        const uint8_t *cells = (const uint8_t *)tile->cells;
        for (size_t i = 0; tile != last && i < sizeof low; i++) {
            low[i] = cells[i] < low[i] ? cells[i] : low[i];
            high[i] = cells[i] > high[i] ? cells[i] : high[i];
        }
        last = tile;
    }
    int range = 0;
    for (size_t i = 0; i < sizeof low; i++)
        range = high[i] - low[i] > range ? high[i] - low[i] : range;
    return range;
}

static Rect tile_rect(const Survey *survey, size_t index) {
    const int column = (int)index % survey->recording->columns, row = (int)index / survey->recording->columns;
    return (Rect){column * TILE_SIDE, row * TILE_SIDE, TILE_SIDE, TILE_SIDE};
}

static bool touches(Rect box, Rect tile) {
    const Rect shared = rect_intersect(box, tile);
    return box.w <= 0 || (shared.w > 0 && shared.h > 0);
}

static bool has_changed(const Survey *survey, size_t index) {
    return survey->changes[index] >= LEAST_CHANGE && 5 * survey->changes[index] >= survey->peak;
}

// Numbers the part that has this tile, and returns its bounds.
static Rect flood(Survey *survey, size_t start, int number, double *weight) {
    const int columns = survey->recording->columns, rows = survey->recording->rows;
    ARRAY_OF(size_t) pending = {0};
    ARRAY_PUSH(pending, start);
    survey->parts[start] = number;
    Rect bounds = tile_rect(survey, start);
    while (pending.count > 0) {
        const size_t index = pending.items[--pending.count];
        bounds = rect_join(bounds, tile_rect(survey, index));
        *weight += survey->changes[index];
        for (int down = -2 * REACH; down <= 2 * REACH; down++) {
            for (int across = -2 * REACH; across <= 2 * REACH; across++) {
                const int near = clamp_int((int)index / columns + down, 0, rows - 1) * columns +
                                 clamp_int((int)index % columns + across, 0, columns - 1);
                if (survey->parts[near] == 0 && has_changed(survey, (size_t)near)) {
                    survey->parts[near] = number;
                    ARRAY_PUSH(pending, (size_t)near);
                }
            }
        }
    }
    free(pending.items);
    return bounds;
}

static Rect with_margin(const Recording *recording, Rect rect) {
    return rect_intersect(rect_inset(rect, -TILE_SIDE, -TILE_SIDE),
                          (Rect){0, 0, recording->width, recording->height});
}

static void find_parts(Survey *survey, Rect box, Activity *activity) {
    double most = 0;
    for (size_t i = 0; i < survey->count; i++) {
        if (survey->parts[i] != 0 || !has_changed(survey, i) || !touches(box, tile_rect(survey, i)))
            continue;
        double weight = 0;
        const Rect bounds = with_margin(survey->recording, flood(survey, i, ++activity->part_count, &weight));
        activity->region = activity->part_count > 1 ? rect_join(activity->region, bounds) : bounds;
        activity->busiest = weight > most ? bounds : activity->busiest;
        most = fmax(most, weight);
    }
}

// Summed over the cells that differ by more than noise, in the tiles that touch `box`.
static double distance(const Survey *survey, Rect box, size_t one, size_t other) {
    const FrameTile *const *a = survey->recording->frames.items[one].tiles,
                           *const *b = survey->recording->frames.items[other].tiles;
    const int least = clamp_int(survey->peak / 10, LEAST_STEP, 255);
    double sum = 0;
    for (size_t i = 0; a != b && i < survey->count; i++) {
        const uint8_t *first = (const uint8_t *)a[i]->cells, *second = (const uint8_t *)b[i]->cells;
        const bool counts = survey->parts[i] != 0 && a[i] != b[i] && touches(box, tile_rect(survey, i));
        for (size_t k = 0; counts && k < sizeof a[i]->cells; k++)
            sum += abs(first[k] - second[k]) >= least ? abs(first[k] - second[k]) : 0;
    }
    return sum;
}

typedef struct {
    FrameRange frames; // from the first that differs to the last
    double amount;     // within the box
    int steps;
} Burst;

typedef ARRAY_OF(Burst) Bursts;

// A frame that differs from the last one that did, so that a slow change adds up.
typedef struct {
    size_t frame;
    double amount, in_box;
    bool follows_pause;
} FrameChange;

typedef ARRAY_OF(FrameChange) FrameChanges;

static FrameChanges find_changes(const Survey *survey) {
    const RecordedFrame *frames = survey->recording->frames.items;
    FrameChanges changes = {0};
    for (size_t frame = 1, anchor = 0; frame < survey->recording->frames.count; frame++) {
        const double amount = frames[frame].tiles == frames[frame - 1].tiles
                                  ? 0
                                  : distance(survey, (Rect){0}, anchor, frame),
                     wait = frames[frame].time - frames[anchor].time;
        if (amount == 0)
            continue;
        // Something that has been creeping since then has not paused.
        ARRAY_PUSH(changes,
                   (FrameChange){frame, amount,
                                 survey->box.w > 0 ? distance(survey, survey->box, anchor, frame) : amount,
                                 wait > PAUSE && (wait > 4 * PAUSE ||
                                                  distance(survey, (Rect){0}, frame - 1, frame) > 0)});
        anchor = frame;
    }
    return changes;
}

// Between two strong motions, something slight such as the pointer may never stop. That is a pause too.
static void pause_in_lulls(const RecordedFrame *frames, FrameChanges *changes) {
    double peaks[2] = {0}; // the strongest may be a cut
    for (size_t i = 0; i < changes->count; i++) {
        peaks[1] = fmax(peaks[1], fmin(peaks[0], changes->items[i].in_box));
        peaks[0] = fmax(peaks[0], changes->items[i].in_box);
    }
    for (size_t i = 0, strong = SIZE_MAX; i < changes->count; i++) {
        if (changes->items[i].in_box < 0.3 * peaks[1])
            continue;
        bool has_paused = false;
        for (size_t k = strong; k < i; k++)
            has_paused |= changes->items[k + 1].follows_pause;
        if (strong < i && !has_paused &&
            frames[changes->items[i].frame].time - frames[changes->items[strong].frame].time > LULL)
            changes->items[(strong + i + 1) / 2].follows_pause = true;
        strong = i;
    }
}

static Bursts find_bursts(const Survey *survey) {
    FrameChanges changes = find_changes(survey);
    pause_in_lulls(survey->recording->frames.items, &changes);
    Bursts bursts = {0};
    for (size_t i = 0; i < changes.count; i++) {
        const FrameChange change = changes.items[i];
        if (i == 0 || change.follows_pause)
            ARRAY_PUSH(bursts, (Burst){{change.frame, change.frame}});
        Burst *burst = &bursts.items[bursts.count - 1];
        *burst =
            (Burst){{burst->frames.first, change.frame}, burst->amount + change.in_box, burst->steps + 1};
    }
    free(changes.items);
    return bursts;
}

// A cut, such as a loop starting again, counts for less than a motion.
static double weight_of(const Burst *burst) {
    return burst->amount * (burst->steps < 3 ? 0.05 : 1);
}

static void choose_burst(const Recording *recording, const Bursts *bursts, Activity *activity) {
    const RecordedFrame *frames = recording->frames.items;
    const Burst *all = bursts->items, *end = all + bursts->count, *best = all, *other = NULL;
    for (const Burst *burst = all; burst < end; burst++)
        best = weight_of(burst) > 1.5 * weight_of(best) ? burst : best;
    // What is slight and near is its tail.
    const Burst *last = best;
    while (last + 1 < end && last[1].amount < 0.03 * best->amount && last[1].steps < 4 &&
           frames[last[1].frames.first].time - frames[last->frames.last].time < 3 * PAUSE)
        last++;
    for (const Burst *burst = all; burst < end; burst++) {
        if (burst == best || weight_of(burst) < 0.1 * weight_of(best))
            continue;
        activity->other_count++;
        other = !other || weight_of(burst) > 1.5 * weight_of(other) ? burst : other;
    }
    if (other) {
        activity->other_from = frames[other->frames.first - 1].time;
        activity->other_to = frames[other->frames.last].time;
    }
    const double start = frames[best->frames.first - 1].time, stop = frames[last->frames.last].time;
    const double from = best > all
                            ? fmax(start - REST_BEFORE, (frames[best[-1].frames.last].time + start) / 2)
                            : start - REST_BEFORE,
                 to = last + 1 < end
                          ? fmin(stop + REST_AFTER, (stop + frames[last[1].frames.first - 1].time) / 2)
                          : stop + fmax(REST_AFTER, (stop - start) / 2);
    activity->frames =
        (FrameRange){recording_frame_at(recording, fmin(from, start)), recording_frame_at(recording, to)};
}

bool activity_find(const Recording *recording, Rect box, Activity *activity) {
    *activity = (Activity){0};
    Survey survey = {recording, (size_t)recording->columns * (size_t)recording->rows, .box = box};
    survey.changes = memory_new(2 * survey.count, sizeof *survey.changes);
    survey.parts = survey.changes + survey.count;
    for (size_t i = 0; i < survey.count; i++) {
        survey.changes[i] = range_of_tile(recording, i);
        if (survey.changes[i] > survey.peak && touches(box, tile_rect(&survey, i)))
            survey.peak = survey.changes[i];
    }
    find_parts(&survey, box, activity);
    const Bursts bursts = find_bursts(&survey);
    if (bursts.count > 0)
        choose_burst(recording, &bursts, activity);
    free(bursts.items);
    free(survey.changes);
    return bursts.count > 0;
}
