// Race: the followers, their positions against time, and the line of code that moves them.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

// Below this two followers are in the same place, but for rounding.
#define NO_GAP 1e-9

static Vec2 scripted_target(TargetKind kind, bool in_plane, double seconds) {
    static const Vec2 corners[] = {{1, 0.1}, {0.6, 0.95}, {0.3, 0.15}, {0, 0.5}};
    const double turn = TAU * seconds / LAP_SECONDS;
    if (kind == TARGET_SWEEPS)
        return (Vec2){0.5 - 0.5 * cos(turn), in_plane ? 0.5 - 0.45 * sin(2 * turn) : 0.5};
    return in_plane ? corners[(int)fmin(seconds, 3)] : (Vec2){seconds < LAP_SECONDS / 2.0, 0.5};
}

static void line_up(Lap *lap) {
    for (int i = 0; i < RACE_MOST_RATES; i++)
        lap->starts[i] = (Mover){{0, 0}, {0.5, 0}};
}

static void update_lap(const Stage *stage, SmoothingView *view) {
    Lap *lap = &view->lap;
    const TargetKind kind = (TargetKind)stage->settings[SMOOTHING_TARGET];
    const bool in_plane = stage->settings[SMOOTHING_PLANE] != 0, is_stale = lap_is_stale(stage, lap);
    const LapProgress progress = lap_follow(stage, lap);
    if (kind != TARGET_MOUSE || progress.restarted || view->was_scripted)
        line_up(lap);
    view->was_scripted = kind != TARGET_MOUSE;
    if (kind != TARGET_MOUSE && !is_stale)
        return;
    if (!in_plane)
        view->pointed.y = 0.5;
    // What is yet to be played takes the mouse's place too, so that a lap can end between two frames.
    for (int tick = kind == TARGET_MOUSE ? progress.from : 0; tick <= LAP_TICKS; tick++) {
        if (kind != TARGET_MOUSE)
            lap->targets[tick] = scripted_target(kind, in_plane, (double)tick / HIGHEST_RATE);
        else if (progress.from <= progress.to)
            lap->targets[tick] = view->pointed;
    }
    if (kind != TARGET_MOUSE)
        view->pointed = lap->targets[0];
    lap_run(stage, lap, stage->settings[SMOOTHING_FAN] != 0);
}

static void controls(const Stage *stage, Rect side) {
    side_method(stage, &side);
    side_heading(stage, &side, "Frame rates");
    side_setting(stage, &side, SMOOTHING_FAN);
    if (stage->settings[SMOOTHING_FAN] != 0) {
        Rect note = side;
        side_text(stage, &note, "Twelve followers, at 10, 20 and so on up to 120 frames a second.");
        side_row(stage, &side);
        side_row(stage, &side);
    } else {
        side_setting(stage, &side, SMOOTHING_FIRST_RATE);
        side_setting(stage, &side, SMOOTHING_SECOND_RATE);
    }
    side_heading(stage, &side, "Target");
    side_setting(stage, &side, SMOOTHING_TARGET);
    side_setting(stage, &side, SMOOTHING_PLANE);
    side_uneven_frames(stage, &side);
}

static void mark_spike(const Stage *stage, const Chart *chart) {
    const double start = stage->settings[SMOOTHING_SPIKE_AT];
    const Rect frame = chart->frame;
    const Rect band = {rect_at(frame, start / LAP_SECONDS, 0).x, frame.y,
                       frame.w * SPIKE_SECONDS / LAP_SECONDS, frame.h};
    if (start < 0)
        return;
    draw_box(&stage->ui->draw, rect_intersect(band, frame), 0, color_fade(stage->ui->theme->dim, 0.13));
    label_at(stage->ui, (Vec2){rect_centre(band).x, rect_bottom(band) - 9},
             (TextStyle){FONT_REGULAR, TEXT_TINY, stage->ui->theme->dim, ALIGN_CENTRE}, "lag");
}

static void mark_followers(const Stage *stage, const Chart *chart, const Lap *lap) {
    Ui *ui = stage->ui;
    Vec2 dots[RACE_MOST_RATES] = {{0}};
    double top = INFINITY, foot = -INFINITY;
    for (int i = 0; i < lap->count; i++) {
        const Trace *trace = &lap->traces[i];
        dots[i] = chart_point(chart, playhead_share(stage->playhead),
                              trace->frames[trace_frame_at(trace, lap_time(stage))].mover.x.position);
        top = fmin(top, dots[i].y);
        foot = fmax(foot, dots[i].y);
    }
    const double x = rect_at(chart->frame, playhead_share(stage->playhead), 0).x;
    draw_line(&ui->draw, (Vec2){x, top}, (Vec2){x, foot}, 2, ui->theme->text);
    for (int i = lap->count - 1; i >= 0; i--)
        draw_circle(&ui->draw, dots[i], lap->count > 2 ? 3 : 4.5, lap_color(ui, lap, i));
}

