// Whole new texts made from a curve: wrapped in a shaping function, taken apart, fitted to keys, or varied.
#pragma once

#include "curve/curve.h"
#include "doc/shape/shape.h"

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

// Within a thousandth of its travel. Fails for a curve that is undefined somewhere.
bool curve_to_keys(const Curve *curve, Text *result, Error *error);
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
void variations_of(const Shape *shape, const Curve *curve, Text results[VARY_COUNT]);
