// A graph on screen: value against time. (A Graph is what a curve compiles to.)
#pragma once

#include "widgets/stage.h"

// `frame` runs from share 0 to 1 across, and over the whole scale upwards.
typedef struct {
    Rect frame;
    ValueScale scale;
} Chart;

// A value off the scale is put on its edge.
Vec2 chart_point(const Chart *chart, double share, double value);

void chart_draw_grid(Ui *ui, const Chart *chart);
// Values to the left of the frame and times below it. The times run from `start` to `end`, in `unit`.
void chart_draw_axes(Ui *ui, const Chart *chart, double start, double end, const char *unit);

// The setting of a scene whose graphs are otherwise marked in milliseconds.
#define T_AXIS_SETTING                                                                                       \
    { "t-axis", "Axis in t", "Marks time from 0 to 1, and not in milliseconds", SETTING_SWITCH }

typedef struct {
    Color played, ahead; // before and after `split`
    double split;
    double thickness;
    bool is_line_only; // a thumbnail: jumps are joined up, and nothing is marked
    bool names_gaps;
} Pen;

void chart_draw_outline(Ui *ui, const Chart *chart, const Outline *outline, Pen pen);
// A line through `count` values at even shares from 0 to `last_share`. NaN leaves a gap.
void chart_draw_values(Ui *ui, const Chart *chart, const double *values, int count, double last_share,
                       Pen pen);
// A curve's thickness and its dot's radius, for a graph of this size.
double chart_thickness(const Stage *stage, const Chart *chart);
double chart_dot_radius(const Stage *stage, const Chart *chart);
// A card's curve, bright up to the playhead. `is_alone`: no other curve shares the graph.
void chart_draw_card(const Stage *stage, const Chart *chart, char letter, bool is_alone);
// A dot at the value in use, with a guide down to its input.
void chart_draw_marker(const Stage *stage, const Chart *chart, double share, double value, Color color);
// The moving dot, with guides down to the time axis and across to `guide_x`.
void chart_draw_dot(const Stage *stage, const Chart *chart, char letter, double guide_x);

void chart_draw_playhead(const Stage *stage, const Chart *chart);

// Dragging in it, or within CHART_REACH of it, scrubs time.
enum { CHART_REACH = 4 };
Touch chart_scrub(const Stage *stage, const char *name, const Chart *chart);
// For a graph of only the first `span` of the playhead's run.
Touch chart_scrub_span(const Stage *stage, const char *name, const Chart *chart, double span);
