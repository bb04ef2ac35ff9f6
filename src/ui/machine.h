// The computer, as far as the app may know it. The platform hands it in; zero has no clock.
#pragma once

#include <stdbool.h>

typedef struct {
    double (*seconds)(void); // a stopwatch, for read-outs alone: motion follows the elapsed time of frames
    int cores;
    bool has_graphics_card; // otherwise OpenGL runs in software
    double tick; // the stopwatch's step in seconds, where it is coarse, as in a browser; otherwise 0
} Machine;
