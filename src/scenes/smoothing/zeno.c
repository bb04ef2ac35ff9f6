// Zeno: halving the way from 1 to 2 until rounding gets there.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

enum { COLUMNS = 3, ARC_POINTS = 33, ARCS_SEEN = 10, ZENO_MOST_STEPS = 64 };

typedef struct {
    double values[ZENO_MOST_STEPS];
    int arrival; // the first step at which it is exactly 2; it stays there
} Zeno;

typedef struct {
    Zeno doubles, floats;
    int rows, step;
    double into_step;
} Halving;

// From 1 towards 2 by (1 - t)·a + t·b with t = ½.
static Zeno zeno_run(bool in_floats) {
    const Smoothing halving = {METHOD_LERP, 0.5, .in_floats = in_floats};
    Follower follower = {1, 0};
    Zeno zeno = {.arrival = 0};
    for (int step = 0; step < ZENO_MOST_STEPS; step++) {
        zeno.values[step] = follower.position;
        zeno.arrival += follower.position != 2;
        follower_step(&follower, &halving, 2, 1);
    }
    return zeno;
}

static Halving halving_now(const Stage *stage) {
    Halving halving = {zeno_run(false), zeno_run(true)};
    halving.rows = clamp_int(halving.doubles.arrival + 1, 1, ZENO_MOST_STEPS);
    // The first hops are the ones that can be seen, so they get more of the time.
    const double share = playhead_share(stage->playhead),
                 steps = (halving.rows - 1) * share * lerp(0.25, 1, share);
    halving.step = (int)steps;
    halving.into_step = steps - halving.step;
    return halving;
}

// `sky` runs from 1 to 2 across, and its foot is the ground.
static Vec2 on_hop(Rect sky, int step, double along) {
    return rect_at(sky, 1 - ldexp(1 - along / 2, -step), 1 - 4 * pow(0.68, step) * along * (1 - along));
}

static void draw_hops(const Stage *stage, const Halving *halving, Rect panel) {
    Ui *ui = stage->ui;
    const Color color = ui->theme->curves[0];
    const TextStyle ends = style_formula(stage, ui->theme->text, ALIGN_CENTRE);
    const Rect header = formula_panel(stage, &panel, "Each step", "a = lerp(a, 2, 0.5)");
    const TextStyle style = style_formula(stage, color, ALIGN_RIGHT);
    const char *const texts[] = {ui_format(ui, "step %d: 1/%lld left", halving->step, 1LL << halving->step),
                                 ui_format(ui, "1/2^%d left", halving->step), NULL};
    label(ui, header, style, label_first_fitting(ui, style, header.w, texts));
    const double radius = clamp(panel.h / 22, 6, 13);
    const Rect sky = {panel.x + 36, panel.y + radius, panel.w - 72, panel.h - 2 * radius - MARGIN};
    draw_rule(&ui->draw, rect_at(sky, 0, 1), rect_at(sky, 1, 1),
              color_mix(ui->theme->grid, ui->theme->dim, 0.3));
    label_at(ui, (Vec2){sky.x - 28, rect_bottom(sky)}, ends, "1");
    label_at(ui, (Vec2){rect_right(sky) + 28, rect_bottom(sky)}, ends, "2");
    for (int step = 0; step < ARCS_SEEN; step++) {
        Vec2 arc[ARC_POINTS];
        for (int i = 0; i < ARC_POINTS; i++)
            arc[i] = on_hop(sky, step, (double)i / (ARC_POINTS - 1));
        draw_stroke(&ui->draw, arc, ARC_POINTS, radius / 4,
                    color_mix(ui->theme->panel, color, step < halving->step ? 1 : 0.35));
    }
    draw_circle(&ui->draw, on_hop(sky, halving->step, halving->into_step), radius, color);
}

static const char *digits_of(Ui *ui, const Zeno *zeno, int step, bool in_floats) {
    const double value = zeno->values[step];
    return ui_format(ui, "%s",
                     step == zeno->arrival ? "2 exactly"
                     : in_floats           ? number_exact_float((float)value).text
                                           : number_exact(value).text);
}

// How long this many frames take at the first rate, as "0.4 s".
static const char *frames_as_time(const Stage *stage, int frames) {
    return ui_format(stage->ui, "%s s",
                     number_significant(frames / stage->settings[SMOOTHING_FIRST_RATE], 3).text);
}

