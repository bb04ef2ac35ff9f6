// The car's circuit, an autopilot for it, and the record of a run.
#pragma once

#include "scenes/drive/car.h"

enum { CIRCUIT_POINTS = 448, RUN_SECONDS = 48, RUN_RATE = 60, RUN_FRAMES = RUN_SECONDS * RUN_RATE + 1 };

#define ROAD_WIDTH 13.0

// Its middle line, which is closed.
typedef struct {
    Vec2 points[CIRCUIT_POINTS];
    double speeds[CIRCUIT_POINTS]; // what the autopilot aims for
} Circuit;

void circuit_make(Circuit *circuit);

typedef struct {
    Car car;
    int nearest; // of the circuit's points
    bool is_off_road;
    WildValue wild; // the cause of the last reset,
    CarCurve wild_curve;
    double since_reset; // and the seconds since
} RunFrame;

// At rest, on that point of the circuit.
RunFrame run_start(const Circuit *circuit, int point);
// The frame after `frame`. With no `input` the autopilot drives. A wild curve puts the car at rest on the
// road.
RunFrame run_next(RunFrame frame, const Circuit *circuit, const CarBuild *build, const CarInput *input);
