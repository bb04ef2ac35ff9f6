#include "host/file_requests.h"

#include "os/file.h"
#include "os/system.h"

#include <stdlib.h>

enum { MOST_INSTANCES = 32 };

static void describe(Reply *reply, const char *path) {
    char *real = system_real_path(path);
    text_set(&reply->path, real);
    reply->stamp = system_file_stamp(real);
    reply->time = system_file_time(real);
    free(real);
}

static const char *numbered(Text *path, const char *start, int number, const char *end) {
    text_clear(path);
    text_append_format(path, "%s%d%s", start, number, end);
    return path->bytes;
}

void serve_look(Request *request) {
    Reply *reply = &request->reply;
    Text typed = request->path;
    if (strcmp(text_of(&typed), "~") == 0 || text_starts_with(text_of(&typed), "~/")) {
        request->path = (Text){0};
        text_append_format(&request->path, "%s%s", system_home(), typed.bytes + 1);
        text_free(&typed);
    }
    describe(reply, text_of(&request->path));
    reply->is_folder = system_is_folder(reply->path.bytes);
    reply->failed = reply->is_folder && !folder_list(reply->path.bytes, &reply->entries, &reply->error);
}

// The stamp is taken first, so that a write during the read is seen as another change.
void serve_read(Request *request) {
    describe(&request->reply, request->path.bytes);
    request->reply.failed =
        !file_read(request->path.bytes, request->limit_mib ? request->limit_mib : DOCUMENT_MAX_MIB,
                   &request->bytes, &request->reply.error);
}

void serve_write(Request *request) {
    request->reply.failed = !file_write(request->path.bytes, text_of(&request->bytes), request->bytes.length,
                                        &request->reply.error);
    describe(&request->reply, request->path.bytes);
}

static bool holds_the_same(const char *path, const Text *bytes) {
    Text held = {0};
    const bool is_same = file_read(path, DOCUMENT_MAX_MIB, &held, NULL) && held.length == bytes->length &&
                         memcmp(text_of(&held), text_of(bytes), held.length) == 0;
    text_free(&held);
    return is_same;
}

void serve_write_new(Request *request) {
    Text start = request->path;
    request->path = (Text){0};
    bool is_there = false;
    for (int number = 1;
         !is_there && system_file_stamp(numbered(&request->path, start.bytes, number, ".easel")) != 0;
         number++)
        is_there = holds_the_same(request->path.bytes, &request->bytes);
    if (is_there)
        describe(&request->reply, request->path.bytes);
    else
        serve_write(request);
    text_free(&start);
}

void serve_set_aside(Request *request) {
    Text start = {0}, *aside = &request->reply.path;
    text_append_format(&start, "%s.unreadable-", request->path.bytes);
    int number = 1;
    while (system_file_stamp(numbered(aside, start.bytes, number, "")) != 0)
        number++;
    request->reply.failed = !system_replace(request->path.bytes, aside->bytes);
    text_free(&start);
}

FILE *serve_claim(Request *request) {
    Reply *reply = &request->reply;
    FILE *held = NULL;
    Text path = {0}, lock_path = {0};
    for (int slot = 1; slot <= MOST_INSTANCES; slot++) {
        const double written = system_file_time(numbered(&path, request->path.bytes, slot, ".easel"));
        FILE *lock = written > 0 || !held
                         ? system_lock(numbered(&lock_path, request->path.bytes, slot, ".lock"))
                         : NULL;
        if (lock && written > 0)
            ARRAY_PUSH(reply->entries, (FolderEntry){.name = memory_copy_text(path.bytes)});
        FILE *spare = lock;
        if (lock && (!held || written > reply->time)) {
            spare = held;
            held = lock;
            reply->time = written;
            text_set(&reply->path, path.bytes);
        }
        if (spare)
            fclose(spare);
    }
    reply->failed = !held;
    text_free(&path);
    text_free(&lock_path);
    return held;
}
