// The one clock that everything on screen follows.
#pragma once

#include <stdbool.h>

typedef enum { REPEAT_ONCE, REPEAT_LOOP, REPEAT_RETURN } Repeat;

// What the step keys move by.
#define FRAME_SECONDS (1.0 / 60)

// The usual rest.
#define REST_SECONDS 0.4

typedef struct {
    double duration;
    Repeat repeat;
    double rest; // at each end, so that starts and landings can be seen
} Timing;

typedef enum { LEG_OUT, LEG_REST_AT_END, LEG_BACK, LEG_REST_AT_START, LEG_COUNT } Leg;

// It keeps its place as a share of a leg, so a new duration does not make it jump, and hours add no error.
typedef struct {
    Leg leg;
    double along;
    double seconds; // played since the restart, for what does not loop
    bool playing;
    bool held; // by a scrub
} Playhead;

// Where it is on 0..1.
double playhead_share(const Playhead *playhead);
bool playhead_is_moving(const Playhead *playhead);

void playhead_advance(Playhead *playhead, Timing timing, double seconds);
void playhead_restart(Playhead *playhead);
// The same, but if it was paused it stays so.
void playhead_rewind(Playhead *playhead);
// Starts again if it has run out.
void playhead_play(Playhead *playhead, Timing timing);
// Moves it, and holds it there until `held` is cleared.
void playhead_scrub(Playhead *playhead, double share);
// Pauses, and moves one frame: `direction` is 1 or -1.
void playhead_step(Playhead *playhead, Timing timing, int direction);

// Tells a scene that can be played what the playhead has done since it last looked. Zero is a playhead
// that has just started.
typedef struct {
    double seconds, share;
} LapClock;

typedef enum {
    LAP_SAME,      // it played on within the lap, was scrubbed, or stood still
    LAP_RESTARTED, // time went back to the very start
    LAP_WRAPPED    // it played past the end
} LapChange;

LapChange lap_clock_follow(LapClock *clock, const Playhead *playhead);
