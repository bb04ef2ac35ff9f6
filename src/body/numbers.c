#include "body/numbers.h"

#include "base/number.h"

#include <string.h>

// In units of pointer travel.
enum { DRAG_ACROSS_RANGE = 300 };
enum { SHOWN_DIGITS = 6, PADDED_LENGTH = 5 };

static const Setting WEIGHT = {"w", "w", "The weight of a mix", NUMBER(0, 0, 1), .digits = 3},
                     TIME = {"t", "t", "The playhead", NUMBER(0, 0, 1), .digits = 3};

size_t number_mention_length(const char *text, size_t length) {
    if (length < 5 || text[0] != '{' || text[1] != '{' || !ascii_is_letter(text[2]))
        return 0;
    size_t end = 3;
    while (end < length && end - 2 < LONGEST_NUMBER_NAME && (ascii_is_word(text[end]) || text[end] == '-'))
        end++;
    return end + 2 <= length && text[end] == '}' && text[end + 1] == '}' ? end + 2 : 0;
}

static const Setting *setting_named(const Slide *slide, const char *name) {
    if (strcmp(name, WEIGHT.name) == 0)
        return &WEIGHT;
    return strcmp(name, TIME.name) == 0 ? &TIME : scene_setting(slide->scene, name);
}

static bool is_card(const Slide *slide, const char *name) {
    return !name[1] && slide_card(slide, name[0]);
}

bool number_exists(const Slide *slide, const char *name) {
    return is_card(slide, name) || setting_named(slide, name);
}

void number_describe_unknown(const Slide *slide, const char *name, Error *error) {
    Nearest nearest = {name, strlen(name)};
    for (int i = 0; i < slide->scene->setting_count; i++)
        nearest_offer(&nearest, slide->scene->settings[i].name);
    if (!name[1] && name[0] >= 'A' && name[0] < 'A' + MAX_CARDS)
        error_set(error, "{{%s}}: this slide has no card %s", name, name);
    else if (nearest.best)
        error_set(error, "{{%s}} is no setting of this scene; did you mean {{%s}}?", name, nearest.best);
    else
        error_set(error, "{{%s}} is not w, t, a card or a setting of this scene; {{ %s }} shows as typed",
                  name, name);
}

static double value_of(const Stage *stage, const Setting *setting) {
    if (setting == &WEIGHT)
        return stage->slide->weight;
    return setting == &TIME ? playhead_share(stage->playhead) : slide_setting(stage->slide, setting);
}

// Zeros are added to a share, as in 0.30, and to what is being dragged, so that its length holds.
static NumberText setting_text(const Setting *setting, double value, bool is_held) {
    const NumberText exact =
        number_significant(value, setting->shown_digits ? setting->shown_digits : SHOWN_DIGITS);
    const char *point = strchr(exact.text, '.');
    const int has = point ? (int)strlen(point + 1) : 0;
    int wanted = setting->digits > 0 && setting->high <= 1 ? 2 : 0;
    if (is_held && setting->digits > 0) {
        const double high = setting->slider_high != 0 ? setting->slider_high : setting->high;
        wanted =
            (int)clamp(setting->digits - 1 - floor(log10(setting->is_logarithmic ? value : high)), wanted, 6);
    }
    return has >= wanted || strchr(exact.text, 'e') ? exact : number_fixed(value, wanted);
}

static NumberText moving_text(double value) {
    return fabs(value) < 100 ? number_fixed(value, 2) : number_significant(value, 4);
}

static void write_setting(LiveNumber *number, const Stage *stage, const Setting *setting) {
    const double value = setting->kind == SETTING_CURVE ? 0 : value_of(stage, setting);
    const NumberText digits =
        setting == &TIME ? moving_text(value) : setting_text(setting, value, number->is_held);
    const char *text = setting->kind == SETTING_CURVE    ? slide_curve(stage->slide, setting)
                       : setting->kind == SETTING_CHOICE ? setting->choices[(int)value]
                       : setting->kind == SETTING_NUMBER ? digits.text
                       : value != 0                      ? "on"
                                                         : "off";
    if (strlen(text) < sizeof number->text)
        text_format_into(number->text, sizeof number->text, "%s", text);
    else
        text_format_into(number->text, sizeof number->text, "%.56s...", text);
}

void number_refresh(LiveNumber *number, const Stage *stage) {
    number->is_known = stage && number_exists(stage->slide, number->name);
    number->is_settable = false;
    number->card = (char)(number->is_known && is_card(stage->slide, number->name) ? number->name[0] : 0);
    if (!number->is_known) {
        text_format_into(number->text, sizeof number->text, "{{%s}}", number->name);
    } else if (number->card) {
        text_format_into(number->text, sizeof number->text, "%s",
                         moving_text(stage_exact_value(stage, number->card)).text);
    } else {
        const Setting *setting = setting_named(stage->slide, number->name);
        number->is_settable = setting->kind == SETTING_NUMBER;
        write_setting(number, stage, setting);
    }
}

static void set_value(const Stage *stage, const Setting *setting, double value) {
    if (setting == &WEIGHT)
        stage->slide->weight = value;
    else if (setting == &TIME)
        playhead_scrub(stage->playhead, value);
    else
        stage_set(stage, (int)(setting - stage->declared), value);
}

bool number_drag(LiveNumber *number, const Stage *stage, Rect rect) {
    Ui *ui = stage->ui;
    const Setting *setting = setting_named(stage->slide, number->name);
    const bool is_first = number->uses_drawn++ == 0;
    const char *name = is_first ? ui_format(ui, "number:%s", number->name)
                                : ui_format(ui, "number:%s:%d", number->name, number->uses_drawn);
    const Touch touch =
        ui_control(ui, name, rect, (ControlOptions){.cursor = CURSOR_ACROSS, .skips_tab = true});
    if (touch.pressed)
        ui->drag_start = setting_share(setting, value_of(stage, setting));
    const double travel = ui->pointer.x - ui->press_point.x;
    if (touch.held && travel != 0)
        set_value(stage, setting, setting_at_share(setting, ui->drag_start + travel / DRAG_ACROSS_RANGE));
    number->is_held = touch.held || (number->is_held && !is_first);
    return touch.hovered || touch.held;
}

NumberPattern number_pattern(const LiveNumber *number, bool is_padded) {
    NumberPattern pattern = {0};
    const size_t length = strlen(number->text);
    if (is_padded && length <= PADDED_LENGTH)
        memset(pattern.text, '0', PADDED_LENGTH);
    else
        for (size_t i = 0; i < length; i++)
            pattern.text[i] = (char)(ascii_is_digit(number->text[i]) ? '0' : number->text[i]);
    return pattern;
}
