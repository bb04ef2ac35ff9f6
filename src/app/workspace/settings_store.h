// Keeps settings.yaml and the app in step. Other instances write it too, so their kept curves are merged in.
#pragma once

#include "app/request.h"
#include "app/workspace/settings_file.h"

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