static void time_plot(const Stage *stage, const Lap *lap, Rect panel) {
    Ui *ui = stage->ui;
    const bool is_live = stage->settings[SMOOTHING_TARGET] == TARGET_MOUSE;
    Rect header = ui_titled_panel(
        ui, &panel, stage->settings[SMOOTHING_PLANE] != 0 ? "x against time" : "Position against time");
    const char *gap =
        ui_format(ui, "gap %s", live_number(ui, traces_gap(lap->traces, lap->count, lap_time(stage))));
    label(ui, cut_left(&header, 100, 0), style_code(ui, ALIGN_LEFT), gap);
    const Color faint = color_mix(ui->theme->panel, ui->theme->dim, 0.55),
                ideal = color_mix(ui->theme->panel, ui->theme->text, 0.8);
    const Color band = color_mix(ui->theme->panel, ui->theme->dim, 0.28);
    const bool is_lerp = stage->settings[SMOOTHING_METHOD] == METHOD_LERP && header.w > 420;
    plot_key(ui, &header, ideal, 1, is_lerp ? "continuous: (a - b)(1 - F)^(t/Δt) + b" : "continuous");
    plot_key(ui, &header, band, 5, "target b");

    const Chart chart = plot_begin(stage, "plot", panel, lap->scale);
    mark_spike(stage, &chart);
    double *targets = ARENA_NEW(&ui->now.arena, double, LAP_TICKS + 1);
    for (int tick = 0; tick <= LAP_TICKS; tick++)
        targets[tick] = lap->targets[tick].x;
    plot_values(stage, &chart, targets, LAP_TICKS + 1, is_live ? playhead_share(stage->playhead) : 1, band,
                5);
    for (int i = 0; i < lap->ideal_count; i++)
        plot_trace(stage, &chart, &lap->ideals[i], lap->ideal_count > 2 ? faint : ideal, false, is_live);
    for (int i = lap->count - 1; i >= 0; i--)
        plot_trace(stage, &chart, &lap->traces[i], lap_color(ui, lap, i), true, is_live);
    plot_playhead(stage, &chart);
    mark_followers(stage, &chart, lap);
}

// Measured on the lap, so that it cannot claim more than is so.
static const char *verdict(const Stage *stage, const Lap *lap) {
    Ui *ui = stage->ui;
    const bool is_live = stage->settings[SMOOTHING_TARGET] == TARGET_MOUSE;
    const double gap = traces_shared_gap(lap->traces, lap->count, is_live ? lap_time(stage) : LAP_SECONDS);
    const char *apart =
        gap < 0.01 ? ui_format(ui, "%s", number_significant(gap, 2).text) : live_number(ui, gap);
    const Smoothing smoothing = smoothing_from(stage->settings);
    const int slowest = lap->traces[lap->traces[0].rate > lap->traces[1].rate].rate;
    if (gap < NO_GAP)
        return "They agree at every instant that they share. Between those, the slower one is only drawn later.";
    if (smoothing.method == METHOD_STEP || smoothing.method == METHOD_LERP)
        return ui_format(ui, "It counts frames, not seconds, so the rates end up as much as %s apart.",
                         apart);
    if (smoothing.method == METHOD_LERP_DT && smoothing.value > 2 * slowest)
        return ui_format(
            ui, "At %d fps k·dt is over 2: each frame overshoots by more than the gap, and it diverges.",
            slowest);
    if (smoothing.method == METHOD_LERP_DT)
        return ui_format(ui, "Better, but still wrong: up to %s apart. It diverges once k·dt is over 2.",
                         apart);
    if (smoothing.method == METHOD_SMOOTHDAMP && stage->settings[SMOOTHING_TARGET] == TARGET_HOPS)
        return ui_format(ui, "Close, but it only approximates a spring: up to %s apart.", apart);
    return ui_format(
        ui, "A gap of up to %s remains: the target moves, and a frame only sees where it was at its start.",
        apart);
}

static void code_row(const Stage *stage, const Lap *lap, int index, Rect row) {
    Ui *ui = stage->ui;
    const Trace *trace = &lap->traces[index];
    const int frame = clamp_int(trace_frame_at(trace, lap_time(stage)), 1, trace->count - 1);
    const RaceFrame *before = &trace->frames[frame - 1], *after = &trace->frames[frame];
    const Smoothing smoothing = smoothing_from(stage->settings);
    const LiveNumbers live = {before->mover.x.position, after->target.x, after->time - before->time};
    label(ui, cut_left(&row, 64, 8), (TextStyle){FONT_MONO, TEXT_BODY, lap_color(ui, lap, index), ALIGN_LEFT},
          ui_format(ui, "%d fps", trace->rate));
    label(ui, row, style_code(ui, ALIGN_LEFT),
          ui_format(ui, "%s = %s", live_number(ui, after->mover.x.position),
                    method_code(ui, &smoothing, &live)));
}

static void code_panel(const Stage *stage, const Lap *lap, Rect panel) {
    Ui *ui = stage->ui;
    const Smoothing smoothing = smoothing_from(stage->settings);
    const Rect header = ui_titled_panel(ui, &panel, "Each frame");
    label(ui, header, (TextStyle){FONT_MONO, 15, ui->theme->text, ALIGN_LEFT},
          method_code(ui, &smoothing, NULL));
    panel.y -= 4;
    code_row(stage, lap, 0, cut_top(&panel, 20, 0));
    code_row(stage, lap, lap->count - 1, cut_top(&panel, 20, 0));
    label(ui, panel, style_note(ui, ALIGN_LEFT), verdict(stage, lap));
}

void smoothing_race(const Stage *stage, SmoothingView *view, Rect side, Rect area) {
    controls(stage, side);
    update_lap(stage, view);
    const Rect code = cut_bottom(&area, 112, GAP);
    const bool is_tall = stage->settings[SMOOTHING_PLANE] != 0 || stage->settings[SMOOTHING_FAN] != 0;
    race_track(
        stage, view,
        cut_top(&area, round(is_tall ? fmax(area.h * 0.48, 200) : clamp(area.h * 0.3, 112, 240)), GAP));
    time_plot(stage, &view->lap, area);
    code_panel(stage, &view->lap, code);
}
