// How one toolkit or design tool spells a set of motions. A spring leaves as its spring, a Bézier as its
// Bézier, and anything else as straight lines between stops.
//
// In a pattern, ${field} stands for what is filled in:
//   any form    name, ms, seconds
//   css         easing
//   bezier      handles; out_speed, out_influence, in_speed, in_influence
//   spring      stiffness, damping, mass; zeta; period, bounce; velocity, velocity_per_ms
//   stops       stops, which are pairs of time and value
#pragma once

#include "fit/fit.h"
#include "formats/code/dialect.h"

// The significant digits of a spring's numbers and of speeds, and the change in value that a speed is for.
enum { PLATFORM_DIGITS = 6, PLATFORM_CHANGE = 100 };

typedef struct {
    const char *pattern;
    const char *import, *helper; // before and after the whole set, if a motion takes this form; may be NULL
    const char *advice;          // what else the developer must do; may be NULL
} PlatformForm;

// The numbers that stand for a spring.
typedef enum {
    SPRING_BY_PHYSICS,   // stiffness, damping and mass
    SPRING_BY_UNIT_MASS, // the same, scaled to a mass of 1
    SPRING_BY_RATIO,     // zeta, and the stiffness at a mass of 1
    SPRING_BY_FEEL       // period and bounce
} SpringTerms;

#define SPRING_PLAYS_ON ", which is what is left of the spring when easel ends it"

typedef struct {
    SpringTerms terms;
    // It ends a move of 1 once it is this near its target and this slow, in units a second.
    double rest_distance, rest_speed;
    const char *rest_remark; // the cause of the error, for the verdict
    // Why the platform's spring cannot play this one, or NULL if it can. May be NULL.
    const char *(*obstacle)(const ExportSpring *spring);
    // How far the platform's own arithmetic strays from the true spring. May be NULL.
    double (*drift)(const ExportSpring *spring);
} SpringRules;

struct Platform {
    const Dialect *names; // only its rules for identifiers are used
    const char *head, *foot;
    const char *comment_start, *comment_end;
    const char *indent;        // of the lines of stops
    const char *number_suffix; // "f" where numbers are 32-bit floats; may be NULL

    // With `css`, every curve takes that form, or `untimed_css` if it has no duration.
    PlatformForm css, untimed_css;
    // Without `stops`, a curve becomes its nearest Bézier. Without `thrown_spring`, which has a starting
    // velocity, that velocity is lost.
    PlatformForm bezier, spring, thrown_spring, stops;

    SpringRules springs;
    bool has_speeds;       // a Bézier is a speed and an influence at each end, as in After Effects
    double solver_slack;   // how far off in time it may solve a Bézier
    size_t most_stops;     // 0 for no limit
    bool holds_last_value; // where others jump to the target when the time is up
};

bool platform_write(ExportJob *job, Error *error);
#define WRITTEN_FOR(rules) .takes_many = true, .write = platform_write, .platform = &(rules)

// A motion in the form that its platform takes.
typedef struct {
    const PlatformForm *form;
    double seconds;
    Bezier bezier;
    ExportSpring spring; // in the platform's terms, rounded
    CssEasing easing;    // its text or its stops

    Curve *played;
    double error;
    const char *remark; // the cause of the error, starting with a comma
    const char *caveat; // may be NULL
} PlatformMotion;

// Strings live in the job's arena. On success the caller owns `played` and `easing`.
bool platform_fit(ExportJob *job, size_t index, PlatformMotion *motion, Error *error);
