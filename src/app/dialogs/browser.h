// Choosing a file to open or to save: in the system's dialog where the host has one, otherwise in easel's.
#pragma once

#include "app/request.h"

typedef struct {
    const char *title;
    bool (*wants)(const char *name); // which files to list
    const char *suggested;           // the name to save under; NULL to open
    const char *folder;              // the only one to list; may be NULL
} BrowseOptions;

// Zero is how it starts. It remembers its folder from one use to the next.
typedef struct {
    const char *title;
    bool (*wants)(const char *name);
    void (*on_chosen)(App *app, const char *path);
    bool is_saving, stays_in_folder, shows_all, is_the_systems;
    bool asks_to_replace;
    Text folder, name, extension;
    Text folder_before; // to go back to, after a start elsewhere
    Folder entries;
    Text problem;
    int chosen;
    double scroll;
} Browser;

// `on_chosen` gets the path, once the dialog has closed.
void browser_open(App *app, const BrowseOptions *options, void (*on_chosen)(App *app, const char *path));
// Makes the folder of this real path the one that it shows next.
void browser_remember(Browser *browser, const char *path);
void browser_dialog(App *app);
void browser_free(Browser *browser);
// When a file was written, in local time; with 0, that it is gone.
const char *file_time_text(Ui *ui, double seconds);
