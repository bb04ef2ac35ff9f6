// The race's positions against time: a staircase a rate, over the target and the continuous motion.
#include "scenes/smoothing/smoothing.h"

enum { TARGET_THICKNESS = 5 };

static Color target_color(const Theme *theme) {
    return color_mix(theme->panel, theme->dim, 0.28);
}

static Color ideal_color(const Theme *theme, const Lap *lap) {
    return lap->ideal_count > 2 ? color_mix(theme->panel, theme->dim, 0.55)
                                : color_mix(theme->panel, theme->text, 0.8);
}

void race_plot_key(const Stage *stage, const Lap *lap, bool has_switch, Rect row) {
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
         i -= lap->count - 1)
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
    const int last = hides_future ? lap_tick(example_seconds(stage)) : LAP_TICKS;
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

void race_plot(const Stage *stage, const Lap *lap, Rect inside) {
    Ui *ui = stage->ui;
    const bool is_live = stage->settings[SMOOTHING_TARGET] == TARGET_MOUSE;
    const Chart chart = plot_begin(stage, "plot", inside, lap->scale);
    mark_spike(stage, &chart);
    if (has_target(stage->settings))
        plot_target(stage, &chart, lap, is_live);
    for (int i = 0; i < lap->ideal_count && stage->settings[SMOOTHING_CONTINUOUS] != 0; i++)
        plot_line(stage, &chart, &lap->ideals[i], ideal_color(ui->theme, lap), is_live);
    for (int i = lap->count - 1; i >= 0; i--)
        plot_steps(stage, &chart, &lap->traces[i], lap_color(ui, lap, i), is_live);
    chart_draw_playhead(stage, &chart);
    mark_followers(stage, &chart, lap);
}
