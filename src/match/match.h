// From a recording, a gesture or a table to the curves that could have made it (docs/match.md). The work is
// done a step at a time, so that a window can draw between the steps.
#pragma once

#include "match/candidates.h"
#include "match/measures.h"

enum { MATCH_MOST_MEASURES = 32 };

typedef struct {
    const char *name;
    TrackedKind kind;
    UnitSeries series;
    MatchCandidate candidates[CANDIDATE_KINDS]; // best first
    int count;
    Span notes; // those of the measures' notes that are about it alone
} MatchedProperty;

typedef enum { MATCH_GOES_ON, MATCH_DONE, MATCH_FAILED } MatchState;

// Zero, with its measures filled in, is ready to be stepped.
typedef struct {
    Measures measures;
    ARRAY_OF(MatchedProperty) properties; // the weightiest first
    double start, end;                    // the seconds that were looked at
    double progress;                      // from 0 to 1
    MatchState state;
    Error error;

    Tracker *tracker;
    const Recording *recording; // if there is a second place to look for the thing: the busiest part
    Activity activity;
    bool is_boxed, is_retry;
    Gallery catalogue;
    size_t fitted; // kinds of candidate, over all measures
    MatchedProperty next;
} MatchJob;

// `box` is in the file's pixels, or empty. The recording must outlive the job.
void match_start(MatchJob *job, const Recording *recording, Rect box);
MatchState match_step(MatchJob *job);
// Where the thing is at this time, if each property follows the candidate of that place in its list.
Rect match_box_at(const MatchJob *job, const int *chosen, double seconds, double *opacity);
void match_free(MatchJob *job);
