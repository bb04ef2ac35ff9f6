// Decay: dots that die by chance, and their count against e^(-λt).
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

enum { CURVE_POINTS = 161, MOST_HALF_LIVES = 5 };

int dot_death_frame(uint64_t seed, int dot, double decay, double rate, int frames) {
    const double chance = lerp_of_decay(decay, rate);
    const uint64_t own_seed = hash_mix(seed, (uint64_t)dot);
    int frame = 1;
    while (frame <= frames && random_unit(own_seed, (uint64_t)frame) >= chance)
        frame++;
    return frame;
}

// Counts the living at each frame into the lap's first trace, as a share of all.
static void run(const Stage *stage, SmoothingView *view) {
    const double *settings = stage->settings;
    Trace *trace = &view->lap.traces[0];
    trace->rate = (int)settings[SMOOTHING_DOTS_RATE];
    trace->count = trace->rate * LAP_SECONDS + 1;
    int died_on[LAP_TICKS + 2] = {0};
    for (int dot = 0; dot < DECAY_DOTS; dot++) {
        view->deaths[dot] = dot_death_frame((uint64_t)settings[SMOOTHING_DOTS_SEED], dot,
                                            settings[SMOOTHING_DOTS_DECAY], trace->rate, trace->count - 1);
        died_on[view->deaths[dot]]++;
    }
    for (int frame = 0, living = DECAY_DOTS; frame < trace->count; frame++) {
        living -= died_on[frame];
        trace->frames[frame] =
            (RaceFrame){(double)frame / trace->rate, .mover.x.position = (double)living / DECAY_DOTS};
    }
}

static void draw_field(const Stage *stage, const SmoothingView *view, Rect panel) {
    static const int widths[] = {20, 24, 25, 30, 40, 50, 60};
    Ui *ui = stage->ui;
    const Trace *trace = &view->lap.traces[0];
    const int frame = trace_frame_at(trace, stage_seconds(stage));
    const double chance = lerp_of_decay(stage->settings[SMOOTHING_DOTS_DECAY], trace->rate);
    const char *alive =
        ui_format(ui, "%3d left", (int)round(trace->frames[frame].mover.x.position * DECAY_DOTS));
    header_note(ui, formula_panel(stage, &panel, ui_format(ui, "%d dots", DECAY_DOTS), alive),
                ui_format(ui, "%s chance a frame", percentage(ui, chance)));
    cut_bottom(&panel, MARGIN, 0);
    int columns = widths[0];
    for (size_t i = 1; i < COUNT_OF(widths); i++)
        columns = (double)widths[i] * widths[i - 1] / DECAY_DOTS < panel.w / panel.h ? widths[i] : columns;
    const Color color = ui->theme->curves[0];
    for (int dot = 0; dot < DECAY_DOTS; dot++) {
        const Rect cell = rect_cell(panel, columns, DECAY_DOTS / columns, 0, dot);
        const double radius = fmin(cell.w, cell.h) * 0.33;
        // One that has just died is a ring for a moment, so that each death is noticed.
        const double dead_for = stage_seconds(stage) - (double)view->deaths[dot] / trace->rate;
        if (view->deaths[dot] > frame)
            draw_circle(&ui->draw, rect_centre(cell), radius, color);
        else if (dead_for < 0.2)
            draw_ring(&ui->draw, rect_centre(cell), radius, 1.25,
                      color_mix(color, ui->theme->grid, dead_for / 0.2));
        else
            draw_circle(&ui->draw, rect_centre(cell), radius * 0.45, ui->theme->grid);
    }
}

