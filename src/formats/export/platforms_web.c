// Style sheets, and the JavaScript libraries.
#include "curve/spring.h"
#include "formats/export/platform.h"

#include <math.h>

#define STYLE_SHEET(opening, duration)                                                                       \
    .names = &CSS_NAMES, .head = opening " {\n", .foot = "}\n", .comment_start = "  /* ",                    \
    .comment_end = " */", .css = {"  --ease-${name}: ${easing};\n  --" duration "-${name}: ${ms}ms;\n"},     \
    .untimed_css = {"  --ease-${name}: ${easing};\n"}

static const Platform CSS_VARIABLES = {STYLE_SHEET(":root", "duration")};
// Tailwind makes its duration-* classes from this namespace alone.
static const Platform TAILWIND = {STYLE_SHEET("@theme", "transition-duration")};

static const Dialect MODULE_NAMES = {
    .default_name = "custom",
    .name_style = CAMEL_CASE,
    .respells_names = true,
    .reserved = {JS_WORDS, " cubicBezier linearStops "},
};

#define MODULE .names = &MODULE_NAMES, .comment_start = "// ", .indent = "    "

#define LINEAR_STOPS(directive)                                                                              \
    "\n// Straight lines through pairs of time and value.\n"                                                 \
    "function linearStops(stops) {\n"                                                                        \
    "  return (t) => {\n" directive "    let i = 0;\n"                                                       \
    "    while (i + 2 < stops.length && stops[i + 2] <= t) i += 2;\n"                                        \
    "    if (i + 2 === stops.length) return stops[i + 1];\n"                                                 \
    "    const share = (t - stops[i]) / (stops[i + 2] - stops[i]);\n"                                        \
    "    return stops[i + 1] + share * (stops[i + 3] - stops[i + 1]);\n"                                     \
    "  };\n"                                                                                                 \
    "}\n"

#define SCALE_VELOCITY "the velocity is for a move of 1, so multiply it by the distance"

// Motion cuts short the slow decay of an over-damped spring whose two rates are this far apart.
static const char *motion_obstacle(const ExportSpring *spring) {
    const bool is_cut = spring->zeta > 1 && spring->omega * sqrt(spring->zeta * spring->zeta - 1) >= 1000;
    return is_cut ? "Motion misplays a spring this heavily damped, so it is a timed curve" : NULL;
}

#define MOTION_SPRING                                                                                        \
    "export const ${name} = { type: \"spring\", stiffness: ${stiffness}, damping: ${damping}, mass: ${mass}"

static const Platform MOTION = {
    MODULE,
    .bezier = {"export const ${name} = { duration: ${seconds}, ease: [${handles}] };\n"},
    .spring = {MOTION_SPRING " };\n"},
    .thrown_spring = {MOTION_SPRING ", velocity: ${velocity} };\n", .advice = SCALE_VELOCITY},
    .stops =
        {"export const ${name} = {\n  duration: ${seconds},\n  ease: linearStops([${stops},\n  ]),\n};\n",
         .helper = LINEAR_STOPS("")},
    // The speed is that of a move of 100, for which Motion's limits are 0.5 and 2.
    .springs = {.rest_distance = 0.005,
                .rest_speed = 0.02,
                .rest_remark = ", as Motion ends a spring 0.005 from its target",
                .obstacle = motion_obstacle},
};

// react-spring takes steps of 1 ms, and rounds a frame up to a whole number of them. It ends the spring
// within 0.001 of the target, at under 0.1 a second.
static double react_spring_drift_at(const ExportSpring *spring, double frame) {
    const SpringMotion exact =
        spring_release((Spring){spring->zeta, spring->omega}, (SpringState){-1, spring->velocity});
    const int steps = (int)ceil(1000 * frame), frames = (int)ceil(spring->duration / frame);
    SpringState state = {-1, spring->velocity};
    double worst = 0;
    for (int i = 1; i <= frames && worst < 2; i++) {
        for (int step = 0; step < steps; step++) {
            if (fabs(state.velocity) <= 0.1 && fabs(state.offset) <= 0.001)
                state = (SpringState){0};
            state.velocity -=
                0.001 * (spring->stiffness * state.offset + spring->damping * state.velocity) / spring->mass;
            state.offset += 0.001 * state.velocity;
        }
        worst = fmax(worst, fabs(state.offset - spring_state_at(&exact, i * frame).offset));
    }
    return worst;
}

static double react_spring_drift(const ExportSpring *spring) {
    return fmax(react_spring_drift_at(spring, 0.001),
                fmax(react_spring_drift_at(spring, 1.0 / 60), react_spring_drift_at(spring, 1.0 / 120)));
}

