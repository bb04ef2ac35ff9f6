#include "app/state.h"
#include "doc/file/document_writer.h"

#include <inttypes.h>

#define SAVE_DELAY 1.0

static WorkspaceState workspace_state(const App *app) {
    const Source *source = &app->source;
    const uint64_t file = hash_mix(text_hash(source->path.bytes, source->path.length),
                                   text_hash(source->digest.bytes, source->digest.length));
    return (WorkspaceState){app_document(app), app->history.place, hash_mix(file, (uintptr_t)source->lesson)};
}

void storage_mark_stored(App *app) {
    document_free(&app->storage.saved.document);
    app->storage.saved = workspace_state(app);
}

// If it cannot even be moved, nothing will be written over it.
static void on_set_aside(App *app, Request *request) {
    if (request->reply.failed)
        text_clear(&app->storage.workspace_path);
    text_append_format(&app->storage.trouble, "%s. It is kept as %s. ", request->note.bytes,
                       request->reply.failed ? "it is" : request->reply.path.bytes);
}

static void finish_opening(App *app) {
    storage_mark_stored(app);
    if (app->storage.on_open)
        app->storage.on_open->on_reply(app, app->storage.on_open);
}

static void on_own_workspace(App *app, Request *read) {
    DocumentFile file = {0};
    app->storage.has_reopened =
        !read->reply.failed && document_read(path_name(read->path.bytes), text_of(&read->bytes),
                                             read->bytes.length, &file, &read->reply.error);
    if (app->storage.has_reopened)
        source_reopen(app, &file);
    else if (read->reply.stamp != 0)
        text_set(&request_send(&app->requests, REQUEST_SET_ASIDE, read->path.bytes, on_set_aside)->note,
                 read->reply.error.message);
    document_file_free(&file);
    app->storage.is_for_link &= read->reply.stamp == 0;
    finish_opening(app);
}

// After two instances were killed, the next takes up one's work. The other's is a click away.
static void on_other_workspace(App *app, Request *read) {
    DocumentFile file = {0};
    if (!read->reply.failed && document_read("", text_of(&read->bytes), read->bytes.length, &file, NULL) &&
        file.reopening.is_unsaved && !recent_holds(&app->recent, read->path.bytes))
        recent_add(&app->recent, read->path.bytes);
    document_file_free(&file);
}

static void on_claimed(App *app, Request *claim) {
    const Reply *reply = &claim->reply;
    if (reply->failed) {
        text_append_format(&app->storage.trouble,
                           "The workspace will not be saved: %s cannot be written to. ",
                           app->host.is_browser ? "this browser's storage" : app->storage.folder.bytes);
        finish_opening(app);
        return;
    }
    text_set(&app->storage.workspace_path, reply->path.bytes);
    request_send(&app->requests, REQUEST_READ, reply->path.bytes, on_own_workspace);
    for (size_t i = 0; i < reply->entries.count; i++)
        if (strcmp(reply->entries.items[i].name, reply->path.bytes) != 0)
            request_send(&app->requests, REQUEST_READ, reply->entries.items[i].name, on_other_workspace);
}

static void on_folder(App *app, Request *look) {
    text_append_format(&app->storage.folder, "%s/", look->reply.path.bytes);
    settings_store_open(app, app->storage.folder.bytes);
    text_append(&request_send(&app->requests, REQUEST_CLAIM, app->storage.folder.bytes, on_claimed)->path,
                app->storage.workspace_name.bytes);
}

void storage_open(App *app, const char *folder) {
    storage_mark_stored(app);
    text_set(&app->storage.workspace_name, "workspace-");
    request_send(&app->requests, REQUEST_LOOK, folder, on_folder);
}

void storage_open_for_link(App *app, const char *folder, uint64_t document, Request *then) {
    storage_open(app, folder);
    text_clear(&app->storage.workspace_name);
    text_append_format(&app->storage.workspace_name, "link-%016" PRIx64 "-", document);
    app->storage.on_open = then;
    app->storage.is_for_link = true;
}

void storage_note_displaced(App *app) {
    if (!source_is_unsaved(&app->source, history_document(&app->history)))
        return;
    app->storage.displaced = document_copy(history_document(&app->history));
    text_set(&app->storage.displaced_from, pictures_folder(app));
}

static void end_write(App *app, const Error *failure) {
    Storage *storage = &app->storage;
    storage->is_writing = false;
    storage->due = failure ? settings_store_report_failure(app, failure) : 0;
    document_free(failure ? &storage->being_written.document : &storage->saved.document);
    if (!failure)
        storage->saved = storage->being_written;
    storage->being_written = (WorkspaceState){0};
}

