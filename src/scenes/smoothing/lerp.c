// Lerp: a point between a and b, and what becomes of it when it is fed back in.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

enum { STEPS = 10, RULER_END = 10, COLUMN_WIDTH = 80 };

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
        stage_set(stage, index, setting_at_share(setting, inverse_lerp(from, to, ui->pointer.x)));
    return touch;
}

// Both panels use it, so that their scales line up. The rest is for the figures beside the steps.
static Rect ruler_in(Rect inside) {
    cut_left(&inside, 56, 0);
    cut_right(&inside, 3 * COLUMN_WIDTH + GAP, 0);
    return inside;
}

static void draw_ruler(Ui *ui, Rect ruler, double zoom) {
    const TextStyle style = {FONT_MONO, round(TEXT_SMALL * zoom), ui->theme->dim, ALIGN_CENTRE};
    draw_rule(&ui->draw, on_ruler(ruler, 0), on_ruler(ruler, RULER_END),
              color_mix(ui->theme->grid, ui->theme->dim, 0.3));
    for (int mark = 0; mark <= RULER_END; mark++) {
        const Vec2 at = on_ruler(ruler, mark);
        draw_rule(&ui->draw, (Vec2){at.x, at.y - 4 * zoom}, (Vec2){at.x, at.y + 4 * zoom}, ui->theme->dim);
        label_at(ui, (Vec2){at.x, at.y + 26 * zoom}, style, ui_format(ui, "%d", mark));
    }
}

static void draw_handles(const Stage *stage, Rect ruler, double zoom) {
    Ui *ui = stage->ui;
    const Color color = ui->theme->curves[0];
    const Vec2 ends[] = {on_ruler(ruler, stage->settings[SMOOTHING_LERP_A]),
                         on_ruler(ruler, stage->settings[SMOOTHING_LERP_B])};
    const Vec2 point = vec2_lerp(ends[0], ends[1], stage->settings[SMOOTHING_LERP_T]);
    draw_line(&ui->draw, ends[0], ends[1], 4 * zoom, color_mix(ui->theme->panel, color, 0.3));
    draw_line(&ui->draw, ends[0], point, 4 * zoom, color);
    for (int end = 0; end < 2; end++) {
        // Side by side when they meet, so that both can still be taken.
        const double apart = fmax(0, 13 * zoom - fabs(ends[1].x - ends[0].x) / 2) *
                             ((end == 1) == (ends[1].x >= ends[0].x) ? 1 : -1);
        const Vec2 flag = {ends[end].x + apart, ends[end].y - 32 * zoom};
        const Touch touch = handle(stage, SMOOTHING_LERP_A + end, rect_around(flag, 26 * zoom, 26 * zoom),
                                   ruler.x, rect_right(ruler));
        draw_line(&ui->draw, flag, ends[end], 1.5, ui->theme->text);
        draw_badge(ui, flag, 12 * zoom, end ? "b" : "a", touch_color(ui, touch, ui->theme->text));
    }
    const Touch touch =
        handle(stage, SMOOTHING_LERP_T, rect_around(point, 32 * zoom, 32 * zoom), ends[0].x, ends[1].x);
    draw_circle(&ui->draw, point, 16 * zoom,
                color_fade(color, touch.held      ? 0.4
                                  : touch.hovered ? 0.3
                                                  : 0.18));
    draw_badge(ui, point, 11 * zoom, "t", color);
}

static void once(const Stage *stage, Rect panel, bool is_alone) {
    Ui *ui = stage->ui;
    const double a = stage->settings[SMOOTHING_LERP_A], b = stage->settings[SMOOTHING_LERP_B],
                 t = stage->settings[SMOOTHING_LERP_T], zoom = is_alone ? 1.6 : 1;
    formula_panel(stage, &panel, "Once", "lerp(a, b, t) = (1 - t) * a + t * b");
    panel = rect_with_height(panel, fmin(panel.h, 160 * zoom));
    label(ui, cut_bottom(&panel, 36 * zoom, 0),
          (TextStyle){FONT_MONO, round(15 * zoom), ui->theme->curves[0], ALIGN_CENTRE},
          ui_format(ui, "(1 - %s) * %s + %s * %s = %s", figure(ui, t), figure(ui, a), figure(ui, t),
                    figure(ui, b), figure(ui, lerp(a, b, t))));
    cut_top(&panel, 12, 0);
    const Rect ruler = is_alone ? rect_inset(panel, 48, 0) : ruler_in(panel);
    draw_ruler(ui, ruler, zoom);
    draw_handles(stage, ruler, zoom);
}

// Its three columns, from the right.
static void figures_row(Ui *ui, Rect row, TextStyle style, const char *const texts[3]) {
    for (int i = 2; i >= 0; i--)
        label(ui, cut_right(&row, COLUMN_WIDTH, 0), style, texts[i]);
}

