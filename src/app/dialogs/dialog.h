// The frame that dialogs share, and the dialogs that keep no state of their own.
#pragma once

#include "app/state.h"

// Dims the window, and draws a dialog with its title and a close button. Returns the inside.
Rect dialog_frame(App *app, const char *title, double width, double height);
void dialog_close(App *app);
// The first line of an error, with a capital and a full stop.
const char *dialog_sentence(Ui *ui, const char *line);
// What is being done, and its bar.
void dialog_progress_bar(Ui *ui, Rect area, const char *words, double share);
// The same with a Cancel button of this name. Returns whether that was pressed.
bool dialog_progress(Ui *ui, Rect area, const char *words, double share, const char *name, const char *tip);

enum { HELP_ON_CURVES, HELP_ON_TALKS };
void help_dialog(App *app);
void export_dialog(App *app);
