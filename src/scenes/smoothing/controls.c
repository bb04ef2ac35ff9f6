// The controls that Race and Feel it share, and what they do.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

static bool can_be_swapped(Method method) {
    return method == METHOD_LERP || method == METHOD_DECAY;
}

static void fix_button(const Stage *stage, Rect rect) {
    const Button button = {stage->settings[SMOOTHING_METHOD] == METHOD_LERP ? "Fix it" : "Break it",
                           .tip = "Swaps lerp and the decay that matches it at 60 fps"};
    if (ui_button(stage->ui, "fixed", rect, &button))
        smoothing_swap_fixed(stage);
}

void bar_method(const Stage *stage, Rect bar) {
    const Method method = (Method)stage->settings[SMOOTHING_METHOD];
    const Rect fix = cut_right(&bar, can_be_swapped(method) ? 76 : 0, can_be_swapped(method) ? MARGIN : 0);
    bar_two_rates(stage, &bar);
    bar_settings(stage, bar,
                 (const int[]){SMOOTHING_METHOD, SMOOTHING_VALUES + (int)method,
                               method == METHOD_SPRING ? SMOOTHING_OMEGA : BAR_END, BAR_END});
    if (can_be_swapped(method))
        fix_button(stage, fix);
}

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
            stage_set(stage, SMOOTHING_METHOD, method);
    }
    side_setting(stage, side, SMOOTHING_VALUES + (int)chosen);
    if (chosen == METHOD_SPRING)
        side_setting(stage, side, SMOOTHING_OMEGA);
    else if (can_be_swapped(chosen))
        fix_button(stage, side_row(stage, side));
    else
        side_row(stage, side); // so that what is below holds still
}

void smoothing_swap_fixed(const Stage *stage) {
    enum { FACTOR = SMOOTHING_VALUES + METHOD_LERP, DECAY = SMOOTHING_VALUES + METHOD_DECAY };
    const Method method = (Method)stage->settings[SMOOTHING_METHOD];
    double factor = stage->settings[FACTOR];
    if (method == METHOD_LERP)
        stage_set(stage, DECAY, fmin(decay_of_lerp(factor, TUNED_RATE), stage->declared[DECAY].high));
    else if (method == METHOD_DECAY)
        number_parse(number_significant(lerp_of_decay(stage->settings[DECAY], TUNED_RATE), 12).text, &factor);
    stage_set(stage, FACTOR, factor);
    stage_set(stage, SMOOTHING_METHOD, method == METHOD_DECAY ? METHOD_LERP : METHOD_DECAY);
}

// It stays in the lap, to be seen again and scrubbed through.
void smoothing_lag_spike(const Stage *stage) {
    stage_set(stage, SMOOTHING_SPIKE_AT,
              clamp(ceil(100 * example_seconds(stage)) / 100, 0, LAP_SECONDS - SPIKE_SECONDS));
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
        stage_set(stage, SMOOTHING_SPIKE_AT, -1);
}

void smoothing_use_as_curve(const Stage *stage, const char *text) {
    stage_select(stage, text);
    stage->slide->scene = scene_find("playground");
}
