// The system's own dialogs for opening and saving a file. Only Windows has them; elsewhere easel draws its
// own.
#pragma once

#include "base/text.h"

typedef struct {
    const char *title;
    const char *folder; // to start in; NULL leaves that to the system
    const char
        *suggested;   // the name to save under; NULL to open. Its extension is added to a name without one
    const char *kind; // what to call the files that are listed, such as "easel documents"
    const char *extensions; // such as ".easel .css"; NULL lists all files, which the user can also choose
} FileDialog;

bool dialog_is_available(void);
// Blocks until it is closed, and returns false if it was cancelled. It asks before a file is replaced. Call
// it on the window's thread.
bool dialog_choose_file(const FileDialog *dialog, Text *path);
