// The Smoothing scene's settings. `easel smooth` takes its names and ranges from them too.
#pragma once

#include "doc/setting.h"
#include "sim/smoothing.h"

typedef enum {
    VIEW_RACE,
    VIEW_FEEL,
    VIEW_LERP,
    VIEW_ZENO,
    VIEW_DECAY,
    VIEW_SPRING,
    VIEW_CONVERTER,
    VIEW_COUNT
} SmoothingTab;
typedef enum { TARGET_HOPS, TARGET_SWEEPS, TARGET_MOUSE, TARGET_STAYS } TargetKind;
typedef enum { RATES_TWO, RATES_FAN, RATES_ONE } RatesShown;
typedef enum { SHOWS_BOTH, SHOWS_FIRST, SHOWS_SECOND } PanelsShown;

enum {
    SMOOTHING_VIEW,
    SMOOTHING_METHOD,
    SMOOTHING_VALUES, // each method's own, in the order of Method
    SMOOTHING_ZETA = SMOOTHING_VALUES + METHOD_SPRING,
    SMOOTHING_OMEGA,
    SMOOTHING_RATES,
    SMOOTHING_FIRST_RATE,
    SMOOTHING_SECOND_RATE,
    SMOOTHING_TARGET,
    SMOOTHING_PLANE,
    SMOOTHING_JITTER,
    SMOOTHING_SPIKE_AT,
    SMOOTHING_LERP_A,
    SMOOTHING_LERP_B,
    SMOOTHING_LERP_T,
    SMOOTHING_DOTS_DECAY,
    SMOOTHING_DOTS_RATE,
    SMOOTHING_DOTS_SEED,
    SMOOTHING_SPRING_RATE,
    SMOOTHING_CONVERTED_DECAY,
    SMOOTHING_CONVERTED_RATE,
    SMOOTHING_LANGUAGE,
    SMOOTHING_CONTINUOUS,
    SMOOTHING_RACE_SHOWS,
    SMOOTHING_LERP_SHOWS,
    SMOOTHING_ZENO_SHOWS,
    SMOOTHING_DECAY_SHOWS,
    SMOOTHING_SPRING_SHOWS,
    SMOOTHING_LINEAR,
    SMOOTHING_GUESSES,
    SMOOTHING_GUESS,
    SMOOTHING_SETTING_COUNT
};

extern const Setting SMOOTHING_SETTINGS[SMOOTHING_SETTING_COUNT];

// The chosen method with its values.
Smoothing smoothing_from(const double *settings);
// Whether the chosen method uses b.
bool has_target(const double *settings);
// Whether the target stands still, but for hops.
bool target_rests(const double *settings);
// Whether it is lerp-dt, with a k that this rate cannot hold.
bool diverges_at(const double *settings, int rate);
