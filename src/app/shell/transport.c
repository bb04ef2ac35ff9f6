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

static void timing_controls(App *app, const Stage *stage, Rect row) {
    const bool plays_focus = app->slide.scene->plays_focus;
    double milliseconds = 1000 * (plays_focus ? stage->timing.duration : app->slide.duration);
    if (number_control(stage, &DURATION, cut_left(&row, number_control_width(stage, &DURATION), MARGIN),
                       &milliseconds)) {
        if (plays_focus)
            slide_take_duration(&app->slide, milliseconds / 1000);
        else
            app->slide.duration = milliseconds / 1000;
    }
    const Repeat repeat = (Repeat)ui_segments(&app->ui, "repeat", row, REPEATS, (int)app->slide.repeat,
                                              "Stop at the end, start again, or run back");
    if (repeat != app->slide.repeat) {
        app->slide.repeat = repeat;
        playhead_play(&app->player.playhead, slide_timing(&app->slide));
    }
}

void transport_bar(App *app, Rect bar) {
    Ui *ui = &app->ui;
    const Stage stage = app_stage(app);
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
    const double timing_width =
        number_control_width(&stage, &DURATION) + MARGIN + segments_width(ui, REPEATS);
    const Rect timing = cut_right(&bar, has_duration ? timing_width : 0, has_duration ? MARGIN : 4);
    const bool in_seconds =
        !has_duration || (stage.timing.duration != app->slide.duration && !app->slide.scene->plays_focus);
    const Rect readout = cut_left(&bar, in_seconds ? 88 : 64, 8);
    double share = playhead_share(&app->player.playhead);
    if (ui_slider(ui, "time", bar, &share, "Scrub time", 0)) {
        playhead_scrub(&app->player.playhead, share);
        app->player.playhead.playing &= ui->active != 0; // by keyboard it stays where it is put
    }
    label(ui, readout, style_code(ui, ALIGN_LEFT),
          ui_format(ui, "t = %s%s", number_fixed(in_seconds ? share * stage.timing.duration : share, 2).text,
                    in_seconds ? " s" : ""));
    if (has_duration)
        timing_controls(app, &stage, timing);
    speed_control(app, speed);
}
