// Followers at several frame rates after one target, worked out for a whole lap at once. A lap is a pure
// function of its plan, so it can be paused, scrubbed and drawn again exactly.
#pragma once

#include "base/geometry.h"
#include "sim/smoothing.h"

enum {
    LAP_SECONDS = 4,
    LAP_TICKS = LAP_SECONDS * HIGHEST_RATE, // the target is known at each tick, and at the lap's end
    RACE_MOST_RATES = 12
};

#define SPIKE_SECONDS 0.25

typedef struct {
    Follower x, y;
} Mover;

typedef struct {
    double time;
    Mover mover;
    Vec2 target; // as the frame that ended here saw it: at its start
} RaceFrame;

// Frame 0 is the start, and the last ends the lap.
typedef struct {
    int rate;
    int count;
    RaceFrame frames[LAP_TICKS + 2];
} Trace;

typedef struct {
    Smoothing smoothing;
    const Vec2 *targets; // LAP_TICKS + 1 of them
    double jitter;       // 0..1: how far a frame may stray, as a share of half a frame
    double spike_at;     // when a lag spike begins; negative for none
    bool is_euler;       // the spring is stepped naively
} RacePlan;

// Truly steps it. Jitter is seeded, and leaves the frames on half seconds alone, so rates still share
// instants.
void trace_run(Trace *trace, const RacePlan *plan, int rate, Mover start);
// The continuous motion that those steps stand for, at every tick.
void trace_run_ideal(Trace *trace, const RacePlan *plan, int rate, Mover start);
// The last frame that has ended by then.
int trace_frame_at(const Trace *trace, double time);

static inline Vec2 mover_position(Mover mover) {
    return (Vec2){mover.x.position, mover.y.position};
}

// How far apart the followers are drawn at this time.
double traces_gap(const Trace *traces, int count, double time);
// The largest gap up to this time at an instant where they all end a frame.
double traces_shared_gap(const Trace *traces, int count, double until);

// The tick that has begun by then.
int lap_tick(double time);
