// The Suspension scene's parts.
#pragma once

#include "sim/response.h"
#include "widgets/control_panel.h"

// A van in side view: a rigid body with heave and pitch on four ray springs, two an axle. Lengths are in
// metres, and y is upwards.
enum {
    VAN_AXLES = 2,
    VAN_RATE = 960,
    RIDE_SECONDS = 12,
    RIDE_RATE = 120,
    RIDE_FRAMES = RIDE_SECONDS * RIDE_RATE + 1
};

#define GRAVITY 9.81
#define VAN_HALF_WHEELBASE 0.85
#define PID_TARGET 0.5

typedef enum { SPRING_CURVE, SPRING_HOOKE, SPRING_PID, SPRING_LAW_COUNT } SpringLaw;

// Forces are those of one wheel.
typedef struct {
    SpringLaw law;
    double mass, length, drag; // drag is the share of its speed that it loses, a second
    const Response *curve;
    double multiplier;
    double stiffness, damping; // N/m and N s/m
    double p, i, d;            // on the compression's error
} VanBuild;

// What happens to it. A time that is negative never comes.
typedef struct {
    double drop;            // how far above the ground its wheels start
    double load, load_at;   // kg, and when they land on it
    double bumps, bumps_at; // their height, and when it starts to roll
} VanTrial;

typedef struct {
    double height, pitch; // of the line of the springs' mounts; nose up is positive
    double rising, turning;
    double
        compression[VAN_AXLES]; // rear, front: 1 - hit distance / length, 0 in the air, over 1 on the stops
    double integral[VAN_AXLES];
    double bottomed_at[VAN_AXLES]; // when each last hit its stop
    WildValue wild;                // the cause of the last reset,
    double reset_at;               // and its time
} Van;

Van van_start(const VanBuild *build, const VanTrial *trial);
// One fixed step, from `seconds`.
void van_step(Van *van, const VanBuild *build, const VanTrial *trial, double seconds);
double van_compression(const Van *van);

double trial_distance(const VanTrial *trial, double seconds);
double trial_ground(const VanTrial *trial, double x);
bool trial_is_loaded(const VanTrial *trial, double seconds);

// A whole trial, worked out at once so that it can be scrubbed.
typedef struct {
    Van frames[RIDE_FRAMES];
} Ride;

void ride_run(Ride *ride, const VanBuild *build, const VanTrial *trial);
// Between frames, so that slow motion is smooth.
Van ride_at(const Ride *ride, double seconds);

enum {
    SUSPENSION_CURVE,
    SUSPENSION_VIEW,
    SUSPENSION_MULTIPLIER,
    SUSPENSION_STIFFNESS,
    SUSPENSION_DAMPING,
    SUSPENSION_P,
    SUSPENSION_I,
    SUSPENSION_D,
    SUSPENSION_MASS,
    SUSPENSION_LENGTH,
    SUSPENSION_DRAG,
    SUSPENSION_DROP,
    SUSPENSION_LOAD,
    SUSPENSION_BUMPS,
    SUSPENSION_LOAD_AT,
    SUSPENSION_BUMPS_AT,
    SUSPENSION_HOOKE,
    SUSPENSION_TARGET,
    SUSPENSION_TARGET_CURVE,
    SUSPENSION_INTERVAL, // it and the rest do not change the rides
    SUSPENSION_SETTLING,
    SUSPENSION_SETTING_COUNT
};

// The three vans' rides, or the spheres'.
typedef struct {
    Ride rides[MAX_CARDS], target;
    uint64_t made_from;
} SuspensionView;

// One of those, as it is shown.
typedef struct {
    const Ride *ride;
    const char *name;
    Color color;
    SpringLaw law;
} Vehicle;

typedef enum { VIEW_VANS, VIEW_SPHERES } SuspensionTab;

// The vehicles, in the order of the laws or of the cards, and the test that they all go through.
typedef struct {
    Vehicle vehicles[MAX_CARDS];
    int count;
    bool has_vans;
    VanTrial trial;
    const Ride *target; // a trace to match; may be NULL
} VehicleTest;

// suspension.c
VanTrial suspension_trial(const double *settings);
void suspension_run(Ride *ride, const double *settings, const VanTrial *trial, SpringLaw law,
                    const Curve *curve);

// read_outs.c
#define SETTLED_WITHIN 0.02
// The mean compression of the last second; NaN if the van was ever reset.
double ride_rest(const Ride *ride);
// From when it stays within SETTLED_WITHIN of its rest, or a PID of its target. Infinite if it never does.
double ride_settling(const Ride *ride, SpringLaw law);
extern const ReadOut SUSPENSION_READ_OUTS[];

// panels.c: the whole scene, in the ordinary window and when presented.
void suspension_window(const Stage *stage, const VehicleTest *comparison, Rect area);
void suspension_slide(const Stage *stage, const VehicleTest *comparison, Rect area);

// pictures.c
void suspension_draw_van(const Stage *stage, const Vehicle *vehicle, const VanTrial *trial, Rect view);
void suspension_draw_sphere(const Stage *stage, const Vehicle *vehicle, const VanTrial *trial, Rect view);
