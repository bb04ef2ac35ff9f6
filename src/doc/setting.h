// A scene declares each of its settings once. Its control, its default and its validation follow from that.
#pragma once

#include "base/error.h"
#include "base/text.h"

typedef enum { SETTING_SWITCH, SETTING_CHOICE, SETTING_NUMBER, SETTING_CURVE } SettingKind;

typedef struct {
    const char *name, *text;
} CurvePreset;

// A value is kept as a double: 0 or 1, the place of a choice, or the number. A curve is kept as its text, in
// which a card is its letter.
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
    bool is_tab;                // it only chooses a view, so a change is no step to undo
    const char *unit;           // may be NULL
    const char *curve;          // a curve's default
    const CurvePreset *presets; // offered beside the cards; ends with a NULL name
} Setting;

// For the rows of a table of settings.
#define CURVE(usual, offered) SETTING_CURVE, .curve = (usual), .presets = (offered)
#define NUMBER(usual, least, most) SETTING_NUMBER, (usual), .low = (least), .high = (most)
#define CHOICES(...)                                                                                         \
    SETTING_CHOICE, .choices = (const char *const[]) {                                                       \
        __VA_ARGS__, NULL                                                                                    \
    }

int setting_choice_count(const Setting *setting);
// The value after this one, for a key that flips or cycles it.
double setting_next(const Setting *setting, double value);

// Reads a number, with or without its unit; ms and s may stand for each other. The error gives the range.
bool setting_parse_number(const Setting *setting, const char *text, double *value, Error *error);
// Reads any kind but a curve: on or off, a choice by its label in any case and with hyphens for spaces, or a
// number.
bool setting_parse(const Setting *setting, const char *text, double *value, Error *error);
// Appends what setting_parse() reads back.
void setting_write(const Setting *setting, double value, Text *text);
// Appends what it may be, such as "off or on".
void setting_describe(const Setting *setting, Text *text);
// To and from a slider's 0..1.
double setting_share(const Setting *setting, double value);
double setting_at_share(const Setting *setting, double share);
