// The Drive scene's parts.
#pragma once

#include "scenes/drive/car.h"
#include "widgets/control_panel.h"

// The first are the car's curves, in its order.
enum {
    DRIVE_ALL_GEARS = CAR_CURVES,
    DRIVE_LADEN_ALL_GEARS,
    DRIVE_ONE_CURVE,
    DRIVE_PEAK_TORQUE,
    DRIVE_RATIOS,
    DRIVE_LADEN = DRIVE_RATIOS + CAR_GEARS,
    DRIVE_VIEW, // the one that does not change the car
    DRIVE_SETTING_COUNT
};

// Which curves are shown: all of them small, or one large.
typedef enum { TAB_ALL, TAB_TORQUE, TAB_BRAKE, TAB_STEERING, TAB_GRIP } DriveTab;

// The run is recorded as the playhead goes: a change applies from now on, and what has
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
    double stopping, speed_limit;
} DriveView;

// The setting that holds this curve of the car.
int drive_slot(const Stage *stage, CarCurve curve);
// The frame that the playhead is in.
int drive_frame(const Stage *stage);

// The curve that drives the car as it is loaded now.
CarCurve drive_engine(const Stage *stage);

// panels.c: the whole scene, in the ordinary window and when presented.
void drive_window(const Stage *stage, DriveView *view, Rect area);
void drive_slide(const Stage *stage, DriveView *view, Rect area);
// road.c: returns what the pointer does with the car, if anything.
CarInput drive_road(const Stage *stage, const DriveView *view, Rect frame);
