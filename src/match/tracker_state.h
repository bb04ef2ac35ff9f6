// What tracker.c and tracker_result.c share.
#pragma once

#include "match/align.h"
#include "match/tracker.h"

// Below this a thing's place and size cannot be seen.
#define LEAST_OPACITY 0.12
// Of a longer motion, only every few frames are followed.
enum { MOST_FRAMES = 300 };

typedef struct {
    OutlineMethod method;
    Freedom freedom;
    bool has_scrim;
} Guess;

typedef struct {
    size_t frame;
    double distances[2]; // from the frame at each end
    CutoutPose pose, best_pose;
    PoseScore score;
    bool was_well_seen, is_speck;
    double change, area_change; // from the background: in the whole crop, and in the area
    double leftover;            // what is not explained in the area and around the thing
} TrackedFrame;

typedef enum { TRACK_SURVEY, TRACK_ATTEMPT, TRACK_FINAL, TRACK_DONE } TrackPhase;

struct Tracker {
    const Recording *recording;
    FrameRange range;
    Crop crop;
    Rect area;                     // in which the thing is looked for
    ARRAY_OF(TrackedFrame) frames; // those that differ from the one before
    Pyramid ends[2], witnesses[WITNESS_COUNT], current;
    int witnessed; // the end that they were loaded for, plus 1
    size_t far;    // the place of the last of them, counted from that end
    Cutout cutout;
    bool is_in_far_frame; // and in the background, until that was cleared
    CutoutPose far_pose, last_seen;

    TrackPhase phase;
    size_t done; // frames of this phase or attempt
    int attempt, best_attempt;
    double reach;       // the distance from the resting frame to the far one, without any scrim's part
    double whole_reach; // with it
    bool is_wide;       // most of the picture differs from end to end, as under a scrim
    double leftover, last_leftover, least_leftover;
    double least_share; // the last as a share of the reach, a frame
    bool is_solid;      // the best guess has the thing opaque from end to end, so fading is not tried
};

const Guess *tracker_guess(const Tracker *tracker);
// Counted from the end at which this attempt has the thing rest.
TrackedFrame *tracker_frame_at(const Tracker *tracker, size_t place);
void tracker_load(Tracker *tracker, Pyramid *pyramid, const TrackedFrame *frame);
void tracker_score(Tracker *tracker, TrackedFrame *frame);
bool tracked_is_explained(const TrackedFrame *frame);
bool tracked_is_close(const TrackedFrame *frame);
void tracker_keep_if_better(Tracker *tracker, TrackedFrame *frame, CutoutPose other);
// It goes on as it went between the last two frames, where it was seen in both.
CutoutPose tracker_predict(const Tracker *tracker);

// tracker_result.c: measures the next frame again, by the best guess.
void tracker_step_final(Tracker *tracker);
