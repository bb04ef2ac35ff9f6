// Keeps the workspace and the settings on disk while the window runs, so that it reopens as it was left, even
// after a kill. Each running instance locks a workspace file of its own; the settings are shared.
#pragma once

#include "app/state.h"
#include "os/background_write.h"

// What a workspace file holds, as far as is needed to tell whether it is out of date.
typedef struct {
    Document document;
    size_t place;
    uint64_t source; // changes whenever the document is opened or saved
} WorkspaceState;

// Zero stores nothing.
typedef struct {
    Text folder, workspace_path, settings_path;
    FILE *lock;
    WorkspaceState saved, being_written;
    BackgroundWrite *write; // of the workspace; NULL unless one is under way
    double due; // when a change is to be written, or that write looked at again; 0 if there is none
    Preferences preferences; // these four as the settings file has them, or as this run began
    size_t export_target;
    uint64_t kept_revision, recent_revision;
    uint64_t settings_stamp;
    double settings_retry; // when to try again after a failure
    Document displaced;    // the workspace that the command line's curves took the place of
    bool has_refused_to_quit;
    Preferences stored; // without what the command line asked for this once
    Text trouble;       // to be told once there is a window
} Storage;

// Gives the app the document and the settings that were left. A file that cannot be read is set aside.
void storage_open(Storage *storage, const char *folder, App *app);
// What the command line has changed of each since is for this once, and not worth writing.
void storage_pass_over_preferences(Storage *storage, const App *app);
void storage_pass_over_document(Storage *storage, const App *app);
// Before curves from the command line replace an unsaved workspace: it becomes a draft once they are stored.
void storage_note_displaced(Storage *storage, const App *app);
// Before a frame: takes in what another instance has kept, or another program has written.
void storage_refresh(Storage *storage, App *app);
// After a frame: starts to write what is due. Turns down a first wish to quit if that would lose work.
void storage_follow(Storage *storage, App *app);
// Waits for the write that is under way, if there is one.
void storage_finish_write(Storage *storage, App *app);
// Writes what is left, unless `app` is NULL.
void storage_close(Storage *storage, App *app);