static void draw_step(const Stage *stage, Rect row, int step, double played) {
    Ui *ui = stage->ui;
    const double a = stage->settings[SMOOTHING_LERP_A], b = stage->settings[SMOOTHING_LERP_B],
                 kept = 1 - stage->settings[SMOOTHING_LERP_T], left = pow(kept, step + 1);
    const Rect track = ruler_in(row);
    const Vec2 from = on_ruler(track, lerp(b, a, pow(kept, step))), to = on_ruler(track, lerp(b, a, left));
    const bool is_reached = played > step;
    const Color color = color_mix(ui->theme->panel, ui->theme->curves[0], is_reached ? 1 : 0.3);
    const TextStyle style = {FONT_MONO, row.h > 30 ? TEXT_LARGE : TEXT_SMALL,
                             is_reached ? ui->theme->text : ui->theme->dim, ALIGN_RIGHT};
    const Vec2 tip = vec2_lerp(from, to, is_reached ? fmin(1, 2 * (played - step)) : 1);
    draw_rule(&ui->draw, from, on_ruler(track, b), color_mix(ui->theme->grid, ui->theme->dim, 0.18));
    draw_line(&ui->draw, from, tip, 3, color);
    draw_circle(&ui->draw, tip, clamp(track.h * 0.27, 4, 9), color);
    // Rows lower than their text have figures on every other step.
    if (row.h < label_size(ui, style) && step % 2 == 0)
        return;
    label(ui, cut_left(&row, 20, 0), style, ui_format(ui, "%d", step + 1));
    figures_row(
        ui, row, style,
        (const char *[]){
            live_number(ui, lerp(b, a, left)), ui_format(ui, "%s%%", number_fixed(100 * left, 1).text),
            ui_format(ui, "%s s", number_fixed((step + 1) / stage->settings[SMOOTHING_FIRST_RATE], 3).text)});
}

static void repeated(const Stage *stage, Rect panel) {
    Ui *ui = stage->ui;
    figures_row(ui, formula_panel(stage, &panel, "Repeated", "a = lerp(a, b, t)"),
                style_note(ui, ALIGN_RIGHT), (const char *[]){"a", "gap left", "time"});
    cut_bottom(&panel, GAP, 0);
    const double target = stage->settings[SMOOTHING_LERP_B] / RULER_END;
    draw_dashes(&ui->draw, rect_at(ruler_in(panel), target, 0), rect_at(ruler_in(panel), target, 1), 1.5,
                ui->theme->text);
    label_at(ui, vec2_add(rect_at(ruler_in(panel), target, 0.5 / STEPS), (Vec2){12, 0}),
             style_code(ui, ALIGN_CENTRE), "b");
    for (int step = 0; step < STEPS; step++)
        draw_step(stage, rect_cell(panel, 1, STEPS, 0, step), step, playhead_share(stage->playhead) * STEPS);
}

static void controls(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    panel_heading(panel, "Linear interpolation");
    const bool is_once = stage->settings[SMOOTHING_LERP_SHOWS] == SHOWS_FIRST;
    panel_setting(panel, SMOOTHING_LERP_A, is_once ? WINDOW_ONLY : ALSO_ON_SLIDE);
    panel_setting(panel, SMOOTHING_LERP_B, is_once ? WINDOW_ONLY : ALSO_ON_SLIDE);
    panel_item(panel, (PanelItem){SMOOTHING_LERP_T, ALSO_ON_SLIDE, ROW_START});
    panel_note(panel, "At t = 0 it gives a, at t = 1 it gives b, and between them it is a straight blend.");
    panel_heading(panel, "Fed back in, once a frame");
    panel_rate(panel, SMOOTHING_FIRST_RATE);
    panel_note(
        panel,
        "Put the result into a, and do it again. Each step closes the same share of what is left, so after n steps "
        "(1 - t)^n of the gap remains.\n\nThat is an exponential in the number of steps. The frame rate changes the "
        "times and nothing else, which is why more frames get there sooner.");
    // One lerp takes no time, so this is the rate's only effect on that picture.
    const double left = pow(1 - stage->settings[SMOOTHING_LERP_T], stage->settings[SMOOTHING_FIRST_RATE]);
    const char *summary = ui_format(stage->ui, "Repeated for 1 s, it leaves %s", percentage(stage->ui, left));
    panel_end_with_summary(panel, style_note(stage->ui, ALIGN_RIGHT),
                           (const char *[]){is_once ? summary : "", NULL});
}

static void draw(const Stage *stage, SmoothingView *view, Rect area) {
    (void)view;
    const Panels panels =
        panels_split(stage, SMOOTHING_LERP_SHOWS, area, cut_top, clamp(area.h * 0.34, 172, 260));
    if (panels.first.w > 0)
        once(stage, panels.first, panels.second.w == 0);
    if (panels.second.w > 0)
        repeated(stage, panels.second);
}

const SmoothingPage LERP_PAGE = {.caption = "One lerp, then the same one again and again",
                                 .shows = SMOOTHING_LERP_SHOWS,
                                 .controls = controls,
                                 .draw = draw};
