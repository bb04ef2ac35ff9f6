// Zeno: halving the way from 1 to 2 until rounding gets there.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"
#include "sim/experiments.h"

enum { COLUMNS = 3, ARC_POINTS = 33, ARCS_SEEN = 10 };

typedef struct {
    Zeno doubles, floats;
    int rows, step;
    double into_step;
} Halving;

static void draw_hops(Ui *ui, const Halving *halving, Rect panel) {
    label(ui, ui_titled_panel(ui, &panel, "Each step"),
          (TextStyle){FONT_MONO, 15, ui->theme->text, ALIGN_LEFT}, "a = (1 - t) * a + t * b");
    const Rect line = {panel.x + 20, rect_bottom(panel) - 20, panel.w - 40, 0};
    const Color color = ui->theme->curves[0];
    draw_rule(&ui->draw, rect_at(line, 0, 0), rect_at(line, 1, 0),
              color_mix(ui->theme->grid, ui->theme->dim, 0.3));
    label_at(ui, (Vec2){line.x - 15, line.y}, style_code(ui, ALIGN_CENTRE), "1");
    label_at(ui, (Vec2){rect_right(line) + 16, line.y}, style_code(ui, ALIGN_CENTRE), "2");
    Vec2 ball = rect_at(line, 1, 0);
    for (int step = 0; step < ARCS_SEEN; step++) {
        const double from = halving->doubles.values[step] - 1, to = halving->doubles.values[step + 1] - 1;
        const double height = (panel.h - 24) * pow(0.68, step);
        Vec2 arc[ARC_POINTS];
        for (int i = 0; i < ARC_POINTS; i++) {
            const double along = (double)i / (ARC_POINTS - 1);
            arc[i] =
                (Vec2){line.x + line.w * lerp(from, to, along), line.y - 4 * height * along * (1 - along)};
        }
        draw_stroke(&ui->draw, arc, ARC_POINTS, 1.5,
                    color_mix(ui->theme->panel, color, step < halving->step ? 1 : 0.35));
        const double into = halving->into_step;
        if (step == halving->step)
            ball = (Vec2){line.x + line.w * lerp(from, to, into), line.y - 4 * height * into * (1 - into)};
    }
    draw_circle(&ui->draw, ball, 6, color);
}

static void list_row(Ui *ui, const Halving *halving, int step, Rect row, double size) {
    const Theme *theme = ui->theme;
    if (step == halving->step)
        draw_panel(&ui->draw, rect_inset(row, -4, 0), 4, theme->raised);
    const TextStyle plain = {FONT_MONO, size, step <= halving->step ? theme->text : theme->dim, ALIGN_LEFT};
    const double letter = label_width(ui, plain, "0");
    label(ui, cut_left(&row, 2 * letter, letter), (TextStyle){FONT_MONO, size, theme->dim, ALIGN_RIGHT},
          ui_format(ui, "%d", step));
    TextStyle style = plain;
    style.color = step >= halving->doubles.arrival ? theme->curves[0] : plain.color;
    label(ui, cut_left(&row, 18 * letter, letter), style,
          step == halving->doubles.arrival ? "2 exactly" : number_exact(halving->doubles.values[step]).text);
    style.color = step >= halving->floats.arrival ? theme->curves[1] : plain.color;
    label(ui, row, style,
          step == halving->floats.arrival ? "2 exactly"
                                          : number_exact_float((float)halving->floats.values[step]).text);
}

static void list_steps(Ui *ui, const Halving *halving, Rect panel) {
    enum { ROW_LETTERS = 32 };
    const int rows = (halving->rows + COLUMNS - 1) / COLUMNS;
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    panel = rect_inset(panel, MARGIN, GAP);
    for (int column = 0; column < COLUMNS; column++) {
        const Rect cell = rect_cell(panel, COLUMNS, 1, 16, column);
        const double size =
                         floor(2 * fmin(fmin(cell.w / ROW_LETTERS / 0.6, cell.h / (rows + 1) / 1.5), 16)) / 2,
                     letter = 0.6 * size;
        Rect head = rect_cell(cell, 1, rows + 1, 0, 0);
        cut_left(&head, 3 * letter, 0);
        label(ui, cut_left(&head, 19 * letter, 0),
              (TextStyle){FONT_BOLD, TEXT_SMALL, ui->theme->curves[0], ALIGN_LEFT}, "double");
        label(ui, head, (TextStyle){FONT_BOLD, TEXT_SMALL, ui->theme->curves[1], ALIGN_LEFT}, "float");
        for (int row = 0; row < rows && column * rows + row < halving->rows; row++)
            list_row(ui, halving, column * rows + row, rect_cell(cell, 1, rows + 1, 0, row + 1), size);
    }
}

void smoothing_zeno(const Stage *stage, SmoothingView *view, Rect side, Rect area) {
    (void)view;
    Ui *ui = stage->ui;
    Halving halving = {zeno_run(false), zeno_run(true)};
    halving.rows = clamp_int(halving.doubles.arrival + 1, 1, ZENO_MOST_STEPS);
    // The first hops are the ones that can be seen, so they get more of the time.
    const double share = playhead_share(stage->playhead),
                 steps = (halving.rows - 1) * share * lerp(0.25, 1, share);
    halving.step = (int)steps;
    halving.into_step = steps - halving.step;

    side_heading(stage, &side, "Half of what is left");
    side_text(stage, &side,
              "From a = 1 towards b = 2, with t = 0.5. On paper it never arrives: a gap is always left.");
    side_figure(stage, &side, "Step", ui_format(ui, "%d", halving.step));
    side_figure(stage, &side, "Gap on paper", number_significant(ldexp(1, -halving.step), 4).text);
    side_figure(stage, &side, "Gap in doubles",
                number_significant(2 - halving.doubles.values[halving.step], 4).text);
    side_figure(stage, &side, "Gap in floats",
                number_significant(2 - halving.floats.values[halving.step], 4).text);
    side_heading(stage, &side, "Rounding gets there");
    side_figure(stage, &side, "Floats reach 2 at", ui_format(ui, "step %d", halving.floats.arrival));
    side_figure(stage, &side, "Doubles reach 2 at", ui_format(ui, "step %d", halving.doubles.arrival));
    side_text(
        stage, &side,
        "Each step uses up one bit of the number. When there are none left, the result is rounded to 2.");
    draw_hops(ui, &halving, cut_top(&area, clamp(area.h * 0.26, 112, 240), GAP));
    list_steps(ui, &halving, area);
}