static void mark_half_lives(Ui *ui, const Chart *chart, double half_life) {
    const double spacing = chart->frame.w * half_life / LAP_SECONDS;
    for (int halves = 1; halves <= MOST_HALF_LIVES && halves * half_life <= LAP_SECONDS; halves++) {
        const Vec2 at = chart_point(chart, halves * half_life / LAP_SECONDS, ldexp(1, -halves));
        const Color guide = color_fade(ui->theme->dim, 0.6);
        draw_dashes(&ui->draw, (Vec2){at.x, rect_bottom(chart->frame)}, at, 1, guide);
        draw_dashes(&ui->draw, (Vec2){chart->frame.x, at.y}, at, 1, guide);
        draw_circle(&ui->draw, at, 3, ui->theme->text);
        const bool is_at_edge = at.x > rect_right(chart->frame) - 40;
        if ((spacing > 44 && !is_at_edge) || halves == 1)
            label_at(
                ui, (Vec2){at.x + (is_at_edge ? -8 : 8), at.y - 14},
                (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->text, is_at_edge ? ALIGN_RIGHT : ALIGN_LEFT},
                ui_format(ui, "1/%d", 1 << halves));
    }
}

static void count_plot(const Stage *stage, const Trace *trace, Rect panel) {
    Ui *ui = stage->ui;
    const double decay = stage->settings[SMOOTHING_DOTS_DECAY];
    Rect header = formula_panel(stage, &panel, "Share alive against time", "exp(-λ * t)");
    plot_key(ui, &header, ui->theme->text, 1, "expected");
    plot_key(ui, &header, ui->theme->curves[0], 2, "counted");
    const Chart chart = plot_begin(stage, "plot", panel, (ValueScale){0, 1});
    double expected[CURVE_POINTS];
    for (int i = 0; i < CURVE_POINTS; i++)
        expected[i] = exp(-decay * LAP_SECONDS * i / (CURVE_POINTS - 1));
    chart_draw_values(ui, &chart, expected, CURVE_POINTS, 1,
                      (Pen){ui->theme->text, ui->theme->text, .split = 1, .thickness = 1});
    plot_steps(stage, &chart, trace, ui->theme->curves[0], true);
    mark_half_lives(ui, &chart, log(2) / decay);
    chart_draw_playhead(stage, &chart);
}

static void roll_button(const Stage *stage, int seed, Rect rect) {
    if (ui_button(stage->ui, "roll-again", rect,
                  &(Button){"Roll again", .tip = "Other dots die, and the curve stays"}))
        stage_set(stage, seed, fmod(stage->settings[seed] + 1, stage->declared[seed].high));
}

static void controls(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    panel_heading(panel, "Dying by chance");
    panel_setting(panel, SMOOTHING_DOTS_DECAY, ALSO_ON_SLIDE);
    panel_rate(panel, SMOOTHING_DOTS_RATE);
    panel_item(panel,
               (PanelItem){SMOOTHING_DOTS_SEED, ALSO_ON_SLIDE, ROW_END, .width = 96, .draw = roll_button});
    const double decay = stage->settings[SMOOTHING_DOTS_DECAY];
    panel_heading(panel, "On paper");
    panel_figure(panel, "Left by now", number_fixed(DECAY_DOTS * exp(-decay * stage_seconds(stage)), 1).text);
    panel_figure(panel, "Half-life",
                 ui_format(stage->ui, "%s s", number_significant(log(2) / decay, 3).text));
    panel_note(
        panel,
        "No dot knows its age, yet half of them go in every half-life. The gap of a lerp shrinks the same way.\n\n"
        "The chance is 1 - e^(-λ·dt), so the frame rate changes it and leaves the curve alone.");
    panel_end(panel);
}

static void draw(const Stage *stage, SmoothingView *view, Rect area) {
    if (view->is_stale)
        run(stage, view);
    const Panels panels = stage->is_presenting
                              ? panels_split(stage, SMOOTHING_DECAY_SHOWS, area, cut_left, 0.44 * area.w)
                              : panels_split(stage, SMOOTHING_DECAY_SHOWS, area, cut_top, 0.44 * area.h);
    if (panels.first.w > 0)
        draw_field(stage, view, panels.first);
    if (panels.second.w > 0)
        count_plot(stage, &view->lap.traces[0], panels.second);
}

const SmoothingPage DECAY_PAGE = {.caption = "Losing a fixed share is exponential decay",
                                  .shows = SMOOTHING_DECAY_SHOWS,
                                  .controls = controls,
                                  .draw = draw};
