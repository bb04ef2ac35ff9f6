// Files in and out of the window.
#pragma once

#include "app/state.h"

// By what the file is. A failure becomes a notice.
void files_open(App *app, const char *path);
void files_ask_to_open(App *app);
void files_new(App *app);
void files_open_recent(App *app, size_t place);
void files_open_lesson(App *app, const Lesson *lesson);
// Asks where, unless the document has a file.
void files_save(App *app);
void files_ask_to_save(App *app);
void files_ask_for_draft(App *app);

// Shows the browser; `chosen` gets the path, once the dialog has closed.
void files_browse(App *app, const BrowseOptions *options, void (*chosen)(App *app, const char *path));
void browser_dialog(App *app);
void picker_dialog(App *app);
