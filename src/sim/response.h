// A curve as a simulation reads it: a table, so that a step costs the same however long the curve's text is.
#pragma once

#include "curve/curve.h"

enum { RESPONSE_STEPS = 1000, RESPONSE_HUGE = 20 };

typedef struct {
    double values[RESPONSE_STEPS + 1];
    int steps;
} Response;

// Why a simulation had to start again.
typedef enum { WILD_NONE, WILD_NEGATIVE, WILD_HUGE, WILD_UNDEFINED, WILD_RUNAWAY } Wildness;

typedef struct {
    Wildness kind;
    double at; // the input at which the curve was wild
} WildValue;

// `curve` may be NULL, which is undefined throughout.
void response_fill(Response *response, const Curve *curve);
// At `share`, held to 0..1. A value that no force can be made of gives 0, and is noted in `wild` if that is
// still empty.
double response_at(const Response *response, double share, WildValue *wild);
// What was wrong with the curve, as in "is negative at 0.25".
const char *wild_describe(WildValue wild, Arena *arena);
