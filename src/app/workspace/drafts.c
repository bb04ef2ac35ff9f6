#include "app/state.h"
#include "app/workspace/file_names.h"

#define MARK ", draft "

static Request *send_draft(App *app, const char *name, void (*on_reply)(App *app, Request *request)) {
    Request *draft = request_send(&app->requests, REQUEST_WRITE_NEW, app->storage.folder.bytes, on_reply);
    text_append_format(&draft->path, "%s" MARK, file_stem_of(name, "untitled").text);
    text_set(&draft->folder, pictures_folder(app));
    return draft;
}

Request *drafts_write(App *app, const char *name, const Document *document,
                      void (*on_reply)(App *app, Request *request)) {
    Request *draft = send_draft(app, name, on_reply);
    draft->work = request_compose;
    draft->document = document_copy(document);
    return draft;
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
    pictures_keep_for_draft(app, draft);
    if (app_is_editing(app))
        app_notify(app, "What this replaces is kept as “%s”, in the File menu.",
                   path_name(draft->reply.path.bytes));
    draft->waiting->on_reply(app, draft->waiting);
}

static bool has_folder(App *app, Request *waiting) {
    if (!app->storage.folder.length)
        refuse(app, waiting, "there is no settings folder");
    return app->storage.folder.length > 0;
}

bool drafts_put_aside(App *app, Request *waiting, const char *name, const Document *document) {
    if (documents_are_identical(&waiting->put_aside, document))
        return true;
    document_free(&waiting->put_aside);
    waiting->put_aside = document_copy(document);
    if (has_folder(app, waiting))
        drafts_write(app, name, document, on_put_aside)->waiting = request_take(waiting);
    return false;
}

bool drafts_put_file_aside(App *app, Request *read) {
    if (read->bytes_are_put_aside)
        return true;
    read->bytes_are_put_aside = true;
    if (has_folder(app, read)) {
        Request *draft = send_draft(app, path_name(read->reply.path.bytes), on_put_aside);
        text_append_bytes(&draft->bytes, text_of(&read->bytes), read->bytes.length);
        text_set(&draft->digest, read->digest.bytes);
        draft->document = app_document(app); // which most likely names the same pictures
        draft->waiting = request_take(read);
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
