// Chooses the form that a motion takes on a platform, and measures what will be played there.
#include "base/maths.h"
#include "curve/spring.h"
#include "formats/export/platform.h"

enum { SOLVER_PROBES = 4000 };

// For a platform that needs a duration, where the motion has none.
#define ASSUMED_SECONDS 0.3
// In After Effects, as a share of the duration.
#define LEAST_INFLUENCE 0.001

static double rounded(double value) {
    return round_to_significant(value, PLATFORM_DIGITS);
}

static void add_caveat(ExportJob *job, PlatformMotion *motion, const char *caveat) {
    motion->caveat = motion->caveat ? arena_format(&job->arena, "%s; %s", motion->caveat, caveat) : caveat;
}

// Stretched to `seconds`, and with the numbers that the platform is given rounded as they will be printed.
static ExportSpring spring_in_terms(ExportSpring own, double seconds, SpringTerms terms) {
    // A spring's own duration is shown in whole milliseconds, which is no reason to stretch it.
    const double rate = fabs(seconds - own.duration) <= 0.00051 ? 1 : own.duration / seconds;
    const double omega = own.omega * rate, mass = terms == SPRING_BY_PHYSICS ? rounded(own.mass) : 1;
    const double stiffness = rounded(omega * omega * mass);
    Spring spring = spring_of_physics(stiffness, rounded(2 * own.zeta * omega * mass), mass);
    if (terms == SPRING_BY_RATIO)
        spring.zeta = rounded(own.zeta);
    if (terms == SPRING_BY_FEEL)
        spring = spring_of_feel(rounded(TAU / omega), rounded(spring_bounce(own.zeta)));
    return (ExportSpring){.zeta = spring.zeta,
                          .omega = spring.omega,
                          .mass = mass,
                          .stiffness = spring.omega * spring.omega * mass,
                          .damping = 2 * spring.zeta * spring.omega * mass,
                          .velocity = rounded(own.velocity * rate),
                          .duration = own.duration / rate};
}

static bool take_spring(ExportJob *job, size_t index, PlatformMotion *motion) {
    const Platform *platform = job->target->platform;
    const SpringRules *rules = &platform->springs;
    ExportSpring spring;
    if (!platform->spring.pattern || !export_spring(job->sources[index].curve, &spring))
        return false;
    spring = spring_in_terms(spring, motion->seconds, rules->terms);
    motion->caveat = rules->obstacle ? rules->obstacle(&spring) : NULL;
    if (motion->caveat)
        return false;
    const bool loses_velocity = spring.velocity != 0 && !platform->thrown_spring.pattern;
    spring.velocity = loses_velocity ? 0 : spring.velocity;
    motion->played =
        curve_compile(arena_format(&job->arena, "%s*t | spring_at(zeta=%s, omega=%s, velocity=%s)",
                                   number_exact(spring.duration).text, number_exact(spring.zeta).text,
                                   number_exact(spring.omega).text, number_exact(spring.velocity).text),
                      NULL, NULL);
    if (!motion->played)
        return false;
    motion->form = spring.velocity != 0 ? &platform->thrown_spring : &platform->spring;
    motion->spring = spring;
    motion->remark = loses_velocity ? ", as its spring starts at rest" : rules->rest_remark;
    // A spring never gains energy, so this bounds the motion that is cut off when it is put to rest.
    const double cut_off = hypot(rules->rest_distance, rules->rest_speed / spring.omega);
    motion->error = fmax(cut_off, measure_error(&job->samplings[index], motion->played, PRECISION_DOUBLE) +
                                      (rules->drift ? rules->drift(&spring) : 0));
    return true;
}

static Precision precision_of(const Platform *platform) {
    return platform->number_suffix ? PRECISION_SINGLE : PRECISION_DOUBLE;
}

// The most that the value changes within `slack` of a time.
static double solver_error(const Curve *played, double slack) {
    double worst = 0;
    for (int i = 0; slack > 0 && i <= SOLVER_PROBES; i++) {
        const double t = (1 - slack) * i / SOLVER_PROBES;
        worst = fmax(worst, fabs(curve_value(played, t + slack) - curve_value(played, t)));
    }
    return worst;
}

