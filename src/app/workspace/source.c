#include "app/workspace/source.h"

#include "app/state.h"

void source_free(Source *source) {
    text_free(&source->path);
    text_free(&source->digest);
    text_free(&source->fault);
    text_free(&source->failure);
    document_free(&source->saved);
    request_cancel(&source->watch);
    *source = (Source){.generation = source->generation + 1};
}

bool source_is_unsaved(const Source *source, const Document *document) {
    return document_is_edited(&source->saved, document);
}

const char *source_name(const Source *source, const Document *document) {
    return source->path.length      ? path_name(source->path.bytes)
           : document->title.length ? document->title.bytes
                                    : "Untitled";
}

static bool is_as_last_seen(const Source *source, const Request *read) {
    return strcmp(text_of(&read->digest), text_of(&source->digest)) == 0;
}

static void note_saved(Source *source, const Document *document, const Request *request, bool has_more) {
    source->has_more = has_more;
    document_free(&source->saved);
    source->saved = document_copy(document);
    text_set(&source->digest, text_of(&request->digest));
    text_clear(&source->fault);
}

static void note_file(App *app, const Reply *reply) {
    text_set(&app->source.path, reply->path.bytes);
    app->source.stamp = reply->stamp;
    request_cancel(&app->source.watch);
    // A browser's paths last only as long as its tab.
    if (!app->host.is_browser)
        recent_add(&app->recent, reply->path.bytes);
}

// As drafts_put_aside().
static bool put_unsaved_work_aside(App *app, Request *waiting, bool is_only_copy) {
    Document document = app_document(app);
    const bool is_safe = (!is_only_copy && !source_is_unsaved(&app->source, &document)) ||
                         drafts_put_aside(app, waiting, source_name(&app->source, &document), &document);
    document_free(&document);
    return is_safe;
}

// Returns whether it did. If not, it has said why, or `request` will be given its reply again.
static bool replace_document(App *app, Request *request, const Document *document) {
    if (request->reply.failed) {
        text_set(&app->source.failure, request->reply.error.message);
        app_notify(app, "%s", request->reply.error.message);
        return false;
    }
    // With a fault on disk, the window holds the only good version.
    if (!put_unsaved_work_aside(app, request, app->source.fault.length > 0))
        return false;
    if (app->mode == MODE_READING)
        presenter_set_mode(app, MODE_EDITING);
    source_free(&app->source);
    app->source.saved = document_copy(document);
    app->source.lesson = request->lesson;
    app_load(app, document_copy(document), 0);
    app->viewer = VIEWER_OWNER;
    app->dialog = DIALOG_NONE;
    return true;
}

static void take_document(App *app, Request *request) {
    if (replace_document(app, request, &request->document) && request->lesson && !app_is_presenting(app)) {
        app->progress.resumes = true;
        presenter_set_mode(app, MODE_READING);
    }
}

// Takes over `document`.
static void open_unfiled(App *app, Document document, const Lesson *lesson) {
    Request *request =
        request_take(&(Request){.on_reply = take_document, .document = document, .lesson = lesson});
    take_document(app, request);
    request_free(request);
}

static void take_saved_document(App *app, Request *request) {
    if (request->reply.failed) {
        app_notify(app, "%s", request->reply.error.message);
    } else if (request->generation == app->source.generation && put_unsaved_work_aside(app, request, false)) {
        app_commit(app);
        history_change(&app->history, document_copy(&app->source.saved), 0, &app->slide);
    }
}

void source_revert(App *app) {
    Request *request =
        request_take(&(Request){.on_reply = take_saved_document, .generation = app->source.generation});
    take_saved_document(app, request);
    request_free(request);
}

void source_new(App *app, Slide slide) {
    open_unfiled(app, document_of(slide), NULL);
}

bool source_open_lesson(App *app, const Lesson *lesson, Error *error) {
    DocumentFile file;
    const bool is_read = lesson_read(lesson, &file, error);
    if (is_read)
        open_unfiled(app, document_copy(&file.document), lesson);
    document_file_free(&file);
    return is_read;
}

void source_parse(Request *read) {
    request_take_digest(read);
    read->reply.failed = !document_read(path_name(read->path.bytes), text_of(&read->bytes),
                                        read->bytes.length, &read->file, &read->reply.error);
}

void source_open_read(App *app, Request *read) {
    const DocumentFile *file = &read->file;
    const bool opened = replace_document(app, read, &file->document);
    // A draft is to be saved somewhere of the user's choosing.
    if (opened && !drafts_hold(app, read->reply.path.bytes)) {
        note_file(app, &read->reply);
        note_saved(&app->source, &file->document, read, file->has_more);
        browser_remember(&app->browser, read->reply.path.bytes);
    } else if (opened) {
        text_set(&app->source.digest, read->digest.bytes); // which its pictures are kept under
    }
    if (opened && file->has_broken_curve)
        app_notify(app, "%s", file->broken_curve.message);
}

void source_open(App *app, const char *path) {
    request_send(&app->requests, REQUEST_READ, path, source_open_read)->work = source_parse;
}

