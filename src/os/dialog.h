// The system's own dialogs for opening and saving a file. Only Windows has them; elsewhere easel draws its
// own.
#pragma once

#include "base/text.h"

typedef struct {
    const char *title;
    const char *folder; // to start in; NULL leaves that to the system
    // The name to save under, whose extension chooses the files that are listed; NULL to open.
    const char *suggested;
} FileDialog;

bool dialog_is_available(void);
// Blocks until it is closed, and returns false if it was cancelled. It asks before a file is replaced. Call
// it on the window's thread.
bool dialog_choose_file(const FileDialog *dialog, Text *path);
