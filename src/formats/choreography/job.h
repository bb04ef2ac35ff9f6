// What the writer of a choreography is handed.
#pragma once

#include "base/number.h"
#include "fit/fit.h"
#include "formats/choreography.h"

// A row that moves, sampled.
typedef struct {
    Curve *limited; // its curve with the overshoot cut off, if that makes a difference
    Sampling own, cut;
    double error; // a share of the way from `from` to `to`
} RowJob;

struct ChoreographyJob {
    const Choreography *choreography;
    const char *name;
    const Text *png;
    double tolerance;
    RowJob rows[ANIMATED_COUNT];
    const char *row; // the name of the one in hand, for an error; NULL for none
    Text *text;
    Arena arena;
};

// Of the row's curve as easel plays it, within the property's limits.
const Sampling *row_sampling(const ChoreographyJob *job, Animated property);
// Notes a measured error, which is a share of the sampling's travel, and adds what rounded times bring.
void row_record(ChoreographyJob *job, Animated property, const Sampling *sampling, double error);
// A line for each row that moves, with its motion and its error, between `start` and `end`.
void job_append_remarks(const ChoreographyJob *job, Text *text, const char *start, const char *end);
// To five decimals of a millisecond, as a stagger of a third is multiplied down the list.
double seconds_as_written(double seconds);
// To 12 digits, which hides rounding error.
NumberText row_number(double value);

// keys.c: a row as keyframes with a Bézier between each two, as Motion and Lottie have them.
typedef struct {
    double share, progress;
    Bezier ease; // on the way to the next
    bool jumps;  // the next follows at once
} EasedKey;

typedef ARRAY_OF(EasedKey) EasedKeys;

// What a player's own arithmetic adds to a row's error. Zero is nothing.
typedef struct {
    double (*of_solver)(Bezier bezier); // may be NULL
    double of_rounding;
} PlayerError;

// Records the row's error.
bool row_keys(ChoreographyJob *job, Animated property, PlayerError player, EasedKeys *keys, Error *error);
bool bezier_is_straight(Bezier bezier);

extern const ChoreographyTarget CSS_KEYFRAMES_TARGET, MOTION_KEYFRAMES_TARGET, LOTTIE_TARGET;