static void on_saved(App *app, Request *write) {
    if (write->reply.failed) {
        app_notify(app, "Nothing was saved: %s", write->reply.error.message);
        return;
    }
    if (write->generation == app->source.generation) {
        note_file(app, &write->reply);
        note_saved(&app->source, &write->document, write, false);
        app->source.lesson = NULL;
    }
    app_notify(app, "Saved %s.%s", path_name(write->reply.path.bytes),
               app->host.is_browser && app->pictures.store.pictures.count > 0
                   ? " Its pictures are not in that file. Share > Save as a web page keeps them too."
                   : "");
}

// The next step of a save, which takes the document along.
static Request *go_on_saving(App *app, Request *before, RequestKind kind,
                             void (*on_reply)(App *app, Request *request)) {
    Request *next = request_send(&app->requests, kind, before->path.bytes, on_reply);
    next->document = document_copy(&before->document);
    next->generation = before->generation;
    return next;
}

static void write_document(App *app, Request *before) {
    go_on_saving(app, before, REQUEST_WRITE, on_saved)->work = request_compose;
}

// What the file holds that the window has not taken in is somebody's work too.
static void on_disk_version(App *app, Request *read) {
    const bool is_unseen =
        !read->reply.failed && (app->source.has_more || !is_as_last_seen(&app->source, read));
    if (read->reply.failed && read->bytes_are_put_aside)
        on_saved(app, read);
    else if (!is_unseen || drafts_put_file_aside(app, read))
        write_document(app, read);
}

static void on_pictures_copied(App *app, Request *copy) {
    (copy->reply.failed ? on_saved : write_document)(app, copy);
}

static void on_save_target(App *app, Request *look) {
    if (strcmp(look->reply.path.bytes, text_of(&app->source.path)) == 0)
        go_on_saving(app, look, REQUEST_READ, on_disk_version)->work = request_take_digest;
    else if (pictures_are_elsewhere(app, look->reply.path.bytes))
        pictures_take_along(app, go_on_saving(app, look, REQUEST_COPY_PICTURES, on_pictures_copied));
    else
        write_document(app, look);
}

void source_save(App *app, const char *path) {
    presenter_keep_what_was_tried(app);
    Request *look = request_send(&app->requests, REQUEST_LOOK, path, on_save_target);
    look->document = app_document(app);
    look->generation = app->source.generation;
}

void source_reopen(App *app, const DocumentFile *autosave) {
    const Reopening *reopening = &autosave->reopening;
    Source *source = &app->source;
    source_free(source);
    text_set(&source->path, text_of(&reopening->file));
    text_set(&source->digest, text_of(&reopening->digest));
    source->lesson = lesson_find(text_of(&reopening->lesson));
    // A browser cannot look without asking.
    source->stamp = app->host.is_browser ? 0 : STAMP_UNSEEN;
    if (!reopening->is_unsaved)
        source->saved = document_copy(&autosave->document);
    app_load(app, document_copy(&autosave->document), reopening->place);
    if (reopening->is_reading)
        presenter_set_mode(app, MODE_READING);
    if (source->path.length)
        browser_remember(&app->browser, source->path.bytes);
    if (source->path.length && reopening->is_unsaved)
        app_notify(app, "Your unsaved changes to %s are back. They are not in the file yet.",
                   path_name(source->path.bytes));
}

// Slides may have been added or taken out before the one on show.
static size_t place_after_reload(const App *app, const Document *document) {
    const size_t place = app->history.place, count = document->slides.count;
    const char *title = app->slide.words[WORDS_TITLE];
    for (size_t away = 0; title && away < count + place; away++) {
        const size_t tried[] = {place + away, place - away};
        for (size_t i = 0; i < COUNT_OF(tried); i++)
            if (tried[i] < count &&
                strcmp(slide_words(document_slide(document, tried[i]), WORDS_TITLE), title) == 0)
                return tried[i];
    }
    return place < count ? place : count - 1;
}

static void reload(App *app, const Document *document) {
    // A field starts again on the new text, or what is typed next would run commands.
    const ControlId field = app->ui.field.id;
    ui_abandon_field(&app->ui);
    ui_focus(&app->ui, field);
    app_commit(app);
    history_revert(&app->history, &app->slide);
    history_change(&app->history, document_copy(document), place_after_reload(app, document), &app->slide);
    presenter_follow_reload(app);
    if (app_is_editing(app))
        app_notify(app, "Reloaded %s, which changed on disk.", path_name(app->source.path.bytes));
}

static void on_changed(App *app, Request *watch) {
    Source *source = &app->source;
    if (source->watch == watch)
        source->watch = NULL;
    if (watch->generation != source->generation)
        return;
    source->stamp = watch->reply.stamp;
    const bool is_same = is_as_last_seen(source, watch);
    const DocumentFile *file = &watch->file;
    if (watch->reply.failed || (file->has_broken_curve && !is_same)) {
        text_set(&source->fault,
                 watch->reply.failed ? watch->reply.error.message : file->broken_curve.message);
    } else if (is_same || put_unsaved_work_aside(app, watch, false)) {
        if (!is_same)
            reload(app, &file->document);
        note_saved(source, &file->document, watch, file->has_more);
    }
}

void source_watch(App *app) {
    Source *source = &app->source;
    // A reload must not cut a drag short.
    if (app->ui.active)
        request_cancel(&source->watch);
    if (source->watch || !source->path.length || app->ui.active)
        return;
    source->watch = request_send(&app->requests, REQUEST_WATCH, source->path.bytes, on_changed);
    source->watch->work = source_parse;
    source->watch->stamp = source->stamp;
    source->watch->generation = source->generation;
}
