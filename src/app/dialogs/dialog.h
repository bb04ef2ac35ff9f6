// The frame that dialogs share, and the dialogs that keep no state of their own.
#pragma once

#include "app/state.h"

// Dims the window, and draws a dialog with its title and a close button. Returns the inside.
Rect dialog_frame(App *app, const char *title, double width, double height);
void dialog_close(App *app);

enum { HELP_ON_CURVES, HELP_ON_TALKS };
void help_dialog(App *app);
void export_dialog(App *app);
