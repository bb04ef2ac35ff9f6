// The damped spring y'' + 2ζωy' + ω²y = 0 in closed form, so that no step is too long for it.
#pragma once

#define SPRING_SETTLED 0.001

typedef struct {
    double zeta, omega;
} Spring;

// Measured from the target.
typedef struct {
    double offset, velocity;
} SpringState;

typedef enum { SPRING_UNDERDAMPED, SPRING_CRITICAL, SPRING_OVERDAMPED } Damping;

// Underdamped or critical: offset = e^(-decay·t)·(first·C + second·S), where C and S are cos and sin of
// frequency·t, or 1 and t. Overdamped: offset = first·e^(-decay·t) + second·e^(-fast_decay·t).
typedef struct {
    Damping damping;
    double decay, frequency, fast_decay;
    double first, second;
} SpringMotion;

Spring spring_of_physics(double stiffness, double damping, double mass);
// As SwiftUI has it.
Spring spring_of_feel(double duration, double bounce);
// The bounce that spring_of_feel() takes for this damping ratio.
double spring_bounce(double zeta);

SpringMotion spring_release(Spring spring, SpringState from);
SpringState spring_state_at(const SpringMotion *motion, double seconds);
// When it first stands still after the release; not a positive number if it never does.
double spring_first_turn(const SpringMotion *motion);
// The last moment at which it is over SPRING_SETTLED from the target; infinite if it never settles.
double spring_settling_time(const SpringMotion *motion);
