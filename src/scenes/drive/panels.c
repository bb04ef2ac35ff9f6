// The Drive scene's panels, in the window and on a slide.
#include "base/number.h"
#include "scenes/drive/drive.h"

enum { FRAMES_A_POINT = 4, SPEED_STEP = 100, AXIS_WIDTH = 30 };

static const char *sprint_text(Ui *ui, double seconds) {
    return isnan(seconds)   ? "wild"
           : isinf(seconds) ? ui_format(ui, ">%d s", SPRINT_LIMIT)
                            : ui_format(ui, "%s s", number_fixed(seconds, seconds < 9.995 ? 2 : 1).text);
}

static const char *sprint_tip(Ui *ui, double seconds, const char *car) {
    if (isnan(seconds))
        return ui_format(ui, "%s has no time: the curve is undefined, negative or huge on the way", car);
    if (isinf(seconds))
        return ui_format(ui, "%s is not at 100 km/h after %d s. It needs more torque, from idle on", car,
                         SPRINT_LIMIT);
    return car;
}

// A bar as long as the time, or why there is none, where the row has room.
static void draw_sprint(Ui *ui, Rect row, double seconds, Color color) {
    const bool has_bar = row.w > 120;
    label(ui, has_bar ? cut_right(&row, 52, 8) : row, style_code(ui, has_bar ? ALIGN_RIGHT : ALIGN_LEFT),
          sprint_text(ui, seconds));
    if (has_bar && !isfinite(seconds))
        label(ui, row, style_note(ui, ALIGN_LEFT),
              isnan(seconds) ? "its curve runs wild" : "too weak to get there");
    row.w *= clamp(2 * seconds / SPRINT_LIMIT, 0, 1);
    if (has_bar && isfinite(seconds))
        draw_box(&ui->draw, rect_with_height(row, 6), 3, color);
}

// The times from 0 to 100 km/h: of the car, empty and laden, and with each card as its torque.
static void panel_sprints(ControlPanel *panel, const DriveView *view) {
    const Stage *stage = panel->stage;
    enum { NAME_WIDTH = 52 };
    Ui *ui = stage->ui;
    const double height = 22 + panel_spacing(stage);
    if (!panel_heading(panel, "0 to 100 km/h, by torque curve"))
        return;
    Rect side = panel->room;
    for (int laden = 0; laden <= 1; laden++) {
        Rect row = cut_top(&side, height, 0);
        ui_control(
            ui, laden ? "sprint-laden" : "sprint-empty", row,
            (ControlOptions){sprint_tip(ui, view->sprints[laden], laden ? "The laden car" : "The empty car"),
                             .is_passive = true});
        label(ui, cut_left(&row, NAME_WIDTH, 0), style_note(ui, ALIGN_LEFT), laden ? "Laden" : "Empty");
        draw_sprint(ui, row, view->sprints[laden],
                    slot_color(stage, drive_slot(stage, laden ? CAR_LADEN_TORQUE : CAR_TORQUE)));
    }
    const int count = stage->slide->card_count, columns = side.h >= count * 21 + 4 ? 1 : 3,
              rows = (count + columns - 1) / columns;
    side.h = fmin(side.h - 4, rows * height);
    for (int i = 0; i < count; i++) {
        const char letter = stage->slide->cards[i].letter;
        Rect cell = rect_cell(side, columns, rows, 0, i);
        ui_control(ui, ui_format(ui, "sprint-%c", letter), cell,
                   (ControlOptions){sprint_tip(ui, view->card_sprints[letter - 'A'],
                                               "The empty car with this card as its torque curve"),
                                    .is_passive = true});
        draw_card_badge(stage, rect_centre(cut_left(&cell, 18, columns == 1 ? NAME_WIDTH - 18 : 6)), 8,
                        letter);
        draw_sprint(ui, cell, view->card_sprints[letter - 'A'], stage_color(stage, letter));
    }
}

// A slider each if the panel is tall, and otherwise packed into two rows.
static void gear_ratios(ControlPanel *panel) {
    enum { COLUMNS = 3, ROOM_FOR_SLIDERS = 460 };
    const Stage *stage = panel->stage;
    if (panel->room.h >= ROOM_FOR_SLIDERS) {
        panel_heading(panel, "Gear ratios");
        for (int i = 0; i < CAR_GEARS; i++)
            panel_setting(panel, DRIVE_RATIOS + i, WINDOW_ONLY);
        return;
    }
    Rect row;
    if (!panel_row(panel, &row))
        return;
    label(stage->ui, rect_cell(row, COLUMNS, 1, GAP, 0), style_note(stage->ui, ALIGN_LEFT), "Gear ratios");
    for (int place = 1; place <= CAR_GEARS; place++) {
        if (place % COLUMNS == 0)
            panel_row(panel, &row);
        Rect cell = rect_cell(row, COLUMNS, 1, GAP, place % COLUMNS);
        setting_right(stage, DRIVE_RATIOS + place - 1, &cell);
    }
}

