// settings.yaml (docs/files.md): what the window keeps for every document.
#pragma once

#include "app/shell/preferences.h"
#include "app/workspace/recent.h"
#include "doc/kept.h"

typedef struct {
    Preferences preferences;
    size_t export_target;
    Kept kept;
    Recent recent;
} StoredSettings;

// Appends.
bool settings_write(const StoredSettings *settings, Text *text, Error *error);
typedef enum { SETTINGS_NONE, SETTINGS_PART, SETTINGS_WHOLE } SettingsFound;

// A bad value or curve is left out, and `error` tells of it. With SETTINGS_NONE nothing is set. `name` is for
// messages.
SettingsFound settings_read(const char *name, const char *bytes, size_t length, StoredSettings *settings,
                            Error *error);
void settings_free(StoredSettings *settings);
