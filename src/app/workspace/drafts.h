// Unsaved work that something else has replaced: a document in the settings folder.
#pragma once

#include "app/state.h"

// `name` is what the work was called. Sets `path`.
bool drafts_write(const App *app, const char *name, const Text *bytes, Text *path, Error *error);
// Also lists it among the recent documents, and says so.
bool drafts_put_aside(App *app, const char *name, const Text *bytes, Error *error);
// Whether this real path lies in the settings folder.
bool drafts_hold(const App *app, const char *path);
bool drafts_is_name_of_one(const char *name);
