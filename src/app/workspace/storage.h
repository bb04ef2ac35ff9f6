// Keeps the workspace and the settings stored while the window runs, so that it reopens as it was left, even
// after a kill. Each running instance locks a workspace file of its own; the settings are shared.
#pragma once

#include "app/request.h"

// Keeps settings.yaml and the app in step. Other instances write it too, so their kept curves are merged in.
// Zero stores nothing.
typedef struct {
    Text path;      // empty if it must not be written
    uint64_t stamp; // when it was last read or written
    Request *watch;
    bool is_open, is_busy;
    bool needs_writing; // though nothing below has changed
    double retry_at;
    Preferences stored; // as the file has them: without what the command line asked for this once
    Kept stored_curves;
    Preferences preferences; // these four as the app had them then
    size_t export_target;
    uint64_t kept_revision, recent_revision;
} SettingsStore;

void settings_store_open(App *app, const char *folder);
// Takes the preferences as they are now for stored: what the command line changed is not worth writing.
void settings_store_mark_stored(App *app);
// Asks for a write if there is a change. After a failure it waits a while, unless `is_urgent`.
void settings_store_follow(App *app, bool is_urgent);
bool settings_store_has_unsaved_curves(const App *app);
// Says that changes are not being saved, and returns when to try again.
double settings_store_report_failure(App *app, const Error *error);
void settings_store_free(SettingsStore *store);

// What a workspace file holds, as far as is needed to tell whether it is out of date.
typedef struct {
    Document document;
    size_t place;
    uint64_t source; // changes whenever the document is opened or saved
} WorkspaceState;

// Zero stores nothing.
typedef struct {
    Text folder; // with a separator at its end
    Text workspace_name, workspace_path;
    Request *on_open;  // given its reply once the workspace has been read
    bool is_for_link;  // and has no file yet: none is written unless the reader changes something
    bool has_reopened; // a workspace was there, and has been loaded
    WorkspaceState saved, being_written;
    bool is_writing;
    double due;          // when a change is to be written; 0 if there is none
    Document displaced;  // the workspace that the command line's curves took the place of
    Text displaced_from; // the folder of its pictures
    SettingsStore settings;
    Text trouble; // to be told at the next frame
    bool has_tried_last_write, has_refused_to_quit;
} Storage;

// Asks for the document and the settings that were left; the host answers before the first frame. A file that
// cannot be read is set aside.
void storage_open(App *app, const char *folder);
// The same, with a workspace that only links to this one document use. Takes over `then`.
void storage_open_for_link(App *app, const char *folder, uint64_t document, Request *then);
// Takes the document as it is now for stored: what the command line changed is not worth writing.
void storage_mark_stored(App *app);
// Before curves from the command line replace an unsaved workspace: it becomes a draft once they are stored.
void storage_note_displaced(App *app);
// After each step: asks for the writes that are due.
void storage_follow(App *app);
// Asks now for every write that is due or waiting: a browser's tab may end without another step.
void storage_flush(App *app);
bool storage_would_lose_work(const App *app);
// Writes what is left, and returns whether that is done. Turns down a first wish to quit that would lose
// work.
bool storage_lets_quit(App *app);
void storage_free(Storage *storage);
