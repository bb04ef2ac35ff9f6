#include "app/workspace/storage.h"

#include "app/workspace/drafts.h"
#include "app/workspace/settings_file.h"
#include "doc/file/document_writer.h"
#include "os/file.h"

#include <stdlib.h>

#define SAVE_DELAY 1.0
#define RETRY_DELAY 30.0
#define WRITE_LOOK_PERIOD 0.05
enum { MOST_INSTANCES = 32 };

static void set_path(Text *path, const Storage *storage, int slot, const char *extension) {
    text_clear(path);
    text_append_format(path, "%sworkspace-%d.%s", storage->folder.bytes, slot, extension);
}

// Of the workspaces that no running instance has, the one written last; failing that, a new one.
static void take_workspace(Storage *storage) {
    Text path = {0};
    double newest = -1;
    for (int slot = 1; slot <= MOST_INSTANCES; slot++) {
        set_path(&path, storage, slot, "easel");
        const double written = system_file_time(path.bytes);
        set_path(&path, storage, slot, "lock");
        FILE *lock = written > newest ? system_lock(path.bytes) : NULL;
        if (!lock)
            continue;
        if (storage->lock)
            fclose(storage->lock);
        storage->lock = lock;
        newest = written;
        set_path(&storage->workspace_path, storage, slot, "easel");
    }
    if (!storage->lock)
        text_append_format(&storage->trouble, "The workspace will not be saved: %s cannot be written to. ",
                           storage->folder.bytes);
    text_free(&path);
}

// If it cannot even be moved, nothing will be written over it.
static void set_aside(Storage *storage, Text *path, const Error *error) {
    Text aside = {0};
    for (int number = 1; number == 1 || system_file_stamp(aside.bytes) != 0; number++) {
        text_clear(&aside);
        text_append_format(&aside, "%s.unreadable-%d", path->bytes, number);
    }
    const bool moved = system_replace(path->bytes, aside.bytes);
    text_append_format(&storage->trouble, "%s. It is kept as %s. ", error->message,
                       moved ? aside.bytes : "it is");
    if (!moved)
        text_clear(path);
    text_free(&aside);
}

static bool load_settings(Storage *storage, App *app, StoredSettings *settings) {
    Text bytes = {0};
    Error error;
    const char *path = text_of(&storage->settings_path);
    const bool exists = system_file_stamp(path) != 0;
    const bool loaded = exists && file_read(path, DOCUMENT_MAX_MIB, &bytes, &error) &&
                        settings_read(path_name(path), text_of(&bytes), bytes.length, settings, &error);
    if (exists && !loaded)
        set_aside(storage, &storage->settings_path, &error);
    if (loaded) {
        storage->stored = settings->preferences;
        kept_free(&app->tools.kept);
        app->tools.kept.curves = settings->kept.curves;
        recent_free(&app->recent);
        app->recent = settings->recent;
        storage->kept_revision = app->tools.kept.revision;
        storage->recent_revision = app->recent.revision;
    }
    storage->settings_stamp = system_file_stamp(path);
    text_free(&bytes);
    return loaded;
}

static void load_workspace(Storage *storage, App *app) {
    const char *path = text_of(&storage->workspace_path);
    Text bytes = {0};
    DocumentFile file = {0};
    Error error;
    if (system_file_stamp(path) == 0)
        return;
    if (file_read(path, DOCUMENT_MAX_MIB, &bytes, &error) &&
        document_read(path_name(path), text_of(&bytes), bytes.length, &file, &error))
        source_reopen(app, &file);
    else
        set_aside(storage, &storage->workspace_path, &error);
    document_file_free(&file);
    text_free(&bytes);
}

// After two instances were killed, the next takes up one's work. The other's is a click away.
static void offer_other_workspaces(const Storage *storage, App *app) {
    Text path = {0}, bytes = {0};
    for (int slot = 1; slot <= MOST_INSTANCES; slot++) {
        set_path(&path, storage, slot, "easel");
        DocumentFile file = {0};
        text_clear(&bytes);
        const bool is_unsaved = strcmp(path.bytes, text_of(&storage->workspace_path)) != 0 &&
                                file_read(path.bytes, DOCUMENT_MAX_MIB, &bytes, NULL) &&
                                document_read("", bytes.bytes, bytes.length, &file, NULL) &&
                                file.reopening.is_unsaved;
        document_file_free(&file);
        set_path(&path, storage, slot, "lock");
        FILE *lock = is_unsaved ? system_lock(path.bytes) : NULL;
        set_path(&path, storage, slot, "easel");
        if (lock && !recent_holds(&app->recent, path.bytes))
            recent_add(&app->recent, path.bytes);
        if (lock)
            fclose(lock);
    }
    text_free(&path);
    text_free(&bytes);
}

