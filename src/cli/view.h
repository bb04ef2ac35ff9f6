// What the window and `easel render` share: the arguments that say what to show.
#pragma once

#include "app/app.h"
#include "cli/cli.h"

// clang-format off
#define VIEW_OPTIONS \
    {"scene", "NAME", "The scene to show (default playground)", 0}, \
    {"set", "NAME=VALUE,...", "The scene's settings, such as view=zeno or overlay=on", 0}, \
    {"theme", "dark|light", "The colours (default dark)", 0}, \
    {"scale", "N", "Interface scale, 1 to 3, as far as the size allows", 0}, \
    {"w", "W", "The mix weight, 0 to 1 (default 0.5)", 0}
// clang-format on

// Holds the defaults going in.
typedef struct {
    Slide slide;
    Preferences preferences;
    int width, height;
    const char *file; // if the cards are the first curves of one
    size_t file_curves;
} View;

// Curves among the operands replace the slide's cards. Reports its own failures.
Status view_read(const Arguments *arguments, View *view);
