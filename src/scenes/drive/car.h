// A car from above, on one front and one rear tyre. Five curves give it its character. Lengths are in metres;
// y is downwards as on screen, so a growing heading turns right.
#pragma once

#include "base/geometry.h"
#include "sim/response.h"

enum { CAR_RATE = 240, CAR_GEARS = 5, MOST_RPM = 7000, SPRINT_LIMIT = 30 };

#define CAR_MASS 1200.0
#define CAR_LOAD 600.0
#define TYRE_RADIUS 0.32
#define FINAL_DRIVE 3.9
#define AIR_DRAG 0.5         // newtons at 1 m/s, growing with the square
#define ROLLING_DRAG 0.12    // m/s²
#define BRAKE_SECONDS 1.5    // the time held at which the brake's curve ends
#define WIDEST_SLIP (PI / 6) // the slip angle at which the grip's curve ends
#define KMH 3.6              // for each m/s

typedef enum { CAR_TORQUE, CAR_LADEN_TORQUE, CAR_BRAKE, CAR_STEERING, CAR_GRIP, CAR_CURVES } CarCurve;

typedef struct {
    const Response *curves[CAR_CURVES];
    double peak_torque; // N m where the curve is 1
    double ratios[CAR_GEARS];
    // One curve stands for all the gears: against speed, up to the top gear's limit, where 1 is first gear's
    // force.
    bool has_one_curve;
    bool is_laden;
} CarBuild;

typedef struct {
    double throttle; // 0..1, and below 0 in reverse, which has first gear's ratio
    double stick;    // -1..1; the car's own follows it in a quarter of a second
    bool brakes;
    bool is_off_road;
} CarInput;

// Zero is a car at rest.
typedef struct {
    Vec2 position;
    double heading, turning;
    double speed, sliding; // forwards, and to its right
    int gear;              // from 0
    double stick, wheel_angle, braked_for;
    double revs, slip; // as shares of MOST_RPM and WIDEST_SLIP; with one curve, revs is speed as a share
    double throttle;
    WildValue wild; // from the last step
    CarCurve wild_curve;
} Car;

// One fixed step. A wild curve gives no force, and leaves `wild` set for the caller to act on.
void car_step(Car *car, const CarBuild *build, CarInput input);
// How far the front wheels turn where the steering's curve is 1: less at speed.
double car_lock(const Car *car);
// The stick that turns a car of this build along a circle of this curvature, as nearly as any does.
double car_stick_for(const Car *car, const CarBuild *build, double curvature);
// Seconds from rest to 100 km/h: infinite if over SPRINT_LIMIT, and NaN if the torque's curve is wild.
double car_sprint(const CarBuild *build);
// Metres from 100 km/h to rest, with the brake held: infinite if that takes over SPRINT_LIMIT, and NaN if the
// brake's curve is wild.
double car_stopping(const CarBuild *build);
// In m/s, where the top gear reaches MOST_RPM.
double car_speed_limit(const CarBuild *build);

// The car's circuit, an autopilot for it, and the record of a run.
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
