// The Edit scene's parts.
#pragma once

#include "curve/feel.h"
#include "doc/shape/figures.h"
#include "doc/shape/reshape.h"
#include "widgets/handles.h"

enum { EDIT_JERK, EDIT_PANEL, EDIT_ACCELERATION, EDIT_SETTINGS };
typedef enum { PANEL_EXPORT, PANEL_STEPS, PANEL_SIMILAR, PANEL_PARAMETERS } EditPanel;

enum { REMEMBERED_RANGES = 64 };

// A curve that is only looked at: a stage or a variation.
typedef struct {
    const char *text, *label;
    Curve *curve;
    Outline outline;
} CurveTile;

// All that is worked out from the focused card, again whenever the cards change.
typedef struct {
    uint64_t made_from;
    char letter;
    Arena arena;
    Shape shape;
    Figures figures;
    Curve *inner; // the call that has the handles, if it is not the whole curve
    Feel feel;
    Outline derivatives[SERIES_ORDER];
    ValueScale derivative_scales[SERIES_ORDER];
    // These two only once their panel asks.
    bool has_stages, has_variations;
    CurveTile stages[MOST_STAGES], variations[VARY_COUNT];
    size_t stage_count;
    const char *formula;
} Inspection;

typedef enum { DRAG_NONE, DRAG_HANDLE, DRAG_BOX, DRAG_PAN, DRAG_STROKE } CanvasDrag;

typedef struct {
    Rect frame;
    Rect window;    // what it shows, in the curve's own units
    bool is_placed; // by the user; otherwise it fits the curves by itself
    uint64_t traced_from;
    Outline outlines[MAX_CARDS], beyond, inner;

    int chosen; // a handle, plus 1
    bool selected[CURVE_MAX_KEYS];
    size_t key_count;
    bool breaks; // the selected keys' tangents were set to Broken
    bool draws;

    CanvasDrag drag;
    bool has_moved;
    Arena drag_arena;
    Shape drag_shape; // as it was at the press
    Rect drag_window;
    ARRAY_OF(Vec2) stroke;
} Canvas;

typedef struct {
    Inspection inspection;
    Canvas canvas;
    double slider_ranges[REMEMBERED_RANGES]; // of sliders with no known range, so that they hold still
    double parameter_scroll, feel_scroll, stage_scroll;
    int listed_handle;
    bool is_naming;
    Text name;
} EditView;

// inspection.c
// How many of velocity, acceleration and jerk are shown.
int edit_derivative_count(const Stage *stage);
void inspection_refresh(const Stage *stage, EditView *view);
void inspection_stages(const Stage *stage, Inspection *inspection);
void inspection_variations(const Stage *stage, Inspection *inspection);
void inspection_free(Inspection *inspection);
// Sets the focused card's text if it compiles; else says why, or with `is_quiet` just leaves it.
bool edit_set_text(const Stage *stage, const char *text, bool is_quiet);

void edit_slide_toolbar(const Stage *stage, Rect panel);
void edit_toolbar(const Stage *stage, EditView *view, Rect panel);
void edit_canvas(const Stage *stage, EditView *view, Rect panel);
// canvas_input.c
void canvas_take_input(const Stage *stage, EditView *view, const Viewport *viewport, Touch touch,
                       HandleLook *look);
void canvas_key_tools(const Stage *stage, EditView *view, Rect area);
void canvas_zoom(Canvas *canvas, Vec2 about, double factor);

// Each draws in the inside of a panel.
void edit_derivatives(const Stage *stage, const Inspection *inspection, Rect area);
void edit_feel(const Stage *stage, EditView *view, Rect area);
void edit_parameters(const Stage *stage, EditView *view, Rect area);
size_t edit_parameter_rows(const Stage *stage, const Inspection *inspection);
double edit_parameters_height(const Stage *stage, const Inspection *inspection);
void edit_stages(const Stage *stage, EditView *view, Rect area);
void edit_variations(const Stage *stage, EditView *view, Rect area);
