// Keeps the workspace and the settings on disk while the window runs, so that it reopens as it was left, even
// after a kill. Each running instance locks a workspace file of its own; the settings are shared.
#pragma once

#include "app/stored.h"

// Zero stores nothing.
typedef struct {
    Text folder, workspace_path, settings_path;
    FILE *lock;
    Slide saved;             // as the workspace file has it
    double due;              // when a change is to be written; 0 if there is none
    Preferences preferences; // these three as the settings file has them, or as this run began
    size_t export_target;
    uint64_t kept_revision;
    uint64_t settings_stamp;
    Preferences stored; // without what the command line asked for this once
    Text trouble;       // to be told once there is a window
} Storage;

// Sets `slide` and `settings` to what was left, or leaves them alone. A file that cannot be read is set
// aside. `folder` ends with a separator.
void storage_open(Storage *storage, const char *folder, Slide *slide, StoredSettings *settings);
// Takes the app's state as the point from which changes count.
void storage_begin(Storage *storage, App *app);
// Before a frame: takes in the curves that another instance has kept.
void storage_refresh(Storage *storage, App *app);
// After a frame: writes what is due.
void storage_follow(Storage *storage, App *app);
// Writes what is left.
void storage_close(Storage *storage, App *app);
