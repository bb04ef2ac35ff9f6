#include "curve/spring.h"

#include "base/maths.h"

// Nearer to 1 than this, the two overdamped terms would cancel to less accuracy than the critical form has.
#define CRITICAL_BAND 1e-11

Spring spring_of_physics(double stiffness, double damping, double mass) {
    return (Spring){damping / (2 * sqrt(stiffness * mass)), sqrt(stiffness / mass)};
}

Spring spring_of_feel(double duration, double bounce) {
    return (Spring){bounce >= 0 ? 1 - bounce : 1 / (1 + bounce), TAU / duration};
}

double spring_bounce(double zeta) {
    return zeta <= 1 ? 1 - zeta : 1 / zeta - 1;
}

SpringMotion spring_release(Spring spring, SpringState from) {
    const double decay = spring.zeta * spring.omega;
    const double spread = spring.omega * sqrt(fabs(1 - spring.zeta)) * sqrt(1 + spring.zeta);
    const double push = from.velocity + decay * from.offset;
    if (fabs(spring.zeta - 1) < CRITICAL_BAND)
        return (SpringMotion){SPRING_CRITICAL, decay, .first = from.offset, .second = push};
    if (spring.zeta < 1)
        return (SpringMotion){SPRING_UNDERDAMPED, decay, spread, .first = from.offset,
                              .second = push / spread};
    // Two plain decays, since cosh and sinh overflow. The slow rate is written so that nothing cancels.
    const double fast = decay + spread, slow = spring.omega * (spring.omega / fast);
    const double first = (from.velocity + fast * from.offset) / (2 * spread);
    return (SpringMotion){SPRING_OVERDAMPED, slow, .fast_decay = fast, .first = first,
                          .second = from.offset - first};
}

SpringState spring_state_at(const SpringMotion *motion, double seconds) {
    const double envelope = exp(-motion->decay * seconds);
    if (motion->damping == SPRING_OVERDAMPED) {
        const double slow = motion->first * envelope,
                     fast = motion->second * exp(-motion->fast_decay * seconds);
        return (SpringState){slow + fast, -motion->decay * slow - motion->fast_decay * fast};
    }
    double shape = motion->first + motion->second * seconds, slope = motion->second;
    if (motion->damping == SPRING_UNDERDAMPED) {
        const double c = cos(motion->frequency * seconds), s = sin(motion->frequency * seconds);
        shape = motion->first * c + motion->second * s;
        slope = motion->frequency * (motion->second * c - motion->first * s);
    }
    return (SpringState){envelope * shape, envelope * (slope - motion->decay * shape)};
}

double spring_first_turn(const SpringMotion *motion) {
    const double a = motion->first, b = motion->second, decay = motion->decay;
    if (motion->damping == SPRING_OVERDAMPED)
        return log(-motion->fast_decay * b / (decay * a)) / (motion->fast_decay - decay);
    if (motion->damping == SPRING_CRITICAL)
        return 1 / decay - a / b;
    const double angle = atan2(motion->frequency * b - decay * a, motion->frequency * a + decay * b);
    return (angle < 0 ? angle + PI : angle) / motion->frequency;
}

// Between turns the motion is monotonic: find the last turn outside the band, then bisect what follows it.
double spring_settling_time(const SpringMotion *motion) {
    if (!(motion->decay > 0))
        return INFINITY;
    const double turn = spring_first_turn(motion);
    const double turn_offset = turn >= 0 && isfinite(turn) ? fabs(spring_state_at(motion, turn).offset) : NAN;
    double low = turn_offset > SPRING_SETTLED ? turn : 0;
    double high = turn_offset <= SPRING_SETTLED ? turn : INFINITY;
    if (motion->damping == SPRING_UNDERDAMPED && isinf(high)) {
        const double half_period = PI / motion->frequency;
        low += half_period * floor(log(turn_offset / SPRING_SETTLED) / (motion->decay * half_period));
        high = low + half_period;
    }
    // By then e^(-decay·t) has left the range of a double.
    high = fmin(high, low + 800 / motion->decay);
    const double side = copysign(1, spring_state_at(motion, low).offset);
    for (int i = 0; i < 128; i++) {
        const double middle = (low + high) / 2;
        *(side * spring_state_at(motion, middle).offset > SPRING_SETTLED ? &low : &high) = middle;
    }
    return isnan(high) ? INFINITY : high;
}
