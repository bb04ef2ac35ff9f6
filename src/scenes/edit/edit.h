// The Edit scene's parts.
#pragma once

#include "doc/shape/figures.h"
#include "doc/shape/reshape.h"
#include "fit/feel.h"
#include "widgets/handles.h"

enum {
    EDIT_JERK,
    EDIT_PANEL,
    EDIT_ACCELERATION,
    EDIT_BELOW,
    EDIT_OTHERS,
    EDIT_T_AXIS,
    EDIT_STOP,
    EDIT_MIXES,
    EDIT_NUMBERS,
    EDIT_SETTINGS
};
typedef enum {
    PANEL_EXPORT,
    PANEL_STEPS,
    PANEL_SIMILAR,
    PANEL_PARAMETERS,
    PANEL_FEEL,
    PANEL_SPECIMEN,
    PANEL_COUNT
} EditPanel;
typedef enum { BELOW_AUTO, BELOW_TANGENTS, BELOW_NUMBERS, BELOW_SPEED, BELOW_ACCELERATION, BELOW_JERK } Below;
typedef enum { OTHERS_AUTO, OTHERS_SHOWN, OTHERS_HIDDEN } Others;

enum { REMEMBERED_RANGES = 64 };

// A curve that is only looked at: a stage, a variation, or what was converted.
typedef struct {
    const char *text, *label;
    Curve *curve; // in a window it may be a proxy
    Outline outline;
    Tracer *tracer; // while it is being made
} CurveTile;

// Tiles that are made together, with their texts in the arena. Zero is empty.
typedef struct {
    CurveTile items[MOST_STAGES];
    size_t count;
    const char *formula; // of the stages
    Arena arena;
} CurveTiles;

// All that is worked out from the focused card, again whenever the cards change.
typedef struct {
    uint64_t made_from;
    char letter;
    Arena arena;
    Shape written; // the card's own text
    Shape shape;   // what has the handles: that, or else a stand-in, which takes its place when dragged
    bool has_stand_in;
    double stand_in_error; // as curve_stand_in() gives it
    Figures figures;
    Curve *inner; // the call that has the handles, if it is not the whole curve
    Feel feel;
    bool has_feel;
    Task feeling, standing_in;
    // The rest only once their panel asks.
    Tracing derivatives[SERIES_ORDER];
    struct {
        uint64_t made_from;
        double value;
    } at_playhead[1 + SERIES_ORDER]; // each takes milliseconds for a huge formula
    Task staging, varying;
    bool has_variations;           // of the present curve
    CurveTiles stages, variations; // which outlast a change, to be shown faintly until the new ones come
} Inspection;

// The last conversion. While the card still has its result, the next one starts from the original too.
typedef struct {
    char letter;
    Text original_text, result;
    CurveTile original;
    int original_form;     // a CurveForm, or -1
    CardDuration duration; // the original's
    double error;
    // The one that has been asked for, until it is made.
    bool is_wanted;
    CurveForm wanted_form;
    uint64_t wanted_for; // the cards' revision
    Task task;
} Conversion;

typedef enum { DRAG_NONE, DRAG_HANDLE, DRAG_BEND, DRAG_BOX, DRAG_PAN, DRAG_STROKE } CanvasDrag;

typedef struct {
    Rect frame;
    Rect window;    // what it shows, in the curve's own units
    bool is_placed; // by the user; otherwise it fits the curves by itself
    Tracing outlines[MAX_CARDS], beyond, inner;

    int chosen; // a handle, plus 1
    bool selected[CURVE_MAX_KEYS];
    size_t key_count;
    bool breaks; // the selected keys' tangents were set to Broken
    bool draws;

    CanvasDrag drag;
    bool has_moved;
    Arena drag_arena;
    Shape drag_shape; // as it was at the press
    double bend_at;   // the parameter at which a Bézier was taken by its line
    Rect drag_window;
    ARRAY_OF(Vec2) stroke;
} Canvas;

typedef struct {
    Inspection inspection;
    Canvas canvas;
    double slider_ranges[REMEMBERED_RANGES]; // of sliders with no known range, so that they hold still
    double parameter_scroll, feel_scroll, stage_scroll;
    int listed_handle;
    size_t slide_numbers; // how many sliders a slide has room for
    Conversion conversion;
    ValueScale lane_scale; // the curve's own range, which holds still under a drag
    int tried;             // the variation under the pointer, plus 1
    const Stage *whole;    // during a pass: on the clock of the whole run, which an artwork makes longer
    double artwork_span;   // the milliseconds that its rows show
} EditView;

