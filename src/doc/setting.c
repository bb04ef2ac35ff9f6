#include "doc/setting.h"

#include "base/maths.h"
#include "base/number.h"

#include <string.h>

int setting_choice_count(const Setting *setting) {
    int count = 0;
    while (setting->choices && setting->choices[count])
        count++;
    return setting->kind == SETTING_SWITCH ? 2 : count;
}

double setting_next(const Setting *setting, double value) {
    return value + 1 < setting_choice_count(setting) ? value + 1 : 0;
}

bool setting_parse_number(const Setting *setting, const char *text, double *value, Error *error) {
    const char *unit = setting->unit ? setting->unit : "";
    size_t length = strlen(text);
    while (length > 0 && ascii_is_space(text[length - 1]))
        length--;
    const bool has_unit =
        length >= strlen(unit) && text_is_word(text + length - strlen(unit), strlen(unit), unit);
    length -= has_unit ? strlen(unit) : 0;
    const char last = (char)(length > 0 ? ascii_lower(text[length - 1]) : 0);
    const bool is_in_seconds = strcmp(unit, "ms") == 0 && last == 's';
    const bool is_in_milliseconds = has_unit && strcmp(unit, "s") == 0 && last == 'm';
    length -= is_in_seconds || is_in_milliseconds;
    Text bare = {0};
    text_append_bytes(&bare, text, length);
    double number = 0;
    const bool is_whole = setting->digits == 0;
    bool read = number_parse(bare.bytes, &number);
    number = is_in_seconds ? number * 1000 : is_in_milliseconds ? number / 1000 : number;
    read =
        read && number >= setting->low && number <= setting->high && (!is_whole || number == floor(number));
    text_free(&bare);
    if (read)
        *value = number;
    return read || error_set(error, "%s must be a %snumber from %s to %s%s%s%s", setting->label,
                             is_whole ? "whole " : "", number_exact(setting->low).text,
                             number_exact(setting->high).text, *unit ? " " : "", unit,
                             strchr(text, ',') ? "; write a point for a decimal comma"
                             : strcmp(unit, "s") == 0 && !is_in_milliseconds && number >= 100
                                 ? "; for milliseconds, add ms"
                                 : "");
}

static char plain_character(char c) {
    return (char)(c == ' ' ? '-' : ascii_lower(c));
}

void setting_write(const Setting *setting, double value, Text *text) {
    if (setting->kind != SETTING_CHOICE) {
        text_append(text, setting->kind == SETTING_NUMBER ? number_exact(value).text
                          : value != 0                    ? "on"
                                                          : "off");
        return;
    }
    for (const char *at = setting->choices[(int)value]; *at; at++)
        text_append_bytes(text, &(char){plain_character(*at)}, 1);
}

void setting_describe(const Setting *setting, Text *text) {
    if (setting->kind == SETTING_CURVE)
        text_append(text, "a curve");
    if (setting->kind == SETTING_NUMBER)
        text_append_format(text, "%s to %s%s%s", number_exact(setting->low).text,
                           number_exact(setting->high).text, setting->unit ? " " : "",
                           setting->unit ? setting->unit : "");
    for (int i = 0; i < setting_choice_count(setting); i++) {
        text_append(text, i == 0 ? "" : i + 1 < setting_choice_count(setting) ? ", " : " or ");
        setting_write(setting, i, text);
    }
}

// A label's first word is enough: 24 for "24 fps".
static bool names_choice(const char *text, const char *label) {
    for (; *text && plain_character(*text) == plain_character(*label); text++)
        label++;
    return !*text && (!*label || *label == ' ');
}

bool setting_parse(const Setting *setting, const char *text, double *value, Error *error) {
    static const char *const switches[] = {"off", "on", "false", "true", "no", "yes", NULL};
    if (setting->kind == SETTING_NUMBER)
        return setting_parse_number(setting, text, value, error);
    // YAML's other words for on and off also do where those are choices.
    for (int i = 2; switches[i]; i++)
        if (names_choice(text, switches[i]) && setting_parse(setting, switches[i % 2], value, NULL))
            return true;
    const char *const *labels = setting->kind == SETTING_SWITCH ? switches : setting->choices;
    for (int i = 0; labels[i]; i++) {
        if (names_choice(text, labels[i])) {
            *value = setting->kind == SETTING_SWITCH ? i % 2 : i;
            return true;
        }
    }
    Text list = {0};
    setting_describe(setting, &list);
    error_set(error, "%s must be %s, not '%.40s'", setting->name, text_of(&list), text);
    text_free(&list);
    return false;
}

static double slider_end(const Setting *setting, bool high) {
    const bool is_narrowed = setting->slider_high > setting->slider_low;
    const double end = high ? (is_narrowed ? setting->slider_high : setting->high)
                            : (is_narrowed ? setting->slider_low : setting->low);
    return setting->is_logarithmic ? log(end) : end;
}

double setting_share(const Setting *setting, double value) {
    return clamp(inverse_lerp(slider_end(setting, false), slider_end(setting, true),
                              setting->is_logarithmic ? log(value) : value),
                 0, 1);
}

double setting_at_share(const Setting *setting, double share) {
    double value = lerp(slider_end(setting, false), slider_end(setting, true), clamp(share, 0, 1));
    value = setting->is_logarithmic ? exp(value) : value;
    // An even slider sets as many decimals at its low end as at its high one.
    const int decimals =
        setting->digits - 1 - (int)floor(log10(setting->is_logarithmic ? value : slider_end(setting, true)));
    const double unit = pow(10, setting->digits == 0 ? 0 : decimals);
    return clamp(decimals < 0 && setting->digits > 0 ? round(value * unit) * round(1 / unit)
                                                     : round(value * unit) / unit,
                 setting->low, setting->high);
}
