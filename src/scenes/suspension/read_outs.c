// The figures of a ride that a goal can ask for.
#include "scenes/suspension/suspension.h"

#include <stdlib.h>

double ride_rest(const Ride *ride) {
    double sum = 0;
    for (int frame = RIDE_FRAMES - RIDE_RATE; frame < RIDE_FRAMES; frame++)
        sum += van_compression(&ride->frames[frame]);
    return ride->frames[RIDE_FRAMES - 1].wild.kind == WILD_NONE ? sum / RIDE_RATE : NAN;
}

double ride_settling(const Ride *ride, SpringLaw law) {
    const double rest = law == SPRING_PID ? PID_TARGET : ride_rest(ride);
    int frame = RIDE_FRAMES;
    while (frame > 0 && fabs(van_compression(&ride->frames[frame - 1]) - rest) <= SETTLED_WITHIN)
        frame--;
    // A swing that only passes through the band at the end of the lap has not settled.
    return frame < RIDE_FRAMES - RIDE_RATE ? (double)frame / RIDE_RATE : INFINITY;
}

// The Curve van's spring, or the first sphere's. NULL if there is no sphere.
static const Curve *own_spring(const Stage *stage) {
    if (stage->settings[SUSPENSION_VIEW] == VIEW_VANS)
        return slot_curve(stage, SUSPENSION_CURVE)->curve;
    return stage->slide->card_count > 0 ? stage_card(stage, stage->slide->cards[0].letter)->curve : NULL;
}

static Ride *new_ride(const Stage *stage, VanTrial trial, SpringLaw law, const Curve *curve) {
    Ride *ride = memory_new(1, sizeof *ride);
    suspension_run(ride, stage->settings, &trial, law, curve);
    return ride;
}

// Parked, so that the slide's buttons make no difference.
static double rest_with(const Stage *stage, double load) {
    Ride *ride = new_ride(stage, (VanTrial){.load = load, .bumps_at = -1}, SPRING_CURVE, own_spring(stage));
    const double rest = ride_rest(ride);
    free(ride);
    return rest;
}

static double measure_load(const Stage *stage) {
    return stage->settings[SUSPENSION_LOAD];
}

static double measure_empty(const Stage *stage) {
    return rest_with(stage, 0);
}

static double measure_laden(const Stage *stage) {
    return rest_with(stage, measure_load(stage));
}

static double settling_of(const Stage *stage, SpringLaw law) {
    Ride *ride = new_ride(stage, suspension_trial(stage->settings), law, own_spring(stage));
    const double seconds = ride_settling(ride, law);
    free(ride);
    return seconds;
}

static double measure_settling(const Stage *stage) {
    return settling_of(stage, SPRING_CURVE);
}

static double measure_pid_settling(const Stage *stage) {
    return settling_of(stage, SPRING_PID);
}

static double measure_trace_gap(const Stage *stage) {
    const VanTrial trial = suspension_trial(stage->settings);
    Ride *own = new_ride(stage, trial, SPRING_CURVE, own_spring(stage)),
         *target = new_ride(stage, trial, SPRING_CURVE, slot_curve(stage, SUSPENSION_TARGET_CURVE)->curve);
    double widest = 0;
    for (int frame = 0; frame < RIDE_FRAMES; frame++)
        widest = fmax(widest,
                      fabs(van_compression(&own->frames[frame]) - van_compression(&target->frames[frame])));
    free(own);
    free(target);
    return widest;
}

const ReadOut SUSPENSION_READ_OUTS[] = {
    {"empty-rest", "The compression at rest, empty,", "%", measure_empty},
    {"laden-rest", "The compression at rest, with the crate,", "%", measure_laden},
    {"load", "The crate", "kg", measure_load},
    {"settling", "The curve's time to settle", "s", measure_settling},
    {"pid-settling", "The PID's time to settle", "s", measure_pid_settling},
    {"trace-gap", "The widest gap to the target trace", "%", measure_trace_gap},
    {0}};
