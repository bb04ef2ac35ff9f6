// Lerp: a point between a and b, and what becomes of it when it is fed back in.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

enum { STEPS = 10, RULER_END = 10 };

static Vec2 on_ruler(Rect ruler, double value) {
    return rect_at(ruler, value / RULER_END, 0.5);
}

static const char *figure(Ui *ui, double value) {
    return ui_format(ui, "%s", number_rounded(value, 3).text);
}

// A handle at `at` for a setting that runs from 0 at `from` to its top at `to`.
static Touch handle(const Stage *stage, int index, Rect at, double from, double to) {
    Ui *ui = stage->ui;
    const Setting *setting = &stage->declared[index];
    const Touch touch = ui_control(
        ui, ui_format(ui, "%s:handle", setting->name), at,
        (ControlOptions){ui_format(ui, "Drag %s", setting->label), CURSOR_ACROSS, .skips_tab = true});
    if (touch.held && from != to)
        stage->settings[index] = setting_at_share(setting, inverse_lerp(from, to, ui->pointer.x));
    return touch;
}

static void draw_ruler(Ui *ui, Rect ruler) {
    draw_rule(&ui->draw, on_ruler(ruler, 0), on_ruler(ruler, RULER_END),
              color_mix(ui->theme->grid, ui->theme->dim, 0.3));
    for (int mark = 0; mark <= RULER_END; mark++) {
        const Vec2 at = on_ruler(ruler, mark);
        draw_rule(&ui->draw, (Vec2){at.x, at.y - 4}, (Vec2){at.x, at.y + 4}, ui->theme->dim);
        label_at(ui, (Vec2){at.x, at.y + 24},
                 (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim, ALIGN_CENTRE}, ui_format(ui, "%d", mark));
    }
}

static void once(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    const double a = stage->settings[SMOOTHING_LERP_A], b = stage->settings[SMOOTHING_LERP_B],
                 t = stage->settings[SMOOTHING_LERP_T];
    const Color color = ui->theme->curves[0];
    label(ui, ui_titled_panel(ui, &panel, "Once"), (TextStyle){FONT_MONO, 15, ui->theme->text, ALIGN_LEFT},
          "lerp(a, b, t) = (1 - t) * a + t * b");
    label(ui, cut_bottom(&panel, 44, 0), (TextStyle){FONT_MONO, 15, color, ALIGN_CENTRE},
          ui_format(ui, "(1 - %s) * %s + %s * %s = %s", figure(ui, t), figure(ui, a), figure(ui, t),
                    figure(ui, b), figure(ui, lerp(a, b, t))));
    cut_top(&panel, 12, 0);
    const Rect ruler = {panel.x + 56, panel.y, panel.w - 56 - 132, panel.h};
    draw_ruler(ui, ruler);
    const Vec2 ends[] = {on_ruler(ruler, a), on_ruler(ruler, b)}, point = vec2_lerp(ends[0], ends[1], t);
    draw_line(&ui->draw, ends[0], ends[1], 4, color_mix(ui->theme->panel, color, 0.3));
    draw_line(&ui->draw, ends[0], point, 4, color);
    for (int end = 0; end < 2; end++) {
        // Side by side when they meet, so that both can still be taken.
        const double apart =
            fmax(0, 13 - fabs(ends[1].x - ends[0].x) / 2) * ((end == 1) == (b >= a) ? 1 : -1);
        const Vec2 flag = {ends[end].x + apart, ends[end].y - 32};
        const Touch touch =
            handle(stage, SMOOTHING_LERP_A + end, rect_around(flag, 26, 26), ruler.x, rect_right(ruler));
        draw_line(&ui->draw, flag, ends[end], 1.5, ui->theme->text);
        draw_badge(ui, flag, 12, end ? "b" : "a", touch_color(ui, touch, ui->theme->text));
    }
    const Touch touch = handle(stage, SMOOTHING_LERP_T, rect_around(point, 32, 32), ends[0].x, ends[1].x);
    draw_circle(&ui->draw, point, 16, color_fade(color, touch.held ? 0.4 : touch.hovered ? 0.3 : 0.18));
    draw_badge(ui, point, 11, "t", color);
}

static void repeated(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    const Smoothing smoothing = {METHOD_LERP, stage->settings[SMOOTHING_LERP_T]};
    const double b = stage->settings[SMOOTHING_LERP_B], played = playhead_share(stage->playhead) * STEPS;
    Rect header = ui_titled_panel(ui, &panel, "Repeated");
    label(ui, cut_right(&header, 64, 0), style_note(ui, ALIGN_RIGHT), "gap left");
    label(ui, cut_right(&header, 48, 0), style_note(ui, ALIGN_RIGHT), "a");
    label(ui, header, (TextStyle){FONT_MONO, 15, ui->theme->text, ALIGN_LEFT}, "a = lerp(a, b, t)");
    cut_bottom(&panel, GAP, 0);
    const Rect tracks = {panel.x + 56, panel.y, panel.w - 56 - 132, panel.h};
    draw_dashes(&ui->draw, rect_at(tracks, b / RULER_END, 0), rect_at(tracks, b / RULER_END, 1), 1.5,
                ui->theme->text);
    Follower follower = {stage->settings[SMOOTHING_LERP_A], 0};
    for (int step = 0; step < STEPS; step++) {
        const Rect track = rect_cell(tracks, 1, STEPS, 0, step);
        const Vec2 from = on_ruler(track, follower.position);
        follower_step(&follower, &smoothing, b, 1);
        const Vec2 to = on_ruler(track, follower.position);
        const bool is_reached = played > step;
        const Color color = color_mix(ui->theme->panel, ui->theme->curves[0], is_reached ? 1 : 0.3);
        const TextStyle style = {FONT_MONO, TEXT_SMALL, is_reached ? ui->theme->text : ui->theme->dim,
                                 ALIGN_RIGHT};
        const Vec2 tip = vec2_lerp(from, to, is_reached ? fmin(1, 2 * (played - step)) : 1);
        draw_rule(&ui->draw, from, on_ruler(track, b), color_mix(ui->theme->grid, ui->theme->dim, 0.18));
        draw_line(&ui->draw, from, tip, 3, color);
        draw_circle(&ui->draw, tip, clamp(track.h * 0.25, 4, 7), color);
        Rect row = rect_cell(panel, 1, STEPS, 0, step);
        label(ui, cut_left(&row, 20, 0), style, ui_format(ui, "%d", step + 1));
        label(ui, cut_right(&row, 64, 0), style,
              ui_format(ui, "%s%%", number_fixed(100 * pow(1 - smoothing.value, step + 1), 1).text));
        label(ui, cut_right(&row, 48, 0), style, live_number(ui, follower.position));
    }
}

void smoothing_lerp(const Stage *stage, SmoothingView *view, Rect side, Rect area) {
    (void)view;
    side_heading(stage, &side, "Linear interpolation");
    for (int index = SMOOTHING_LERP_A; index <= SMOOTHING_LERP_T; index++)
        side_setting(stage, &side, index);
    side_text(stage, &side,
              "At t = 0 it gives a, at t = 1 it gives b, and between them it is a straight blend.");
    side_heading(stage, &side, "Fed back in");
    side_text(
        stage, &side,
        "Put the result into a, and do it again. Each step closes the same share of what is left, so after n steps "
        "(1 - t)^n of the gap remains.\n\nThat is an exponential in the number of steps. Seconds do not come into it, "
        "which is why more frames get there sooner.");
    once(stage, cut_top(&area, clamp(area.h * 0.34, 196, 260), GAP));
    repeated(stage, area);
}
