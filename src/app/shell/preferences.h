// How the user likes the window, whatever document it shows.
#pragma once

#include <stdbool.h>

#define LEAST_SCALE 1.0
#define GREATEST_SCALE 3.0

typedef struct {
    bool is_light;
    double scale;
    bool hides_catalogue;
    int window_width, window_height; // as the user last left it; 0 for one that suits the display
    char address[512];               // of the page that links lead to; empty until it is given
} Preferences;
