#include "app/state.h"
#include "app/workspace/file_names.h"

#define MARK ", draft "

Request *drafts_write(App *app, const char *name, const Text *bytes,
                      void (*on_reply)(App *app, Request *request)) {
    Request *request = request_send(&app->requests, REQUEST_WRITE_NEW, app->storage.folder.bytes, on_reply);
    text_append_format(&request->path, "%s" MARK, file_stem_of(name, "untitled").text);
    text_append_bytes(&request->bytes, text_of(bytes), bytes->length);
    return request;
}

static void refuse(App *app, Request *waiting, const char *cause) {
    waiting->reply.failed = true;
    error_set(&waiting->reply.error, "save your work first; it could not be put aside: %s", cause);
    waiting->on_reply(app, waiting);
}

static void on_put_aside(App *app, Request *draft) {
    if (draft->reply.failed) {
        refuse(app, draft->waiting, draft->reply.error.message);
        return;
    }
    recent_add(&app->recent, draft->reply.path.bytes);
    if (app_is_editing(app))
        app_notify(app, "What this replaces is kept as “%s”, in the File menu.",
                   path_name(draft->reply.path.bytes));
    draft->waiting->on_reply(app, draft->waiting);
}

bool drafts_put_aside(App *app, Request *waiting, const char *name, const Text *bytes) {
    const uint64_t hash = text_hash(bytes->bytes, bytes->length);
    if (waiting->draft_hash == hash)
        return true;
    waiting->draft_hash = hash;
    if (app->storage.folder.length) {
        Request *draft = drafts_write(app, name, bytes, on_put_aside);
        draft->waiting = request_take(waiting);
    } else {
        refuse(app, waiting, "there is no settings folder");
    }
    return false;
}

bool drafts_hold(const App *app, const char *path) {
    const Text *folder = &app->storage.folder;
    return folder->length && path_name(path) == path + folder->length &&
           strncmp(path, folder->bytes, folder->length) == 0;
}

bool drafts_is_name_of_one(const char *name) {
    return strstr(name, MARK) && path_is_document(name);
}
