#include "scenes/suspension/suspension.h"

#define STEP (1.0 / VAN_RATE)
#define GYRATION_SQUARED 0.5 // m²: the moment of inertia for each kg
// The bump stops, for each kg, so that they are stable at any mass.
#define STOP_STIFFNESS 8000.0
#define STOP_DAMPING 70.0
#define HIGHEST 12.0
#define STEEPEST 1.2

#define ROLLING_SPEED 3.0
#define GETS_GOING_IN 0.5
#define FIRST_BUMP 1.6
#define BUMP_LENGTH 1.1
#define BUMP_SPACING 2.3
enum { BUMP_COUNT = 3, WHEELS_AN_AXLE = 2 };

double trial_distance(const VanTrial *trial, double seconds) {
    const double rolled = trial->bumps_at < 0 ? 0 : fmax(0, seconds - trial->bumps_at);
    return ROLLING_SPEED *
           (rolled < GETS_GOING_IN ? rolled * rolled / (2 * GETS_GOING_IN) : rolled - GETS_GOING_IN / 2);
}

double trial_ground(const VanTrial *trial, double x) {
    const double bump = floor((x - FIRST_BUMP) / BUMP_SPACING), into = x - FIRST_BUMP - bump * BUMP_SPACING;
    if (bump < 0 || bump >= BUMP_COUNT || into > BUMP_LENGTH)
        return 0;
    return trial->bumps * (1 - cos(TAU * into / BUMP_LENGTH)) / 2;
}

bool trial_is_loaded(const VanTrial *trial, double seconds) {
    return trial->load > 0 && trial->load_at >= 0 && seconds >= trial->load_at;
}

Van van_start(const VanBuild *build, const VanTrial *trial) {
    return (Van){.height = build->length + trial->drop, .bottomed_at = {-INFINITY, -INFINITY}};
}

double van_compression(const Van *van) {
    return (fmin(1, van->compression[0]) + fmin(1, van->compression[1])) / 2;
}

// A ray can only push. `rate` is how fast the compression grows.
static double wheel_force(Van *van, const VanBuild *build, int axle, double rate, WildValue *wild) {
    const double compression = fmin(1, van->compression[axle]), error = compression - PID_TARGET;
    if (compression <= 0)
        return 0;
    if (build->law == SPRING_CURVE)
        return build->multiplier * response_at(build->curve, compression, wild);
    if (build->law == SPRING_HOOKE)
        return fmax(0, build->length * (build->stiffness * compression + build->damping * rate));
    van->integral[axle] = fmax(0, van->integral[axle] + error * STEP);
    return fmax(0, build->p * error + build->i * van->integral[axle] + build->d * rate);
}

void van_step(Van *van, const VanBuild *build, const VanTrial *trial, double seconds) {
    const double mass = build->mass + (trial_is_loaded(trial, seconds) ? trial->load : 0),
                 distance = trial_distance(trial, seconds), sine = sin(van->pitch), cosine = cos(van->pitch);
    double lift = 0, torque = 0;
    WildValue wild = {0};
    for (int axle = 0; axle < VAN_AXLES; axle++) {
        const double arm = axle ? VAN_HALF_WHEELBASE : -VAN_HALF_WHEELBASE,
                     hit = van->height + arm * sine - trial_ground(trial, distance + arm * cosine),
                     compression = fmax(0, 1 - hit / build->length),
                     rate = (compression - van->compression[axle]) / STEP;
        van->compression[axle] = compression;
        double force = WHEELS_AN_AXLE * wheel_force(van, build, axle, rate, &wild);
        if (hit < 0) {
            force += mass * fmax(0, STOP_DAMPING * rate * build->length - STOP_STIFFNESS * hit);
            van->bottomed_at[axle] = seconds;
        }
        lift += force;
        torque += force * arm * cosine;
    }
    van->rising += (lift / mass - GRAVITY - build->drag * van->rising) * STEP;
    van->turning += (torque / (mass * GYRATION_SQUARED) - build->drag * van->turning) * STEP;
    van->height += van->rising * STEP;
    van->pitch += van->turning * STEP;
    if (wild.kind == WILD_NONE && !(van->height < HIGHEST && fabs(van->pitch) < STEEPEST))
        wild.kind = WILD_RUNAWAY;
    if (wild.kind != WILD_NONE) {
        *van = van_start(build, trial);
        van->height += distance > 0 ? trial->bumps : 0;
        van->wild = wild;
        van->reset_at = seconds;
    }
}

void ride_run(Ride *ride, const VanBuild *build, const VanTrial *trial) {
    enum { STEPS_A_FRAME = VAN_RATE / RIDE_RATE };
    Van van = van_start(build, trial);
    for (int frame = 0; frame < RIDE_FRAMES; frame++) {
        ride->frames[frame] = van;
        for (int step = 0; step < STEPS_A_FRAME; step++)
            van_step(&van, build, trial, (frame * STEPS_A_FRAME + step) * STEP);
    }
}

Van ride_at(const Ride *ride, double seconds) {
    const double place = clamp(seconds * RIDE_RATE, 0, RIDE_FRAMES - 1);
    const int frame = clamp_int((int)place, 0, RIDE_FRAMES - 2);
    const Van *next = &ride->frames[frame + 1];
    Van van = ride->frames[frame];
    const double along = next->reset_at == van.reset_at ? place - frame : 0;
    van.height = lerp(van.height, next->height, along);
    van.pitch = lerp(van.pitch, next->pitch, along);
    for (int axle = 0; axle < VAN_AXLES; axle++)
        van.compression[axle] = lerp(van.compression[axle], next->compression[axle], along);
    return van;
}
