// The Paths scene: bend t, and any parametric motion changes, untouched.
#include "scenes/paths/paths.h"
#include "widgets/setting_controls.h"

static const CurvePreset EASINGS[] = {{"Linear", "linear"},
                                      {"Slow start", "cubic-bezier(0.5, 0, 0.8, 0.4)"},
                                      {"Slow stop", "cubic-bezier(0.2, 0.6, 0.5, 1)"},
                                      {"Slow both", "cubic-bezier(0.6, 0, 0.4, 1)"},
                                      {"Overshoot", "cubic-bezier(0.3, 1.5, 0.6, 1)"},
                                      {"Hold", "steps(1)"},
                                      {0}};
#define HEART_X "sin(tau t)^3"
#define HEART_Y "0.8cos(tau t) - 0.3cos(2tau t) - 0.13cos(3tau t)"
static const CurvePreset ACROSS[] = {
    {"Heart", HEART_X}, {"Spiral", "t cos(3tau t)"}, {"Star", "cos(tau t)^3"}, {"Hops", "3t"}, {0}};
static const CurvePreset UPWARDS[] = {{"Heart", HEART_Y},
                                      {"Spiral", "t sin(3tau t)"},
                                      {"Star", "sin(tau t)^3"},
                                      {"Hops", "2(1 - easeOutBounce)"},
                                      {0}};

#define SHAPES CHOICES("Line", "Circle", "Ellipse", "Cone", "Lissajous", "Flower", "Typed")
#define SPAN_TIP "The curve from one key to the next"
#define KEY(usual) "When this key is", NUMBER(usual, 0, DOPE_SECONDS), .digits = 3, .unit = "s"
// clang-format off
static const Setting SETTINGS[PATHS_SETTING_COUNT] = {
    [PATHS_X_CURVE] = {"x-curve", "Curve for x", "Bends t for the motion across", CURVE("A", EASINGS)},
    [PATHS_Y_CURVE] = {"y-curve", "Curve for y", "Bends t for the motion upwards", CURVE("B", EASINGS)},
    [PATHS_TYPED_X] = {"x", "x(t)", "The path across, in the curve language", CURVE(HEART_X, ACROSS)},
    [PATHS_TYPED_Y] = {"y", "y(t)", "The path upwards, in the curve language", CURVE(HEART_Y, UPWARDS)},
    [PATHS_SPANS] = {"span-1", "Span 1", SPAN_TIP, CURVE("cubic-bezier(0.2, 0.6, 0.5, 1)", EASINGS)},
    {"span-2", "Span 2", SPAN_TIP, CURVE("cubic-bezier(0.5, 0, 0.8, 0.4)", EASINGS)},
    {"span-3", "Span 3", SPAN_TIP, CURVE("cubic-bezier(0.3, 1.5, 0.6, 1)", EASINGS)},
    [PATHS_VIEW] = {"view", "View", "What the curves bend", CHOICES("Movers", "Axes", "Dope sheet"), .is_tab = true},
    [PATHS_SHAPE] = {"shape", "Path", "The path, which no curve touches", SHAPES, .fallback = PATH_ELLIPSE},
    [PATHS_AXES_SHAPE] = {"axes-shape", "Path", "The path whose x and y are bent apart", SHAPES, .fallback = PATH_LINE},
    [PATHS_ASPECT] = {"aspect", "Height", "As a share of its width", NUMBER(0.5, 0.05, 2), .digits = 3},
    [PATHS_TURNS] = {"turns", "Turns", "On the way to the tip", NUMBER(4, 1, 12)},
    [PATHS_ACROSS] = {"across", "Across", "Swings from side to side in a lap", NUMBER(3, 1, 9)},
    [PATHS_UP] = {"up", "Up", "Swings up and down in a lap", NUMBER(2, 1, 9)},
    [PATHS_LARGE] = {"large", "Large", "The large circle's radius", NUMBER(1, 0.1, 2), .digits = 3},
    [PATHS_SMALL] = {"small", "Small", "The small circle's radius", NUMBER(0.3, 0, 2), .digits = 3},
    [PATHS_RATIO] = {"ratio", "Ratio", "The small circle's backward turns in a lap", NUMBER(8, -16, 16)},
    [PATHS_RULE] = {"time-rule", "Time", "Past the end, t stays at 1, starts again (modulo), or runs back",
        CHOICES("Clamp", "Wrap", "Return"), .fallback = TIME_WRAP},
    [PATHS_RUN] = {"run", "Run", "How long t takes from 0 to 1", NUMBER(4, 0.25, 30), .digits = 2, .is_logarithmic = true, .unit = "s"},
    [PATHS_TINT] = {"tint", "Tint", "Red by the sine of the bent t, blue by its cosine", SETTING_SWITCH},
    [PATHS_ROTATION] = {"rotation", "Rotation", "One turn as the bent t goes from 0 to 1", SETTING_SWITCH},
    [PATHS_SCALE] = {"grow", "Scale", "Grows with the bent t", SETTING_SWITCH},
    [PATHS_ALPHA] = {"alpha", "Alpha", "Fades in with the bent t", SETTING_SWITCH},
    [PATHS_KEY_TIMES] = {"key-1", "Key 1", KEY(0)},
    {"key-2", "Key 2", KEY(0.9)},
    {"key-3", "Key 3", KEY(1.8)},
    {"key-4", "Key 4", KEY(3)},
    [PATHS_SKIN_RATE] = {"skins", "Skins", "How many in-betweens a second are drawn", NUMBER(12, 0, 60), .unit = "fps"},
    [PATHS_GRAPHS] = {"graphs", "Graphs", "Graphs x and y against t along the path's edges", SETTING_SWITCH, 1},
    [PATHS_BESIDE] = {"beside", "Beside", "What is shown beside the path", CHOICES("Nothing", "Equations", "Time", "Colour")},
};
// clang-format on

