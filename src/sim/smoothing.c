#include "sim/smoothing.h"

#include "base/maths.h"
#include "curve/spring.h"

#include <float.h>

// One operation's result, as the chosen precision keeps it.
static double kept(const Smoothing *smoothing, double x) {
    if (!smoothing->in_floats)
        return x;
    return fabs(x) <= FLT_MAX ? (float)x : x * INFINITY;
}

// This form, unlike a + (b - a)·t, lands on b exactly when t is 1.
static double blend(const Smoothing *s, double a, double b, double t) {
    return kept(s, kept(s, kept(s, 1 - t) * a) + kept(s, t * b));
}

static double shrink(const Smoothing *s, double a, double b, double remaining) {
    return kept(s, b + kept(s, kept(s, a - b) * kept(s, remaining)));
}

// Unity's, without a speed limit: a critically damped spring with a polynomial in place of the exponential.
static Follower smooth_damp(Follower from, double smooth_time, double target, double dt) {
    const double omega = 2 / fmax(1e-4, smooth_time), x = omega * dt;
    const double remaining = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
    const double offset = from.position - target, carried = (from.velocity + omega * offset) * dt;
    const Follower to = {target + (offset + carried) * remaining,
                         (from.velocity - omega * carried) * remaining};
    const bool overshot = (target > from.position) == (to.position > target);
    return overshot ? (Follower){target, dt > 0 ? 0 : from.velocity} : to;
}

static Follower sprung(Follower from, Spring spring, double target, double dt) {
    const SpringMotion motion = spring_release(spring, (SpringState){from.position - target, from.velocity});
    const SpringState state = spring_state_at(&motion, dt);
    return (Follower){target + state.offset, state.velocity};
}

static Follower stepped(Follower from, const Smoothing *s, double b, double dt) {
    const double a = from.position, value = kept(s, s->value), scaled = kept(s, value * dt);
    switch (s->method) {
    case METHOD_STEP: return (Follower){a + value};
    case METHOD_MOVE_TOWARD: return (Follower){fabs(b - a) <= scaled ? b : a + copysign(scaled, b - a)};
    case METHOD_LERP: return (Follower){blend(s, a, b, value)};
    case METHOD_LERP_DT: return (Follower){blend(s, a, b, scaled)};
    case METHOD_REMAINDER: return (Follower){shrink(s, a, b, pow(value, dt))};
    case METHOD_HALF_LIFE: return (Follower){shrink(s, a, b, exp2(kept(s, -dt / value)))};
    case METHOD_DECAY: return (Follower){shrink(s, a, b, exp(-scaled))};
    case METHOD_SMOOTHDAMP: return smooth_damp(from, value, b, dt);
    default: return sprung(from, (Spring){value, kept(s, s->omega)}, b, dt);
    }
}

static void accept(Follower *follower, Follower next) {
    if (isfinite(next.position) && isfinite(next.velocity))
        *follower = next;
}

void follower_step(Follower *follower, const Smoothing *smoothing, double target, double dt) {
    const Follower next = stepped(*follower, smoothing, kept(smoothing, target), kept(smoothing, dt));
    accept(follower, (Follower){kept(smoothing, next.position), kept(smoothing, next.velocity)});
}

Follower follower_ideal(Follower from, const Smoothing *smoothing, double target, double seconds,
                        double rate) {
    const double value = smoothing->value;
    Smoothing ideal = {smoothing->method, value, smoothing->omega, false};
    if (ideal.method == METHOD_STEP)
        ideal.value = value * rate * seconds;
    else if (ideal.method == METHOD_LERP)
        ideal.value = 1 - pow(1 - value, rate * seconds);
    else if (ideal.method == METHOD_LERP_DT)
        ideal.method = METHOD_DECAY;
    else if (ideal.method == METHOD_SMOOTHDAMP)
        ideal = (Smoothing){METHOD_SPRING, 1, 2 / fmax(1e-4, value), false};
    follower_step(&from, &ideal, target, seconds);
    return from;
}

void follower_step_euler(Follower *follower, const Smoothing *spring, double target, double dt) {
    const double zeta = spring->value, omega = spring->omega;
    const double pull =
        -omega * omega * (follower->position - target) - 2 * zeta * omega * follower->velocity;
    accept(follower,
           (Follower){follower->position + follower->velocity * dt, follower->velocity + pull * dt});
}

// A step multiplies each mode by 1 + s·dt, where s is a root of the spring's equation.
double euler_least_rate(double zeta, double omega) {
    return zeta < 1 ? omega / (2 * zeta) : omega * (zeta + sqrt(zeta * zeta - 1)) / 2;
}

double decay_of_lerp(double factor, double rate) {
    return -rate * log1p(-factor);
}

double lerp_of_decay(double decay, double rate) {
    return -expm1(-decay / rate);
}

int64_t frames_by(double seconds, double rate) {
    return (int64_t)floor(seconds * rate + 1e-6);
}
