// A file whose curves are read as a task. It can be read again with other options.
#pragma once

#include "app/request.h"
#include "doc/task.h"
#include "formats/import.h"

// A token file that a resolver names.
typedef struct {
    Text path, bytes;
    Request *request; // while it is asked for
    bool is_answered;
    Error error; // empty if it was read
} NamedFile;

typedef ARRAY_OF(NamedFile) NamedFiles;

// Zero is empty.
typedef struct {
    NamedFiles named;
    Text path, bytes;
    ImportOptions options;
    bool is_running;
    Task reading; // stopped while it waits for named files
    double progress;
} ImportTask;

typedef enum { TASK_RUNNING, TASK_DONE, TASK_FAILED } TaskStatus;

void import_task_start(ImportTask *task, ImportOptions options);
// Once it is no longer running, `import` and `error` are as import_finish() leaves them.
TaskStatus import_task_work(ImportTask *task, Pacer *pacer, Import *import, Error *error);
// Asks for the next named file, if one is wanted. `on_reply` must call import_task_take_file().
void import_task_ask(ImportTask *task, Requests *requests, void (*on_reply)(App *app, Request *read));
void import_task_take_file(ImportTask *task, Request *read);
// Keeps the file, to start again.
void import_task_stop(ImportTask *task);
void import_task_free(ImportTask *task);
