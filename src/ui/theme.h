// Colours, their mixing, and measures. Colour belongs to curves; the rest is grey.
#pragma once

#include <stdint.h>

// sRGB, not premultiplied.
typedef struct {
    uint8_t r, g, b, a;
} Color;

Color color_fade(Color color, double opacity);
// Mixed as the interface blends: on the sRGB numbers.
Color color_mix(Color from, Color to, double share);
// Mixed as light is.
Color color_mix_light(Color from, Color to, double share);
// Mixed in OKLab, where equal steps look equal. `share` may overshoot; the result is kept within sRGB.
Color color_mix_oklab(Color from, Color to, double share);
// The share of light that makes a mix look `share` of the way, by CIE lightness.
double color_light_for_lightness(Color from, Color to, double share);
// Relative luminance, 0..1.
double color_luminance(Color color);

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
