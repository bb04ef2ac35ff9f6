// One cubic Bézier, fitted for the least worst error.
#pragma once

#include "formats/export/survey.h"

// The four numbers of cubic-bezier().
typedef struct {
    double x1, y1, x2, y2;
} Bezier;

// Sets the segment's two inner heights to suit the samples inside it, and returns the worst gap that is left.
double segment_fit_heights(Segment *segment, const Sample *samples, size_t count);

// Whether the curve, with its time fitted to 0..1, is a cubic-bezier() however it was written.
bool bezier_find_exact(const Survey *survey, Bezier *bezier);
// The exact one, or else the nearest; rounded for printing.
Bezier bezier_find_best(const Survey *survey);

Segment bezier_segment(Bezier bezier);
Curve *bezier_curve(Bezier bezier);
// "0.25, 0.1, 0.25, 1"
void bezier_append(Text *text, Bezier bezier);