static void on_written(App *app, Request *write) {
    end_write(app, write->reply.failed ? &write->reply.error : NULL);
}

static void compose(Request *write) {
    write->reply.failed =
        !document_write(&write->document, &write->file.reopening, &write->bytes, &write->reply.error);
}

// Every turn of a slide is stored, so waiting for the disk would be a stutter on stage.
static void write_workspace(App *app) {
    Storage *storage = &app->storage;
    const Source *source = &app->source;
    storage->being_written = workspace_state(app);
    if (!storage->workspace_path.length) {
        end_write(app, NULL);
        return;
    }
    Request *write =
        request_send(&app->requests, REQUEST_BACKGROUND_WRITE, storage->workspace_path.bytes, on_written);
    write->work = compose;
    write->document = document_copy(&storage->being_written.document);
    Reopening *reopening = &write->file.reopening;
    *reopening = (Reopening){.place = app->history.place,
                             .is_unsaved = source_is_unsaved(source, &write->document),
                             .is_reading = app->mode == MODE_READING};
    text_set(&reopening->file, text_of(&source->path));
    text_set(&reopening->digest, text_of(&source->digest));
    text_set(&reopening->lesson, source->lesson ? source->lesson->name : "");
}

static void on_displaced_written(App *app, Request *draft) {
    if (draft->reply.failed) {
        end_write(app, &draft->reply.error);
        return;
    }
    pictures_keep_for_draft(app, draft);
    document_free(&app->storage.displaced);
    write_workspace(app);
}

static void start_write(App *app) {
    app->storage.is_writing = true;
    app->storage.is_for_link = false;
    if (app->storage.displaced.slides.count == 0)
        write_workspace(app);
    else
        text_set(&drafts_write(app, "", &app->storage.displaced, on_displaced_written)->folder,
                 text_of(&app->storage.displaced_from));
}

static bool workspace_is_saved(const App *app) {
    WorkspaceState now = workspace_state(app);
    const WorkspaceState *saved = &app->storage.saved;
    const bool is_saved = documents_are_identical(&saved->document, &now.document) &&
                          saved->place == now.place && saved->source == now.source;
    const bool is_untouched = app->storage.is_for_link && app->viewer == VIEWER_LINKED &&
                              !source_is_unsaved(&app->source, &now.document);
    document_free(&now.document);
    return is_saved || is_untouched;
}

void storage_follow(App *app) {
    Storage *storage = &app->storage;
    settings_store_follow(app, false);
    if (!storage->folder.length || storage->is_writing)
        return;
    if (workspace_is_saved(app))
        storage->due = 0;
    else if (storage->due == 0)
        storage->due = app->ui.seconds + SAVE_DELAY;
    else if (app->ui.seconds >= storage->due)
        start_write(app);
}

static bool would_lose_document(const App *app) {
    return source_is_unsaved(&app->source, history_document(&app->history)) &&
           (app->storage.workspace_path.length ? !workspace_is_saved(app) : history_can_undo(&app->history));
}

bool storage_would_lose_work(const App *app) {
    return app->storage.folder.length && (would_lose_document(app) || settings_store_has_unsaved_curves(app));
}

void storage_flush(App *app) {
    progress_flush(app);
    settings_store_follow(app, true);
    if (app->storage.folder.length && !app->storage.is_writing && !workspace_is_saved(app))
        start_write(app);
}

bool storage_lets_quit(App *app) {
    Storage *storage = &app->storage;
    if (!storage->folder.length)
        return true;
    if (!storage->has_tried_last_write && !storage->is_writing && !storage->settings.is_busy) {
        storage->has_tried_last_write = true;
        storage_flush(app);
    }
    if (storage->is_writing || storage->settings.is_busy || app->progress.is_busy)
        return false;

    if (storage->has_refused_to_quit || !storage_would_lose_work(app))
        return true;
    storage->has_refused_to_quit = true;
    storage->has_tried_last_write = app->wants_to_quit = app->presenter.is_blank = false;
    app_notify(
        app,
        would_lose_document(app)
            ? "Your unsaved work cannot be kept for next time. Save it somewhere, or quit again to lose it."
            : "Your changes to My library cannot be saved. Export them, or quit again to lose them.");
    return false;
}

void storage_free(Storage *storage) {
    document_free(&storage->saved.document);
    document_free(&storage->being_written.document);
    document_free(&storage->displaced);
    text_free(&storage->displaced_from);
    text_free(&storage->trouble);
    text_free(&storage->folder);
    text_free(&storage->workspace_name);
    request_free(storage->on_open);
    text_free(&storage->workspace_path);
    settings_store_free(&storage->settings);
}
