// The bar that drives the clock.
#include "app/shell/chrome.h"
#include "app/shell/commands.h"
#include "base/number.h"
#include "widgets/control_panel.h"

static const char *const REPEATS[] = {"Once", "Loop", "Return", NULL};
static const char *const SPEED_LABELS[] = {"0.1×", "0.25×", "0.5×", "1×", NULL};
static const double SPEEDS[] = {0.1, 0.25, 0.5, 1};

static const Setting DURATION = {"duration",
                                 "Duration",
                                 "How long one run takes. Type it, or drag its label",
                                 SETTING_NUMBER,
                                 .low = 1000 * SHORTEST_DURATION,
                                 .high = 1000 * LONGEST_DURATION,
                                 .digits = 2,
                                 .is_logarithmic = true,
                                 .unit = "ms"};

static void speed_control(App *app, Rect rect) {
    int chosen = 0;
    while (chosen + 1 < (int)COUNT_OF(SPEEDS) && SPEEDS[chosen] < app->slide.speed)
        chosen++;
    const int picked = ui_segments(&app->ui, "speed", rect, SPEED_LABELS, chosen, "Slow motion");
    if (picked != chosen)
        app->slide.speed = SPEEDS[picked];
}

// Otherwise each motion shows its own.
static bool has_shared_duration(const Slide *slide) {
    return !slide->scene->plays_focus && !slide_has_own_clocks(slide);
}

// Beside motions that have durations of their own, it says that it is not one of theirs.
static Setting duration_setting(const Slide *slide) {
    Setting setting = DURATION;
    if (slide_has_own_durations(slide)) {
        setting.label = slide->scene->timing ? "Shared" : "One clock";
        setting.tip = slide->scene->timing
                          ? "The duration of the motions that have none of their own"
                          : "All race in this time, whatever their own durations, which exports use";
    }
    return setting;
}

static void timing_controls(App *app, const Stage *stage, Rect row) {
    double milliseconds = 1000 * app->slide.duration;
    const Setting duration = duration_setting(&app->slide);
    if (has_shared_duration(&app->slide) &&
        number_control(stage, &duration, cut_left(&row, number_control_width(stage, &duration), MARGIN),
                       &milliseconds))
        app->slide.duration = milliseconds / 1000;
    const Repeat repeat = (Repeat)ui_segments(&app->ui, "repeat", row, REPEATS, (int)app->slide.repeat,
                                              "Stop at the end, start again, or run back");
    if (repeat != app->slide.repeat) {
        app->slide.repeat = repeat;
        playhead_play(&app->player.playhead, slide_timing(&app->slide));
    }
}

// On one clock it is the t of the curves' formulas.
static const char *time_text(const Stage *stage, double share) {
    const Slide *slide = stage->slide;
    const double seconds = share * stage->timing.duration;
    if (!slide->scene->has_duration)
        return ui_format(stage->ui, "t = %s s", number_fixed(seconds, 2).text);
    if (has_shared_duration(slide) && stage->timing.duration == slide->duration)
        return ui_format(stage->ui, "t = %s", number_fixed(share, 2).text);
    return ui_format(stage->ui, "%s ms", number_fixed(1000 * seconds, 0).text);
}

void transport_bar(App *app, Rect bar) {
    Ui *ui = &app->ui;
    Stage stage = app_stage(app);
    // The playhead follows a curve that is being tried.
    if (app->catalogue.trial.slide.scene && app->catalogue.trial.text.length)
        stage.timing = slide_timing(&app->catalogue.trial.slide);
    const bool has_duration = app->slide.scene->has_duration;
    cut_left(&bar, 2, 0);
    command_button(app, "play", rect_with_height(cut_left(&bar, 36, 6), 36),
                   (Button){.icon = app->player.playhead.playing ? ICON_PAUSE : ICON_PLAY,
                            .look = BUTTON_PRIMARY,
                            .is_round = true});
    bar = rect_with_height(bar, CONTROL_HEIGHT);
    command_button(app, "restart", cut_left(&bar, 26, 0),
                   (Button){.icon = ICON_RESTART, .look = BUTTON_QUIET});
    command_button(app, "step-back", cut_left(&bar, 26, 0),
                   (Button){.icon = ICON_STEP_BACK, .look = BUTTON_QUIET});
    command_button(app, "step-forward", cut_left(&bar, 26, 8),
                   (Button){.icon = ICON_STEP_FORWARD, .look = BUTTON_QUIET});

    const Rect speed = cut_right(&bar, segments_width(ui, SPEED_LABELS), GAP);
    const Setting duration = duration_setting(&app->slide);
    const double timing_width =
        (has_shared_duration(&app->slide) ? number_control_width(&stage, &duration) + MARGIN : 0) +
        segments_width(ui, REPEATS);
    const Rect timing = cut_right(&bar, has_duration ? timing_width : 0, has_duration ? MARGIN : 4);
    const Rect readout = cut_left(&bar, has_duration && stage.timing.duration < 10 ? 64 : 88, 8);
    double share = playhead_share(&app->player.playhead);
    if (ui_slider(ui, "time", bar, &share, "Scrub time", 0)) {
        playhead_scrub(&app->player.playhead, share);
        app->player.playhead.playing &= ui->active != 0; // by keyboard it stays where it is put
    }
    label(ui, readout, style_code(ui, ALIGN_LEFT), time_text(&stage, share));
    if (has_duration)
        timing_controls(app, &stage, timing);
    speed_control(app, speed);
}
