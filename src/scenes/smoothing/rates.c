// The controls for frame rates. On a slide the rate comes first, so that Tab, 30, Enter answers "what about
// 30 fps?" in any view.
#include "base/number.h"
#include "scenes/smoothing/smoothing.h"
#include "ui/field.h"
#include "ui/menu.h"
#include "widgets/setting_controls.h"

#include <string.h>

#define FAN_RATES "10 to 120 fps"

static const int USUAL_RATES[] = {5, 10, 15, 24, 30, 60, 90, 120, 144, 240};
enum { USUAL_COUNT = COUNT_OF(USUAL_RATES) };

void rate_set(const Stage *stage, double rate) {
    stage_set(stage, SMOOTHING_FIRST_RATE, rate);
    stage_set(stage, SMOOTHING_DOTS_RATE, rate);
    stage_set(stage, SMOOTHING_SPRING_RATE, rate);
}

const char *frames_as_time(const Stage *stage, int frames) {
    return ui_format(stage->ui, "%s s",
                     number_significant(frames / stage->settings[SMOOTHING_FIRST_RATE], 3).text);
}

void side_rate(const Stage *stage, Rect *side, int index) {
    double rate = stage->settings[index];
    if (number_row(stage, &stage->declared[index], side_row(stage, side), &rate))
        rate_set(stage, rate);
}

void side_two_rates(const Stage *stage, Rect *side) {
    side_rate(stage, side, SMOOTHING_FIRST_RATE);
    side_setting(stage, side, SMOOTHING_SECOND_RATE);
}

static bool is_race(const Stage *stage) {
    return stage->settings[SMOOTHING_VIEW] == VIEW_RACE;
}

static bool shows_fan(const Stage *stage) {
    return is_race(stage) && stage->settings[SMOOTHING_FAN] != 0;
}

// Asking for one rate leaves the fan.
static void choose(const Stage *stage, int index, double rate) {
    if (is_race(stage))
        stage_set(stage, SMOOTHING_FAN, 0);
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
    const FieldOptions options = {
        .tip = setting->tip, .font = FONT_MONO, .align = ALIGN_CENTRE, .selects_all = true};
    const FieldResult field = ui_field(ui, name, cut_left(bar, ceil(width) + 18, 2), shown, &options);
    if (!field.finished || strcmp(field.text, shown) == 0)
        return;
    double rate = 0;
    Error error;
    if (setting_parse_number(setting, field.text, &rate, &error))
        choose(stage, index, rate);
    else
        stage_notify(stage, "%s", error.message);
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
                               USUAL_COUNT + is_race(stage));
    if (picked == USUAL_COUNT)
        stage_set(stage, SMOOTHING_FAN, 1);
    else if (picked >= 0)
        choose(stage, index, USUAL_RATES[picked]);
}

static void rate_control(const Stage *stage, Rect *bar, const char *name, int index) {
    label_cut(stage->ui, bar, style_note(stage->ui, ALIGN_LEFT), name, 8);
    rate_field(stage, index, bar);
    rate_menu(stage, index, bar);
}

void bar_rate(const Stage *stage, Rect *bar, int index) {
    rate_control(stage, bar, "Frame rate", index);
    cut_left(bar, GAP, 0);
}

void bar_two_rates(const Stage *stage, Rect *bar) {
    rate_control(stage, bar, "At", SMOOTHING_FIRST_RATE);
    if (!shows_fan(stage))
        rate_control(stage, bar, "and", SMOOTHING_SECOND_RATE);
    cut_left(bar, GAP, 0);
}
