// One polynomial for a curve on a stretch of time, and a bound on how far it is from curve_value() there.
// The bound comes from running the graph on models (model.h), not from samples, so no narrow spike or
// branch escapes it.
#pragma once

#include "curve/approximate/model.h"

typedef struct {
    double origin, reach;     // it is in t - origin, which is at most `reach` in size
    double term[MODEL_TERMS]; // the constant comes first
    double error;             // infinite or NaN if the stretch may hold a jump, a pole or no value
} Approximant;

// Counts its work, so that a caller can stop in bounded time. A unit is about one cheap operation on models.
typedef struct {
    const Curve *curve;
    Model *models;
    size_t work;
    size_t work_per_model, work_per_value;
} Modeller;

Modeller modeller_open(const Curve *curve);
void modeller_close(Modeller *modeller);
// `origin` should be in from..to, or just beside it.
Approximant modeller_approximate(Modeller *modeller, double from, double to, double origin);
// A hash of the branches taken at t.
uint64_t modeller_branches(Modeller *modeller, double t);

double approximant_value(const Approximant *fit, double t);
// A bound on the error of evaluating it, in units of one rounding.
double approximant_roundings(const Approximant *fit);

// Whether the graph shows that the curve keeps its value at `start` before it, and that at `end` after it.
bool curve_holds_outside(const Curve *curve, double start, double end);
