// A scene declares each of its settings once. Its control, its default and its validation follow from that.
#pragma once

#include "base/error.h"

typedef enum { SETTING_SWITCH, SETTING_CHOICE, SETTING_NUMBER } SettingKind;

// Every value is kept as a double: 0 or 1, the place of a choice, or the number.
typedef struct {
    const char *name; // also its control's, and its command's
    const char *label;
    const char *tip;
    SettingKind kind;
    double fallback;
    const char *const *choices;     // ends with NULL
    double low, high;               // what may be typed
    double slider_low, slider_high; // what a slider covers, if that is less
    int digits;                     // significant ones that a slider sets; 0 for whole numbers
    int shown_digits;               // significant ones in its field, if more than 4 are wanted
    bool is_logarithmic;
    const char *unit; // may be NULL
} Setting;

int setting_choice_count(const Setting *setting);
// The value after this one, for a key that flips or cycles it.
double setting_next(const Setting *setting, double value);

// Reads a number, with or without its unit; milliseconds may be given in s. The error gives the range.
bool setting_parse_number(const Setting *setting, const char *text, double *value, Error *error);
// Reads any kind: on or off, a choice by its label in any case and with hyphens for spaces, or a number.
bool setting_parse(const Setting *setting, const char *text, double *value, Error *error);
// Appends what setting_parse() reads back.
void setting_write(const Setting *setting, double value, Text *text);
// To and from a slider's 0..1.
double setting_share(const Setting *setting, double value);
double setting_at_share(const Setting *setting, double share);
