// The two files that outlast the window, as YAML (docs/files.md): the workspace, and the settings.
#pragma once

#include "app/app.h"

enum { STORED_VERSION = 1, STORED_MAX_MIB = 16 };

// Each appends.
bool workspace_write(const Slide *slide, Text *text);
bool settings_write(const Preferences *preferences, const char *export_target, const Kept *kept, Text *text);

// On failure nothing is set. A card's text is taken even if it is broken, as it may be while it is typed.
bool workspace_read(const char *bytes, size_t length, Slide *slide, Error *error);

typedef struct {
    Preferences preferences;
    size_t export_target;
    Kept kept;
} StoredSettings;

bool settings_read(const char *bytes, size_t length, StoredSettings *settings, Error *error);
