// Follows one thing through the frames of a motion. It is not known beforehand at which end the thing is
// whole, nor whether it moves or fades, so each guess is followed through, and the one that leaves least
// unexplained is kept.
#pragma once

#include "match/activity.h"
#include "match/cutout.h"

typedef enum {
    SIGHT_SEEN,
    SIGHT_FAINT,   // only its opacity is known
    SIGHT_SPECK,   // only its scale is, which may be 0
    SIGHT_GONE,    // the frame is explained without it
    SIGHT_OUTSIDE, // most of it is past the picture's edge
    SIGHT_LOST     // the frame is not explained
} Sight;

typedef struct {
    double time;
    CutoutPose pose; // its offset is in the file's pixels
    Sight sight;
} TrackPoint;

typedef struct {
    ARRAY_OF(TrackPoint) points; // in time order; none if nothing could be cut out
    Rect box;                    // at rest, in the file's pixels
    Vec2 picture;                // the file's size
    double pixel;                // of those, the side of one that was looked at
    bool fades;
    double unexplained; // the share of all that changes
    double misfit;      // in the worst frame, the share of the thing itself
} Track;

typedef struct Tracker Tracker;

// The thing is the one that starts or ends in `area`, which is in the recording's pixels. The recording must
// outlive it.
Tracker *tracker_start(const Recording *recording, const Activity *activity, Rect area);
// Works on one frame. Returns the share that is done: 1 only once all is.
double tracker_step(Tracker *tracker);
// Once it is done. Release with free(track.points.items).
Track tracker_track(const Tracker *tracker);
// Takes NULL.
void tracker_free(Tracker *tracker);
