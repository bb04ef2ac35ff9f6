#include "ui/theme.h"

#include "base/maths.h"

// clang-format off
#define HEX(rgb) {(rgb) >> 16, (rgb) >> 8 & 0xFF, (rgb) & 0xFF, 0xFF}

const Theme DARK_THEME = {
    .background = HEX(0x0e1116), .panel = HEX(0x171b22), .raised = HEX(0x222833),
    .grid = HEX(0x2a313d), .dim = HEX(0x98a2b3), .text = HEX(0xe8ecf2),
    .fault = HEX(0xff7070),
    .curves = {HEX(0x56b4f5), HEX(0xff9f43), HEX(0x3ddc97), HEX(0xf78fd0),
               HEX(0xf5e05a), HEX(0xb19cff), HEX(0xff7070), HEX(0x5fe0e6)},
};

const Theme LIGHT_THEME = {
    .background = HEX(0xf4f5f7), .panel = HEX(0xffffff), .raised = HEX(0xe6e9ee),
    .grid = HEX(0xd5dae2), .dim = HEX(0x566070), .text = HEX(0x14181f),
    .fault = HEX(0xbd2525),
    .curves = {HEX(0x0062ad), HEX(0xa84700), HEX(0x00734d), HEX(0xad2f81),
               HEX(0x756300), HEX(0x6547d6), HEX(0xbd2525), HEX(0x00707a)},
};
// clang-format on

static uint8_t to_byte(double level) {
    return (uint8_t)(clamp(level, 0, 255) + 0.5);
}

static double to_light(uint8_t byte) {
    const double level = byte / 255.0;
    return level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4);
}

static uint8_t from_light(double light) {
    return to_byte(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055));
}

static uint8_t mix_light(uint8_t from, uint8_t to, double share) {
    return from_light(lerp(to_light(from), to_light(to), share));
}

// OKLab is a linear map of the cube roots of three cone responses, so mixing those roots is mixing in it.
Color color_mix_oklab(Color from, Color to, double share) {
    static const double cones[3][3] = {{0.4122214708, 0.5363325363, 0.0514459929},
                                       {0.2119034982, 0.6806995451, 0.1073969566},
                                       {0.0883024619, 0.2817188376, 0.6299787005}};
    static const double lights[3][3] = {{4.0767416621, -3.3077115913, 0.2309699292},
                                        {-1.2684380046, 2.6097574011, -0.3413193965},
                                        {-0.0041960863, -0.7034186147, 1.7076147010}};
    double light[3] = {0};
    for (int cone = 0; cone < 3; cone++) {
        const double *w = cones[cone];
        const double root =
            lerp(cbrt(w[0] * to_light(from.r) + w[1] * to_light(from.g) + w[2] * to_light(from.b)),
                 cbrt(w[0] * to_light(to.r) + w[1] * to_light(to.g) + w[2] * to_light(to.b)), share);
        for (int channel = 0; channel < 3; channel++)
            light[channel] += lights[channel][cone] * root * root * root;
    }
    return (Color){from_light(light[0]), from_light(light[1]), from_light(light[2]), 255};
}

Color color_fade(Color color, double opacity) {
    color.a = to_byte(color.a * opacity);
    return color;
}

Color color_mix(Color from, Color to, double share) {
    return (Color){to_byte(lerp(from.r, to.r, share)), to_byte(lerp(from.g, to.g, share)),
                   to_byte(lerp(from.b, to.b, share)), to_byte(lerp(from.a, to.a, share))};
}

Color color_mix_light(Color from, Color to, double share) {
    return (Color){mix_light(from.r, to.r, share), mix_light(from.g, to.g, share),
                   mix_light(from.b, to.b, share), 255};
}

double color_luminance(Color color) {
    return 0.2126 * to_light(color.r) + 0.7152 * to_light(color.g) + 0.0722 * to_light(color.b);
}

// CIE L* is a cube root above this luminance and a straight line below.
#define LIGHTNESS_KNEE (216.0 / 24389)
#define LIGHTNESS_SLOPE (24389.0 / 27)

static double lightness_of(double luminance) {
    return luminance > LIGHTNESS_KNEE ? 116 * cbrt(luminance) - 16 : LIGHTNESS_SLOPE * luminance;
}

double color_light_for_lightness(Color from, Color to, double share) {
    const double dark = color_luminance(from), bright = color_luminance(to);
    const double lightness = lerp(lightness_of(dark), lightness_of(bright), share);
    const double luminance = lightness > 8 ? pow((lightness + 16) / 116, 3) : lightness / LIGHTNESS_SLOPE;
    return inverse_lerp(dark, bright, luminance);
}
