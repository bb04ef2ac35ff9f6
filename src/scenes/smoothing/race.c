// Race: the followers, their positions against time, and the line of code that moves them.
#include "scenes/smoothing/smoothing.h"
#include "widgets/setting_controls.h"

enum { CODE_HEIGHT = 112, KEY_HEIGHT = 20 };

static Vec2 scripted_target(TargetKind kind, bool in_plane, double seconds) {
    static const Vec2 corners[] = {{1, 0.1}, {0.6, 0.95}, {0.3, 0.15}, {0, 0.5}};
    const double turn = TAU * seconds / LAP_SECONDS;
    if (kind == TARGET_SWEEPS)
        return (Vec2){0.5 - 0.5 * cos(turn), in_plane ? 0.5 - 0.45 * sin(2 * turn) : 0.5};
    return in_plane ? corners[(int)fmin(seconds, 3)] : (Vec2){seconds < LAP_SECONDS / 2.0 ? 1 : 0, 0.5};
}

static void reset_starts(Lap *lap) {
    for (int i = 0; i < RACE_MOST_RATES; i++)
        lap->starts[i] = (Mover){{0, 0}, {0.5, 0}};
}

static void follow_script(const Stage *stage, Lap *lap) {
    reset_starts(lap);
    for (int tick = 0; tick <= LAP_TICKS; tick++)
        lap->targets[tick] =
            scripted_target((TargetKind)stage->settings[SMOOTHING_TARGET],
                            stage->settings[SMOOTHING_PLANE] != 0, (double)tick / HIGHEST_RATE);
}

// What is yet to be played takes the mouse's place too, so that a lap can end between two frames.
static void follow_mouse(const Stage *stage, SmoothingView *view) {
    int from = view->progress.from <= view->progress.to ? view->progress.from : LAP_TICKS + 1;
    if (!view->mouse_target.has_begun) {
        view->mouse_target = (MouseTarget){.has_begun = true, .place = {1, 0.5}};
        reset_starts(&view->lap);
        from = 0;
    }
    if (stage->settings[SMOOTHING_PLANE] == 0)
        view->mouse_target.place.y = 0.5;
    for (int tick = from; tick <= LAP_TICKS; tick++)
        view->lap.targets[tick] = view->mouse_target.place;
}

static void update_lap(const Stage *stage, SmoothingView *view) {
    const bool is_led = stage->settings[SMOOTHING_TARGET] == TARGET_MOUSE;
    view->mouse_target.has_begun &= is_led;
    if (!lap_is_stale(stage, &view->lap) && !is_led)
        return;
    if (is_led)
        follow_mouse(stage, view);
    else
        follow_script(stage, &view->lap);
    lap_run(stage, &view->lap, stage->settings[SMOOTHING_FAN] != 0);
}

static void controls(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    panel_method(panel);
    panel_heading(panel, "Frame rates");
    panel_setting(panel, SMOOTHING_FAN, WINDOW_ONLY);
    if (stage->settings[SMOOTHING_FAN] != 0) {
        ControlPanel note = *panel;
        panel_note(&note, "Twelve followers, at 10, 20 and so on up to 120 frames a second.");
    }
    panel_two_rates(panel);
    panel_heading(panel, "Target");
    panel_setting(panel, SMOOTHING_TARGET, WINDOW_ONLY);
    panel_setting(panel, SMOOTHING_PLANE, WINDOW_ONLY);
    panel_uneven_frames(panel);
    panel_end(panel);
}

static bool is_tall(const Stage *stage) {
    return stage->settings[SMOOTHING_PLANE] != 0 || stage->settings[SMOOTHING_FAN] != 0;
}

// One panel, under the line of code and what comes of it.
static void draw_slide(const Stage *stage, SmoothingView *view, Rect area) {
    Ui *ui = stage->ui;
    const Smoothing smoothing = smoothing_from(stage->settings);
    Rect header = formula_panel(stage, &area, NULL, method_code(ui, &smoothing, NULL));
    // A click on the track hands the target to the mouse, and a slide has no other way to take it back.
    if (stage->settings[SMOOTHING_TARGET] == TARGET_MOUSE &&
        ui_button_left(ui, "let-go", &header, &(Button){"Let go", .tip = "The target hops by itself again"}))
        stage_set(stage, SMOOTHING_TARGET, TARGET_HOPS);
    label(ui, header, (TextStyle){FONT_BOLD, 17, ui->theme->text, ALIGN_RIGHT},
          race_outcome(stage, &view->lap));
    Panels panels = panels_stacked(stage, SMOOTHING_RACE_SHOWS, area, is_tall(stage) ? 180 : 96);
    if (panels.second.w == 0)
        cut_bottom(&panels.first, MARGIN, 0);
    if (panels.first.w > 0)
        race_track(stage, view, panels.first);
    else
        race_plot_key(stage, &view->lap, false, cut_top(&panels.second, KEY_HEIGHT, 0));
    if (panels.second.w > 0)
        race_plot(stage, &view->lap, panels.second);
}

static void plot_panel(const Stage *stage, const Lap *lap, Rect panel) {
    Ui *ui = stage->ui;
    Rect header = ui_titled_panel(
        ui, &panel, stage->settings[SMOOTHING_PLANE] != 0 ? "x against time" : "Position against time");
    const double gap = traces_gap(lap->traces, lap->count, example_seconds(stage));
    label(ui, cut_left(&header, 100, 0), style_code(ui, ALIGN_LEFT),
          ui_format(ui, "gap %s", live_number(ui, gap)));
    setting_right(stage, SMOOTHING_CONTINUOUS, &header);
    race_plot_key(stage, lap, true, header);
    race_plot(stage, lap, panel);
}

static void draw_window(const Stage *stage, SmoothingView *view, Rect area) {
    race_code_panel(stage, &view->lap, cut_bottom(&area, CODE_HEIGHT, GAP));
    const Panels panels =
        panels_stacked(stage, SMOOTHING_RACE_SHOWS, area,
                       is_tall(stage) ? fmax(area.h * 0.48, 200) : clamp(area.h * 0.3, 112, 240));
    if (panels.first.w > 0) {
        draw_panel(&stage->ui->draw, panels.first, PANEL_RADIUS, stage->ui->theme->panel);
        race_track(stage, view, rect_inset(panels.first, MARGIN, GAP));
    }
    if (panels.second.w > 0)
        plot_panel(stage, &view->lap, panels.second);
}

static void draw(const Stage *stage, SmoothingView *view, Rect area) {
    update_lap(stage, view);
    (stage->is_presenting ? draw_slide : draw_window)(stage, view, area);
}

const SmoothingPage RACE_PAGE = {.caption = "The same code at different frame rates",
                                 .shows = SMOOTHING_RACE_SHOWS,
                                 .controls = controls,
                                 .draw = draw};
