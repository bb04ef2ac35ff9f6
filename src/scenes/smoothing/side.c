// The controls at the side, which the views share.
#include "base/number.h"
#include "scenes/scene.h"

void side_method(const Stage *stage, Rect *side) {
    enum { COLUMNS = 3, ROWS = 3, CELL_GAP = 4 };
    Ui *ui = stage->ui;
    const Setting *setting = &stage->declared[SMOOTHING_METHOD];
    side_heading(stage, side, setting->label);
    const Rect grid = cut_top(side, ROWS * (CONTROL_HEIGHT + CELL_GAP) - CELL_GAP, 6 + side_spare(stage));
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