static void controls(const Stage *stage, const DriveView *view, Rect *area) {
    Ui *ui = stage->ui;
    ControlPanel panel = panel_begin(stage, area);
    panel_setting(&panel, DRIVE_VIEW, SLIDE_ONLY);
    panel_heading(&panel, "Engine");
    panel_pair(&panel, DRIVE_LADEN, DRIVE_ONE_CURVE, ALSO_ON_SLIDE);
    panel_gap(&panel, 4 + panel_spacing(stage));
    panel_setting(&panel, DRIVE_PEAK_TORQUE, WINDOW_ONLY);
    gear_ratios(&panel);
    panel_sprints(&panel, view);
    const char *time = sprint_text(ui, view->sprints[drive_engine(stage) == CAR_LADEN_TORQUE]);
    const char *const texts[] = {ui_format(ui, "0 to 100 km/h: %s", time), ui_format(ui, "0–100: %s", time),
                                 "", NULL};
    const char *metres =
        isfinite(view->stopping) ? ui_format(ui, "%s m", number_fixed(view->stopping, 0).text) : "never";
    const char *const stops[] = {ui_format(ui, "100 km/h to 0: %s", metres),
                                 ui_format(ui, "100–0: %s", metres), "", NULL};
    panel_end_with_summary(&panel, (TextStyle){FONT_BOLD, TEXT_LARGE, ui->theme->text, ALIGN_RIGHT},
                           stage->settings[DRIVE_VIEW] == TAB_BRAKE ? stops : texts);
}

static void curve_panel(const Stage *stage, const DriveView *view, CarCurve curve, Rect panel) {
    const Car *car = &view->frames[drive_frame(stage)].car;
    const bool is_by_speed = stage->settings[DRIVE_ONE_CURVE] != 0;
    const char *engine = is_by_speed ? "by speed" : "by RPM", *unit = is_by_speed ? " km/h" : "";
    const double span = is_by_speed ? 2 * round(KMH * view->speed_limit / 2) : MOST_RPM;
    const char *const notes[CAR_CURVES] = {engine, engine, "by time held", "by the stick", "by slip"};
    const SlotUse uses[CAR_CURVES] = {
        {car->revs, .is_idle = drive_engine(stage) != CAR_TORQUE, .span = span, .unit = unit},
        {car->revs, .is_idle = drive_engine(stage) != CAR_LADEN_TORQUE, .span = span, .unit = unit},
        {car->braked_for / BRAKE_SECONDS, .span = BRAKE_SECONDS, .unit = " s"},
        {car->stick, .is_signed = true, .span = 1, .unit = ""},
        {car->slip, .span = WIDEST_SLIP * 180 / PI, .unit = "°"}};
    slot_panel(stage, drive_slot(stage, curve), panel, notes[curve], uses[curve]);
}

static CarCurve curve_of(const Stage *stage, DriveTab tab) {
    return tab == TAB_TORQUE ? drive_engine(stage) : (CarCurve)(CAR_BRAKE + tab - TAB_BRAKE);
}

static double speed_of(const Car *car) {
    return KMH * hypot(car->speed, car->sliding);
}

static double rpm_of(const Car *car) {
    return car->revs * MOST_RPM;
}