// A slide has no room for the whole list, so it shows the step that is playing, large.
static void draw_digits(const Stage *stage, const Halving *halving, Rect panel) {
    Ui *ui = stage->ui;
    const double size = clamp(panel.h / 8, 26, 44);
    panel = ui_panel(ui, panel, 2 * MARGIN, panel.h / 10);
    for (int i = 0; i < 2; i++) {
        const Zeno *zeno = i == 0 ? &halving->floats : &halving->doubles;
        const int step = clamp_int(halving->step, 0, zeno->arrival);
        Rect cell = rect_with_height(rect_cell(panel, 1, 2, 0, i), 24 + 1.4 * size);
        Rect head = cut_top(&cell, 24, 0);
        const Color color = ui->theme->curves[1 - i];
        label_cut(ui, &head, (TextStyle){FONT_BOLD, 16, color, ALIGN_LEFT},
                  ui_format(ui, "%s, step %d", i == 0 ? "float" : "double", step), 8);
        label(ui, head, (TextStyle){FONT_REGULAR, 16, ui->theme->dim, ALIGN_RIGHT},
              stage_hint(stage, ui_format(ui, "arrives at step %d: %s at %d fps", zeno->arrival,
                                          frames_as_time(stage, zeno->arrival),
                                          (int)stage->settings[SMOOTHING_FIRST_RATE])));
        label(
            ui, cell,
            (TextStyle){FONT_MONO, round(size), step == zeno->arrival ? color : ui->theme->text, ALIGN_LEFT},
            digits_of(ui, zeno, step, i == 0));
    }
}

static void list_row(Ui *ui, const Halving *halving, int step, Rect row, double size) {
    const Theme *theme = ui->theme;
    if (step == halving->step)
        draw_panel(&ui->draw, rect_inset(row, -4, 0), 4, theme->raised);
    const TextStyle normal = {FONT_MONO, size, step <= halving->step ? theme->text : theme->dim, ALIGN_LEFT};
    const double letter = label_width(ui, normal, "0");
    label(ui, cut_left(&row, 2 * letter, letter), (TextStyle){FONT_MONO, size, theme->dim, ALIGN_RIGHT},
          ui_format(ui, "%d", step));
    TextStyle style = normal;
    style.color = step >= halving->doubles.arrival ? theme->curves[0] : normal.color;
    label(ui, cut_left(&row, 18 * letter, letter), style, digits_of(ui, &halving->doubles, step, false));
    style.color = step >= halving->floats.arrival ? theme->curves[1] : normal.color;
    label(ui, row, style, digits_of(ui, &halving->floats, step, true));
}

static void list_steps(Ui *ui, const Halving *halving, Rect panel) {
    enum { ROW_LETTERS = 32 };
    const int rows = (halving->rows + COLUMNS - 1) / COLUMNS;
    panel = ui_panel(ui, panel, MARGIN, GAP);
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

static void controls(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    Ui *ui = stage->ui;
    const Halving halving = halving_now(stage);
    panel_heading(panel, "Half of what is left");
    panel_note(panel,
               "From a = 1 towards b = 2, with t = 0.5. On paper it never arrives: a gap is always left.");
    panel_figure(panel, "Gap on paper", number_significant(ldexp(1, -halving.step), 4).text);
    panel_figure(panel, "Gap in doubles",
                 number_significant(2 - halving.doubles.values[halving.step], 4).text);
    panel_figure(panel, "Gap in floats", number_significant(2 - halving.floats.values[halving.step], 4).text);
    panel_heading(panel, "Rounding gets there");
    panel_rate(panel, SMOOTHING_FIRST_RATE);
    panel_figure(
        panel, "Floats at",
        ui_format(ui, "step %d, %s", halving.floats.arrival, frames_as_time(stage, halving.floats.arrival)));
    panel_figure(panel, "Doubles at",
                 ui_format(ui, "step %d, %s", halving.doubles.arrival,
                           frames_as_time(stage, halving.doubles.arrival)));
    panel_note(
        panel,
        "Each step uses up one bit of the number. When there are none left, the result is rounded to 2.");
    const char *summary =
        ui_format(ui, "Step %d would come after %s", halving.step, frames_as_time(stage, halving.step));
    panel_end_with_summary(panel, style_note(ui, ALIGN_LEFT), (const char *[]){summary, NULL});
}

static void draw(const Stage *stage, SmoothingView *view, Rect area) {
    (void)view;
    const Halving halving = halving_now(stage);
    const bool has_list = !stage->is_presenting;
    const Panels panels = panels_split(stage, SMOOTHING_ZENO_SHOWS, area, cut_top,
                                       has_list ? clamp(area.h * 0.26, 112, 240) : area.h / 2);
    if (panels.first.w > 0)
        draw_hops(stage, &halving, panels.first);
    if (panels.second.w > 0 && !has_list)
        draw_digits(stage, &halving, panels.second);
    else if (panels.second.w > 0)
        list_steps(stage->ui, &halving, panels.second);
}

const SmoothingPage ZENO_PAGE = {.caption = "Does halving the distance ever get there?",
                                 .shows = SMOOTHING_ZENO_SHOWS,
                                 .controls = controls,
                                 .draw = draw};