// The settings that go with each shape: the first, and how many.
static const struct {
    int first, count;
} SHAPE_SETTINGS[PATH_TYPED + 1] = {[PATH_ELLIPSE] = {PATHS_ASPECT, 1},
                                    [PATH_CONE] = {PATHS_TURNS, 1},
                                    [PATH_LISSAJOUS] = {PATHS_ACROSS, 2},
                                    [PATH_FLOWER] = {PATHS_LARGE, 3},
                                    [PATH_TYPED] = {PATHS_TYPED_X, 2}};

MotionPath paths_chosen(const Stage *stage) {
    const double *settings = stage->settings;
    return (MotionPath){.kind = (PathKind)settings[paths_shape_setting(settings)],
                        .aspect = settings[PATHS_ASPECT],
                        .turns = settings[PATHS_TURNS],
                        .across = settings[PATHS_ACROSS],
                        .up = settings[PATHS_UP],
                        .large = settings[PATHS_LARGE],
                        .small = settings[PATHS_SMALL],
                        .ratio = settings[PATHS_RATIO],
                        .x = slot_curve(stage, PATHS_TYPED_X)->curve,
                        .y = slot_curve(stage, PATHS_TYPED_Y)->curve};
}

static void side_shape(const Stage *stage, Rect *side) {
    const int shape = paths_shape_setting(stage->settings);
    const PathKind kind = (PathKind)stage->settings[shape];
    side_heading(stage, side, "Path");
    side_choice_grid(stage, side, shape, 4);
    for (int i = 0; i < SHAPE_SETTINGS[kind].count; i++) {
        const int index = SHAPE_SETTINGS[kind].first + i;
        if (kind != PATH_TYPED) {
            side_setting(stage, side, index);
            continue;
        }
        Rect row = side_row(stage, side);
        label(stage->ui, cut_left(&row, 28, 0), style_note(stage->ui, ALIGN_LEFT), SETTINGS[index].label);
        slot_row(stage, index, row);
    }
}

