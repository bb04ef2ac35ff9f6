// Speed and RPM over the run.
#include "base/number.h"
#include "scenes/drive/drive.h"

enum { FRAMES_A_POINT = 4, SPEED_STEP = 100, AXIS_WIDTH = 30 };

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
    const Rect axis = cut_left(&box, AXIS_WIDTH, 8);
    const Chart chart = {box, {0, 1}};
    chart_draw_grid(ui, &chart);
    for (int end = 0; end <= 1; end++)
        label_at(ui, vec2_add(rect_at(axis, 1, 1 - end), (Vec2){0, end ? 4 : -4}),
                 style_tick(ui, ALIGN_RIGHT), number_exact(end * top).text);
    chart_draw_values(ui, &chart, values, count, (count - 1.0) * FRAMES_A_POINT / (RUN_FRAMES - 1),
                      (Pen){ui->theme->text, color_mix(ui->theme->panel, ui->theme->dim, 0.5), .split = share,
                            .thickness = 1.5});
    draw_circle(&ui->draw, chart_point(&chart, share, read(&view->frames[now].car) / top), 4,
                ui->theme->text);
    chart_scrub(stage, name, &chart);
}

// Returns the room for its plot.
static Rect plot_panel(Ui *ui, Rect panel, const char *title, const char *figure) {
    label(ui, ui_titled_panel(ui, &panel, title),
          (TextStyle){FONT_MONO, TEXT_LARGE, ui->theme->text, ALIGN_RIGHT}, figure);
    Rect times = cut_bottom(&panel, 26, 0);
    cut_left(&times, AXIS_WIDTH, 8);
    label(ui, times, style_tick(ui, ALIGN_LEFT), "0 s");
    label(ui, times, style_tick(ui, ALIGN_RIGHT), ui_format(ui, "%d s", RUN_SECONDS));
    return panel;
}

void drive_speed_plot(const Stage *stage, const DriveView *view, int now, Rect panel) {
    Ui *ui = stage->ui;
    double fastest = 2 * SPEED_STEP;
    for (int i = 0; i < view->recorded; i += FRAMES_A_POINT)
        fastest = fmax(fastest, SPEED_STEP * ceil(speed_of(&view->frames[i].car) / SPEED_STEP));
    const char *figure = ui_format(ui, "%s km/h", number_fixed(speed_of(&view->frames[now].car), 0).text);
    plot(stage, view, now, speed_of, fastest, "speed-plot", plot_panel(ui, panel, "Speed", figure));
}

void drive_rpm_plot(const Stage *stage, const DriveView *view, int now, Rect panel) {
    Ui *ui = stage->ui;
    const Car *car = &view->frames[now].car;
    const char *title = car->speed < 0 ? "RPM, in reverse"
                        : stage->settings[DRIVE_ONE_CURVE] != 0
                            ? "RPM, as in gear 5"
                            : ui_format(ui, "RPM, in gear %d", car->gear + 1);
    plot(stage, view, now, rpm_of, MOST_RPM, "rpm-plot",
         plot_panel(ui, panel, title, number_fixed(rpm_of(car), 0).text));
}
