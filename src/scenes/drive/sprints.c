// The times from 0 to 100 km/h: of the car, empty and laden, and with each card as its torque.
#include "base/number.h"
#include "scenes/drive/drive.h"

const char *sprint_text(Ui *ui, double seconds) {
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

void panel_sprints(ControlPanel *panel, const DriveView *view) {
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