static void side_controls(const Stage *stage, Rect side) {
    side_shape(stage, &side);
    side_heading(stage, &side, "Riding the same t");
    const Rect riders = cut_top(&side, 2 * CONTROL_HEIGHT + side_spare(stage), side_spare(stage));
    for (int i = PATHS_TINT; i <= PATHS_ALPHA; i++)
        setting_control(stage, i, rect_cell(riders, 2, 2, 0, i - PATHS_TINT));
    side_heading(stage, &side, "Time");
    side_setting(stage, &side, PATHS_RULE);
    side_setting(stage, &side, PATHS_RUN);
    side_heading(stage, &side, "Beside the path");
    if (stage->settings[PATHS_VIEW] == PATHS_MOVERS)
        side_choice_grid(stage, &side, PATHS_BESIDE, 2);
    side_setting(stage, &side, PATHS_GRAPHS);
    if (side.h > 72)
        side_text(
            stage, &side,
            "Each mover is at path(curve(t)). The path's own code never changes: only the t that it is handed.");
}

// The path and its numbers, then the controls for what is beside it.
static void bar_controls(const Stage *stage, Rect bar) {
    const int shape = paths_shape_setting(stage->settings);
    const PathKind kind = (PathKind)stage->settings[shape];
    const Beside beside =
        stage->settings[PATHS_VIEW] == PATHS_MOVERS ? (Beside)stage->settings[PATHS_BESIDE] : BESIDE_NOTHING;
    const bool is_about_path = beside == BESIDE_NOTHING || beside == BESIDE_EQUATIONS;
    int indices[PATHS_SETTING_COUNT] = {shape}, count = 1;
    for (int i = 0; i < SHAPE_SETTINGS[kind].count && is_about_path; i++)
        indices[count++] = SHAPE_SETTINGS[kind].first + i;
    for (int i = PATHS_TINT; i <= PATHS_ALPHA && beside == BESIDE_COLOUR; i++)
        indices[count++] = i;
    if (beside == BESIDE_TIME) {
        indices[count++] = PATHS_RULE;
        indices[count++] = PATHS_RUN;
    }
    if (is_about_path && kind != PATH_TYPED)
        indices[count++] = PATHS_GRAPHS;
    indices[count] = BAR_END;
    bar_settings(stage, bar, indices);
}

static void axis_slots(const Stage *stage, Rect column) {
    for (int i = 0; i < 2; i++)
        slot_panel(stage, PATHS_X_CURVE + i, rect_cell(column, 1, 2, GAP, i), "", (SlotUse){paths_t(stage)});
}

static void draw(const Stage *stage, void *memory, Rect area) {
    PathsView *view = memory;
    static const char *const captions[] = {"One path, and a mover for each curve",
                                           "One curve for x, another for y",
                                           "Keys in time, and a curve for each span"};
    const PathsTab tab = (PathsTab)stage->settings[PATHS_VIEW];
    const Rect controls = stage->is_presenting ? example_controls(stage, &area) : example_side(stage, &area);
    if (!stage->is_presenting)
        example_tabs(stage, PATHS_VIEW, captions[tab], &view->shown, &area);
    if (tab == PATHS_DOPE_SHEET) {
        paths_dope_sheet(stage, controls, area);
        return;
    }
    (stage->is_presenting ? bar_controls : side_controls)(stage, controls);
    if (tab == PATHS_AXES)
        axis_slots(stage, cut_right(&area, round((stage->is_presenting ? 0.3 : 0.25) * area.w), GAP));
    else
        paths_beside(stage, &area);
    paths_movers(stage, area, tab == PATHS_AXES);
}

static Timing timing(const Slide *slide) {
    return slide_setting(slide, &SETTINGS[PATHS_VIEW]) == PATHS_DOPE_SHEET
               ? (Timing){DOPE_SECONDS, REPEAT_LOOP, REST_SECONDS}
               : (Timing){PATHS_RUNS * slide_setting(slide, &SETTINGS[PATHS_RUN]), REPEAT_LOOP, 0};
}

const Scene PATHS_SCENE = {
    .name = "paths",
    .title = "Paths",
    .tip = "Bend t, and any motion along a path changes",
    .key = '6',
    .is_example = true,
    .settings = SETTINGS,
    .setting_count = PATHS_SETTING_COUNT,
    .keys = {NEXT_VIEW_KEY},
    .still_time = 1.5,
    .timing = timing,
    .view_size = sizeof(PathsView),
    .draw = draw,
};
