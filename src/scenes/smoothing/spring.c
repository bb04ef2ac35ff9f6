// Spring: the closed form beside naive Euler steps.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

enum { COILS = 9 };

static const ValueScale SCALE = {-1, 2};

static void run(const Stage *stage, Lap *lap) {
    const double *settings = stage->settings;
    const int rate = (int)settings[SMOOTHING_SPRING_RATE];
    for (int tick = 0; tick <= LAP_TICKS; tick++)
        lap->targets[tick] = (Vec2){1, 0};
    RacePlan plan = {
        {METHOD_SPRING, settings[SMOOTHING_ZETA], settings[SMOOTHING_OMEGA]}, lap->targets, .spike_at = -1};
    trace_run(&lap->traces[0], &plan, rate, (Mover){0});
    trace_run_ideal(&lap->ideals[0], &plan, rate, (Mover){0});
    plan.is_euler = true;
    trace_run(&lap->traces[1], &plan, rate, (Mover){0});
}

static void draw_weight(Ui *ui, Rect strip, double position, Color color) {
    const Rect track = rect_inset(strip, 24, 0);
    const int side = scale_side(SCALE, position);
    const Vec2 wall = rect_at(strip, 0, 0.5), at = rect_at(track, scale_share(SCALE, position), 0.5);
    const double target = scale_share(SCALE, 1), radius = clamp(strip.h * 0.2, 10, 16);
    draw_line(&ui->draw, (Vec2){wall.x, wall.y - 22}, (Vec2){wall.x, wall.y + 22}, 3, ui->theme->dim);
    draw_dashes(&ui->draw, rect_at(track, target, 0.1), rect_at(track, target, 0.9), 1.5, ui->theme->text);
    Vec2 coil[2 * COILS + 4] = {wall};
    const double from = wall.x + 6, to = fmax(from, at.x - radius - 4);
    for (int i = 0; i <= 2 * COILS + 1; i++) {
        const bool is_end = i == 0 || i == 2 * COILS + 1;
        coil[i + 1] = (Vec2){lerp(from, to, clamp((i - 0.5) / (2 * COILS), 0, 1)), wall.y + (is_end  ? 0
                                                                                             : i % 2 ? -10
                                                                                                     : 10)};
    }
    coil[2 * COILS + 3] = at;
    draw_stroke(&ui->draw, coil, COUNT_OF(coil), 1.5, ui->theme->dim);
    if (side)
        draw_arrow(&ui->draw, (Vec2){at.x + side * radius, at.y}, (Vec2){side, 0}, 1.7 * radius, color);
    else
        draw_circle(&ui->draw, at, radius, color);
}

static void spring_panel(const Stage *stage, const Lap *lap, bool is_euler, Rect panel) {
    Ui *ui = stage->ui;
    const Trace *trace = &lap->traces[is_euler];
    const double position = trace->frames[trace_frame_at(trace, lap_time(stage))].mover.x.position;
    const Color color = ui->theme->curves[is_euler];
    const double needed = euler_least_rate(stage->settings[SMOOTHING_ZETA], stage->settings[SMOOTHING_OMEGA]);
    const bool blows_up = is_euler && trace->rate < needed;
    const Rect header = ui_titled_panel(ui, &panel, is_euler ? "Naive Euler" : "Closed form");
    label(ui, header, (TextStyle){FONT_MONO, TEXT_BODY, color, ALIGN_RIGHT},
          ui_format(ui, "%sa = %s", blows_up && scale_side(SCALE, position) ? "blows up: " : "",
                    live_number(ui, position)));
    const Rect footer = cut_bottom(&panel, 68, 0);
    draw_weight(ui, cut_top(&panel, clamp(panel.h * 0.24, 64, 140), 0), position, color);

    const Chart chart = plot_begin(stage, is_euler ? "euler-plot" : "plot", panel, SCALE);
    plot_trace(stage, &chart, &lap->ideals[0], color_mix(ui->theme->panel, ui->theme->text, 0.8), false,
               false);
    plot_trace(stage, &chart, trace, color, true, false);
    plot_playhead(stage, &chart);
    const char *verdict =
        !is_euler       ? "Every step lands on the true motion, however long the frame."
        : isinf(needed) ? "With no damping it gains energy at every rate, and blows up."
        : blows_up      ? ui_format(ui, "It gains energy at each step, and blows up under %s fps.",
                                    number_significant(needed, 3).text)
                        : ui_format(ui, "It holds at this rate, but it is off, and blows up under %s fps.",
                                    number_significant(needed, 3).text);
    paragraph(ui, rect_inset(footer, 0, 4), style_note(ui, ALIGN_LEFT), verdict);
}

static void damping_names(const Stage *stage, Rect *side) {
    static const char *const names[] = {"Under", "Critical", "Over", NULL};
    static const char *const told[] = {
        "Underdamped, ζ under 1: it overshoots, and swings about the target.",
        "Critically damped, ζ exactly 1: the quickest that does not overshoot.",
        "Overdamped, ζ over 1: it creeps in, and the more so as ζ grows.",
    };
    static const double typical[] = {0.3, 1, 1.8};
    double *zeta = &stage->settings[SMOOTHING_ZETA];
    const int range = *zeta < 1 ? 0 : *zeta == 1 ? 1 : 2;
    const int picked =
        ui_segments(stage->ui, "damping", side_row(stage, side), names, range, "The three ranges of ζ");
    if (picked != range)
        *zeta = typical[picked];
    side_text(stage, side, told[picked]);
}

void smoothing_spring(const Stage *stage, SmoothingView *view, Rect side, Rect area) {
    Ui *ui = stage->ui;
    side_heading(stage, &side, "The spring");
    label(ui, side_row(stage, &side), style_code(ui, ALIGN_LEFT), "y'' + 2ζωy' + ω²y = 0");
    side_setting(stage, &side, SMOOTHING_ZETA);
    side_setting(stage, &side, SMOOTHING_OMEGA);
    side_heading(stage, &side, "Damping");
    damping_names(stage, &side);
    side_heading(stage, &side, "Frame rate");
    side_setting(stage, &side, SMOOTHING_SPRING_RATE);
    side_text(
        stage, &side,
        "Euler takes the speed and the pull at the start of a frame to last all of it. The closed form solves the frame exactly.");
    const double zeta = stage->settings[SMOOTHING_ZETA];
    cut_top(&side, 8, 0);
    if (side_button(stage, &side, "use-as-curve",
                    &(Button){"Use as curve", .tip = "Add this spring as a card in the playground",
                              .is_disabled = zeta == 0}))
        smoothing_use_as_curve(stage, ui_format(ui, "spring(zeta=%s, omega=%s)", number_exact(zeta).text,
                                                number_exact(stage->settings[SMOOTHING_OMEGA]).text));

    if (lap_is_stale(stage, &view->lap))
        run(stage, &view->lap);
    for (int i = 0; i < 2; i++)
        spring_panel(stage, &view->lap, i == 1, rect_cell(area, 2, 1, GAP, i));
}
