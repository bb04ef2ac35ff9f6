// The Drive scene's parts.
#pragma once

#include "sim/circuit.h"
#include "sim/lap_clock.h"
#include "widgets/example.h"

// The first are the car's curves, in its order.
enum {
    DRIVE_ALL_GEARS = CAR_CURVES,
    DRIVE_LADEN_ALL_GEARS,
    DRIVE_ONE_CURVE,
    DRIVE_PEAK_TORQUE,
    DRIVE_RATIOS,
    DRIVE_LADEN = DRIVE_RATIOS + CAR_GEARS,
    DRIVE_SETTING_COUNT
};

// Zero is how it starts. The run is recorded as the playhead goes: a change applies from now on, and what has
// been driven can be scrubbed.
typedef struct {
    Circuit circuit;
    RunFrame frames[RUN_FRAMES];
    int recorded; // frames; 0 before the first pass
    bool is_played;
    CarInput by_pointer;
    LapClock clock;

    uint64_t made_from;
    Response responses[CAR_CURVES];
    double sprints[2], card_sprints[MAX_CARDS]; // empty and laden; each card as the torque, by letter
} DriveView;

// The setting that holds this curve of the car.
int drive_slot(const Stage *stage, CarCurve curve);
// The frame that the playhead is in.
int drive_frame(const Stage *stage);

// road.c: returns what the pointer does with the car, if anything.
CarInput drive_road(const Stage *stage, const DriveView *view, Rect panel);
// plots.c
void drive_plots(const Stage *stage, const DriveView *view, Rect panel);