static WorkspaceState workspace_state(const App *app) {
    const Source *source = &app->source;
    const uint64_t file = hash_mix(text_hash(source->path.bytes, source->path.length),
                                   text_hash(source->digest.bytes, source->digest.length));
    return (WorkspaceState){app_document(app), app->history.place, hash_mix(file, (uintptr_t)source->lesson)};
}

void storage_pass_over_preferences(Storage *storage, const App *app) {
    storage->preferences = app->preferences;
    storage->export_target = app->tools.export.target;
}

void storage_pass_over_document(Storage *storage, const App *app) {
    document_free(&storage->saved.document);
    storage->saved = workspace_state(app);
}

void storage_open(Storage *storage, const char *folder, App *app) {
    *storage = (Storage){.stored = app->preferences};
    char *real = system_real_path(folder);
    text_append_format(&storage->folder, "%s/", real);
    free(real);
    text_set(&app->drafts_folder, storage->folder.bytes);
    text_append_format(&storage->settings_path, "%ssettings.yaml", storage->folder.bytes);
    StoredSettings settings;
    if (load_settings(storage, app, &settings)) {
        app->preferences = settings.preferences;
        app->tools.export.target = settings.export_target;
    }
    take_workspace(storage);
    load_workspace(storage, app);
    offer_other_workspaces(storage, app);
    storage_pass_over_preferences(storage, app);
    storage_pass_over_document(storage, app);
}

void storage_refresh(Storage *storage, App *app) {
    StoredSettings settings;
    if (storage->settings_path.length &&
        system_file_stamp(storage->settings_path.bytes) != storage->settings_stamp)
        load_settings(storage, app, &settings);
    if (storage->trouble.length)
        app_notify(app, "%s", storage->trouble.bytes);
    storage->trouble.length = 0;
    source_watch(app);
}

static bool can_be_read_back(const Text *path, const Text *contents, Error *error) {
    return contents->length <= (size_t)DOCUMENT_MAX_MIB << 20 ||
           error_set(error, "%s is over the limit of %d MiB", path_name(text_of(path)), DOCUMENT_MAX_MIB);
}

static bool write_settings(const Text *path, const Text *contents, Error *error) {
    return can_be_read_back(path, contents, error) &&
           (path->length == 0 || file_write(path->bytes, contents->bytes, contents->length, error));
}

// The room does not need to hear of it.
static void report_failure(App *app, const Error *error) {
    if (app_is_editing(app))
        app_notify(app, "Your changes are not being saved: %s", error->message);
}

static void save_settings(Storage *storage, App *app) {
    const Preferences now = app->preferences, before = storage->preferences;
    Preferences *stored = &storage->stored;
    const bool is_resized =
        now.window_width != before.window_width || now.window_height != before.window_height;
    if (now.is_light == before.is_light && now.scale == before.scale &&
        now.hides_catalogue == before.hides_catalogue && !is_resized &&
        app->tools.export.target == storage->export_target &&
        app->tools.kept.revision == storage->kept_revision &&
        app->recent.revision == storage->recent_revision)
        return;
    stored->is_light = now.is_light != before.is_light ? now.is_light : stored->is_light;
    stored->scale = now.scale != before.scale ? now.scale : stored->scale;
    stored->hides_catalogue = now.hides_catalogue;
    stored->window_width = now.window_width;
    stored->window_height = now.window_height;
    Text text = {0};
    Error error = {.message = "the settings could not be written as YAML"};
    if (!settings_write(&(StoredSettings){*stored, app->tools.export.target, app->tools.kept, app->recent},
                        &text) ||
        !write_settings(&storage->settings_path, &text, &error)) {
        report_failure(app, &error);
        storage->settings_retry = app->ui.seconds + RETRY_DELAY;
        text_free(&text);
        return;
    }
    text_free(&text);
    storage->settings_stamp = system_file_stamp(text_of(&storage->settings_path));
    storage->kept_revision = app->tools.kept.revision;
    storage->recent_revision = app->recent.revision;
    storage_pass_over_preferences(storage, app);
}

void storage_note_displaced(Storage *storage, const App *app) {
    if (source_is_unsaved(&app->source, history_document(&app->history)))
        storage->displaced = document_copy(history_document(&app->history));
}

