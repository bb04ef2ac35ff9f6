// Ways to move a follower `a` towards a target `b`, a frame at a time.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LOWEST_RATE = 1, HIGHEST_RATE = 240 };

// The rate that a lerp factor is usually tuned at.
#define TUNED_RATE 60.0

typedef enum {
    METHOD_STEP,
    METHOD_MOVE_TOWARD,
    METHOD_LERP,
    METHOD_LERP_DT,
    METHOD_REMAINDER,
    METHOD_HALF_LIFE,
    METHOD_DECAY,
    METHOD_SMOOTHDAMP,
    METHOD_SPRING,
    METHOD_COUNT
} Method;

typedef struct {
    Method method;
    double value;   // its one number; ζ for the spring
    double omega;   // the spring's second
    bool in_floats; // round as 32-bit code would
} Smoothing;

typedef struct {
    double position, velocity;
} Follower;

// A follower that would overflow stays where it was instead, so nothing becomes NaN.
void follower_step(Follower *follower, const Smoothing *smoothing, double target, double dt);
// Where it would be after `seconds` with a still target and infinitely short frames. The methods that count
// frames are taken as tuned at `rate`: their steps at that rate lie on this curve.
Follower follower_ideal(Follower from, const Smoothing *smoothing, double target, double seconds,
                        double rate);
// The spring as it is often first written: explicit Euler, which gains energy on long frames.
void follower_step_euler(Follower *follower, const Smoothing *spring, double target, double dt);

// The frame rate under which those steps grow without end. Infinite with no damping.
double euler_least_rate(double zeta, double omega);

// The decay rate λ that matches a = lerp(a, b, F) at `rate`, and back.
double decay_of_lerp(double factor, double rate);
double lerp_of_decay(double decay, double rate);

// How many frames at `rate` have ended by `seconds`. A sum of display frames that is a hair short still
// counts.
int64_t frames_by(double seconds, double rate);
