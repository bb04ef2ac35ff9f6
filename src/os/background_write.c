#include "os/background_write.h"

#include "base/memory.h"
#include "os/file.h"
#include "os/thread.h"

#include <math.h>
#include <stdlib.h>

struct BackgroundWrite {
    char *path;
    Text contents;
    Thread *thread; // NULL once it has ended
    bool succeeded;
    Error error;
};

static void run(void *argument) {
    BackgroundWrite *write = argument;
    write->succeeded =
        file_write(write->path, text_of(&write->contents), write->contents.length, &write->error);
}

BackgroundWrite *background_write_start(const char *path, Text contents) {
    BackgroundWrite *write = memory_new(1, sizeof *write);
    write->path = memory_copy_text(path);
    write->contents = contents;
    write->thread = thread_start(run, write);
    if (!write->thread)
        run(write);
    return write;
}

bool background_write_is_over(BackgroundWrite *write) {
    if (write->thread && thread_join(write->thread, 0))
        write->thread = NULL;
    return !write->thread;
}

bool background_write_finish(BackgroundWrite *write, Error *error) {
    while (write->thread && !thread_join(write->thread, INFINITY))
        continue;
    const bool succeeded = write->succeeded || error_set(error, "%s", write->error.message);
    text_free(&write->contents);
    free(write->path);
    free(write);
    return succeeded;
}
