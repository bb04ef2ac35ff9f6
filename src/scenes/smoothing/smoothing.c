// The Smoothing scene: why lerp smoothing depends on the frame rate, and the cure.
#include "scenes/smoothing/smoothing.h"

static const SmoothingPage *const PAGES[VIEW_COUNT] = {
    [VIEW_RACE] = &RACE_PAGE,          [VIEW_FEEL] = &FEEL_PAGE,   [VIEW_LERP] = &LERP_PAGE,
    [VIEW_ZENO] = &ZENO_PAGE,          [VIEW_DECAY] = &DECAY_PAGE, [VIEW_SPRING] = &SPRING_PAGE,
    [VIEW_CONVERTER] = &CONVERTER_PAGE};

// Wide enough to see a swing grow, and even about a target at 1.
static const ValueScale DIVERGING_SCALE = {-3, 5};

// Room for the followers' overshoot, up to a point.
static ValueScale scale_of(const double *settings, const Lap *lap) {
    ValueScale scale = {0, 1};
    for (int i = 0; i < lap->count; i++) {
        if (diverges_at(settings, lap->traces[i].rate))
            return DIVERGING_SCALE;
        for (int frame = 0; frame < lap->traces[i].count; frame++) {
            const double x =
                clamp(lap->traces[i].frames[frame].mover.x.position, OUTLINE_LOWEST, OUTLINE_HIGHEST);
            scale = (ValueScale){fmin(scale.low, x), fmax(scale.high, x)};
        }
    }
    return scale;
}

void lap_run(const Stage *stage, Lap *lap, RatesShown rates) {
    const double *settings = stage->settings;
    const RacePlan plan = {.smoothing = smoothing_from(settings),
                           .targets = lap->targets,
                           .jitter = settings[SMOOTHING_JITTER] / 100,
                           .spike_at = settings[SMOOTHING_SPIKE_AT],
                           .is_euler = false};
    const bool counts_frames = plan.smoothing.method == METHOD_STEP || plan.smoothing.method == METHOD_LERP;
    const bool as_fan = rates == RATES_FAN;
    lap->count = as_fan ? RACE_MOST_RATES : rates == RATES_ONE ? 1 : 2;
    lap->ideal_count = counts_frames ? lap->count : 1;
    for (int i = 0; i < lap->count; i++) {
        const int rate = as_fan ? 10 * (i + 1) : (int)settings[SMOOTHING_FIRST_RATE + i];
        trace_run(&lap->traces[i], &plan, rate, lap->starts[i]);
        if (i < lap->ideal_count)
            trace_run_ideal(&lap->ideals[i], &plan, rate, lap->starts[counts_frames ? i : lap->count - 1]);
    }
    RacePlan linear = plan;
    linear.smoothing = (Smoothing){METHOD_MOVE_TOWARD, settings[SMOOTHING_VALUES + METHOD_MOVE_TOWARD]};
    lap->linear_count = settings[SMOOTHING_LINEAR] != 0 && !as_fan ? lap->count : 0;
    for (int i = 0; i < lap->linear_count; i++)
        trace_run(&lap->traces[lap->count + i], &linear, lap->traces[i].rate, lap->starts[lap->count + i]);
    // The scale is fixed while the mouse leads the target.
    lap->scale =
        settings[SMOOTHING_TARGET] == TARGET_MOUSE ? (ValueScale){-0.25, 1.25} : scale_of(settings, lap);
}

// A follower that diverged restarts at the target, so that later changes of setting show.
static Mover carried_over(const Trace *trace) {
    const RaceFrame *last = &trace->frames[trace->count - 1];
    const bool is_lost = !(vec2_distance(mover_position(last->mover), last->target) < 10);
    return is_lost ? (Mover){{last->target.x, 0}, {last->target.y, 0}} : last->mover;
}

// Keeps `progress` up to date. Past the lap's end, `starts` takes where the followers got to.
static void lap_follow(const Stage *stage, SmoothingView *view) {
    const int tick = lap_tick(stage_seconds(stage));
    const bool has_played = stage->playhead->seconds > view->clock.seconds;
    const LapChange change = lap_clock_follow(&view->clock, stage->playhead);
    const int from = !has_played ? tick + 1 : change == LAP_WRAPPED ? 0 : view->progress.to + 1;
    view->progress = (LapProgress){.change = change, .from = from, .to = tick};
    for (int i = 0; change == LAP_WRAPPED && i < view->lap.count + view->lap.linear_count; i++)
        view->lap.starts[i] = carried_over(&view->lap.traces[i]);
    if (change == LAP_RESTARTED) {
        view->is_led = false;
        view->game = (Game){0};
    }
}

RacePlan lap_plan_to_one(Lap *lap, Smoothing smoothing) {
    for (int tick = 0; tick <= LAP_TICKS; tick++)
        lap->targets[tick] = (Vec2){1, 0};
    return (RacePlan){.smoothing = smoothing, .targets = lap->targets, .spike_at = -1};
}

const RaceFrame *frame_now(const Stage *stage, const Trace *trace) {
    return &trace->frames[trace_frame_at(trace, stage_seconds(stage))];
}

Color lap_color(const Ui *ui, const Lap *lap, int index) {
    const Color *colors = ui->theme->curves;
    const double share = (index % lap->count) / fmax(1, lap->count - 1);
    // By way of pink, since orange and blue mix to grey.
    return share < 0.5 ? color_mix(colors[1], colors[3], 2 * share)
                       : color_mix(colors[3], colors[0], 2 * share - 1);
}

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
    const bool swaps = settings[SMOOTHING_RATES] == RATES_TWO && settings[SMOOTHING_FIRST_RATE] == 24 &&
                       settings[SMOOTHING_SECOND_RATE] == 120;
    stage_set(stage, SMOOTHING_RATES, RATES_TWO);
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
    .read_outs = SMOOTHING_READ_OUTS,
    .still_time = 1,
    .timing = timing,
    .view_size = sizeof(SmoothingView),
    .draw = draw,
};
