// The playground's race: two followers, at 24 and 120 frames a second, after one target on 0..1. Each takes
// its own whole steps whatever the display does, and stays where the last one left it.
#pragma once

#include "sim/smoothing.h"

enum { CHASE_RUNNERS = 2, CHASE_TRAIL = 128 };

#define CHASE_HOP_SECONDS 3.0

typedef struct {
    double rate;
    int64_t frame;
    Follower follower;
    double trail[CHASE_TRAIL]; // where its first frames since the target last moved began
    int trail_count;
    double trail_target;
} Runner;

// Zero is a chase that has not begun.
typedef struct {
    Runner runners[CHASE_RUNNERS];
    Smoothing smoothing;
    double seconds;
    double hops_from; // the target hops by itself from this moment on, and until then it is held
    double held_target;
    double hop_seconds; // 0 for CHASE_HOP_SECONDS. A looping clip fits the hops to its length
} Chase;

// Broken is lerp by `factor`; fixed is the decay that the factor gives at TUNED_RATE.
Smoothing chase_smoothing(double factor, bool fixed);
// The share of the way that one runner covers in `seconds`, by stepping it.
double chase_share_covered(const Smoothing *smoothing, double rate, double seconds);

// Runs it up to this moment. Going back, a long way on, or with another smoothing replays the last few hops.
void chase_advance(Chase *chase, const Smoothing *smoothing, double seconds);
// Puts the target somewhere; it hops again after a while.
void chase_hold(Chase *chase, double target);
double chase_target(const Chase *chase);
