// Approximates a curve, or measured points, by keys, stops, a Bézier or a spring. A curve is sampled first
// (sampling.h). Errors and tolerances are shares of its travel, and every error is measured (measure.h).
#pragma once

#include "base/geometry.h"
#include "curve/keys.h"
#include "curve/spring.h"
#include "fit/measure.h"

// The four numbers of cubic-bezier().
typedef struct {
    double x1, y1, x2, y2;
} Bezier;

typedef struct {
    Bezier bezier; // rounded for printing
    Curve *played; // the caller's to free
    double error;
} BezierFit;

// The Bézier with the least worst error, with the curve's time scaled to 0..1.
BezierFit fit_bezier(const Sampling *sampling);
// Whether the curve is a cubic-bezier(), however it was written.
bool fit_exact_bezier(const Sampling *sampling, Bezier *bezier);
Segment bezier_segment(Bezier bezier);
Curve *curve_of_bezier(Bezier bezier);
// Appends "0.25, 0.1, 0.25, 1".
void bezier_append(Text *text, Bezier bezier);

// With the curve's duration as the unit of time: divide omega and the velocity by its seconds.
typedef struct {
    Spring spring;
    double velocity;
    Curve *played; // the caller's to free
    double error;  // also counts how far the spring still moves after the curve's end
} SpringFit;

// The spring from 0 to 1 with the least worst error: from rest, unless it `may_push`.
SpringFit fit_spring(const Sampling *sampling, bool may_push);

// What a format's keys can hold.
typedef struct {
    bool has_weights, has_steps, has_wrap;
    bool has_unit_time;   // times must lie within 0..1
    double narrowest;     // the shortest segment to fit, in the format's time
    double skipped_up_to; // across a segment this short, the format plays the later key's value
} KeyRules;

// All that keys() and Unity's curves can hold.
extern const KeyRules FULL_KEY_RULES;

typedef struct {
    Keys keys; // their times all differ, and every number is a 32-bit float
    Wrap wrap;
    Curve *played;
    double error;
} Keyframes;

// The curve's own keys if the rules allow them, and otherwise few keys within the tolerance.
bool fit_keys(const Sampling *sampling, const KeyRules *rules, Keyframes *keyframes, Error *error);
void keyframes_free(Keyframes *keyframes);

typedef ARRAY_OF(Segment) Segments;

// Cubic segments within `allowed`, none shorter than `narrowest` in the curve's time. Without weights,
// handles lie at the thirds. The spline points into `segments`.
Spline fit_segments(const Sampling *sampling, bool has_weights, double narrowest, double allowed,
                    Segments *segments);
// Sets the segment's two inner heights to suit the samples inside it, and returns the worst gap that is left.
double fit_segment_heights(Segment *segment, const CurveSample *samples, size_t count);

// The fewest stops of a CSS linear() that keep within `allowed`, in round decimals. x runs from 0 to 1, and
// two stops at one x make a jump. Release with free(stops.items).
Stops fit_stops(const Sampling *sampling, double allowed);
// A stop at every corner: the curve itself, if it is made of straight lines.
Stops fit_stops_at_corners(const Sampling *sampling);

// The limit on a measured time or value, so that their squares and products stay finite.
#define FIT_LARGEST 1e100

typedef enum {
    POINTS_SMOOTHED,   // few keys, which follow the points but not their noise
    POINTS_UNSMOOTHED, // few keys
    POINTS_EXACT       // a key at every point
} PointsMode;

typedef struct {
    double error;     // the largest gap to a point, in the values' own units
    bool is_smoothed; // some of that gap was taken for noise
    bool is_loosened; // or was needed to keep within the limit of keys
} PointsFit;

// Appends keys for measured points, which are in time order and span some time; two at one time make a jump.
// Between two points the curve stays between their values, to within the tolerance or the noise.
PointsFit fit_points(const Vec2 *samples, size_t count, PointsMode mode, Keys *keys);

// Sets `keys` to a few smooth ones that follow a hand-drawn stroke from x = `start` to `end`, to within
// `tolerance` in y.
void fit_stroke(const Vec2 *points, size_t count, double start, double end, double tolerance, Keys *keys);
