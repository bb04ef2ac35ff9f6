// spring() and spring_at(), in any of their three forms.
#include "base/maths.h"
#include "curve/lowering.h"
#include "curve/spring.h"

// The order of the parameters in the catalogue.
enum { STIFFNESS, DAMPING, MASS, VELOCITY, ZETA, OMEGA, DURATION, BOUNCE };

// For `spring` alone: the defaults of Motion, anime.js and Core Animation.
enum { DEFAULT_STIFFNESS = 100, DEFAULT_DAMPING = 10 };

// What is wrong with the parameters, or NULL.
static const char *read_spring(const BoundArgument *p, Spring *spring) {
    const bool physical = p[STIFFNESS].syntax || p[DAMPING].syntax || p[MASS].syntax;
    const bool by_ratio = p[ZETA].syntax || p[OMEGA].syntax,
               by_duration = p[DURATION].syntax || p[BOUNCE].syntax;
    if (physical + by_ratio + by_duration > 1)
        return "give stiffness and damping, or zeta and omega, or duration and bounce: one pair, not a mixture";
    if (by_duration) {
        const double bounce = p[BOUNCE].number;
        *spring = spring_of_feel(p[DURATION].number, bounce);
        if (!(p[DURATION].number > 0))
            return "the duration must be given, in seconds, and be more than 0";
        return bounce > -1 && bounce <= 1 ? NULL : "the bounce must be more than -1 and at most 1";
    }
    if (by_ratio) {
        *spring = (Spring){p[ZETA].number, p[OMEGA].number};
        if (!p[ZETA].syntax || !p[OMEGA].syntax)
            return "zeta and omega are both needed";
        return spring->omega <= 0 ? "omega must be more than 0"
               : spring->zeta < 0 ? "zeta cannot be negative"
                                  : NULL;
    }
    if (!physical) {
        *spring = spring_of_physics(DEFAULT_STIFFNESS, DEFAULT_DAMPING, 1);
        return NULL;
    }
    const double stiffness = p[STIFFNESS].number, mass = p[MASS].syntax ? p[MASS].number : 1;
    *spring = spring_of_physics(stiffness, p[DAMPING].number, mass);
    if (!p[STIFFNESS].syntax || !p[DAMPING].syntax)
        return "stiffness and damping are both needed";
    if (stiffness <= 0 || mass <= 0)
        return mass <= 0 ? "the mass must be more than 0" : "the stiffness must be more than 0";
    return p[DAMPING].number < 0 ? "the damping cannot be negative" : NULL;
}

static bool bind_motion(Lowering *lowering, const Call *call, SpringMotion *motion) {
    Spring spring = {1, 1};
    const char *problem = read_spring(call->arguments, &spring);
    *motion = spring_release(spring, (SpringState){-1, call->arguments[VELOCITY].number});
    if (!problem &&
        !isfinite(motion->decay + motion->frequency + motion->fast_decay + motion->first + motion->second))
        problem = "these numbers are too large or too small to compute with";
    if (problem)
        lower_fail(lowering, call->syntax, "%s: %s", call->definition->name, problem);
    return !problem;
}

// The response after `seconds`·t. What is left to go is 1 at the release, so it starts at exactly 0.
static Value emit_response(Lowering *lowering, const SpringMotion *motion, double seconds, Value t) {
    const Value one = emit_number(lowering, 1);
    const Value envelope = emit1(lowering, OP_EXP, emit_scaled(lowering, -motion->decay * seconds, t));
    Value left;
    if (motion->damping == SPRING_OVERDAMPED) {
        const Value fast = emit1(lowering, OP_EXP, emit_scaled(lowering, -motion->fast_decay * seconds, t));
        const Value between = emit2(lowering, OP_SUBTRACT, envelope, fast);
        left = emit2(lowering, OP_ADD, envelope, emit_scaled(lowering, motion->second, between));
    } else if (motion->damping == SPRING_CRITICAL) {
        const Value shape = emit2(lowering, OP_ADD, one, emit_scaled(lowering, -motion->second * seconds, t));
        left = emit2(lowering, OP_MULTIPLY, envelope, shape);
    } else {
        const Value angle = emit_scaled(lowering, motion->frequency * seconds, t);
        const Value cosine = emit1(lowering, OP_COS, angle);
        const Value sine = emit_scaled(lowering, -motion->second, emit1(lowering, OP_SIN, angle));
        left = emit2(lowering, OP_MULTIPLY, envelope, emit2(lowering, OP_ADD, cosine, sine));
    }
    return emit2(lowering, OP_SUBTRACT, one, left);
}

Value form_spring_at(Lowering *lowering, const Call *call) {
    SpringMotion motion;
    if (!bind_motion(lowering, call, &motion))
        return call->t;
    return emit_response(lowering, &motion, 1, emit2(lowering, OP_MAX, call->t, emit_number(lowering, 0)));
}

Value form_spring(Lowering *lowering, const Call *call) {
    SpringMotion motion;
    if (!bind_motion(lowering, call, &motion))
        return call->t;
    const double duration = spring_settling_time(&motion);
    if (!isfinite(duration))
        return lower_fail(lowering, call->syntax,
                          "this spring never settles; give it some damping, or use spring_at");
    if (lower_is_whole_curve(lowering, call)) {
        lowering->natural_duration = duration;
        read_spring(call->arguments, &lowering->spring);
        lowering->spring_mass = call->arguments[MASS].syntax ? call->arguments[MASS].number : 1;
    }
    const Value one = emit_number(lowering, 1), moving = emit2(lowering, OP_LESS, call->t, one);
    return emit3(lowering, OP_SELECT, moving, emit_response(lowering, &motion, duration, call->t), one);
}
