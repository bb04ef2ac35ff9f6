#include "widgets/control_panel.h"

#include "base/number.h"
#include "ui/field.h"

#include <string.h>

enum { SHORTEST_SLIDER = 64, DRAG_ACROSS_RANGE = 500 };

static double field_width(const Stage *stage, const Setting *setting, int least_characters) {
    const int unit = setting->unit ? (int)strlen(setting->unit) + 1 : 0;
    const int characters =
        setting->shown_digits ? setting->shown_digits + 5 : (setting->digits == 0 ? 3 : 5) + unit;
    const double character = label_width(stage->ui, style_code(stage->ui, ALIGN_LEFT), "0");
    return ceil(fmax(characters, least_characters) * character) + 18;
}

static double name_width(const Stage *stage, const Setting *setting) {
    return ceil(label_width(stage->ui, style_note(stage->ui, ALIGN_LEFT), setting->label));
}

double number_control_width(const Stage *stage, const Setting *setting) {
    return name_width(stage, setting) + 8 + field_width(stage, setting, 0);
}

// So that a number without a slider can still be set by the mouse alone.
static bool draggable_label(Ui *ui, const Setting *setting, Rect rect, double *value) {
    const Touch touch =
        ui_control(ui, setting->name, rect, (ControlOptions){setting->tip, CURSOR_ACROSS, .skips_tab = true});
    if (touch.pressed)
        ui->drag_start = setting_share(setting, *value);
    const bool moved = touch.held && ui->pointer.x != ui->press_point.x;
    if (moved)
        *value = setting_at_share(setting,
                                  ui->drag_start + (ui->pointer.x - ui->press_point.x) / DRAG_ACROSS_RANGE);
    TextStyle style = style_note(ui, ALIGN_LEFT);
    style.color = touch.hovered ? ui->theme->text : style.color;
    label(ui, rect, style, setting->label);
    return moved;
}

// An arrow key's step may round back to where it was, so it goes on until the value changes.
static bool slider(Ui *ui, const Setting *setting, Rect rect, double *value) {
    const double from = setting_share(setting, *value);
    double share = from;
    if (!ui_slider(ui, ui_format(ui, "%s:slider", setting->name), rect, &share, setting->tip, 0))
        return false;
    const double before = *value, step = ui->active ? 0 : share - from;
    for (int steps = 0; (steps == 0 || (*value == before && step != 0)) && steps < 100; steps++)
        *value = setting_at_share(setting, share + steps * step);
    return true;
}

bool number_field(const Stage *stage, const Setting *setting, Rect box, const char *shown, double *value) {
    Ui *ui = stage->ui;
    const FieldOptions options = {
        .tip = setting->tip, .font = FONT_MONO, .align = ALIGN_CENTRE, .is_number = true};
    const FieldResult field = ui_field(ui, ui_format(ui, "%s:field", setting->name), box, shown, &options);
    if (!field.finished || strcmp(field.text, shown) == 0)
        return false;
    Error error;
    if (setting_parse_number(setting, field.text, value, &error))
        return true;
    stage_notify(stage, "%s", error.message);
    return false;
}

static bool number_in_columns(const Stage *stage, const Setting *setting, Rect rect, double *value,
                              bool is_lined_up) {
    Ui *ui = stage->ui;
    const Rect box = cut_right(&rect, field_width(stage, setting, is_lined_up ? 7 : 0), 4);
    const Rect name = cut_left(&rect, fmax(name_width(stage, setting), is_lined_up ? 48 : 0), 4);
    bool was_set = draggable_label(ui, setting, name, value);
    if (rect.w >= SHORTEST_SLIDER)
        was_set |= slider(ui, setting, rect_inset(rect, 2, 0), value);

    const char *shown = ui_format(ui, "%s%s%s",
                                  number_significant(*value, setting->shown_digits ? setting->shown_digits
                                                             : setting->unit       ? 5
                                                                                   : 4)
                                      .text,
                                  setting->unit ? " " : "", setting->unit ? setting->unit : "");
    return number_field(stage, setting, box, shown, value) || was_set;
}

bool number_control(const Stage *stage, const Setting *setting, Rect rect, double *value) {
    return number_in_columns(stage, setting, rect, value, false);
}

bool number_row(const Stage *stage, const Setting *setting, Rect rect, double *value) {
    return number_in_columns(stage, setting, rect, value, true);
}

double setting_width(const Stage *stage, int index) {
    const Setting *setting = &stage->declared[index];
    switch (setting->kind) {
    case SETTING_SWITCH: return switch_width(stage->ui, setting->label);
    case SETTING_CHOICE: return segments_width(stage->ui, setting->choices);
    default: return number_control_width(stage, setting);
    }
}

void setting_control(const Stage *stage, int index, Rect rect) {
    const Setting *setting = &stage->declared[index];
    double value = stage->settings[index];
    rect = rect_with_height(rect, CONTROL_HEIGHT);
    if (setting->kind == SETTING_SWITCH)
        value = ui_switch(stage->ui, setting->name, rect, setting->label, value != 0, setting->tip);
    else if (setting->kind == SETTING_CHOICE)
        value = ui_segments(stage->ui, setting->name, rect, setting->choices, (int)value, setting->tip);
    else
        number_control(stage, setting, rect, &value);
    stage_set(stage, index, value);
}

void setting_menu(const Stage *stage, int index, Rect rect) {
    const Setting *setting = &stage->declared[index];
    const int count = setting_choice_count(setting), current = (int)stage->settings[index];
    MenuItem *items = ARENA_NEW(&stage->ui->now.arena, MenuItem, (size_t)count);
    for (int i = 0; i < count; i++)
        items[i] = (MenuItem){setting->choices[i], .is_checked = i == current};
    const int chosen = ui_menu(stage->ui, setting->name, rect_with_height(rect, CONTROL_HEIGHT),
                               (Button){setting->choices[current], .tip = setting->tip}, items, count);
    stage_set(stage, index, chosen >= 0 ? chosen : current);
}

static double gap_after(const Stage *stage, int index) {
    return stage->declared[index].kind == SETTING_CHOICE ? GAP : MARGIN;
}

void setting_left(const Stage *stage, int index, Rect *row) {
    setting_control(stage, index, cut_left(row, setting_width(stage, index), gap_after(stage, index)));
}

void setting_right(const Stage *stage, int index, Rect *row) {
    setting_control(stage, index, cut_right(row, setting_width(stage, index), gap_after(stage, index)));
}
