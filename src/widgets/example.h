// Small parts that the example scenes share.
#pragma once

#include "widgets/control_panel.h"

// Where the playhead is in its lap.
double example_seconds(const Stage *stage);
// Dim, on the right of a panel's header, if there is room for it.
void header_note(Ui *ui, Rect header, const char *text);
// A warning across the top of `view`.
void example_warning(Ui *ui, Rect view, const char *text);
// What a view that shows the cards says when there are none.
void example_no_cards(Ui *ui, Rect view);
// A line through `count` values at even shares from 0 to `last_share`. NaN leaves a gap.
void chart_draw_values(Ui *ui, const Chart *chart, const double *values, int count, double last_share,
                       Pen pen);
// A box turned about its centre, with its corners rounded by `bevel`.
void draw_turned_box(DrawList *list, Vec2 centre, Vec2 size, double bevel, double angle, Color color);
