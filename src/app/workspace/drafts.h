// Unsaved work that something else has replaced: a document in the settings folder.
#pragma once

#include "app/state.h"

// Asks for a draft of `bytes`, which were called `name`.
Request *drafts_write(App *app, const char *name, const Text *bytes,
                      void (*on_reply)(App *app, Request *request));
// For a reply that must not go on until `bytes` are safe. Returns true if they are. Otherwise it writes them,
// lists the draft among the recent documents, and then gives the reply again: as a failure if it could not.
bool drafts_put_aside(App *app, Request *waiting, const char *name, const Text *bytes);
// Whether this real path lies in the settings folder.
bool drafts_hold(const App *app, const char *path);
bool drafts_is_name_of_one(const char *name);
