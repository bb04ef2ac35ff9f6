// Files come only by request, so a resolver is read once to learn which it names, and again with them.
#include "app/dialogs/import_task.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED_FILES = 1000 };

typedef struct {
    ImportFiles files;
    NamedFiles named; // a copy of the task's, and then those that are wanted
    Text path, bytes;
    ImportOptions options;
    ImportJob *job;
    _Atomic double progress;
    bool is_read;
    Import import;
    Error error;
} ImportWork;

typedef struct {
    ImportTask *task;
    Import *import;
    Error *error;
    bool is_read;
} ImportOwner;

static Text copy_of(const Text *text) {
    Text copy = {0};
    text_append_bytes(&copy, text_of(text), text->length);
    return copy;
}

static void free_named(NamedFiles *named) {
    for (size_t i = 0; i < named->count; i++) {
        request_cancel(&named->items[i].request);
        text_free(&named->items[i].path);
        text_free(&named->items[i].bytes);
    }
    free(named->items);
}

static bool read_named(ImportFiles *files, const char *path, Text *contents, Error *error) {
    NamedFiles *named = &((ImportWork *)files)->named;
    for (size_t i = 0; i < named->count; i++) {
        const NamedFile *file = &named->items[i];
        if (strcmp(file->path.bytes, path) != 0)
            continue;
        text_append_bytes(contents, text_of(&file->bytes), file->bytes.length);
        return (file->is_answered && !*file->error.message) || error_set(error, "%s", file->error.message);
    }
    if (named->count == MOST_NAMED_FILES)
        return error_set(error, "the resolver is over the limit of 1,000 files");
    NamedFile wanted = {0};
    text_set(&wanted.path, path);
    ARRAY_PUSH(*named, wanted);
    return error_set(error, "it has not been read yet");
}

// The first that has no reply yet, or NULL.
static NamedFile *awaited_file(const ImportTask *task) {
    for (size_t i = 0; i < task->named.count; i++)
        if (!task->named.items[i].is_answered)
            return &task->named.items[i];
    return NULL;
}

static void prepare(void *data, const void *owner) {
    const ImportTask *task = ((const ImportOwner *)owner)->task;
    ImportWork *work = data;
    work->files.read = read_named;
    for (size_t i = 0; i < task->named.count; i++) {
        const NamedFile *file = &task->named.items[i];
        ARRAY_PUSH(work->named,
                   (NamedFile){copy_of(&file->path), copy_of(&file->bytes), NULL, true, file->error});
    }
    work->path = copy_of(&task->path);
    work->bytes = copy_of(&task->bytes);
    work->options = task->options;
    work->options.files = &work->files;
    work->options.has_controls = true;
}

static bool read_some(void *data) {
    ImportWork *work = data;
    if (!work->job)
        work->job = import_begin(work->path.bytes, text_of(&work->bytes), work->bytes.length, work->options);
    work->progress = import_step(work->job, IMPORT_STEP_BUDGET);
    if (work->progress < 1)
        return false;
    work->is_read = import_finish(work->job, &work->import, &work->error);
    work->job = NULL;
    return true;
}

static void deliver(void *data, void *memory) {
    ImportWork *work = data;
    ImportOwner *owner = memory;
    NamedFiles *named = &owner->task->named;
    for (size_t i = named->count; i < work->named.count; i++)
        ARRAY_PUSH(*named, (NamedFile){copy_of(&work->named.items[i].path)});
    *owner->import = work->import;
    *owner->error = work->error;
    owner->is_read = work->is_read;
    work->import = (Import){0};
}

static void release(void *data) {
    ImportWork *work = data;
    import_cancel(work->job);
    import_free(&work->import);
    free_named(&work->named);
    text_free(&work->path);
    text_free(&work->bytes);
}

void import_task_start(ImportTask *task, ImportOptions options) {
    import_task_stop(task);
    task->options = options;
    task->is_running = true;
}

TaskStatus import_task_work(ImportTask *task, Pacer *pacer, Import *import, Error *error) {
    static const TaskKind kind = {sizeof(ImportWork), prepare, read_some, deliver, release};
    ImportOwner owner = {task, import, error};
    if (awaited_file(task) || !task_follow(&task->reading, pacer, &kind, 0, &owner)) {
        const ImportWork *work = task_data(&task->reading);
        task->progress = work ? work->progress : 0;
        return TASK_RUNNING;
    }
    import_task_stop(task);
    task->is_running = awaited_file(task) != NULL;
    if (task->is_running)
        import_free(import);
    return task->is_running ? TASK_RUNNING : owner.is_read ? TASK_DONE : TASK_FAILED;
}

// One at a time, so that they can be stopped at the limit on their size.
void import_task_ask(ImportTask *task, Requests *requests, void (*on_reply)(App *app, Request *read)) {
    size_t bytes = 0;
    for (size_t i = 0; i < task->named.count; i++)
        bytes += task->named.items[i].bytes.length;
    NamedFile *file;
    while ((file = awaited_file(task)) && bytes >= (size_t)IMPORT_MAX_MIB << 20) {
        file->is_answered = true;
        error_set(&file->error, "the files before it reach the limit of %d MiB", IMPORT_MAX_MIB);
    }
    if (!file || file->request)
        return;
    file->request = request_send(requests, REQUEST_READ, file->path.bytes, on_reply);
    file->request->limit_mib = IMPORT_MAX_MIB;
}

void import_task_take_file(ImportTask *task, Request *read) {
    NamedFile *file = awaited_file(task);
    file->request = NULL;
    file->is_answered = true;
    if (read->reply.failed)
        file->error = read->reply.error;
    file->bytes = read->bytes;
    read->bytes = (Text){0};
}

void import_task_stop(ImportTask *task) {
    task_stop(&task->reading);
    task->progress = 0;
    task->is_running = false;
}

void import_task_free(ImportTask *task) {
    import_task_stop(task);
    free_named(&task->named);
    text_free(&task->path);
    text_free(&task->bytes);
    *task = (ImportTask){0};
}
