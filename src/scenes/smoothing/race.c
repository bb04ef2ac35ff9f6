// Race: the followers, their positions against time, and the line of code that moves them.
#include "scenes/smoothing/smoothing.h"

#include <stdlib.h>

enum { CODE_HEIGHT = 112, KEY_HEIGHT = 20, TARGET_THICKNESS = 5, LEAST_WIDE_PLOT = 260 };

static Vec2 scripted_target(TargetKind kind, bool in_plane, double seconds) {
    static const Vec2 corners[] = {{1, 0.1}, {0.6, 0.95}, {0.3, 0.15}, {0, 0.5}};
    const double turn = TAU * seconds / LAP_SECONDS;
    if (kind == TARGET_SWEEPS)
        return (Vec2){0.5 - 0.5 * cos(turn), in_plane ? 0.5 - 0.45 * sin(2 * turn) : 0.5};
    if (kind == TARGET_STAYS)
        return in_plane ? corners[0] : (Vec2){1, 0.5};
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

// The ticks after the playhead get the mouse's position too, since a lap may end before the next pass.
static void follow_mouse(const Stage *stage, SmoothingView *view) {
    int from = view->progress.from <= view->progress.to ? view->progress.from : LAP_TICKS + 1;
    if (!view->is_led) {
        view->is_led = true;
        view->mouse_target = (Vec2){1, 0.5};
        reset_starts(&view->lap);
        from = 0;
    }
    if (stage->settings[SMOOTHING_PLANE] == 0)
        view->mouse_target.y = 0.5;
    for (int tick = from; tick <= LAP_TICKS; tick++)
        view->lap.targets[tick] = view->mouse_target;
}

static void update_lap(const Stage *stage, SmoothingView *view) {
    const bool is_led = stage->settings[SMOOTHING_TARGET] == TARGET_MOUSE;
    view->is_led &= is_led;
    if (!view->is_stale && !is_led)
        return;
    if (is_led)
        follow_mouse(stage, view);
    else
        follow_script(stage, &view->lap);
    lap_run(stage, &view->lap, (RatesShown)stage->settings[SMOOTHING_RATES]);
}

static void controls(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    panel_method(panel);
    panel_heading(panel, "Frame rates");
    panel_setting(panel, SMOOTHING_RATES, WINDOW_ONLY);
    if (stage->settings[SMOOTHING_RATES] == RATES_FAN) {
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

static Color target_color(const Theme *theme) {
    return color_mix(theme->panel, theme->dim, 0.28);
}

static Color ideal_color(const Theme *theme, const Lap *lap) {
    return lap->ideal_count > 2 ? color_mix(theme->panel, theme->dim, 0.55)
                                : color_mix(theme->panel, theme->text, 0.8);
}

static void race_plot_key(const Stage *stage, const Lap *lap, bool has_switch, Rect row) {
    Ui *ui = stage->ui;
    const bool names_formula = stage->settings[SMOOTHING_METHOD] == METHOD_LERP && row.w > 600;
    // A switch beside the key names the continuous line already.
    if (stage->settings[SMOOTHING_CONTINUOUS] != 0 && (names_formula || !has_switch))
        plot_key(ui, &row, ideal_color(ui->theme, lap), 1,
                 names_formula ? "b + (a - b)(1 - F)^(t/dt)" : "continuous");
    if (has_target(stage->settings))
        plot_key(ui, &row, target_color(ui->theme), TARGET_THICKNESS, "target b");
    // With no track to name them, the outermost rates are named here.
    for (int i = lap->count - 1; i >= 0 && stage->settings[SMOOTHING_RACE_SHOWS] == SHOWS_SECOND;
         i -= lap->count > 1 ? lap->count - 1 : 1)
        plot_key(ui, &row, lap_color(ui, lap, i), 2, ui_format(ui, "%d fps", lap->traces[i].rate));
}

static void mark_spike(const Stage *stage, const Chart *chart) {
    const double start = stage->settings[SMOOTHING_SPIKE_AT];
    const Rect frame = chart->frame;
    const Rect band = {rect_at(frame, start / LAP_SECONDS, 0).x, frame.y,
                       frame.w * SPIKE_SECONDS / LAP_SECONDS, frame.h};
    if (start < 0)
        return;
    draw_box(&stage->ui->draw, rect_intersect(band, frame), 0, color_fade(stage->ui->theme->dim, 0.13));
    label_at(stage->ui, (Vec2){rect_centre(band).x, rect_bottom(band) - 11},
             (TextStyle){FONT_REGULAR, TEXT_TINY, stage->ui->theme->dim, ALIGN_CENTRE}, "lag");
}

static void plot_target(const Stage *stage, const Chart *chart, const Lap *lap, bool hides_future) {
    const int last = hides_future ? lap_tick(stage_seconds(stage)) : LAP_TICKS;
    const Color color = target_color(stage->ui->theme);
    double values[LAP_TICKS + 1];
    for (int tick = 0; tick <= last; tick++)
        values[tick] = lap->targets[tick].x;
    chart_draw_values(stage->ui, chart, values, last + 1, (double)last / LAP_TICKS,
                      (Pen){color, color, .split = 1, .thickness = TARGET_THICKNESS});
}

static void mark_followers(const Stage *stage, const Chart *chart, const Lap *lap) {
    Ui *ui = stage->ui;
    const double now = playhead_share(stage->playhead), x = rect_at(chart->frame, now, 0).x;
    Vec2 dots[RACE_MOST_RATES] = {{0}};
    double top = INFINITY, foot = -INFINITY;
    for (int i = 0; i < lap->count; i++) {
        dots[i] = chart_point(chart, now, frame_now(stage, &lap->traces[i])->mover.x.position);
        top = fmin(top, dots[i].y);
        foot = fmax(foot, dots[i].y);
    }
    draw_line(&ui->draw, (Vec2){x, top}, (Vec2){x, foot}, 2, ui->theme->text);
    for (int i = lap->count - 1; i >= 0; i--)
        draw_circle(&ui->draw, dots[i], stage_metrics(stage)->marker - (lap->count > 2 ? 1.5 : 0),
                    lap_color(ui, lap, i));
}

static void race_plot(const Stage *stage, const Lap *lap, Rect inside) {
    Ui *ui = stage->ui;
    const bool is_live = stage->settings[SMOOTHING_TARGET] == TARGET_MOUSE;
    if (stage->settings[SMOOTHING_GUESSES] != 0)
        guess_row(stage, &lap->traces[0], cut_top(&inside, HEADER_HEIGHT, 0));
    // A low graph has no room for the numbers of a diverging follower's scale.
    const ValueScale narrow = {fmax(lap->scale.low, OUTLINE_LOWEST), fmin(lap->scale.high, OUTLINE_HIGHEST)};
    const Chart chart = plot_begin(stage, "plot", inside, inside.h < LEAST_WIDE_PLOT ? narrow : lap->scale);
    mark_spike(stage, &chart);
    if (has_target(stage->settings))
        plot_target(stage, &chart, lap, is_live);
    for (int i = 0; i < lap->ideal_count && stage->settings[SMOOTHING_CONTINUOUS] != 0; i++)
        plot_line(stage, &chart, &lap->ideals[i], ideal_color(ui->theme, lap), is_live);
    for (int i = lap->count - 1; i >= 0; i--)
        plot_steps(stage, &chart, &lap->traces[i], lap_color(ui, lap, i), is_live);
    if (stage->settings[SMOOTHING_GUESSES] != 0)
        guess_plot(stage, &chart, &lap->traces[0]);
    chart_draw_playhead(stage, &chart);
    mark_followers(stage, &chart, lap);
}

// Below this two followers are in the same place, but for rounding.
#define NO_GAP 1e-9

// Measured on the lap, so that the caption agrees with the plot.
static double widest_gap(const Stage *stage, const Lap *lap) {
    const bool is_live = stage->settings[SMOOTHING_TARGET] == TARGET_MOUSE;
    return traces_shared_gap(lap->traces, lap->count, is_live ? stage_seconds(stage) : LAP_SECONDS);
}

// The usual lap, whatever the mouse is doing to the one on show. Free it afterwards.
static Lap *scripted_lap(const Stage *stage) {
    Lap *lap = memory_new(1, sizeof *lap);
    follow_script(stage, lap);
    lap_run(stage, lap, (RatesShown)stage->settings[SMOOTHING_RATES]);
    return lap;
}

static double measure_gap(const Stage *stage) {
    Lap *lap = scripted_lap(stage);
    const double gap = traces_shared_gap(lap->traces, lap->count, LAP_SECONDS);
    free(lap);
    return gap;
}

static double position_after(const Stage *stage, double seconds) {
    Lap *lap = scripted_lap(stage);
    const double position = lap->traces[0].frames[trace_frame_at(&lap->traces[0], seconds)].mover.x.position;
    free(lap);
    return position;
}

static double measure_second(const Stage *stage) {
    return position_after(stage, 1);
}

static double measure_half_second(const Stage *stage) {
    return position_after(stage, 0.5);
}

static double measure_miss(const Stage *stage) {
    Lap *lap = scripted_lap(stage);
    const double miss = guess_miss(stage, &lap->traces[0]);
    free(lap);
    return miss;
}

static double measure_ratio(const Stage *stage) {
    if (stage->settings[SMOOTHING_RATES] == RATES_ONE)
        return 1;
    if (stage->settings[SMOOTHING_RATES] == RATES_FAN)
        return RACE_MOST_RATES; // the fan's rates are multiples of its lowest
    const double ratio = stage->settings[SMOOTHING_SECOND_RATE] / stage->settings[SMOOTHING_FIRST_RATE];
    return fmax(ratio, 1 / ratio);
}

const ReadOut SMOOTHING_READ_OUTS[] = {
    {"gap", "The widest gap between the frame rates", "%", measure_gap},
    {"after-a-second", "The first ball's progress after a second", "%", measure_second},
    {"after-half-a-second", "The first ball's progress after half a second", "%", measure_half_second},
    {"rate-ratio", "The higher frame rate over the lower", "", measure_ratio},
    {"miss", "The widest gap between the guess and a frame", "%", measure_miss},
    {0}};

static int slowest_rate(const Lap *lap) {
    return lap->traces[lap->count > 1 && lap->traces[0].rate > lap->traces[1].rate].rate;
}

// How far apart the rates get, in a few words.
static const char *race_outcome(const Stage *stage, const Lap *lap) {
    const double gap = widest_gap(stage, lap);
    if (diverges_at(stage->settings, slowest_rate(lap)))
        return ui_format(stage->ui, "Diverges at %d fps", slowest_rate(lap));
    if (lap->count == 1)
        return "One follower";
    return gap < NO_GAP ? "In step" : ui_format(stage->ui, "Up to %s apart", percentage(stage->ui, gap));
}

static const char *reason(const Stage *stage, const Lap *lap) {
    const Method method = (Method)stage->settings[SMOOTHING_METHOD];
    if (diverges_at(stage->settings, slowest_rate(lap)))
        return "k·dt is over 2, so each frame overshoots by more than the gap.";
    if (lap->count == 1)
        return "a second frame rate would show whether the rate matters.";
    if (widest_gap(stage, lap) < NO_GAP)
        return "they agree at every instant that they share.";
    if (method == METHOD_STEP || method == METHOD_LERP)
        return "it counts frames, not seconds.";
    if (method == METHOD_LERP_DT)
        return "better, but still wrong. It diverges once k·dt is over 2.";
    if (method == METHOD_SMOOTHDAMP && target_rests(stage->settings))
        return "it only approximates a spring.";
    return "the target moves, and a frame only sees where it was at its start.";
}

static void code_row(const Stage *stage, const Lap *lap, int index, Rect row) {
    Ui *ui = stage->ui;
    const Trace *trace = &lap->traces[index];
    const int frame = clamp_int(trace_frame_at(trace, stage_seconds(stage)), 1, trace->count - 1);
    const RaceFrame *before = &trace->frames[frame - 1], *after = &trace->frames[frame];
    const Smoothing smoothing = smoothing_from(stage->settings);
    const LiveNumbers live = {before->mover.x.position, after->target.x, after->time - before->time};
    label(ui, cut_left(&row, 64, 8), (TextStyle){FONT_MONO, TEXT_BODY, lap_color(ui, lap, index), ALIGN_LEFT},
          ui_format(ui, "%d fps", trace->rate));
    label(ui, row, style_code(ui, ALIGN_LEFT),
          ui_format(ui, "%s = %s", live_number(ui, after->mover.x.position),
                    method_code(ui, &smoothing, &live)));
}

static void race_code_panel(const Stage *stage, const Lap *lap, Rect panel) {
    Ui *ui = stage->ui;
    const Smoothing smoothing = smoothing_from(stage->settings);
    Rect header = formula_panel(stage, &panel, "Each frame", method_code(ui, &smoothing, NULL));
    for (int i = SMOOTHING_GUESSES; i >= SMOOTHING_LINEAR && header.w >= setting_width(stage, i); i--)
        setting_right(stage, i, &header);
    panel.y -= 4;
    code_row(stage, lap, 0, cut_top(&panel, 20, 0));
    if (lap->count > 1)
        code_row(stage, lap, lap->count - 1, cut_top(&panel, 20, 0));
    label(ui, panel, style_note(ui, ALIGN_LEFT),
          ui_format(ui, "%s: %s", race_outcome(stage, lap), reason(stage, lap)));
}

static bool is_tall(const Stage *stage) {
    return stage->settings[SMOOTHING_PLANE] != 0 || stage->settings[SMOOTHING_RATES] == RATES_FAN ||
           stage->settings[SMOOTHING_LINEAR] != 0;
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
          stage_hint(stage, race_outcome(stage, &view->lap)));
    Panels panels = panels_split(stage, SMOOTHING_RACE_SHOWS, area, cut_top, is_tall(stage) ? 180 : 96);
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
    const double gap = traces_gap(lap->traces, lap->count, stage_seconds(stage));
    label(ui, cut_left(&header, 100, 0), style_code(ui, ALIGN_LEFT),
          ui_format(ui, "gap %s", live_number(ui, gap)));
    setting_right(stage, SMOOTHING_CONTINUOUS, &header);
    race_plot_key(stage, lap, true, header);
    race_plot(stage, lap, panel);
}

static void draw_window(const Stage *stage, SmoothingView *view, Rect area) {
    race_code_panel(stage, &view->lap, cut_bottom(&area, CODE_HEIGHT, GAP));
    const Panels panels =
        panels_split(stage, SMOOTHING_RACE_SHOWS, area, cut_top,
                     is_tall(stage) ? fmax(area.h * 0.48, 200) : clamp(area.h * 0.3, 112, 240));
    if (panels.first.w > 0)
        race_track(stage, view, ui_panel(stage->ui, panels.first, MARGIN, GAP));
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
