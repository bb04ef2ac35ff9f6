// Whole new texts made from a curve: wrapped in a shaping function, taken apart, converted, or varied.
#pragma once

#include "doc/shape/shape.h"
#include "fit/feel.h"

typedef struct {
    const char *label, *tip;
    const char *before, *after;
    bool undoes_itself; // so a second click takes it off again
} Shaping;

extern const Shaping SHAPINGS[];
extern const size_t SHAPING_COUNT;

void shaping_apply(const Shaping *shaping, const char *text, Text *result);

enum { MOST_STAGES = 8 };

typedef struct {
    const char *text;  // the curve so far
    const char *label; // what this stage adds
} BuildStage;

// How the text is built up, ending with all of it; of a very long build, the last stages. Returns how many.
size_t stages_of(Arena *arena, const Shape *shape, BuildStage *stages);

typedef enum { AS_BEZIER, AS_SPRING, AS_KEYS } CurveForm;

// Sets `result` to the nearest curve of that form, and `miss` to its worst error as a share of the travel. A
// spring is fitted to the curve played in `duration` seconds. Fails for a curve that is undefined somewhere.
bool curve_convert(const Curve *curve, CurveForm form, double duration, Text *result, double *miss,
                   Error *error);
// A text with handles, for a curve that has none: a Bézier if one is near, and otherwise keys. Returns the
// worst error, which is 0 for a curve that is a Bézier, and infinite for one that cannot be measured.
double curve_stand_in(const Curve *curve, const Feel *feel, Text *result);
// Whether a fit is quick enough to be made unasked, at every change of the text.
bool curve_fits_quickly(const Curve *curve, const Feel *feel);
// Few keys through a stroke, to within `tolerance` in value. Fails if it takes no time.
bool stroke_to_keys(const Vec2 *points, size_t count, double tolerance, Vec2 step, Text *result);

typedef enum {
    VARY_SNAPPIER,
    VARY_SOFTER,
    VARY_MORE_OVERSHOOT,
    VARY_LESS_OVERSHOOT,
    VARY_LATER,
    VARY_WIND_UP,
    VARY_COUNT
} Variation;

extern const char *const VARIATION_LABELS[VARY_COUNT];

// Sets each that makes sense for this curve, and clears the rest.
void variations_of(const Shape *shape, const Curve *curve, const Feel *feel, Text results[VARY_COUNT]);
