// Handles on a graph, which rewrite the curve's text as they are dragged.
#pragma once

#include "doc/shape_cache.h"
#include "widgets/chart.h"

// `window` is what `frame` shows, in the curve's own units: its y is the lowest value.
typedef struct {
    Rect frame, window;
} Viewport;

Vec2 viewport_to_screen(const Viewport *viewport, Vec2 point);
Vec2 viewport_to_curve(const Viewport *viewport, Vec2 point);
// The round number, on each axis, that a pixel or two of dragging is worth.
Vec2 viewport_step(const Viewport *viewport);

enum { FEW_KEYS = 6 };

typedef struct {
    const bool *selected; // keys; only they show their tangents. With NULL a few keys all do
    int chosen, hovered;  // handles, or -1
    Color color;
    double radius;
} HandleLook;

// The nearest one that is shown and within `reach` of the pointer, or -1.
int handle_at_pointer(const Ui *ui, const Viewport *viewport, const Shape *shape, const HandleLook *look,
                      double reach);
// Each that is in view is also a passive control, "name-N".
void handles_draw(Ui *ui, const char *name, const Viewport *viewport, const Shape *shape,
                  const HandleLook *look);
// What the pointer has moved since the press, in the curve's units. With Shift, along one axis.
Vec2 handle_drag(const Ui *ui, const Viewport *viewport, Vec2 from, unsigned modifiers);

// All of the above for a small graph with no selection. Enter walks its handles and the arrows nudge one.
// True when it has set `rewritten`.
bool chart_handles(const Stage *stage, const char *name, const Chart *chart, Shape shape,
                   const CurveContext *context, Text *rewritten);
