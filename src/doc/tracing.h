// Outlines that are traced as tasks, and what stands for a curve that is too slow to ask for many values.
#pragma once

#include "curve/gallery.h"
#include "doc/task.h"

// For a task to own, with its texts in `arena`.
CurveContext context_copy(const CurveContext *context, Arena *arena);
// The catalogue's curves, and none that the user has kept. With `like`, only those that may be equal to it.
Gallery gallery_copy(const Gallery *gallery, const Curve *like);

// Whether it has so many operations that a window draws it from a proxy.
bool curve_needs_proxy(const Curve *curve);
// Straight lines along the outline: quick, and good for pictures but not for figures. NULL if none is needed.
Curve *curve_proxy(const Curve *curve, const Outline *outline);

typedef struct {
    const Curve *curve;
    int order;
    // As for outline_trace_step(). With no width it is the whole curve, and then a derivative finds its own
    // range of values.
    Rect window;
} TraceRequest;

// Zero is empty.
typedef struct {
    Task task;
    Outline outline; // of the last request that was finished
    Rect window;     // and that one's
} Tracing;

// As task_follow().
bool tracing_follow(Tracing *tracing, Pacer *pacer, uint64_t inputs, TraceRequest request);
void tracing_free(Tracing *tracing);
