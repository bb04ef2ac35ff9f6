// The curves that could have made a series of values: the nearest named one, Bézier, spring and keys, each
// with its own delay and duration.
#pragma once

#include "base/geometry.h"
#include "curve/gallery.h"

// A worst error over this share of the travel can be seen.
#define MATCH_CLOSE_ENOUGH 0.02

typedef enum {
    CANDIDATE_NAMED,
    CANDIDATE_BEZIER,
    CANDIDATE_SPRING,
    CANDIDATE_KEYS,
    CANDIDATE_KINDS
} CandidateKind;

extern const char *const CANDIDATE_KIND_NAMES[CANDIDATE_KINDS];

typedef struct {
    CandidateKind kind;
    Text text;
    Curve *curve;
    double delay, duration; // in seconds, rounded; the delay counts from time 0 of the series
    double error, spread;   // the worst miss and the root mean square, as shares of the travel
    bool fits;              // as well as the noise allows
} MatchCandidate;

// A series, scaled to run from 0 to 1. One that ends where it began reaches 1 at its furthest.
typedef struct {
    ARRAY_OF(Vec2) points;
    double from, travel; // in its own units
    double start, end;   // roughly, in seconds
    size_t moving;       // the points between them
    double noise;
    bool returns, overshoots;
    bool starts_moving, ends_moving; // no rest was seen there
} UnitSeries;

// Fails if the values do not change. Release with free(series->points.items).
bool unit_series_make(UnitSeries *series, const Vec2 *points, size_t count);

// Fits one kind. Returns false if there is none of it.
bool candidate_fit(MatchCandidate *candidate, CandidateKind kind, const UnitSeries *series,
                   const Gallery *catalogue, double least_noise);
// Best first: the simplest of those that fit, and then the rest by their error.
void candidates_rank(MatchCandidate *candidates, int count, const UnitSeries *series, double least_noise);
// In the series' scale.
double candidate_value(const MatchCandidate *candidate, double seconds);
void candidate_free(MatchCandidate *candidate);
