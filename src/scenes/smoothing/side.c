// The controls at the side, which the views share.
#include "base/number.h"
#include "scenes/scene.h"
#include "widgets/setting_controls.h"

// Rows spread out where there is room.
static double spare(const Stage *stage) {
    return round(clamp((stage->ui->window.h - 640) / 40, 0, 6));
}

void side_heading(const Stage *stage, Rect *side, const char *text) {
    cut_top(side, 6 + 2 * spare(stage), 0);
    label(stage->ui, cut_top(side, 22, spare(stage)), style_heading(stage->ui), text);
}

Rect side_row(const Stage *stage, Rect *side) {
    return cut_top(side, CONTROL_HEIGHT, 4 + spare(stage));
}

void side_setting(const Stage *stage, Rect *side, int index) {
    const Setting *setting = &stage->declared[index];
    if (setting->kind == SETTING_NUMBER)
        number_row(stage, setting, side_row(stage, side), &stage->settings[index]);
    else
        setting_control(stage, index, side_row(stage, side));
}

void side_text(const Stage *stage, Rect *side, const char *text) {
    const TextStyle style = style_note(stage->ui, ALIGN_LEFT);
    cut_top(side, 2, 0);
    paragraph(stage->ui, cut_top(side, paragraph_size(stage->ui, style, text, side->w, 20).y, 6), style,
              text);
}

void side_figure(const Stage *stage, Rect *side, const char *name, const char *figure) {
    Ui *ui = stage->ui;
    Rect row = cut_top(side, 22, spare(stage));
    label_cut(ui, &row, style_note(ui, ALIGN_LEFT), name, 8);
    label(ui, row, style_code(ui, ALIGN_RIGHT), figure);
}

bool side_button(const Stage *stage, Rect *side, const char *name, const Button *button) {
    return ui_button(stage->ui, name, side_row(stage, side), button);
}

void side_method(const Stage *stage, Rect *side) {
    enum { COLUMNS = 3, ROWS = 3, CELL_GAP = 4 };
    Ui *ui = stage->ui;
    const Setting *setting = &stage->declared[SMOOTHING_METHOD];
    side_heading(stage, side, setting->label);
    const Rect grid = cut_top(side, ROWS * (CONTROL_HEIGHT + CELL_GAP) - CELL_GAP, 6 + spare(stage));
    const Method chosen = (Method)stage->settings[SMOOTHING_METHOD];
    for (int method = 0; method < METHOD_COUNT; method++) {
        const Button button = {
            setting->choices[method], .tip = method_code(ui, &(Smoothing){(Method)method}, NULL),
            .look = method == (int)chosen ? BUTTON_PRIMARY : BUTTON_RAISED, .is_small = true};
        if (ui_button(ui, ui_format(ui, "method:%s", button.text),
                      rect_cell(grid, COLUMNS, ROWS, CELL_GAP, method), &button))
            stage->settings[SMOOTHING_METHOD] = method;
    }
    side_setting(stage, side, SMOOTHING_VALUES + (int)chosen);
    if (chosen == METHOD_SPRING)
        side_setting(stage, side, SMOOTHING_OMEGA);
    else if (chosen != METHOD_LERP && chosen != METHOD_DECAY)
        side_row(stage, side); // so that what is below holds still
    else if (side_button(stage, side, "fixed",
                         &(Button){chosen == METHOD_LERP ? "Fix it" : "Break it",
                                   .tip = "Swaps lerp and the decay that matches it at 60 fps"}))
        smoothing_swap_fixed(stage);
}

void smoothing_swap_fixed(const Stage *stage) {
    double *settings = stage->settings;
    double *factor = &settings[SMOOTHING_VALUES + METHOD_LERP],
           *decay = &settings[SMOOTHING_VALUES + METHOD_DECAY];
    const Method method = (Method)settings[SMOOTHING_METHOD];
    if (method == METHOD_LERP)
        *decay =
            fmin(decay_of_lerp(*factor, TUNED_RATE), stage->declared[SMOOTHING_VALUES + METHOD_DECAY].high);
    else if (method == METHOD_DECAY)
        number_parse(number_significant(lerp_of_decay(*decay, TUNED_RATE), 12).text, factor);
    settings[SMOOTHING_METHOD] = method == METHOD_DECAY ? METHOD_LERP : METHOD_DECAY;
}

// It stays in the lap, to be seen again and scrubbed through.
void smoothing_lag_spike(const Stage *stage) {
    stage->settings[SMOOTHING_SPIKE_AT] =
        clamp(ceil(100 * lap_time(stage)) / 100, 0, LAP_SECONDS - SPIKE_SECONDS);
}

void side_uneven_frames(const Stage *stage, Rect *side) {
    Ui *ui = stage->ui;
    side_heading(stage, side, "Uneven frames");
    side_setting(stage, side, SMOOTHING_JITTER);
    Rect row = side_row(stage, side);
    const Button clear = {"Clear", .tip = "Take the lag spike out",
                          .is_disabled = stage->settings[SMOOTHING_SPIKE_AT] < 0};
    const Rect clear_place = cut_right(&row, 76, 4);
    if (ui_button(ui, "lag-spike", row,
                  &(Button){"Lag spike", .tip = "One frame of a quarter of a second, now"}))
        smoothing_lag_spike(stage);
    if (ui_button(ui, "clear-spike", clear_place, &clear))
        stage->settings[SMOOTHING_SPIKE_AT] = -1;
}

void smoothing_use_as_curve(const Stage *stage, const char *text) {
    stage_select(stage, text);
    stage->slide->scene = scene_find(PLAYGROUND_SCENE.name);
}
