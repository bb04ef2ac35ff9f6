// Files come only by request, so a resolver is read once to learn which it names, and again with them.
#include "app/dialogs/import_task.h"

#include <stdlib.h>
#include <string.h>

#define SECONDS_A_FRAME 0.01

// However slow or coarse the clock, a frame does the fewest steps and no more than the most.
enum { FEWEST_STEPS = 8, MOST_STEPS = 64, MOST_NAMED_FILES = 1000 };

static bool read_named(ImportFiles *files, const char *path, Text *contents, Error *error) {
    ImportTask *task = (ImportTask *)files;
    for (size_t i = 0; i < task->named.count; i++) {
        const NamedFile *file = &task->named.items[i];
        if (strcmp(file->path.bytes, path) != 0)
            continue;
        text_append_bytes(contents, text_of(&file->bytes), file->bytes.length);
        return (file->is_answered && !*file->error.message) || error_set(error, "%s", file->error.message);
    }
    if (task->named.count == MOST_NAMED_FILES)
        return error_set(error, "the resolver is over the limit of 1,000 files");
    NamedFile wanted = {0};
    text_set(&wanted.path, path);
    ARRAY_PUSH(task->named, wanted);
    return error_set(error, "it has not been read yet");
}

// The first that has no reply yet, or NULL.
static NamedFile *awaited_file(const ImportTask *task) {
    for (size_t i = 0; i < task->named.count; i++)
        if (!task->named.items[i].is_answered)
            return &task->named.items[i];
    return NULL;
}

void import_task_start(ImportTask *task, ImportOptions options) {
    import_task_stop(task);
    task->files.read = read_named;
    task->options = options;
    task->options.files = &task->files;
    task->options.has_controls = true;
    task->is_running = true;
}

TaskStatus import_task_work(ImportTask *task, Machine machine, Import *import, Error *error) {
    if (!task->job && awaited_file(task))
        return TASK_RUNNING;
    if (!task->job)
        task->job = import_begin(task->path.bytes, text_of(&task->bytes), task->bytes.length, task->options);
    const double until = machine.seconds ? machine.seconds() + SECONDS_A_FRAME : 0;
    for (int steps = 0; task->progress < 1 && steps < MOST_STEPS; steps++) {
        if (steps >= FEWEST_STEPS && (!machine.seconds || machine.seconds() > until))
            break;
        task->progress = import_step(task->job, IMPORT_STEP_BUDGET);
    }
    if (task->progress < 1)
        return TASK_RUNNING;
    const bool is_read = import_finish(task->job, import, error);
    task->job = NULL;
    task->progress = 0;
    task->is_running = awaited_file(task) != NULL;
    if (task->is_running)
        import_free(import);
    return task->is_running ? TASK_RUNNING : is_read ? TASK_DONE : TASK_FAILED;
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
    import_cancel(task->job);
    task->job = NULL;
    task->progress = 0;
    task->is_running = false;
}

void import_task_free(ImportTask *task) {
    import_task_stop(task);
    for (size_t i = 0; i < task->named.count; i++) {
        request_cancel(&task->named.items[i].request);
        text_free(&task->named.items[i].path);
        text_free(&task->named.items[i].bytes);
    }
    free(task->named.items);
    text_free(&task->path);
    text_free(&task->bytes);
    *task = (ImportTask){0};
}
