// The Drive scene's panels, in the window and on a slide.
#include "scenes/drive/drive.h"
#include "widgets/setting_controls.h"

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
    panel_end_with_summary(&panel, (TextStyle){FONT_BOLD, TEXT_LARGE, ui->theme->text, ALIGN_RIGHT}, texts);
}

static void curve_panel(const Stage *stage, const DriveView *view, CarCurve curve, Rect panel) {
    const Car *car = &view->frames[drive_frame(stage)].car;
    const char *engine = stage->settings[DRIVE_ONE_CURVE] != 0 ? "by speed" : "by RPM";
    const char *const notes[CAR_CURVES] = {engine, engine, "by time held", "by the stick", "by slip"};
    const SlotUse uses[CAR_CURVES] = {{car->revs, .is_idle = drive_engine(stage) != CAR_TORQUE},
                                      {car->revs, .is_idle = drive_engine(stage) != CAR_LADEN_TORQUE},
                                      {car->braked_for / BRAKE_SECONDS},
                                      {car->stick, .is_signed = true},
                                      {car->slip}};
    slot_panel(stage, drive_slot(stage, curve), panel, notes[curve], uses[curve]);
}

static CarCurve curve_of(const Stage *stage, DriveTab tab) {
    return tab == TAB_TORQUE ? drive_engine(stage) : (CarCurve)(CAR_BRAKE + tab - TAB_BRAKE);
}

static void road_panel(const Stage *stage, DriveView *view, bool has_view_menu, Rect panel) {
    Ui *ui = stage->ui;
    Rect header =
        ui_titled_panel(ui, &panel, view->is_played ? "You are driving" : "The autopilot is driving");
    if (has_view_menu)
        setting_menu(stage, DRIVE_VIEW, cut_right(&header, 108, GAP));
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
    drive_speed_plot(stage, view, now, rect_cell(plots, columns, 2 / columns, GAP, 0));
    drive_rpm_plot(stage, view, now, rect_cell(plots, columns, 2 / columns, GAP, 1));
}

// The road and the speed, over the four curves that are in use.
static void slide_of_all(const Stage *stage, DriveView *view, Rect area) {
    const Rect below = cut_bottom(&area, round(0.4 * area.h), GAP);
    const Rect plot = cut_right(&area, round(0.3 * area.w), GAP);
    road_panel(stage, view, false, area);
    for (int tab = TAB_TORQUE; tab <= TAB_GRIP; tab++)
        curve_panel(stage, view, curve_of(stage, (DriveTab)tab),
                    rect_cell(below, TAB_GRIP, 1, GAP, tab - TAB_TORQUE));
    drive_speed_plot(stage, view, drive_frame(stage), plot);
}

// Steering and grip show on the road alone; the engine and the brake get a plot too.
static void slide_of_one(const Stage *stage, DriveView *view, DriveTab tab, Rect area) {
    const bool has_plot = tab <= TAB_BRAKE,
               has_gears = tab == TAB_TORQUE && stage->settings[DRIVE_ONE_CURVE] == 0;
    const Rect beside = cut_right(&area, round(0.42 * area.w), GAP);
    const Rect plot = has_plot ? cut_bottom(&area, round(0.34 * area.h), GAP) : (Rect){0};
    road_panel(stage, view, false, area);
    curve_panel(stage, view, curve_of(stage, tab), beside);
    if (has_plot)
        (has_gears ? drive_rpm_plot : drive_speed_plot)(stage, view, drive_frame(stage), plot);
}

void drive_slide(const Stage *stage, DriveView *view, Rect area) {
    controls(stage, view, &area);
    const DriveTab tab = (DriveTab)stage->settings[DRIVE_VIEW];
    if (tab == TAB_ALL)
        slide_of_all(stage, view, area);
    else
        slide_of_one(stage, view, tab, area);
}
