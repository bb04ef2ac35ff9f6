#include "ui/theme.h"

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
