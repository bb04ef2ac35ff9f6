#include "app/storage.h"

#include "base/file.h"

#define SAVE_DELAY 1.0
#define RETRY_DELAY 30.0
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
    text_append_format(&storage->trouble, "%s could not be read: %s. It is kept as %s. ",
                       path_name(path->bytes), error->message, moved ? aside.bytes : "it is");
    if (!moved)
        text_clear(path);
    text_free(&aside);
}

static bool load_settings(Storage *storage, StoredSettings *settings) {
    Text bytes = {0};
    Error error;
    const char *path = text_of(&storage->settings_path);
    const bool exists = system_file_stamp(path) != 0;
    const bool loaded = exists && file_read(path, STORED_MAX_MIB, &bytes, &error) &&
                        settings_read(text_of(&bytes), bytes.length, settings, &error);
    if (exists && !loaded)
        set_aside(storage, &storage->settings_path, &error);
    if (loaded)
        storage->stored = settings->preferences;
    storage->settings_stamp = system_file_stamp(path);
    text_free(&bytes);
    return loaded;
}

void storage_open(Storage *storage, const char *folder, Slide *slide, StoredSettings *settings) {
    *storage = (Storage){.stored = settings->preferences};
    text_set(&storage->folder, folder);
    text_append_format(&storage->settings_path, "%ssettings.yaml", folder);
    load_settings(storage, settings);
    take_workspace(storage);
    const char *path = text_of(&storage->workspace_path);
    Text bytes = {0};
    Slide left;
    Error error;
    if (system_file_stamp(path) == 0)
        return;
    if (file_read(path, STORED_MAX_MIB, &bytes, &error) &&
        workspace_read(text_of(&bytes), bytes.length, &left, &error)) {
        slide_free(slide);
        *slide = left;
    } else {
        set_aside(storage, &storage->workspace_path, &error);
    }
    text_free(&bytes);
}

static void note_settings(Storage *storage, const App *app) {
    storage->preferences = app->preferences;
    storage->export_target = app->export.target;
    storage->kept_revision = app->kept.revision;
}

void storage_begin(Storage *storage, App *app) {
    storage->saved = slide_copy(&app->slide);
    note_settings(storage, app);
}

void storage_refresh(Storage *storage, App *app) {
    StoredSettings settings;
    if (storage->settings_path.length &&
        system_file_stamp(storage->settings_path.bytes) != storage->settings_stamp &&
        load_settings(storage, &settings)) {
        kept_free(&app->kept);
        app->kept.curves = settings.kept.curves;
        storage->kept_revision = app->kept.revision;
    }
    const Stage stage = app_stage(app);
    if (storage->trouble.length)
        stage_notify(&stage, "%s", storage->trouble.bytes);
    storage->trouble.length = 0;
}

static bool save(App *app, const Text *path, bool is_whole, Text *contents) {
    Error error = {.message = "it could not be put into words"};
    if (contents->length > (size_t)STORED_MAX_MIB << 20)
        is_whole = error_set(&error, "it is over the limit of %d MiB", STORED_MAX_MIB);
    const bool saved =
        path->length == 0 || (is_whole && file_write(path->bytes, contents->bytes, contents->length, &error));
    const Stage stage = app_stage(app);
    if (!saved && !app->is_presenting)
        stage_notify(&stage, "Your changes are not being saved: %s", error.message);
    text_free(contents);
    return saved;
}

static void save_settings(Storage *storage, App *app) {
    const Preferences now = app->preferences, before = storage->preferences;
    Preferences *stored = &storage->stored;
    if (now.is_light == before.is_light && now.scale == before.scale &&
        now.hides_catalogue == before.hides_catalogue && app->export.target == storage->export_target &&
        app->kept.revision == storage->kept_revision)
        return;
    stored->is_light = now.is_light != before.is_light ? now.is_light : stored->is_light;
    stored->scale = now.scale != before.scale ? now.scale : stored->scale;
    stored->hides_catalogue = now.hides_catalogue;
    Text text = {0};
    save(app, &storage->settings_path,
         settings_write(stored, export_view_target(&app->export)->name, &app->kept, &text), &text);
    storage->settings_stamp = system_file_stamp(text_of(&storage->settings_path));
    note_settings(storage, app);
}

static bool save_workspace(Storage *storage, App *app) {
    Text text = {0};
    if (!save(app, &storage->workspace_path, workspace_write(&app->slide, &text), &text))
        return false;
    slide_free(&storage->saved);
    storage->saved = slide_copy(&app->slide);
    return true;
}

void storage_follow(Storage *storage, App *app) {
    const double now = app->ui.seconds;
    save_settings(storage, app);
    if (slides_are_identical(&storage->saved, &app->slide))
        storage->due = 0;
    else if (storage->due == 0)
        storage->due = now + SAVE_DELAY;
    else if (now >= storage->due)
        storage->due = save_workspace(storage, app) ? 0 : now + RETRY_DELAY;
    if (storage->due > 0)
        ui_wake_in(&app->ui, storage->due - now);
}

void storage_close(Storage *storage, App *app) {
    if (app && !slides_are_identical(&storage->saved, &app->slide))
        save_workspace(storage, app);
    if (storage->lock)
        fclose(storage->lock);
    slide_free(&storage->saved);
    Text *const texts[] = {&storage->folder, &storage->workspace_path, &storage->settings_path,
                           &storage->trouble};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
}
