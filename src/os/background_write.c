#include "os/background_write.h"

#include "base/memory.h"
#include "os/file.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

struct BackgroundWrite {
    char *path;
    Text contents;
    pthread_t thread;
    bool has_thread, succeeded;
    Error error;
    atomic_bool is_over;
};

static void *run(void *argument) {
    BackgroundWrite *write = argument;
    write->succeeded =
        file_write(write->path, text_of(&write->contents), write->contents.length, &write->error);
    atomic_store(&write->is_over, true);
    return NULL;
}

BackgroundWrite *background_write_start(const char *path, Text contents) {
    BackgroundWrite *write = memory_new(1, sizeof *write);
    write->path = memory_copy_text(path);
    write->contents = contents;
    atomic_init(&write->is_over, false);
    write->has_thread = pthread_create(&write->thread, NULL, run, write) == 0;
    if (!write->has_thread)
        run(write);
    return write;
}

bool background_write_is_over(const BackgroundWrite *write) {
    return atomic_load(&write->is_over);
}

bool background_write_finish(BackgroundWrite *write, Error *error) {
    if (write->has_thread)
        pthread_join(write->thread, NULL);
    const bool succeeded = write->succeeded || error_set(error, "%s", write->error.message);
    text_free(&write->contents);
    free(write->path);
    free(write);
    return succeeded;
}
