// The real window: it feeds the app events and time, draws its frames, and serves its requests.
#pragma once

#include "host/host.h"
#include "host/sdl/fonts.h"

typedef struct {
    int width, height; // for this once; 0 for the size that it was left at
    int display;       // counted from 1; 0 leaves it to the system
} WindowOptions;

// Runs until the user quits, and then closes the host.
bool window_run(Host *host, Fonts *fonts, WindowOptions options, Error *error);
// Where settings live, made if need be, with a separator at its end. Leaves `folder` empty if there is
// nowhere.
void window_settings_folder(Text *folder);
// In a message box, for someone who started it from an icon and sees no standard error. Waits until it is
// closed.
void window_show_failure(const char *message);