static bool save_displaced(Storage *storage, const App *app, Error *error) {
    Text text = {0}, path = {0};
    const bool saved =
        storage->displaced.slides.count == 0 || (document_write(&storage->displaced, NULL, &text, error) &&
                                                 drafts_write(app, "", &text, &path, error));
    if (saved)
        document_free(&storage->displaced);
    text_free(&text);
    text_free(&path);
    return saved;
}

static void retry_later(Storage *storage, App *app, const Error *error) {
    report_failure(app, error);
    storage->due = app->ui.seconds + RETRY_DELAY;
}

static bool compose_workspace(const App *app, const Document *document, Text *text, Error *error) {
    const Source *source = &app->source;
    Reopening reopening = {source->path, .digest = source->digest, app->history.place,
                           source_is_unsaved(source, document)};
    text_set(&reopening.lesson, source->lesson ? source->lesson->name : "");
    const bool is_composed = document_write(document, &reopening, text, error);
    text_free(&reopening.lesson);
    return is_composed;
}

// Every turn of a slide is stored, so waiting here for the disk would be a stutter on stage.
static void start_write(Storage *storage, App *app) {
    const Text *path = &storage->workspace_path;
    WorkspaceState state = workspace_state(app);
    Text text = {0};
    Error error;
    if (!save_displaced(storage, app, &error) || !compose_workspace(app, &state.document, &text, &error) ||
        !can_be_read_back(path, &text, &error)) {
        retry_later(storage, app, &error);
    } else if (path->length == 0) {
        storage_pass_over_document(storage, app);
    } else {
        storage->being_written = state;
        storage->write = background_write_start(path->bytes, text);
        return;
    }
    document_free(&state.document);
    text_free(&text);
}

void storage_finish_write(Storage *storage, App *app) {
    Error error;
    if (!storage->write)
        return;
    if (background_write_finish(storage->write, &error)) {
        document_free(&storage->saved.document);
        storage->saved = storage->being_written;
        storage->due = 0;
    } else {
        document_free(&storage->being_written.document);
        if (app)
            retry_later(storage, app, &error);
    }
    storage->write = NULL;
}

static bool workspace_is_saved(const Storage *storage, const App *app) {
    WorkspaceState now = workspace_state(app);
    const WorkspaceState *saved = &storage->saved;
    const bool is_saved = documents_are_identical(&saved->document, &now.document) &&
                          saved->place == now.place && saved->source == now.source;
    document_free(&now.document);
    return is_saved;
}

static bool save_workspace_now(Storage *storage, App *app) {
    storage_finish_write(storage, app);
    if (!workspace_is_saved(storage, app))
        start_write(storage, app);
    storage_finish_write(storage, app);
    return workspace_is_saved(storage, app);
}

static void guard_quitting(Storage *storage, App *app) {
    if (storage->has_refused_to_quit || !storage->folder.length ||
        !source_is_unsaved(&app->source, history_document(&app->history)))
        return;
    if (storage->workspace_path.length ? save_workspace_now(storage, app) : !history_can_undo(&app->history))
        return;
    storage->has_refused_to_quit = true;
    app->wants_to_quit = app->presenter.is_blank = false;
    app_notify(
        app, "Your unsaved work cannot be kept for next time. Save it somewhere, or quit again to lose it.");
    ui_wake_in(&app->ui, 0);
}

void storage_follow(Storage *storage, App *app) {
    const double now = app->ui.seconds;
    if (now >= storage->settings_retry)
        save_settings(storage, app);
    if (app->wants_to_quit)
        guard_quitting(storage, app);
    if (storage->write && background_write_is_over(storage->write))
        storage_finish_write(storage, app);
    if (storage->write)
        storage->due = now + WRITE_LOOK_PERIOD;
    else if (workspace_is_saved(storage, app))
        storage->due = 0;
    else if (storage->due == 0)
        storage->due = now + SAVE_DELAY;
    else if (now >= storage->due)
        start_write(storage, app);
    if (storage->due > 0)
        ui_wake_in(&app->ui, storage->due - now);
}

void storage_close(Storage *storage, App *app) {
    storage_finish_write(storage, app);
    if (app) {
        save_settings(storage, app);
        save_workspace_now(storage, app);
    }
    if (storage->lock)
        fclose(storage->lock);
    document_free(&storage->saved.document);
    document_free(&storage->displaced);
    Text *const texts[] = {&storage->folder, &storage->workspace_path, &storage->settings_path,
                           &storage->trouble};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
}
