// The controls that Race and Feel it share, and what they do.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"

static void fix_button(const Stage *stage, int setting, Rect rect) {
    const Button button = {stage->settings[setting] == METHOD_LERP ? "Fix it" : "Break it",
                           .tip = "Swaps lerp and the decay that matches it at 60 fps"};
    if (ui_button(stage->ui, "fixed", rect, &button))
        smoothing_swap_fixed(stage);
}

static const char *method_tip(const Stage *stage, int method) {
    return method_code(stage->ui, &(Smoothing){.method = (Method)method}, NULL);
}

void panel_method(ControlPanel *panel) {
    const Method chosen = (Method)panel->stage->settings[SMOOTHING_METHOD];
    panel_heading(panel, "Method");
    panel_item(panel, (PanelItem){SMOOTHING_METHOD, ALSO_ON_SLIDE, .columns = 3, .choice_tip = method_tip});
    panel_gap(panel, 2);
    panel_setting(panel, SMOOTHING_VALUES + (int)chosen, ALSO_ON_SLIDE);
    if (chosen == METHOD_SPRING)
        panel_setting(panel, SMOOTHING_OMEGA, ALSO_ON_SLIDE);
    else if (chosen == METHOD_LERP || chosen == METHOD_DECAY)
        panel_item(panel,
                   (PanelItem){SMOOTHING_METHOD, ALSO_ON_SLIDE, ROW_END, .width = 76, .draw = fix_button});
    else
        panel_row(panel, &(Rect){0}); // so that what is below holds still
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
              clamp(ceil(100 * stage_seconds(stage)) / 100, 0, LAP_SECONDS - SPIKE_SECONDS));
}

void panel_uneven_frames(ControlPanel *panel) {
    const Stage *stage = panel->stage;
    Ui *ui = stage->ui;
    panel_heading(panel, "Uneven frames");
    panel_setting(panel, SMOOTHING_JITTER, WINDOW_ONLY);
    Rect row;
    if (!panel_row(panel, &row))
        return;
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
