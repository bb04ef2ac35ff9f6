// Opens a file of curves: its progress, then the picker, or every reason why there is nothing to pick.
#pragma once

#include "app/state.h"

// From the reply to a REQUEST_READ, whose bytes it takes over. A small file is read at once.
void import_dialog_open(App *app, Request *read);
// Once a frame: reads some more, or lets go of the file if the dialog has been left.
void import_dialog_work(App *app);
void import_dialog(App *app);
