// Speed and RPM over the run.
#include "base/number.h"
#include "scenes/drive/drive.h"

enum { FRAMES_A_POINT = 4, SPEED_STEP = 100 };

static double speed_of(const Car *car) {
    return KMH * hypot(car->speed, car->sliding);
}

static double rpm_of(const Car *car) {
    return car->revs * MOST_RPM;
}

static void plot(const Stage *stage, const DriveView *view, int now, double (*read)(const Car *car),
                 double top, const char *name, Rect box) {
    Ui *ui = stage->ui;
    const int count = (view->recorded - 1) / FRAMES_A_POINT + 1;
    const double share = now / (RUN_FRAMES - 1.0);
    double *values = ARENA_NEW(&ui->now.arena, double, (size_t)count);
    for (int i = 0; i < count; i++)
        values[i] = read(&view->frames[(ptrdiff_t)i * FRAMES_A_POINT].car) / top;
    const Rect axis = cut_left(&box, 30, 8);
    const Chart chart = {box, {0, 1}};
    chart_draw_grid(ui, &chart);
    for (int end = 0; end <= 1; end++)
        label_at(ui, vec2_add(rect_at(axis, 1, 1 - end), (Vec2){0, end ? 4 : -4}),
                 (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT},
                 number_exact(end * top).text);
    chart_draw_values(ui, &chart, values, count, (count - 1.0) * FRAMES_A_POINT / (RUN_FRAMES - 1),
                      (Pen){ui->theme->text, color_mix(ui->theme->panel, ui->theme->dim, 0.5), share, 1.5});
    draw_circle(&ui->draw, chart_point(&chart, share, read(&view->frames[now].car) / top), 4,
                ui->theme->text);
    chart_scrub(stage, name, &chart);
}

static void draw_heading(Ui *ui, Rect *half, const char *title, const char *figure) {
    Rect row = cut_top(half, HEADER_HEIGHT - 2, 2);
    label_cut(ui, &row, style_heading(ui), title, GAP);
    label(ui, row, (TextStyle){FONT_MONO, TEXT_LARGE, ui->theme->text, ALIGN_RIGHT}, figure);
}

void drive_plots(const Stage *stage, const DriveView *view, Rect panel) {
    Ui *ui = stage->ui;
    const int now = drive_frame(stage);
    const Car *car = &view->frames[now].car;
    const bool has_gears = stage->settings[DRIVE_ONE_CURVE] == 0;
    double fastest = 2 * SPEED_STEP;
    for (int i = 0; i < view->recorded; i += FRAMES_A_POINT)
        fastest = fmax(fastest, SPEED_STEP * ceil(speed_of(&view->frames[i].car) / SPEED_STEP));
    draw_panel(&ui->draw, panel, PANEL_RADIUS, ui->theme->panel);
    panel = rect_inset(panel, MARGIN, 2);
    const Rect times = cut_bottom(&panel, 28, 0);
    label_at(ui, vec2_add(rect_at(times, 0, 0.5), (Vec2){38, 0}),
             (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim}, "0 s");
    label(ui, times, (TextStyle){FONT_MONO, TEXT_SMALL, ui->theme->dim, ALIGN_RIGHT},
          ui_format(ui, "%d s", RUN_SECONDS));
    Rect upper = rect_cell(panel, 1, 2, 4, 0), lower = rect_cell(panel, 1, 2, 4, 1);
    draw_heading(ui, &upper, "Speed", ui_format(ui, "%s km/h", number_fixed(speed_of(car), 0).text));
    plot(stage, view, now, speed_of, fastest, "speed-plot", upper);
    draw_heading(ui, &lower,
                 has_gears ? ui_format(ui, "RPM, in gear %d", car->gear + 1) : "RPM, as in gear 5",
                 number_fixed(rpm_of(car), 0).text);
    plot(stage, view, now, rpm_of, MOST_RPM, "rpm-plot", lower);
}
