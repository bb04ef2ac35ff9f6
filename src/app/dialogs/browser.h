// A file browser in a dialog, to open or to save.
#pragma once

#include "os/system.h"
#include "widgets/stage.h"

typedef struct {
    const char *title;
    bool (*wants)(const char *name); // which files to list
    const char *suggested;           // the name to save under; NULL to open
    const char *folder;              // to start in, this once; may be NULL
} BrowseOptions;

// Zero is how it starts. It remembers its folder from one use to the next.
typedef struct {
    const char *title;
    bool (*wants)(const char *name);
    bool is_saving, shows_all;
    bool asks_to_replace;
    Text folder, name, extension, path;
    Text folder_before; // to go back to, after a start elsewhere
    Folder entries;
    Text problem;
    int chosen;
    double scroll;
} Browser;

void browser_begin(Browser *browser, Ui *ui, const BrowseOptions *options);
// Makes the folder of this file the one that it shows next.
void browser_remember(Browser *browser, const char *path);
// Returns the path that was chosen in this pass, or NULL.
const char *browser_draw(Browser *browser, Ui *ui, Rect area);
void browser_free(Browser *browser);
