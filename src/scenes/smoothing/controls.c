// The controls that the views share, and what they do. On a slide the rate comes first, so that Tab, 30,
// Enter answers "what about 30 fps?" in any view.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"
#include "ui/field.h"

#define FAN_RATES "10 to 120 fps"

static const int USUAL_RATES[] = {5, 10, 15, 24, 30, 60, 90, 120, 144, 240};
enum { USUAL_COUNT = COUNT_OF(USUAL_RATES) };

static bool is_race(const Stage *stage) {
    return stage->settings[SMOOTHING_VIEW] == VIEW_RACE;
}

static bool shows_fan(const Stage *stage) {
    return is_race(stage) && stage->settings[SMOOTHING_RATES] == RATES_FAN;
}

static bool shows_one(const Stage *stage) {
    return is_race(stage) && stage->settings[SMOOTHING_RATES] == RATES_ONE;
}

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
    else if ((chosen == METHOD_LERP || chosen == METHOD_DECAY) && !shows_one(panel->stage))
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

// Its time is a setting, so it recurs in every lap and can be scrubbed through.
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

bool panel_use_as_curve(ControlPanel *panel, const char *text, const char *tip) {
    const Button button = {"Use as curve", .tip = tip, .is_disabled = !text};
    Rect row;
    panel_gap(panel, 8);
    if (!panel_row(panel, &row) || !ui_button(panel->stage->ui, "use-as-curve", row, &button))
        return false;
    stage_select(panel->stage, text);
    panel->stage->slide->scene = scene_find("playground");
    return true;
}

void rate_set(const Stage *stage, double rate) {
    stage_set(stage, SMOOTHING_FIRST_RATE, rate);
    stage_set(stage, SMOOTHING_DOTS_RATE, rate);
    stage_set(stage, SMOOTHING_SPRING_RATE, rate);
}

// Asking for one rate leaves the fan.
static void choose(const Stage *stage, int index, double rate) {
    if (shows_fan(stage))
        stage_set(stage, SMOOTHING_RATES, RATES_TWO);
    if (index == SMOOTHING_SECOND_RATE)
        stage_set(stage, index, rate);
    else
        rate_set(stage, rate);
}

// Up and Down go to the next of the usual rates, and start the field again on it.
static void step_by_arrows(const Stage *stage, int index, const char *field) {
    Ui *ui = stage->ui;
    const bool goes_up = ui_take_key(ui, KEY_UP, 0);
    if (!goes_up && !ui_take_key(ui, KEY_DOWN, 0))
        return;
    const double from = stage->settings[index];
    for (int i = 0; i < USUAL_COUNT; i++) {
        const int rate = USUAL_RATES[goes_up ? i : USUAL_COUNT - 1 - i];
        if (goes_up ? rate > from : rate < from) {
            choose(stage, index, rate);
            ui_abandon_field(ui);
            ui_focus(ui, ui_id(field));
            return;
        }
    }
}

static void rate_field(const Stage *stage, int index, Rect *bar) {
    Ui *ui = stage->ui;
    const Setting *setting = &stage->declared[index];
    const char *name = ui_format(ui, "%s:field", setting->name);
    if (ui_field_is_editing(ui, name))
        step_by_arrows(stage, index, name);
    const char *shown = shows_fan(stage) ? FAN_RATES : ui_format(ui, "%d fps", (int)stage->settings[index]);
    const double width =
        label_width(ui, style_code(ui, ALIGN_LEFT), shows_fan(stage) ? FAN_RATES : "240 fps");
    double rate = 0;
    if (number_field(stage, setting, cut_left(bar, ceil(width) + 18, 2), shown, &rate))
        choose(stage, index, rate);
}

static void rate_menu(const Stage *stage, int index, Rect *bar) {
    Ui *ui = stage->ui;
    MenuItem items[USUAL_COUNT + 1] = {
        [USUAL_COUNT] = {FAN_RATES, .is_checked = shows_fan(stage), .starts_group = true}};
    for (int i = 0; i < USUAL_COUNT; i++)
        items[i] = (MenuItem){ui_format(ui, "%d fps", USUAL_RATES[i]),
                              .is_checked = !shows_fan(stage) && stage->settings[index] == USUAL_RATES[i]};
    const int picked = ui_menu(ui, stage->declared[index].name, cut_left(bar, CONTROL_HEIGHT, 8),
                               (Button){.icon = ICON_DOWN, .tip = "The usual frame rates"}, items,
                               is_race(stage) ? USUAL_COUNT + 1 : USUAL_COUNT);
    if (picked == USUAL_COUNT)
        stage_set(stage, SMOOTHING_RATES, RATES_FAN);
    else if (picked >= 0)
        choose(stage, index, USUAL_RATES[picked]);
}

// A slider in the side panel. A slide has a field and a menu, named `name`, ahead of the other controls.
static void rate_control(ControlPanel *panel, const char *name, int index, double gap) {
    const Stage *stage = panel->stage;
    double rate = stage->settings[index];
    Rect row;
    if (panel_row(panel, &row)) {
        if (!shows_fan(stage) && number_row(stage, &stage->declared[index], row, &rate))
            choose(stage, index, rate);
    } else if (stage->controls_hidden < 1 && (index != SMOOTHING_SECOND_RATE || !shows_fan(stage))) {
        const DrawState before = draw_opacity(&stage->ui->draw, 1 - stage->controls_hidden);
        label_cut(stage->ui, &panel->room, style_note(stage->ui, ALIGN_LEFT), name, 8);
        rate_field(stage, index, &panel->room);
        rate_menu(stage, index, &panel->room);
        cut_left(&panel->room, gap, 0);
        stage->ui->draw.state = before;
    }
}

void panel_rate(ControlPanel *panel, int index) {
    rate_control(panel, "Frame rate", index, GAP);
}

void panel_two_rates(ControlPanel *panel) {
    if (shows_one(panel->stage)) {
        panel_rate(panel, SMOOTHING_FIRST_RATE);
        return;
    }
    rate_control(panel, "At", SMOOTHING_FIRST_RATE, shows_fan(panel->stage) ? GAP : 0);
    rate_control(panel, "and", SMOOTHING_SECOND_RATE, GAP);
}
