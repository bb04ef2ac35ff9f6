// Finds where a curve's features are, however narrow. Its breaks come from the branches in its graph. The
// stretches between them are split until interval bounds show that nothing is hidden inside.
#pragma once

#include "curve/curve.h"

// Where one smooth piece ends and the next begins. The two times are next to each other, to the last bit or
// within 1e-17 of the domain; a value that is not finite means that the curve is undefined on that side.
typedef struct {
    double before, after;
    double value_before, value_after;
    bool is_jump; // of over 2e-5, or the edge of an undefined stretch, or a pole
} Break;

typedef ARRAY_OF(Break) Breaks;

typedef struct {
    double t, value;
    double velocity; // on the side of its stretch
    double width;    // of its stretch
} ScanPoint;

typedef struct {
    size_t max_splits;        // fewer are made on a huge curve
    size_t max_break_samples; // 0 for a million, which finds about 20,000 jumps
    double least_range;       // tolerances are shares of the range of values, or of this if it is larger
    bool finds_bends;         // between points it also bends one way, or is straight to within 5e-4
    bool finds_speed;         // the fastest point is within 1e-4 of the peak speed
} ScanOptions;

// Between two neighbouring points the curve breaks, or else goes one way, to within 1e-7 of its range.
typedef struct {
    ARRAY_OF(ScanPoint) points; // in time order, with both ends and both sides of each break
    Breaks breaks;              // in time order
    bool has_all_breaks;        // false if there are too many to find
    bool is_complete;           // false if the work ran out, so that the promise above may not hold
} Scan;

Scan curve_scan(const Curve *curve, ScanOptions options);

// The same in steps, a stretch of the curve at a time. The curve must outlive it.
typedef struct Scanner Scanner;
Scanner *scanner_begin(const Curve *curve, ScanOptions options);
// Returns whether that was the last.
bool scanner_step(Scanner *scanner);
// Frees the scanner. Before the last step, the scan is good only for scan_free().
Scan scanner_end(Scanner *scanner);

// A value that levels off at a threshold, as smootherstep does at 1, is rounded across it many times. This
// makes each such run of breaks one, up to SCAN_NOISE_REACH of the domain wide, and drops the points near it.
#define SCAN_NOISE_REACH 1e-4
void scan_merge_noise(const Curve *curve, Scan *scan);
void scan_free(Scan *scan);

// How many values a search may ask of this curve, if it would like `wanted` and can do with `least`.
size_t curve_affordable_samples(const Curve *curve, size_t least, size_t wanted);
// Moves `t`, by up to `reach`, to where `sign` times a derivative is largest. Returns the derivative.
double curve_refine_peak(const Curve *curve, int order, double sign, double *t, double reach);
