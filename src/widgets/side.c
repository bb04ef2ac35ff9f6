#include "widgets/side.h"

#include "widgets/setting_controls.h"

double side_spare(const Stage *stage) {
    return round(clamp((stage->ui->window.h - 640) / 40, 0, 6));
}

void side_heading(const Stage *stage, Rect *side, const char *text) {
    cut_top(side, 6 + 2 * side_spare(stage), 0);
    label(stage->ui, cut_top(side, 22, side_spare(stage)), style_heading(stage->ui), text);
}

Rect side_row(const Stage *stage, Rect *side) {
    return cut_top(side, CONTROL_HEIGHT, 4 + side_spare(stage));
}

void side_setting(const Stage *stage, Rect *side, int index) {
    const Setting *setting = &stage->declared[index];
    double value = stage->settings[index];
    if (setting->kind != SETTING_NUMBER)
        setting_control(stage, index, side_row(stage, side));
    else if (number_row(stage, setting, side_row(stage, side), &value))
        stage_set(stage, index, value);
}

void side_text(const Stage *stage, Rect *side, const char *text) {
    const TextStyle style = style_note(stage->ui, ALIGN_LEFT);
    cut_top(side, 2, 0);
    paragraph(stage->ui, cut_top(side, paragraph_size(stage->ui, style, text, side->w, 20).y, 6), style,
              text);
}

void side_figure(const Stage *stage, Rect *side, const char *name, const char *figure) {
    Ui *ui = stage->ui;
    Rect row = cut_top(side, 22, side_spare(stage));
    label_cut(ui, &row, style_note(ui, ALIGN_LEFT), name, 8);
    label(ui, row, style_code(ui, ALIGN_RIGHT), figure);
}

bool side_button(const Stage *stage, Rect *side, const char *name, const Button *button) {
    return ui_button(stage->ui, name, side_row(stage, side), button);
}
