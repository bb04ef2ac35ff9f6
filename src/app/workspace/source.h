// Where the document comes from: a file, a lesson, or nowhere yet. Opening, saving and reloading.
//
// No question is ever asked before a document is replaced. Unsaved work is put aside as a draft instead.
#pragma once

#include "app/request.h"

// Zero is nowhere.
typedef struct {
    Text path;
    const Lesson *lesson;
    Document saved; // as the file or lesson has it; with no slides if that is not known
    Text digest;    // of the bytes that were last read or written; for a link, its workspace's name
    uint64_t stamp; // of the file, when it was last looked at
    Request *watch;
    bool has_more;       // in the file than saving would write
    Text fault;          // why what is on disk is not on show
    Text failure;        // why the last document that was asked for did not open
    uint64_t generation; // grows whenever the document is replaced
} Source;

// Each ends in a notice on failure, and leaves the document as it was. source_new() takes over `slide`.
void source_new(App *app, Slide slide);
// Goes back to the document as it was opened, as a step that can be undone.
void source_revert(App *app);
void source_open(App *app, const char *path);
// The same in two parts, for a REQUEST_READ: its `work`, and its reply.
void source_parse(Request *read);
void source_open_read(App *app, Request *read);
// Returns false if the lesson cannot be read.
bool source_open_lesson(App *app, const Lesson *lesson, Error *error);
void source_save(App *app, const char *path);
// Loads the document of an autosave, and with it the file or lesson that it came from.
void source_reopen(App *app, const DocumentFile *autosave);
// After each frame: keeps a watch on the file, to reload it when it changes.
void source_watch(App *app);

bool source_is_unsaved(const Source *source, const Document *document);
// The file's name, or else the document's title, or else "Untitled".
const char *source_name(const Source *source, const Document *document);
void source_free(Source *source);

// drafts.c: a draft is unsaved work that something else has replaced: a document in the settings folder.
// Asks for a draft of a document that was called `name`.
Request *drafts_write(App *app, const char *name, const Document *document,
                      void (*on_reply)(App *app, Request *request));
// For a reply that must not go on until a document is safe. Returns true if it is. Otherwise it writes it,
// lists the draft among the recent documents, and then gives the reply again: as a failure if it could not.
bool drafts_put_aside(App *app, Request *waiting, const char *name, const Document *document);
// The same for the bytes that it has read.
bool drafts_put_file_aside(App *app, Request *read);
// Whether this real path lies in the settings folder.
bool drafts_hold(const App *app, const char *path);
bool drafts_is_name_of_one(const char *name);

// files.c: files in and out of the window.
// By what the file is. A failure becomes a notice.
void files_open(App *app, const char *path);
void files_ask_to_open(App *app);
void files_new(App *app);

// Asks where, unless the document has a file.
void files_save(App *app);
void files_ask_to_save(App *app);
void files_ask_for_draft(App *app);
