// What can stand beside the path: its equations, the making of t from the clock, or the making of a colour
// from t.
#include "base/number.h"
#include "scenes/paths/paths.h"

enum { TINT_MIDDLE = 160, TINT_SWING = 95, TINT_GREEN = 130, WAVE_POINTS = 65, MOST_LINES = 4 };

Color paths_tint(double t) {
    return (Color){(uint8_t)lround(TINT_MIDDLE + TINT_SWING * sin(TAU * t)), TINT_GREEN,
                   (uint8_t)lround(TINT_MIDDLE + TINT_SWING * cos(TAU * t)), 255};
}

// The t that the focused card hands to the path.
static double bent_t(const Stage *stage) {
    const char letter = stage->slide->focus;
    const Curve *curve = letter && stage_is_revealed(stage, letter) ? stage_card(stage, letter)->curve : NULL;
    return curve ? curve_value_at_share(curve, paths_t(stage)) : paths_t(stage);
}

static const char *figure(Ui *ui, double value) {
    return ui_format(ui, "%s", number_significant(value, 3).text);
}

// A factor of 1 is left out.
static const char *factor(Ui *ui, double value) {
    return value == 1 ? "" : ui_format(ui, "%s ", figure(ui, value));
}

// As large as `widest` allows, so that lines that belong together are of one size.
static TextStyle style_fitting(const Stage *stage, double width, const char *widest) {
    TextStyle style = {FONT_MONO, stage_metrics(stage)->formula_text + 1, stage->ui->theme->text, ALIGN_LEFT};
    style.size = fmax(TEXT_BODY, floor(style.size * fmin(1, width / label_width(stage->ui, style, widest))));
    return style;
}

// The right-hand side for x, or for y. The cone's is before perspective.
static const char *equation(const Stage *stage, const MotionPath *path, bool is_y) {
    Ui *ui = stage->ui;
    const char *wave = is_y ? "sin" : "cos";
    switch (path->kind) {
    case PATH_LINE: return is_y ? "lerp(-0.6, 0.6, t)" : "lerp(-1, 1, t)";
    case PATH_CIRCLE: return ui_format(ui, "%s(2πt)", wave);
    case PATH_ELLIPSE: return is_y ? ui_format(ui, "%ssin(2πt)", factor(ui, path->aspect)) : "cos(2πt)";
    case PATH_CONE:
        return is_y ? "lerp(-0.6, 1, t)" : ui_format(ui, "(1 - t) cos(%s·2πt)", figure(ui, path->turns));
    case PATH_LISSAJOUS:
        return ui_format(ui, "%ssin(%s·2πt)", is_y ? "0.75 " : "",
                         figure(ui, is_y ? path->up : path->across));
    case PATH_FLOWER:
        return ui_format(ui, "%s%s(2πt)\n%c %s%s(%s·2πt)", factor(ui, path->large), wave, is_y ? '-' : '+',
                         factor(ui, path->small), wave, figure(ui, path->ratio));
    default: return slot_good_text(stage, slot_curve(stage, PATHS_TYPED_X + is_y));
    }
}

static double equation_height(const Ui *ui, double width, TextStyle style, const char *text) {
    return paragraph_size(ui, style, text, width - label_width(ui, style, "x = "), MOST_LINES).y;
}

// A name such as "x = ", then `text` wrapped beside it. Cuts its height off the top of `inside`.
static void equation_row(Ui *ui, Rect *inside, TextStyle style, const char *name, const char *text) {
    Rect row = cut_top(inside, equation_height(ui, inside->w, style, text), 0);
    paragraph(ui, cut_left(&row, label_width(ui, style, name), 0), style, name);
    paragraph(ui, row, style, text);
}

static void draw_equations(const Stage *stage, Rect inside) {
    Ui *ui = stage->ui;
    const MotionPath path = paths_chosen(stage);
    const char *sides[] = {equation(stage, &path, false), equation(stage, &path, true)};
    const bool is_short = path.kind == PATH_CIRCLE || path.kind == PATH_ELLIPSE;
    const TextStyle style =
        style_fitting(stage, inside.w, is_short ? "y = 0.00 sin(2πt)" : "y = - 0.00 sin(-0·2πt)");
    TextStyle live = style;
    live.color = stage->slide->focus ? stage_color(stage, stage->slide->focus) : ui->theme->curves[0];
    const double t = bent_t(stage), line = paragraph_line_height(style), gap = 0.75 * line;
    const Vec2 point = path_point(&path, t);
    const double height = 3 * line + 2 * gap + equation_height(ui, inside.w, style, sides[0]) +
                          equation_height(ui, inside.w, style, sides[1]);
    inside = rect_with_height(inside, fmin(inside.h, height + 1));
    equation_row(ui, &inside, live, "t = ", number_compact(t).text);
    for (int is_y = 0; is_y <= 1; is_y++) {
        cut_top(&inside, gap, 0);
        equation_row(ui, &inside, style, is_y ? "y = " : "x = ", sides[is_y]);
        if (path.kind != PATH_CONE)
            equation_row(ui, &inside, live, "  = ", number_compact(is_y ? point.y : point.x).text);
    }
}

