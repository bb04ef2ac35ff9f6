// The Smoothing scene: why lerp smoothing depends on the frame rate, and the cure.
#include "scenes/scene.h"
#include "widgets/setting_controls.h"

enum { SIDE_WIDTH = 292, TABS_HEIGHT = 32 };

static const struct {
    void (*draw)(const Stage *stage, SmoothingView *view, Rect side, Rect area);
    const char *caption;
} VIEWS[VIEW_COUNT] = {
    [VIEW_RACE] = {smoothing_race, "The same code at different frame rates"},
    [VIEW_FEEL] = {smoothing_feel, "One player, two follow cameras"},
    [VIEW_LERP] = {smoothing_lerp, "One lerp, then the same one again and again"},
    [VIEW_ZENO] = {smoothing_zeno, "Does halving the distance ever get there?"},
    [VIEW_DECAY] = {smoothing_decay, "Losing a fixed share is exponential decay"},
    [VIEW_SPRING] = {smoothing_spring, "A follower that keeps its velocity"},
    [VIEW_CONVERTER] = {smoothing_converter, "From a tuned F to code that works at any rate"},
};

static void draw(const Stage *stage, SceneViews *views, Rect area) {
    Ui *ui = stage->ui;
    SmoothingView *view = &views->smoothing;
    const int shown = (int)stage->settings[SMOOTHING_VIEW];
    if (view->shown && view->shown != shown + 1)
        playhead_restart(stage->playhead);
    view->shown = shown + 1;

    const Rect side = cut_left(&area, fmax(SIDE_WIDTH, fmin(area.w * 0.2, 360)), GAP);
    Rect tabs = cut_top(&area, TABS_HEIGHT, GAP);
    const Setting *choice = &stage->declared[SMOOTHING_VIEW];
    const int chosen =
        ui_segments(ui, choice->name, cut_left(&tabs, segments_width(ui, choice->choices) + 28, MARGIN),
                    choice->choices, shown, choice->tip);
    const TextStyle style = style_note(ui, ALIGN_RIGHT);
    cut_right(&tabs, 4, 0);
    label(ui, tabs, style,
          label_first_fitting(ui, style, tabs.w, (const char *[]){VIEWS[shown].caption, "", NULL}));

    draw_panel(&ui->draw, side, PANEL_RADIUS, ui->theme->panel);
    VIEWS[shown].draw(stage, view, rect_inset(side, MARGIN, 2), area);
    stage->settings[SMOOTHING_VIEW] = chosen;
}

static Timing timing(const Slide *slide, const double *settings) {
    (void)slide;
    const SmoothingTab view = (SmoothingTab)settings[SMOOTHING_VIEW];
    const bool runs_on =
        view == VIEW_FEEL || (view == VIEW_RACE && settings[SMOOTHING_TARGET] == TARGET_MOUSE);
    return (Timing){view == VIEW_ZENO ? ZENO_SECONDS : LAP_SECONDS, REPEAT_LOOP, runs_on ? 0 : REST_SECONDS};
}

// From any other rates it goes back to these two; from these it swaps them.
static void usual_rates(const Stage *stage) {
    double *settings = stage->settings;
    const bool swaps = settings[SMOOTHING_FAN] == 0 && settings[SMOOTHING_FIRST_RATE] == 24 &&
                       settings[SMOOTHING_SECOND_RATE] == 120;
    settings[SMOOTHING_FAN] = 0;
    settings[SMOOTHING_FIRST_RATE] = swaps ? 120 : 24;
    settings[SMOOTHING_SECOND_RATE] = swaps ? 24 : 120;
}

const Scene SMOOTHING_SCENE = {
    .name = "smoothing",
    .title = "Smoothing",
    .tip = "Why lerp smoothing depends on the frame rate, and the cure",
    .key = '4',
    .settings = SMOOTHING_SETTINGS,
    .setting_count = SMOOTHING_SETTING_COUNT,
    .actions = {{"fps", usual_rates}, {"fixed", smoothing_swap_fixed}, {"lag-spike", smoothing_lag_spike}},
    .telling_time = 1,
    .timing = timing,
    .draw = draw,
};