static const char *react_spring_obstacle(const ExportSpring *spring) {
    const double angle = 0.001 * spring->omega;
    if (angle * angle + 4 * spring->zeta * angle >= 2)
        return "react-spring's steps are too long for a spring this stiff, so it is a timed curve";
    return spring->duration > 600 ? "it takes over ten minutes to settle, so it is a timed curve" : NULL;
}

#define REACT_SPRING_SPRING                                                                                  \
    "export const ${name} = { tension: ${stiffness}, friction: ${damping}, mass: ${mass}"

static const Platform REACT_SPRING = {
    MODULE,
    .bezier = {"export const ${name} = { duration: ${ms}, easing: cubicBezier(${handles}) };\n",
               .helper = "\n// As in CSS.\n"
                         "function cubicBezier(x1, y1, x2, y2) {\n"
                         "  const at = (a, b, s) => 3 * s * (1 - s) * ((1 - s) * a + s * b) + s * s * s;\n"
                         "  return (t) => {\n"
                         "    if (t <= 0 || t >= 1) return t;\n"
                         "    let s = 0;\n"
                         "    for (let step = 0.5; step > 1e-15; step /= 2) {\n"
                         "      if (at(x1, x2, s + step) <= t) s += step;\n"
                         "    }\n"
                         "    return at(y1, y2, s);\n"
                         "  };\n"
                         "}\n"},
    .spring = {REACT_SPRING_SPRING " };\n"},
    .thrown_spring = {REACT_SPRING_SPRING ", velocity: ${velocity_per_ms} };\n", .advice = SCALE_VELOCITY},
    .stops = {"export const ${name} = {\n  duration: ${ms},\n  easing: linearStops([${stops},\n  ]),\n};\n",
              .helper = LINEAR_STOPS("")},
    .springs = {.rest_remark = ", as react-spring steps ahead of the clock, by 2% at 60 Hz and 8% at 120 Hz",
                .obstacle = react_spring_obstacle,
                .drift = react_spring_drift},
};

static const char *reanimated_obstacle(const ExportSpring *spring) {
    if (spring->zeta > 1 + 1e-5)
        return "Reanimated has no over-damped spring, so it is a curve for withTiming";
    return spring->velocity < 0
               ? "Reanimated drops a velocity away from the target, so it is a curve for withTiming"
               : NULL;
}

#define REANIMATED_SPRING                                                                                    \
    "export const ${name} = { stiffness: ${stiffness}, damping: ${damping}, mass: ${mass}"

static const Platform REANIMATED = {
    MODULE,
    .head = "// A config with a duration is for withTiming, and one with a stiffness for withSpring.\n\n",
    .bezier = {"export const ${name} = { duration: ${ms}, easing: Easing.bezier(${handles}) };\n",
               .import = "import { Easing } from \"react-native-reanimated\";\n\n"},
    .spring = {REANIMATED_SPRING " };\n"},
    .thrown_spring = {REANIMATED_SPRING ", velocity: ${velocity} };\n", .advice = SCALE_VELOCITY},
    .stops = {"export const ${name} = {\n  duration: ${ms},\n  easing: linearStops([${stops},\n  ]),\n};\n",
              .helper = LINEAR_STOPS("    \"worklet\";\n")},
    .springs = {.rest_remark = SPRING_PLAYS_ON, .obstacle = reanimated_obstacle},
};

const ExportTarget CSS_VARIABLES_TARGET = {
    .name = "css-variables",
    .label = "CSS variables",
    .extension = "css",
    .description = "Custom properties: --ease-NAME and --duration-NAME",
    .group = EXPORT_WEB,
    .uses_tolerance = true,
    WRITTEN_FOR(CSS_VARIABLES),
};

const ExportTarget TAILWIND_TARGET = {
    .name = "tailwind",
    .label = "Tailwind",
    .extension = "css",
    .description = "A Tailwind 4 @theme, for the classes ease-NAME and duration-NAME",
    .group = EXPORT_WEB,
    .uses_tolerance = true,
    WRITTEN_FOR(TAILWIND),
};

const ExportTarget MOTION_TARGET = {
    .name = "motion",
    .label = "Motion",
    .extension = "js",
    .description = "An ES module of transitions for Motion (Framer Motion)",
    .group = EXPORT_WEB,
    .uses_tolerance = true,
    WRITTEN_FOR(MOTION),
};

const ExportTarget REACT_SPRING_TARGET = {
    .name = "react-spring",
    .label = "react-spring",
    .extension = "js",
    .description = "An ES module of configs for react-spring",
    .group = EXPORT_WEB,
    .uses_tolerance = true,
    WRITTEN_FOR(REACT_SPRING),
};

const ExportTarget REANIMATED_TARGET = {
    .name = "reanimated",
    .label = "Reanimated",
    .extension = "js",
    .description = "An ES module of configs for React Native's Reanimated 4",
    .group = EXPORT_MOBILE,
    .uses_tolerance = true,
    WRITTEN_FOR(REANIMATED),
};
