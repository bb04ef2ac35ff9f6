// Where the document comes from: a file, a lesson, or nowhere yet. Opening, saving and reloading.
//
// No question is ever asked before a document is replaced. Unsaved work is put aside as a draft instead.
#pragma once

#include "app/workspace/lessons.h"
#include "doc/file/document_reader.h"

typedef struct App App;

// Zero is nowhere.
typedef struct {
    Text path;
    const Lesson *lesson;
    Document saved;   // as the file or lesson has it; with no slides if that is not known
    Text digest;      // of the bytes that were last read or written
    uint64_t stamp;   // of the file, when it was last looked at
    double next_look; // by the interface's clock
    bool has_more;    // in the file than saving would write
    Text fault;       // why what is on disk is not on show
} Source;

// How often an open file is looked at, in seconds.
#define SOURCE_LOOK_PERIOD 0.25

// Each leaves the document as it was on failure. source_new() takes over `slide` either way.
bool source_new(App *app, Slide slide, Error *error);
bool source_open(App *app, const char *path, Error *error);
bool source_open_lesson(App *app, const Lesson *lesson, Error *error);
bool source_save(App *app, const char *path, Error *error);
// Loads the document of an autosave, and with it the file or lesson that it came from.
void source_reopen(App *app, const DocumentFile *autosave);

bool source_has_changed_on_disk(const Source *source);
// Reloads a file that has.
void source_watch(App *app);

bool source_is_unsaved(const Source *source, const Document *document);
// The file's name, or else the document's title, or else "Untitled".
const char *source_name(const Source *source, const Document *document);
void source_free(Source *source);
