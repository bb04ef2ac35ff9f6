// What settings.yaml holds (docs/files.md).
#pragma once

#include "app/shell/preferences.h"
#include "doc/kept.h"

// The documents that were last opened or saved, the latest first. Zero is none.
enum { RECENT_MOST = 7 };
typedef struct {
    char *paths[RECENT_MOST];
    double times[RECENT_MOST]; // when each was written, as last looked up; 0 if it has gone
    size_t count;
    uint64_t revision; // grows with every change
} Recent;

void recent_add(Recent *recent, const char *path);
bool recent_holds(const Recent *recent, const char *path);
void recent_free(Recent *recent);

typedef struct {
    Preferences preferences;
    size_t export_target;
    Kept kept;
    Recent recent;
} StoredSettings;

void settings_free(StoredSettings *settings);

// Appends.
bool settings_write(const StoredSettings *settings, Text *text, Error *error);
typedef enum { SETTINGS_NONE, SETTINGS_PART, SETTINGS_WHOLE } SettingsFound;

// A bad value or curve is left out, and `error` tells of it. With SETTINGS_NONE nothing is set. `name` is for
// messages.
SettingsFound settings_read(const char *name, const char *bytes, size_t length, StoredSettings *settings,
                            Error *error);
