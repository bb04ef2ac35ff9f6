// Files in and out of the window.
#pragma once

#include "app/state.h"

// By what the file is. A failure becomes a notice.
void files_open(App *app, const char *path);
void files_ask_to_open(App *app);
void files_new(App *app);

// Asks where, unless the document has a file.
void files_save(App *app);
void files_ask_to_save(App *app);
void files_ask_for_draft(App *app);
