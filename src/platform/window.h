// The real window: it feeds the app events and time, draws its frames, and serves its requests.
#pragma once

#include "app/app.h"
#include "platform/fonts.h"

// Runs until the user quits. A size of 0 picks one that suits the screen.
bool window_run(App *app, Fonts *fonts, int width, int height, Error *error);
