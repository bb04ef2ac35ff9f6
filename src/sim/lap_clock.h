// Tells a scene that can be played what the playhead has done since it last looked.
#pragma once

#include "sim/playhead.h"

// Zero is a playhead that has just started.
typedef struct {
    double seconds, share;
} LapClock;

typedef enum {
    LAP_SAME,      // it played on within the lap, was scrubbed, or stood still
    LAP_RESTARTED, // time went back to the very start
    LAP_WRAPPED    // it played past the end
} LapChange;

LapChange lap_clock_follow(LapClock *clock, const Playhead *playhead);