// The Bézier that the speeds and influences give once they are rounded.
static Bezier by_speeds(Bezier bezier, double seconds) {
    const double mean = PLATFORM_CHANGE / seconds;
    const double out = rounded(fmax(bezier.x1, LEAST_INFLUENCE)),
                 in = rounded(fmax(1 - bezier.x2, LEAST_INFLUENCE));
    return (Bezier){.x1 = out,
                    .y1 = rounded(mean * bezier.y1 / out) * out / mean,
                    .x2 = 1 - in,
                    .y2 = 1 - rounded(mean * (1 - bezier.y2) / in) * in / mean};
}

static void take_bezier(ExportJob *job, size_t index, bool is_bezier, PlatformMotion *motion) {
    const Platform *platform = job->target->platform;
    const BezierFit fit = fit_bezier(&job->samplings[index]);
    curve_free(fit.played);
    motion->form = &platform->bezier;
    motion->bezier = platform->has_speeds ? by_speeds(fit.bezier, motion->seconds) : fit.bezier;
    motion->played = curve_of_bezier(motion->bezier);
    motion->error = measure_error(&job->samplings[index], motion->played, precision_of(platform)) +
                    solver_error(motion->played, platform->solver_slack);
    motion->remark = !is_bezier                   ? ", as its nearest Bézier"
                     : platform->solver_slack > 0 ? ", as its Béziers are solved only roughly"
                     : platform->has_speeds ? ", as speeds are rounded and an influence is at least 0.1%"
                                            : ", all from rounding";
}

static bool take_lines(ExportJob *job, size_t index, PlatformMotion *motion, Error *error) {
    const Platform *platform = job->target->platform;
    const Sampling *sampling = &job->samplings[index];
    CssEasing *easing = &motion->easing;
    const bool is_css = platform->css.pattern != NULL;
    if (!(is_css ? css_easing_find : css_easing_of_lines)(sampling, easing, error))
        return false;
    if (platform->most_stops > 0 && easing->stops.count > platform->most_stops) {
        css_easing_free(easing);
        return error_set(
            error, "the curve needs over %zu stops, which is more than %s can compile; raise the tolerance",
            platform->most_stops, job->target->label);
    }
    motion->form = !is_css ? &platform->stops : motion->seconds > 0 ? &platform->css : &platform->untimed_css;
    motion->played = is_css ? easing->played : curve_of_stops(&easing->stops);
    motion->error = is_css ? easing->error : measure_error(sampling, motion->played, precision_of(platform));
    easing->played = is_css ? NULL : easing->played;
    motion->remark =
        easing->stops.count > 0 ? arena_format(&job->arena, ", with %zu stops", easing->stops.count) : "";
    const double last = curve_value(sampling->curve, sampling->curve->end);
    if (fabs(last - 1) > SPRING_SETTLED && !platform->holds_last_value)
        add_caveat(job, motion,
                   arena_format(&job->arena, "it ends at %s, and a finished animation jumps from there to 1",
                                number_significant(fabs(last) < EXACT_ERROR ? 0 : last, 4).text));
    return true;
}

bool platform_fit(ExportJob *job, size_t index, PlatformMotion *motion, Error *error) {
    const Platform *platform = job->target->platform;
    *motion = (PlatformMotion){.seconds = export_duration(&job->sources[index])};
    if (take_spring(job, index, motion))
        return true;
    if (motion->seconds > 0) {
        motion->seconds = fmax(1, round(1000 * motion->seconds)) / 1000;
    } else if (!platform->css.pattern) {
        motion->seconds = ASSUMED_SECONDS;
        add_caveat(job, motion,
                   arena_format(&job->arena, "it has no duration, so it is given %s ms",
                                milliseconds_of(ASSUMED_SECONDS).text));
    }
    const bool is_bezier =
        platform->bezier.pattern && fit_exact_bezier(&job->samplings[index], &motion->bezier);
    if (!is_bezier && (platform->css.pattern || platform->stops.pattern))
        return take_lines(job, index, motion, error);
    take_bezier(job, index, is_bezier, motion);
    return true;
}
