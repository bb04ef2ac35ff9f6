// Colours and measures. Colour belongs to curves; the rest is grey.
#pragma once

#include "ui/color.h"

enum { THEME_CURVES = 8 };

typedef struct {
    Color background, panel, raised;
    Color grid, dim, text;
    Color fault;
    Color curves[THEME_CURVES];
} Theme;

extern const Theme DARK_THEME, LIGHT_THEME;

// In units, on a grid of 4.
enum {
    MARGIN = 16, // around the window, and inside a panel
    GAP = 12,    // between panels
    PANEL_RADIUS = 10,
    CONTROL_RADIUS = 7,
    CONTROL_HEIGHT = 28,
    HEADER_HEIGHT = 40,

    TEXT_TINY = 11,
    TEXT_SMALL = 12,
    TEXT_BODY = 13,
    TEXT_LARGE = 14,
    TEXT_TITLE = 20
};
