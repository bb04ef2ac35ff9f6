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