static void draw_time(const Stage *stage, Rect inside) {
    static const char *const rules[] = {[TIME_CLAMP] = "min", [TIME_WRAP] = "mod", [TIME_RETURN] = "fold"};
    Ui *ui = stage->ui;
    const TimeRule rule = (TimeRule)stage->settings[PATHS_RULE];
    const double now = playhead_share(stage->playhead), t = paths_t(stage);
    const TextStyle style = style_fitting(stage, inside.w, "t = min(time / 0.0, 1)");
    const char *runs = ui_format(ui, "time / %s", figure(ui, stage->settings[PATHS_RUN]));
    equation_row(ui, &inside, style,
                 "t = ", rule == TIME_FREE ? runs : ui_format(ui, "%s(%s, 1)", rules[rule], runs));
    equation_row(ui, &inside, style, "  = ", ui_format(ui, "%s", number_fixed(t, 2).text));
    cut_top(&inside, MARGIN, 0);
    const Chart chart = {{inside.x + 32, inside.y, inside.w - 32, inside.h - 24}, {0, paths_last_t(stage)}};
    chart_draw_grid(ui, &chart);
    chart_draw_axes(ui, &chart, 0, stage->timing.duration, " s");
    OutlinePoint points[] = {{0, 0, LINK_LINE},
                             {0.5, 1, LINK_LINE},
                             {0.5, time_by_rule(rule, 1), rule == TIME_WRAP ? LINK_JUMP : LINK_LINE},
                             {1, rule == TIME_RETURN ? 0 : paths_last_t(stage), LINK_LINE}};
    chart_scrub(stage, "time-graph", &chart);
    chart_draw_outline(ui, &chart, &(Outline){.points = {points, COUNT_OF(points)}},
                       (Pen){ui->theme->text, color_mix(ui->theme->panel, ui->theme->dim, 0.6), .split = now,
                             .thickness = 2.5});
    draw_circle(&ui->draw, chart_point(&chart, now, t), chart_dot_radius(stage, &chart), ui->theme->text);
}

static void draw_colour(const Stage *stage, Rect inside) {
    Ui *ui = stage->ui;
    const double t = bent_t(stage), share = clamp(t, 0, 1);
    const Color inks[] = {ui->theme->curves[6], ui->theme->curves[0]};
    TextStyle style = style_fitting(stage, inside.w, "R = 160 + 95 sin(2πt)");
    for (int i = 0; i < 2; i++) {
        style.color = inks[i];
        equation_row(ui, &inside, style, i ? "B = " : "R = ",
                     ui_format(ui, "%d + %d %s(2πt)", TINT_MIDDLE, TINT_SWING, i ? "cos" : "sin"));
    }
    cut_top(&inside, MARGIN, 0);
    const Rect strip = cut_bottom(&inside, 28, GAP);
    const Chart chart = {inside, {0, 1}};
    chart_draw_grid(ui, &chart);
    for (int i = 0; i < 2; i++) {
        double levels[WAVE_POINTS];
        for (int k = 0; k < WAVE_POINTS; k++)
            levels[k] = (TINT_MIDDLE + TINT_SWING * (i ? cos : sin)(TAU * k / (WAVE_POINTS - 1))) / 255;
        chart_draw_values(ui, &chart, levels, WAVE_POINTS, 1,
                          (Pen){inks[i], inks[i], .split = 1, .thickness = 2.5});
        if (!isnan(t))
            draw_circle(&ui->draw,
                        chart_point(&chart, share, (i ? paths_tint(share).b : paths_tint(share).r) / 255.0),
                        chart_dot_radius(stage, &chart), inks[i]);
    }
    for (int k = 0; k < WAVE_POINTS; k++)
        draw_panel(&ui->draw, rect_cell(strip, WAVE_POINTS, 1, 0, k), 0, paths_tint((k + 0.5) / WAVE_POINTS));
    if (!isnan(t))
        draw_line(&ui->draw, rect_at(strip, share, -0.15), rect_at(strip, share, 1.15), 2, ui->theme->text);
}

void paths_beside(const Stage *stage, Rect *area) {
    static void (*const draw[])(const Stage *stage, Rect inside) = {
        [BESIDE_EQUATIONS] = draw_equations, [BESIDE_TIME] = draw_time, [BESIDE_COLOUR] = draw_colour};
    const Beside beside = (Beside)stage->settings[PATHS_BESIDE];
    if (beside == BESIDE_NOTHING)
        return;
    const Rect panel = stage_cut_beside(stage, area, round(clamp(0.35 * area->w, 248, 340)));
    draw[beside](stage, ui_panel(stage->ui, panel, 20, MARGIN));
}
