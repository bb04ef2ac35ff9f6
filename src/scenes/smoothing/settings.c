#include "scenes/smoothing/smoothing.h"

#define RATE(usual) SETTING_NUMBER, (usual), .low = LOWEST_RATE, .high = HIGHEST_RATE, .unit = "fps"
// A number whose slider covers `from` to `to`, by ratios.
#define SLIDES(from, to) .slider_low = (from), .slider_high = (to), .digits = 2, .is_logarithmic = true
#define SHOWS(first, second) "Shows", "Both panels, or one with all the room", CHOICES("Both", first, second)

static const CurvePreset GUESSES[] = {{"Line", "t / 2"},
                                      {"Parabola", "t - t^2 / 4"},
                                      {"Hyperbola", "t / (t + 0.5)"},
                                      {"Exponential", "1 - 0.5^t"},
                                      {0}};

// clang-format off
const Setting SMOOTHING_SETTINGS[SMOOTHING_SETTING_COUNT] = {
    [SMOOTHING_VIEW] = {"view", "View", "The steps of the lesson",
        CHOICES("Race", "Feel it", "Lerp", "Zeno", "Decay", "Spring", "Converter"), .is_tab = true},
    [SMOOTHING_METHOD] = {"method", "Method", "What each frame does",
        CHOICES("step", "move-toward", "lerp", "lerp-dt", "remainder", "half-life", "decay", "smoothdamp", "spring"),
        .fallback = METHOD_LERP},

    [SMOOTHING_VALUES + METHOD_STEP] = {"step-speed", "speed", "How far it moves a frame",
        SETTING_NUMBER, 0.01, .low = -1e9, .high = 1e9, SLIDES(0.001, 0.1)},
    [SMOOTHING_VALUES + METHOD_MOVE_TOWARD] = {"move-speed", "speed", "How far it moves a second",
        SETTING_NUMBER, 1, .low = 0, .high = 1e9, SLIDES(0.1, 10)},
    [SMOOTHING_VALUES + METHOD_LERP] = {"factor", "F", "The share of the gap that it closes a frame",
        SETTING_NUMBER, 0.05, .low = 0, .high = 1, SLIDES(0.01, 0.9)},
    [SMOOTHING_VALUES + METHOD_LERP_DT] = {"k", "k", "Times dt, the share that it closes. Over twice the frame rate it diverges",
        SETTING_NUMBER, 12, .low = 0, .high = 1e6, SLIDES(1, 100)},
    [SMOOTHING_VALUES + METHOD_REMAINDER] = {"remainder", "r", "The share of the gap that is left after a second",
        SETTING_NUMBER, 0.05, .low = 0, .high = 1, SLIDES(0.001, 0.9)},
    [SMOOTHING_VALUES + METHOD_HALF_LIFE] = {"half-life", "h", "The seconds that it takes to close half the gap",
        SETTING_NUMBER, 0.2, .low = 1e-6, .high = 1e6, SLIDES(0.02, 2)},
    [SMOOTHING_VALUES + METHOD_DECAY] = {"lambda", "λ", "The decay rate. From 1, slow, to 25, fast, is the useful range",
        SETTING_NUMBER, 3, .low = 0, .high = 1e6, SLIDES(1, 25)},
    [SMOOTHING_VALUES + METHOD_SMOOTHDAMP] = {"smooth-time", "time", "Roughly the seconds that it takes to arrive",
        SETTING_NUMBER, 0.3, .low = 0, .high = 1e6, SLIDES(0.03, 2)},
    [SMOOTHING_ZETA] = {"zeta", "ζ", "The damping ratio: under 1 it swings, over 1 it creeps",
        SETTING_NUMBER, 0.3, .low = 0, .high = 1000, .slider_high = 2, .digits = 3},
    [SMOOTHING_OMEGA] = {"omega", "ω", "How stiff it is, in radians a second",
        SETTING_NUMBER, 8, .low = 0.001, .high = 10000, SLIDES(1, 60)},

    [SMOOTHING_RATES] = {"rates", "Frame rates", "Two rates of your choice; 10, 20 and so on to 120; or the first alone", CHOICES("Two", "Fan", "One")},
    [SMOOTHING_FIRST_RATE] = {"first-rate", "Rate", "The frame rate, here and in the other views", RATE(24)},
    [SMOOTHING_SECOND_RATE] = {"second-rate", "Against", "The frame rate that it is compared with", RATE(120)},
    [SMOOTHING_TARGET] = {"target-moves", "Target", "How the target b moves", CHOICES("Hops", "Sweeps", "Mouse", "Stays")},
    [SMOOTHING_PLANE] = {"space", "Space", "Along a line, or in a plane", CHOICES("Line", "Plane")},
    [SMOOTHING_JITTER] = {"jitter", "Jitter", "How uneven the frames are. It is seeded, so every lap is the same",
        SETTING_NUMBER, 0, .low = 0, .high = 100, .unit = "%"},
    [SMOOTHING_SPIKE_AT] = {"spike-at", "Lag spike", "When the lag spike begins, in seconds; -1 for none",
        SETTING_NUMBER, -1, .low = -1, .high = LAP_SECONDS, .digits = 3},

    [SMOOTHING_LERP_A] = {"lerp-a", "a", "Where it starts", SETTING_NUMBER, 1, .low = 0, .high = 10, .digits = 3},
    [SMOOTHING_LERP_B] = {"lerp-b", "b", "Where it is going", SETTING_NUMBER, 9, .low = 0, .high = 10, .digits = 3},
    [SMOOTHING_LERP_T] = {"lerp-t", "t", "The share of the way from a to b", SETTING_NUMBER, 0.25, .low = 0, .high = 1, .digits = 3},

    [SMOOTHING_DOTS_DECAY] = {"dots-lambda", "λ", "The decay rate: the larger, the sooner they die",
        SETTING_NUMBER, 1, .low = 0.01, .high = 100, SLIDES(0.25, 8)},
    [SMOOTHING_DOTS_RATE] = {"dots-rate", "Rate", "How often each dot throws the dice", RATE(24)},
    [SMOOTHING_DOTS_SEED] = {"dots-seed", "Seed", "Which throw of the dice", SETTING_NUMBER, 1, .low = 0, .high = 1e9},
    [SMOOTHING_SPRING_RATE] = {"spring-rate", "Rate", "The frame rate that both springs are stepped at", RATE(12)},

    // F = 0.1 at 60 fps.
    [SMOOTHING_CONVERTED_DECAY] = {"converted-lambda", "λ", "The decay rate, a second",
        SETTING_NUMBER, 6.321630939469578, .low = 1e-4, .high = 2000, SLIDES(0.5, 50), .shown_digits = 6},
    [SMOOTHING_CONVERTED_RATE] = {"converted-rate", "Tuned at", "The frame rate that F was tuned at", RATE(60), .shown_digits = 6},
    [SMOOTHING_LANGUAGE] = {"language", "Language", "The language of the line to copy", CHOICES("C", "C#", "GDScript", "JS")},

    [SMOOTHING_CONTINUOUS] = {"continuous", "Continuous", "Graphs the smooth motion that the steps stand for", SETTING_SWITCH, 1},
    [SMOOTHING_RACE_SHOWS] = {"race-shows", SHOWS("Track", "Graph")},
    [SMOOTHING_LERP_SHOWS] = {"lerp-shows", SHOWS("Once", "Repeated")},
    [SMOOTHING_ZENO_SHOWS] = {"zeno-shows", SHOWS("Hops", "Digits")},
    [SMOOTHING_DECAY_SHOWS] = {"decay-shows", SHOWS("Dots", "Graph")},
    [SMOOTHING_SPRING_SHOWS] = {"spring-shows", SHOWS("Exact", "Euler")},

    [SMOOTHING_LINEAR] = {"linear-lanes", "Linear lanes", "Adds lanes that move at a steady speed, at the same frame rates", SETTING_SWITCH, 0},
    [SMOOTHING_GUESSES] = {"shows-guess", "Guess", "Lays a formula over the graph, to try it against the steps", SETTING_SWITCH, 0},
    [SMOOTHING_GUESS] = {"guess", "Guess", "The follower's place as a formula, with t in seconds", CURVE("t / 2", GUESSES)},
};
// clang-format on

Smoothing smoothing_from(const double *settings) {
    const Method method = (Method)settings[SMOOTHING_METHOD];
    return (Smoothing){method, settings[SMOOTHING_VALUES + method], settings[SMOOTHING_OMEGA], false};
}

bool has_target(const double *settings) {
    return settings[SMOOTHING_METHOD] != METHOD_STEP;
}

bool target_rests(const double *settings) {
    return settings[SMOOTHING_TARGET] == TARGET_HOPS || settings[SMOOTHING_TARGET] == TARGET_STAYS;
}

bool diverges_at(const double *settings, int rate) {
    return settings[SMOOTHING_METHOD] == METHOD_LERP_DT &&
           settings[SMOOTHING_VALUES + METHOD_LERP_DT] > 2 * rate;
}