// A scrub in a plot moves the playhead past what is recorded, so the plots are drawn last.
static void plot(const Stage *stage, const DriveView *view, int now, double (*read)(const Car *car),
                 double top, const char *name, const char *title, const char *figure, Rect box) {
    Ui *ui = stage->ui;
    label(ui, ui_titled_panel(ui, &box, title),
          (TextStyle){FONT_MONO, TEXT_LARGE, ui->theme->text, ALIGN_RIGHT}, figure);
    Rect times = cut_bottom(&box, 26, 0);
    cut_left(&times, AXIS_WIDTH, 8);
    label(ui, times, style_tick(ui, ALIGN_LEFT), "0 s");
    label(ui, times, style_tick(ui, ALIGN_RIGHT), ui_format(ui, "%d s", RUN_SECONDS));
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

static void speed_plot(const Stage *stage, const DriveView *view, int now, Rect panel) {
    Ui *ui = stage->ui;
    double fastest = 2 * SPEED_STEP;
    for (int i = 0; i < view->recorded; i += FRAMES_A_POINT)
        fastest = fmax(fastest, SPEED_STEP * ceil(speed_of(&view->frames[i].car) / SPEED_STEP));
    const char *figure = ui_format(ui, "%s km/h", number_fixed(speed_of(&view->frames[now].car), 0).text);
    plot(stage, view, now, speed_of, fastest, "speed-plot", "Speed", figure, panel);
}

static void rpm_plot(const Stage *stage, const DriveView *view, int now, Rect panel) {
    Ui *ui = stage->ui;
    const Car *car = &view->frames[now].car;
    const char *title = car->speed < 0 ? "RPM, in reverse"
                        : stage->settings[DRIVE_ONE_CURVE] != 0
                            ? "RPM, as in gear 5"
                            : ui_format(ui, "RPM, in gear %d", car->gear + 1);
    plot(stage, view, now, rpm_of, MOST_RPM, "rpm-plot", title, number_fixed(rpm_of(car), 0).text, panel);
}

static void road_panel(const Stage *stage, DriveView *view, bool has_view_menu, Rect panel) {
    Ui *ui = stage->ui;
    Rect header =
        ui_titled_panel(ui, &panel, view->is_played ? "You are driving" : "The autopilot is driving");
    if (has_view_menu)
        setting_menu(stage, DRIVE_VIEW, cut_right(&header, 108, GAP));
    if (!stage->is_recorded)
        header_note(ui, header, view->is_played ? "R hands it back" : "W, A, S, D take the wheel");
    cut_bottom(&panel, MARGIN, 0);
    view->by_pointer = drive_road(stage, view, panel);
}

// With all the curves they stand under the road and the plots beside it. With one they change places.
void drive_window(const Stage *stage, DriveView *view, Rect area) {
    const DriveTab tab = (DriveTab)stage->settings[DRIVE_VIEW];
    const int now = drive_frame(stage);
    const Rect below = cut_bottom(&area, round(0.37 * area.h), GAP);
    controls(stage, view, &area);
    const Rect beside = cut_right(&area, round(0.36 * area.w), GAP);
    road_panel(stage, view, true, area);
    for (int i = 0; i < CAR_CURVES && tab == TAB_ALL; i++)
        curve_panel(stage, view, (CarCurve)i, rect_cell(below, CAR_CURVES, 1, GAP, i));
    if (tab != TAB_ALL)
        curve_panel(stage, view, curve_of(stage, tab), beside);
    const Rect plots = tab == TAB_ALL ? beside : below;
    const int columns = tab == TAB_ALL ? 1 : 2;
    speed_plot(stage, view, now, rect_cell(plots, columns, 2 / columns, GAP, 0));
    rpm_plot(stage, view, now, rect_cell(plots, columns, 2 / columns, GAP, 1));
}

// The four curves in use stand under the road and the speed. One curve stands beside the road, which for the
// engine or the brake has a plot under it.
void drive_slide(const Stage *stage, DriveView *view, Rect area) {
    controls(stage, view, &area);
    const DriveTab tab = (DriveTab)stage->settings[DRIVE_VIEW];
    const int count = tab == TAB_ALL ? TAB_GRIP : 1, first = tab == TAB_ALL ? TAB_TORQUE : (int)tab;
    const Rect curves = tab == TAB_ALL ? cut_bottom(&area, round(0.4 * area.h), GAP)
                                       : cut_right(&area, round(0.42 * area.w), GAP);
    const Rect place = tab == TAB_ALL     ? cut_right(&area, round(0.3 * area.w), GAP)
                       : tab <= TAB_BRAKE ? cut_bottom(&area, round(0.34 * area.h), GAP)
                                          : (Rect){0};
    road_panel(stage, view, false, area);
    for (int i = 0; i < count; i++)
        curve_panel(stage, view, curve_of(stage, (DriveTab)(first + i)), rect_cell(curves, count, 1, GAP, i));
    const bool has_gears = tab == TAB_TORQUE && stage->settings[DRIVE_ONE_CURVE] == 0;
    if (tab <= TAB_BRAKE)
        (has_gears ? rpm_plot : speed_plot)(stage, view, drive_frame(stage), place);
}
