// The Paths scene: bend t, and any parametric motion changes, untouched.
#include "scenes/paths/paths.h"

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
    [PATHS_RULE] = {"time-rule", "Time", "Past the end, t stays at 1, starts again (modulo), runs back, or runs on",
        CHOICES("Clamp", "Wrap", "Return", "Free"), .fallback = TIME_WRAP},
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
    [PATHS_GRID] = {"grid", "Grid", "Numbered axes that reach at least this far from the origin; 0 for none", NUMBER(0, 0, 1000), .slider_high = 10, .digits = 2},
    [PATHS_TARGET] = {"target", "Target", "A path to match, alone or with a ball on it", CHOICES("None", "Path", "Motion")},
    [PATHS_TARGET_X] = {"target-x", "x(t)", "The target's path across", CURVE("cos(tau t)^3", ACROSS)},
    [PATHS_TARGET_Y] = {"target-y", "y(t)", "The target's path upwards", CURVE("sin(tau t)^3", UPWARDS)},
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

// Fields that never give way to a menu, however long their text.
static void equation_fields(ControlPanel *panel) {
    const double width = panel->stage->is_narrow ? panel->room.w : floor((panel->room.w - MARGIN) / 2);
    panel_item(panel,
               (PanelItem){PATHS_TYPED_X, SLIDE_ONLY, .width = width, .draw = slot_row, .label = "x ="});
    panel_item(panel,
               (PanelItem){PATHS_TYPED_Y, SLIDE_ONLY, .width = width, .draw = slot_row, .label = "y ="});
}

// A slide has the path's numbers, or else the controls for what is shown beside it.
static void controls(ControlPanel *panel) {
    const double *settings = panel->stage->settings;
    const int shape = paths_shape_setting(settings);
    const PathKind kind = (PathKind)settings[shape];
    const bool has_beside = settings[PATHS_VIEW] == PATHS_MOVERS;
    const Beside beside = has_beside ? (Beside)settings[PATHS_BESIDE] : BESIDE_NOTHING;
    const Placement for_path = beside <= BESIDE_EQUATIONS ? ALSO_ON_SLIDE : WINDOW_ONLY,
                    for_colour = beside == BESIDE_COLOUR ? ALSO_ON_SLIDE : WINDOW_ONLY,
                    for_time = beside == BESIDE_TIME ? ALSO_ON_SLIDE : WINDOW_ONLY;
    // A slide with a grid or a target is about this path's numbers, and gives them the whole row.
    const bool is_fixed = SHAPE_SETTINGS[kind].count > 0 &&
                          (settings[PATHS_GRID] > 0 || settings[PATHS_TARGET] != TARGET_NONE),
               has_fields = is_fixed && kind == PATH_TYPED && for_path == ALSO_ON_SLIDE;
    panel_heading(panel, "Path");
    panel_item(panel, (PanelItem){shape, is_fixed ? WINDOW_ONLY : ALSO_ON_SLIDE, .columns = 4});
    for (int i = 0; i < SHAPE_SETTINGS[kind].count; i++)
        panel_setting(panel, SHAPE_SETTINGS[kind].first + i, has_fields ? WINDOW_ONLY : for_path);
    if (has_fields)
        equation_fields(panel);
    panel_heading(panel, "Riding the same t");
    const double spacing = panel_spacing(panel->stage);
    panel_gap(panel, spacing / 4);
    panel_pair(panel, PATHS_TINT, PATHS_ROTATION, for_colour);
    panel_gap(panel, spacing / 2);
    panel_pair(panel, PATHS_SCALE, PATHS_ALPHA, for_colour);
    panel_gap(panel, spacing * 1.25);
    panel_heading(panel, "Time");
    panel_setting(panel, PATHS_RULE, for_time);
    panel_setting(panel, PATHS_RUN, for_time);
    panel_heading(panel, "Beside the path");
    if (has_beside)
        panel_item(panel, (PanelItem){PATHS_BESIDE, .columns = 2});
    panel_setting(panel, PATHS_GRAPHS, kind == PATH_TYPED || is_fixed ? WINDOW_ONLY : for_path);
    if (panel->room.h >= CONTROL_HEIGHT)
        panel_setting(panel, PATHS_GRID, WINDOW_ONLY);
    if (panel->room.h > 72)
        panel_note(
            panel,
            "Each mover is at path(curve(t)). The path's own code never changes: only the t that it is handed.");
    panel_end(panel);
}

static void draw(const Stage *stage, void *memory, Rect area) {
    static const char *const captions[] = {"One path, and a mover for each curve",
                                           "One curve for x, another for y",
                                           "Keys in time, and a curve for each span"};
    const PathsTab tab = (PathsTab)stage->settings[PATHS_VIEW];
    ControlPanel panel = panel_begin(stage, &area);
    panel_tabs(&panel, PATHS_VIEW, 0, captions[tab], &area);
    if (tab == PATHS_DOPE_SHEET) {
        paths_dope_sheet(&panel, area);
        return;
    }
    controls(&panel);
    if (tab == PATHS_AXES) {
        const Rect column =
            stage_cut_beside(stage, &area, round(stage_metrics(stage)->graph_column * area.w));
        for (int i = 0; i < 2; i++)
            slot_panel(stage, PATHS_X_CURVE + i, rect_cell(column, 1, 2, GAP, i), "",
                       (SlotUse){paths_t(stage)});
    } else {
        paths_beside(stage, &area);
    }
    paths_movers(stage, memory, area, tab == PATHS_AXES);
}

static Timing timing(const Slide *slide) {
    return slide_setting(slide, &SETTINGS[PATHS_VIEW]) == PATHS_DOPE_SHEET
               ? (Timing){DOPE_SECONDS, REPEAT_LOOP, .rest = REST_SECONDS}
               : (Timing){PATHS_RUNS * slide_setting(slide, &SETTINGS[PATHS_RUN]), REPEAT_LOOP, .rest = 0};
}

const Scene PATHS_SCENE = {
    .name = "paths",
    .title = "Paths",
    .tip = "Bend t, and any motion along a path changes",
    .key = '6',
    .is_example = true,
    .shows_artwork = true,
    .settings = SETTINGS,
    .setting_count = PATHS_SETTING_COUNT,
    .keys = {NEXT_VIEW_KEY},
    .read_outs = PATHS_READ_OUTS,
    .still_time = 1.5,
    .timing = timing,
    .view_size = sizeof(PathsView),
    .draw = draw,
};
