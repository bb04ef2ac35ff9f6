#include "app/workspace/source.h"

#include "app/state.h"
#include "app/workspace/drafts.h"
#include "doc/file/document_writer.h"
#include "os/file.h"

#include <inttypes.h>
#include <stdlib.h>

void source_free(Source *source) {
    text_free(&source->path);
    text_free(&source->digest);
    text_free(&source->fault);
    document_free(&source->saved);
    *source = (Source){0};
}

bool source_is_unsaved(const Source *source, const Document *document) {
    // Looking at another scene is no work to keep.
    if (!source->path.length && !document_is_talk(document) && source->saved.slides.count == 1 &&
        !document_is_talk(&source->saved))
        return slides_differ(document_slide(document, 0), document_slide(&source->saved, 0));
    return !documents_are_identical(document, &source->saved);
}

const char *source_name(const Source *source, const Document *document) {
    return source->path.length      ? path_name(source->path.bytes)
           : document->title.length ? document->title.bytes
                                    : "Untitled";
}

static Text digest_of(const Text *bytes) {
    Text digest = {0};
    text_append_format(&digest, "%016" PRIx64, text_hash(bytes->bytes, bytes->length));
    return digest;
}

static bool is_as_last_seen(const Source *source, const Text *bytes) {
    Text digest = digest_of(bytes);
    const bool is_same = strcmp(digest.bytes, text_of(&source->digest)) == 0;
    text_free(&digest);
    return is_same;
}

static void note_saved(Source *source, const Document *document, const Text *bytes, bool has_more) {
    source->has_more = has_more;
    document_free(&source->saved);
    source->saved = document_copy(document);
    text_free(&source->digest);
    source->digest = digest_of(bytes);
    text_clear(&source->fault);
}

static bool put_unsaved_work_aside(App *app, bool is_only_copy, Error *error) {
    Document document = app_document(app);
    Text bytes = {0};
    const bool is_safe = !(is_only_copy || source_is_unsaved(&app->source, &document)) ||
                         (document_write(&document, NULL, &bytes, error) &&
                          drafts_put_aside(app, source_name(&app->source, &document), &bytes, error));
    text_free(&bytes);
    document_free(&document);
    return is_safe;
}

// Takes over `document` either way.
static bool replace_document(App *app, Document document, Error *error) {
    Error fault;
    // With a fault on disk, the window holds the only good version.
    if (!put_unsaved_work_aside(app, app->source.fault.length > 0, &fault)) {
        document_free(&document);
        return error_set(error, "save your work first; it could not be put aside: %s", fault.message);
    }
    source_free(&app->source);
    app->source.saved = document_copy(&document);
    app_load(app, document, 0);
    return true;
}

bool source_new(App *app, Slide slide, Error *error) {
    return replace_document(app, document_of(slide), error);
}

bool source_open_lesson(App *app, const Lesson *lesson, Error *error) {
    DocumentFile file;
    const bool opened =
        lesson_read(lesson, &file, error) && replace_document(app, document_copy(&file.document), error);
    if (opened)
        app->source.lesson = lesson;
    document_file_free(&file);
    return opened;
}

bool source_open(App *app, const char *path, Error *error) {
    char *real = system_real_path(path);
    const uint64_t stamp = system_file_stamp(real);
    Text bytes = {0};
    DocumentFile file = {0};
    const bool opened = file_read(path, DOCUMENT_MAX_MIB, &bytes, error) &&
                        document_read(path_name(path), text_of(&bytes), bytes.length, &file, error) &&
                        replace_document(app, document_copy(&file.document), error);
    // A draft is to be saved somewhere of the user's choosing.
    if (opened && !drafts_hold(app, real)) {
        text_set(&app->source.path, real);
        app->source.stamp = stamp;
        note_saved(&app->source, &file.document, &bytes, file.has_more);
        recent_add(&app->recent, real);
        browser_remember(&app->browser, real);
    }
    if (opened && file.has_broken_curve)
        app_notify(app, "%s", file.broken_curve.message);
    document_file_free(&file);
    text_free(&bytes);
    free(real);
    return opened;
}

