// Spring: the closed form beside naive Euler steps.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

enum { COILS = 9 };

// Only Euler's steps go below 0.
static ValueScale scale_of(const Stage *stage) {
    return (ValueScale){stage->settings[SMOOTHING_SPRING_SHOWS] == SHOWS_FIRST ? 0 : -1, 2};
}

static void draw_coil(Ui *ui, Vec2 wall, Vec2 weight, double radius) {
    const double from = wall.x + 6, to = fmax(from, weight.x - radius - 4);
    Vec2 coil[2 * COILS + 4] = {wall, {from, wall.y}, [2 * COILS + 2] = {to, wall.y}, weight};
    for (int i = 0; i < 2 * COILS; i++)
        coil[i + 2] = (Vec2){lerp(from, to, (i + 0.5) / (2 * COILS)), wall.y + (i % 2 ? 10 : -10)};
    draw_line(&ui->draw, (Vec2){wall.x, wall.y - 22}, (Vec2){wall.x, wall.y + 22}, 3, ui->theme->dim);
    draw_stroke(&ui->draw, coil, COUNT_OF(coil), 1.5, ui->theme->dim);
}

static void draw_weight(Ui *ui, Rect strip, ValueScale scale, double position, Color color) {
    const Rect track = {strip.x + 48, strip.y, strip.w - 68, strip.h};
    const int side = scale_side(scale, position);
    const Vec2 at = rect_at(track, scale_share(scale, position), 0.5);
    const double target = scale_share(scale, 1), radius = clamp(strip.h * 0.22, 10, 18);
    draw_dashes(&ui->draw, rect_at(track, target, 0.1), rect_at(track, target, 0.9), 1.5, ui->theme->text);
    draw_coil(ui, rect_at(strip, 0, 0.5), at, radius);
    if (side)
        draw_arrow(&ui->draw, (Vec2){at.x + side * radius, at.y}, (Vec2){side, 0}, 1.7 * radius, color);
    else
        draw_circle(&ui->draw, at, radius, color);
}

static const char *outcome(const Stage *stage, bool is_euler, bool is_brief) {
    const double needed = euler_least_rate(stage->settings[SMOOTHING_ZETA], stage->settings[SMOOTHING_OMEGA]);
    return !is_euler       ? "exact at any rate"
           : isinf(needed) ? "blows up at any rate"
                           : ui_format(stage->ui, "%s %s fps", is_brief ? "needs" : "blows up under",
                                       number_significant(needed, 3).text);
}

static void spring_panel(const Stage *stage, const Lap *lap, bool is_euler, Rect panel) {
    Ui *ui = stage->ui;
    const Trace *trace = &lap->traces[is_euler];
    const Color color = ui->theme->curves[is_euler];
    Rect header = ui_titled_panel(ui, &panel, NULL);
    label_cut(ui, &header, (TextStyle){FONT_BOLD, stage_metrics(stage)->heading_text, color, ALIGN_LEFT},
              is_euler ? "Naive Euler" : "Closed form", 8);
    const TextStyle style = {FONT_REGULAR, stage_metrics(stage)->body_text, ui->theme->text, ALIGN_RIGHT};
    const char *const outcomes[] = {outcome(stage, is_euler, false), outcome(stage, is_euler, true), "",
                                    NULL};
    label(ui, header, style, stage_hint(stage, label_first_fitting(ui, style, header.w, outcomes)));
    draw_weight(ui, cut_top(&panel, clamp(panel.h * 0.22, 64, 140), 0), scale_of(stage),
                frame_now(stage, trace)->mover.x.position, color);
    const Chart chart = plot_begin(stage, is_euler ? "euler-plot" : "plot", panel, scale_of(stage));
    plot_line(stage, &chart, &lap->ideals[0], color_mix(ui->theme->panel, ui->theme->text, 0.8), false);
    plot_steps(stage, &chart, trace, color, false);
    chart_draw_playhead(stage, &chart);
}

static const char *const DAMPINGS[] = {"Under", "Critical", "Over", NULL};

// A place in DAMPINGS.
static int damping_of(double zeta) {
    return zeta < 1 ? 0 : zeta == 1 ? 1 : 2;
}

static void damping_control(const Stage *stage, int zeta, Rect rect) {
    static const double typical[] = {0.3, 1, 1.8};
    const int range = damping_of(stage->settings[zeta]);
    const int picked = ui_segments(stage->ui, "damping", rect, DAMPINGS, range, "The three ranges of ζ");
    if (picked != range)
        stage_set(stage, zeta, typical[picked]);
}

static void controls(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    static const char *const told[] = {
        "Underdamped, ζ under 1: it overshoots, and swings about the target.",
        "Critically damped, ζ exactly 1: the quickest that does not overshoot.",
        "Overdamped, ζ over 1: it creeps in, and the more so as ζ grows.",
    };
    Ui *ui = stage->ui;
    panel_heading(panel, "The spring");
    Rect row;
    if (panel_row(panel, &row))
        label(ui, row, style_code(ui, ALIGN_LEFT), "y'' + 2ζωy' + ω²y = 0");
    panel_setting(panel, SMOOTHING_ZETA, ALSO_ON_SLIDE);
    panel_setting(panel, SMOOTHING_OMEGA, ALSO_ON_SLIDE);
    panel_heading(panel, "Damping");
    panel_item(panel, (PanelItem){SMOOTHING_ZETA, ALSO_ON_SLIDE, ROW_START,
                                  .width = segments_width(ui, DAMPINGS), .draw = damping_control});
    panel_note(panel, told[damping_of(stage->settings[SMOOTHING_ZETA])]);
    panel_heading(panel, "Frame rate");
    panel_rate(panel, SMOOTHING_SPRING_RATE);
    panel_note(
        panel,
        "Euler takes the speed and the pull at the start of a frame to last all of it, and so gains energy. The closed form solves the frame exactly.");
    const double zeta = stage->settings[SMOOTHING_ZETA];
    const char *text = ui_format(ui, "spring(zeta=%s, omega=%s)", number_exact(zeta).text,
                                 number_exact(stage->settings[SMOOTHING_OMEGA]).text);
    panel_use_as_curve(panel, zeta > 0 ? text : NULL, "Add this spring as a card in the playground");
    panel_end(panel);
}

static void draw(const Stage *stage, SmoothingView *view, Rect area) {
    if (view->is_stale) {
        Lap *lap = &view->lap;
        const double *settings = stage->settings;
        const int rate = (int)settings[SMOOTHING_SPRING_RATE];
        RacePlan plan = lap_plan_to_one(
            lap, (Smoothing){METHOD_SPRING, settings[SMOOTHING_ZETA], settings[SMOOTHING_OMEGA]});
        trace_run(&lap->traces[0], &plan, rate, (Mover){0});
        trace_run_ideal(&lap->ideals[0], &plan, rate, (Mover){0});
        plan.is_euler = true;
        trace_run(&lap->traces[1], &plan, rate, (Mover){0});
    }
    const Panels panels = panels_split(stage, SMOOTHING_SPRING_SHOWS, area, cut_left, (area.w - GAP) / 2);
    if (panels.first.w > 0)
        spring_panel(stage, &view->lap, false, panels.first);
    if (panels.second.w > 0)
        spring_panel(stage, &view->lap, true, panels.second);
}

const SmoothingPage SPRING_PAGE = {.caption = "A follower that keeps its velocity",
                                   .shows = SMOOTHING_SPRING_SHOWS,
                                   .controls = controls,
                                   .draw = draw};
