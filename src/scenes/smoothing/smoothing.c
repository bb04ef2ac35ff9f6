// The Smoothing scene: why lerp smoothing depends on the frame rate, and the cure.
#include "scenes/smoothing/smoothing.h"

static const SmoothingPage *const PAGES[VIEW_COUNT] = {
    [VIEW_RACE] = &RACE_PAGE,          [VIEW_FEEL] = &FEEL_PAGE,   [VIEW_LERP] = &LERP_PAGE,
    [VIEW_ZENO] = &ZENO_PAGE,          [VIEW_DECAY] = &DECAY_PAGE, [VIEW_SPRING] = &SPRING_PAGE,
    [VIEW_CONVERTER] = &CONVERTER_PAGE};

static void draw(const Stage *stage, void *memory, Rect area) {
    SmoothingView *view = memory;
    const SmoothingPage *page = PAGES[(int)stage->settings[SMOOTHING_VIEW]];
    ControlPanel panel = panel_begin(stage, &area);
    panel_tabs(&panel, SMOOTHING_VIEW, page->shows, page->caption, &area);
    page->controls(&panel);
    lap_follow(stage, view);
    // A tab that was just picked shows in the next pass, when the timing is its own.
    if (page != PAGES[(int)stage->settings[SMOOTHING_VIEW]])
        return;
    view->is_stale = settings_have_changed(stage, SMOOTHING_SETTING_COUNT, &view->made_from);
    page->draw(stage, view, area);
}

static Timing timing(const Slide *slide) {
    const SmoothingTab view = (SmoothingTab)slide_setting(slide, &SMOOTHING_SETTINGS[SMOOTHING_VIEW]);
    const bool runs_on =
        view == VIEW_FEEL ||
        (view == VIEW_RACE && slide_setting(slide, &SMOOTHING_SETTINGS[SMOOTHING_TARGET]) == TARGET_MOUSE);
    return (Timing){view == VIEW_ZENO ? ZENO_SECONDS : LAP_SECONDS, REPEAT_LOOP,
                    .rest = runs_on ? 0 : REST_SECONDS};
}

// From any other rates it goes back to these two; from these it swaps them.
static void usual_rates(const Stage *stage) {
    const double *settings = stage->settings;
    const bool swaps = settings[SMOOTHING_FAN] == 0 && settings[SMOOTHING_FIRST_RATE] == 24 &&
                       settings[SMOOTHING_SECOND_RATE] == 120;
    stage_set(stage, SMOOTHING_FAN, 0);
    rate_set(stage, swaps ? 120 : 24);
    stage_set(stage, SMOOTHING_SECOND_RATE, swaps ? 24 : 120);
}

const Scene SMOOTHING_SCENE = {
    .name = "smoothing",
    .title = "Smoothing",
    .tip = "Why lerp smoothing depends on the frame rate, and the cure",
    .key = '4',
    .settings = SMOOTHING_SETTINGS,
    .setting_count = SMOOTHING_SETTING_COUNT,
    .keys = {{"fps", "24 or 120 fps", 'f', usual_rates},
             {"fixed", "Broken or fixed smoothing", 'x', smoothing_swap_fixed},
             NEXT_VIEW_KEY,
             {"lag-spike", "Lag spike", 'j', smoothing_lag_spike}},
    .still_time = 1,
    .timing = timing,
    .view_size = sizeof(SmoothingView),
    .draw = draw,
};
