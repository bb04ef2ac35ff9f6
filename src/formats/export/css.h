#pragma once

#include "formats/export/survey.h"

typedef struct {
    Text text;
    Curve *played;
    double error;
    size_t stop_count; // of a linear()
} CssEasing;

// A keyword, cubic-bezier() or steps() where that is exact, and otherwise a linear().
bool css_easing_find(const Survey *survey, CssEasing *easing, Error *error);
void css_easing_free(CssEasing *easing);
