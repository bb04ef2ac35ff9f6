// The Smoothing scene: why lerp smoothing depends on the frame rate, and the cure.
#include "scenes/scene.h"
#include "widgets/example.h"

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
    SmoothingView *view = &views->smoothing;
    const Rect side = example_side(stage, &area);
    example_tabs(stage, SMOOTHING_VIEW, VIEWS[(int)stage->settings[SMOOTHING_VIEW]].caption, &view->shown,
                 &area);
    // A tab that was just picked shows in the next pass, when the timing is its own.
    if (view->shown == (int)stage->settings[SMOOTHING_VIEW] + 1)
        VIEWS[view->shown - 1].draw(stage, view, side, area);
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
    if (!swaps)
        stage_notify(stage, "Back to 24 and 120 fps.");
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
