// The Range scene's parts.
#pragma once

#include "widgets/control_panel.h"

typedef enum { USE_DAMAGE, USE_TEMPERATURE, USE_LIGHT, USE_UTILITY, USE_HEIGHTS, USE_COUNT } RangeUse;

// Each use has these numbers of its own.
enum { RANGE_INPUT, RANGE_IN_FROM, RANGE_IN_TO, RANGE_OUT_FROM, RANGE_OUT_TO, RANGE_NUMBERS_A_USE };
enum { UTILITY_ACTIONS = 3 };

enum {
    RANGE_DAMAGE_CURVE,
    RANGE_TEMPERATURE_CURVE,
    RANGE_HEIGHTS_CURVE,
    RANGE_VIEW,
    RANGE_LIGHT_CURVE,
    RANGE_ACTION_CURVES,
    RANGE_ACTION = RANGE_ACTION_CURVES + UTILITY_ACTIONS,
    RANGE_SWEEP,
    RANGE_NUMBERS,
    RANGE_SETTING_COUNT = RANGE_NUMBERS + USE_COUNT * RANGE_NUMBERS_A_USE
};

// The language's range_map(), a step at a time.
typedef struct {
    double in_from, in_to, out_from, out_to;
    const Curve *curve;
    bool is_signed; // the middle steps run from -1 to 1, through signed(curve)
} RangeMap;

typedef struct {
    double share, bent, output; // not finite where the curve is undefined, or the input range is empty
} RangeSteps;

RangeSteps range_steps(const RangeMap *map, double input);
// The map with the highest output, the first of equals; or -1 if none has one.
int range_winner(const RangeMap *maps, int count, double input);
// Shares `population` evenly spread inputs out between `bins` equal parts of the output range. Returns how
// many fell outside it.
int range_histogram(const RangeMap *map, int population, int *counts, int bins);

// The map on show, and what is going through it.
typedef struct {
    RangeMap map;
    RangeMap drawn;       // the same for pictures; see slot_drawn()
    int slot, slot_count; // the curve in `map`, of this many that share the graph
    int first_slot;
    const char *input_name, *output_name;
    double input;
    RangeSteps steps;
    Color color;
} Mapping;

// A read-out, or "none" for what is not a number.
const char *range_figure(Ui *ui, double value);

// diagram.c: the rulers and the curve. Returns the input that it is being dragged to, or NaN.
double range_diagram(const Stage *stage, const Mapping *mapping, Rect inside);

// uses.c: what the output does.
void range_damage(const Stage *stage, const Mapping *mapping, Rect inside);
void range_temperature(const Stage *stage, const Mapping *mapping, Rect inside);
void range_light(const Stage *stage, const Mapping *mapping, Rect inside);
void range_utility(const Stage *stage, const Mapping *mapping, Rect inside);
void range_heights(const Stage *stage, const Mapping *mapping, Rect inside);