// What the file holds that the window has not taken in is somebody's work too.
static bool put_disk_version_aside(App *app, const char *path, Error *error) {
    char *real = system_real_path(path);
    Text bytes = {0};
    const bool is_unseen = strcmp(real, text_of(&app->source.path)) == 0 &&
                           file_read(real, DOCUMENT_MAX_MIB, &bytes, NULL) &&
                           (app->source.has_more || !is_as_last_seen(&app->source, &bytes));
    const bool is_safe = !is_unseen || drafts_put_aside(app, path_name(real), &bytes, error);
    text_free(&bytes);
    free(real);
    return is_safe;
}

bool source_save(App *app, const char *path, Error *error) {
    Document document = app_document(app);
    Text bytes = {0};
    const bool saved = document_write(&document, NULL, &bytes, error) &&
                       put_disk_version_aside(app, path, error) &&
                       file_write(path, bytes.bytes, bytes.length, error);
    if (saved) {
        char *real = system_real_path(path);
        text_set(&app->source.path, real);
        app->source.lesson = NULL;
        app->source.stamp = system_file_stamp(real);
        note_saved(&app->source, &document, &bytes, false);
        recent_add(&app->recent, real);
        free(real);
    }
    text_free(&bytes);
    document_free(&document);
    return saved;
}

void source_reopen(App *app, const DocumentFile *autosave) {
    const Reopening *reopening = &autosave->reopening;
    Source *source = &app->source;
    source_free(source);
    text_set(&source->path, text_of(&reopening->file));
    text_set(&source->digest, text_of(&reopening->digest));
    source->lesson = lesson_find(text_of(&reopening->lesson));
    source->stamp = 2; // no file has an even one, so the first look reads it
    if (!reopening->is_unsaved)
        source->saved = document_copy(&autosave->document);
    app_load(app, document_copy(&autosave->document), reopening->place);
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

static bool reload(App *app, const Text *bytes, Error *error) {
    Source *source = &app->source;
    const char *name = path_name(source->path.bytes);
    const bool is_same = is_as_last_seen(source, bytes);
    DocumentFile file;
    bool is_good = document_read(name, text_of(bytes), bytes->length, &file, error);
    if (is_good && file.has_broken_curve && !is_same)
        is_good = error_set(error, "%s", file.broken_curve.message);
    is_good = is_good && (is_same || put_unsaved_work_aside(app, false, error));
    if (is_good && !is_same) {
        // A field starts again on the new text, or what is typed next would run commands.
        const ControlId field = app->ui.field.id;
        ui_abandon_field(&app->ui);
        ui_focus(&app->ui, field);
        app_commit(app);
        history_revert(&app->history, &app->slide);
        history_change(&app->history, document_copy(&file.document), place_after_reload(app, &file.document),
                       &app->slide);
        presenter_follow_reload(app);
        if (app_is_editing(app))
            app_notify(app, "Reloaded %s, which changed on disk.", name);
    }
    if (is_good)
        note_saved(source, &file.document, bytes, file.has_more);
    document_file_free(&file);
    return is_good;
}

bool source_has_changed_on_disk(const Source *source) {
    return source->path.length && system_file_stamp(source->path.bytes) != source->stamp;
}

void source_watch(App *app) {
    Source *source = &app->source;
    if (app->ui.seconds < source->next_look || app->ui.active)
        return;
    source->next_look = app->ui.seconds + SOURCE_LOOK_PERIOD;
    if (!source_has_changed_on_disk(source))
        return;
    source->stamp = system_file_stamp(source->path.bytes);
    Text bytes = {0};
    Error error;
    if (!file_read(source->path.bytes, DOCUMENT_MAX_MIB, &bytes, &error) || !reload(app, &bytes, &error))
        text_set(&source->fault, error.message);
    text_free(&bytes);
}