// inspection.c
// Returns false while the inspection is not yet of the focused card.
bool inspection_refresh(const Stage *stage, EditView *view);
// A derivative, or with 0 the value.
double inspection_at_playhead(const Stage *stage, Inspection *inspection, char letter, int order);
// Finds handles for a text that has none, unless something is being dragged.
void inspection_stand_in(const Stage *stage, EditView *view);
void inspection_derivative(const Stage *stage, Inspection *inspection, int order);
// Returns whether they are those of the present curve.
bool inspection_stages(const Stage *stage, Inspection *inspection);
void inspection_variations(const Stage *stage, Inspection *inspection);
void inspection_free(Inspection *inspection);
// Sets the focused card's text if it compiles; else says why, or with `is_quiet` just leaves it.
bool edit_set_text(const Stage *stage, const char *text, bool is_quiet);

// tiles.c, which also has inspection_stages() and inspection_variations().
// Compiles and traces its text, a step at each call. Returns whether that was the last; `curve` is then NULL
// if the text does not compile.
bool curve_tile_step(CurveTile *tile, const CurveContext *context);
void curve_tile_free(CurveTile *tile);
void curve_tiles_free(CurveTiles *tiles);

// conversion.c
void conversion_free(Conversion *conversion);
void edit_forms(const Stage *stage, EditView *view, Rect rect);
double edit_forms_width(const Ui *ui);
// The conversion that the focused card is the result of, or NULL.
const Conversion *edit_conversion(const Stage *stage, const EditView *view);
// "2.4%", rounded up.
const char *edit_error_text(Ui *ui, double error);

// toolbar.c
void edit_slide_toolbar(const Stage *stage, Rect panel);
// Cut off the top of `area`.
void edit_toolbar(const Stage *stage, EditView *view, Rect *area);

// sidebar.c. The list is drawn first, and leaves in `panel` the room for More like this.
void edit_sidebar(const Stage *stage, Rect *panel);
// lane.c
void edit_lane(const Stage *stage, EditView *view, Rect panel);
// side.c
void edit_specimen(const Stage *stage, const EditView *view, Rect panel);
void edit_side(const Stage *stage, EditView *view, Rect column);
// artwork_rows.c
double edit_artwork_rows_height(void);
void edit_artwork_rows(const Stage *stage, EditView *view, Rect area);

// canvas.c
// The round spacing (1, `second` or 5 times a power of ten) that is at least `least`.
double round_spacing(double least, double second);
void edit_canvas(const Stage *stage, EditView *view, Rect panel);
// mixes.c. It draws nothing unless the whole curve is a Bézier.
void canvas_draw_mixes(const Stage *stage, const Shape *shape, const Viewport *viewport);
// canvas_header.c
void canvas_header(const Stage *stage, EditView *view, Rect header);
bool canvas_shows_others(const Stage *stage);
// below.c. The tabs under the graph.
void edit_below(const Stage *stage, EditView *view, Rect area);
// canvas_input.c
void canvas_take_input(const Stage *stage, EditView *view, const Viewport *viewport, Touch touch,
                       HandleLook *look);
void canvas_key_tools(const Stage *stage, EditView *view, Rect area);
void canvas_zoom(Canvas *canvas, Vec2 about, double factor);

// panels.c, parameters.c and spring.c. Each draws in the inside of a panel.
void edit_derivative_chart(const Stage *stage, Inspection *inspection, int order, Rect frame);
// The width that a derivative's graph gives to the time after the stop; 0 if that is not shown.
double edit_after_stop(const Stage *stage);
void edit_derivative_value(const Stage *stage, Inspection *inspection, int order, Rect rect, Align align);
// Panels of their own, for a slide: as many as the settings ask for.
void edit_derivatives(const Stage *stage, Inspection *inspection, Rect area);
void edit_feel(const Stage *stage, EditView *view, Rect area);
void edit_parameters(const Stage *stage, EditView *view, Rect area);
size_t edit_parameter_rows(const Stage *stage, const Inspection *inspection);
enum { PARAMETER_ROW = 34 };
void edit_spring(const Stage *stage, const Inspection *inspection, Rect area);
void edit_stages(const Stage *stage, EditView *view, Rect area);
void edit_variations(const Stage *stage, EditView *view, Rect area);
// The variation under the pointer, or NULL.
const CurveTile *edit_tried(const EditView *view);
