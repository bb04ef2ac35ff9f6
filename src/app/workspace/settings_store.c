#include "app/state.h"

#define RETRY_DELAY 30.0

void settings_store_mark_stored(App *app) {
    app->storage.settings.preferences = app->preferences;
    app->storage.settings.export_target = app->tools.export.target;
}

// The audience does not need to hear of it.
double settings_store_report_failure(App *app, const Error *error) {
    if (app_is_editing(app))
        app_notify(app, "Your changes are not being saved: %s", error->message);
    return app->ui.seconds + RETRY_DELAY;
}

bool settings_store_has_unsaved_curves(const App *app) {
    return app->tools.kept.revision != app->storage.settings.kept_revision;
}

// If it cannot even be moved, nothing will be written over it.
static void on_set_aside(App *app, Request *request) {
    SettingsStore *store = &app->storage.settings;
    if (request->reply.failed)
        text_clear(&store->path);
    store->stamp = 0;
    store->is_busy = false;
    store->needs_writing = true;
    text_append_format(&app->storage.trouble, "%s. It is kept as %s. ", request->note.bytes,
                       request->reply.failed ? "it is" : request->reply.path.bytes);
}

// Takes what it needs out of `settings`.
static void take_settings(App *app, StoredSettings *settings, bool is_whole) {
    SettingsStore *store = &app->storage.settings;
    // Preferences that are still to be written are newer than the file's.
    if (!store->needs_writing)
        store->stored = settings->preferences;
    if (!store->is_open) {
        app->preferences = settings->preferences;
        app->tools.export.target = settings->export_target;
        settings_store_mark_stored(app);
    }
    const bool had_unsaved_curves = settings_store_has_unsaved_curves(app);
    // A curve that is missing from a damaged file was not removed by anyone.
    kept_merge(&app->tools.kept, is_whole ? &store->stored_curves : &(Kept){0}, &settings->kept);
    if (!had_unsaved_curves)
        store->kept_revision = app->tools.kept.revision;
    kept_free(&store->stored_curves);
    store->stored_curves = settings->kept;
    settings->kept = (Kept){0};
    if (app->recent.revision == store->recent_revision) {
        recent_free(&app->recent);
        app->recent = settings->recent;
        settings->recent = (Recent){0};
        store->recent_revision = app->recent.revision;
    }
}

static void parse(Request *read) {
    read->settings_found = settings_read(path_name(read->path.bytes), text_of(&read->bytes),
                                         read->bytes.length, &read->settings, &read->reply.error);
}

static void on_read(App *app, Request *read) {
    SettingsStore *store = &app->storage.settings;
    const SettingsFound found = read->settings_found;
    if (found != SETTINGS_NONE)
        take_settings(app, &read->settings, found == SETTINGS_WHOLE);
    store->watch = NULL;
    store->is_open = true;
    store->stamp = read->reply.stamp;
    store->is_busy = found != SETTINGS_WHOLE && read->reply.stamp != 0;
    if (store->is_busy)
        text_set(&request_send(&app->requests, REQUEST_SET_ASIDE, read->path.bytes, on_set_aside)->note,
                 read->reply.error.message);
}

static void start_read(App *app) {
    app->storage.settings.is_busy = true;
    request_send(&app->requests, REQUEST_READ, app->storage.settings.path.bytes, on_read)->work = parse;
}

void settings_store_open(App *app, const char *folder) {
    text_append_format(&app->storage.settings.path, "%ssettings.yaml", folder);
    app->storage.settings.stored = app->preferences;
    settings_store_mark_stored(app);
    start_read(app);
}

static void on_written(App *app, Request *write) {
    SettingsStore *store = &app->storage.settings;
    store->is_busy = false;
    store->needs_writing = write->reply.failed || write->reply.is_stale;
    store->retry_at = write->reply.failed ? settings_store_report_failure(app, &write->reply.error) : 0;
    if (write->reply.is_stale)
        start_read(app);
    if (!store->needs_writing) {
        store->stamp = write->reply.stamp;
        store->kept_revision = write->generation;
        kept_free(&store->stored_curves);
        store->stored_curves = write->settings.kept;
        write->settings.kept = (Kept){0};
    }
}

static void compose(Request *write) {
    write->reply.failed = !settings_write(&write->settings, &write->bytes, &write->reply.error);
}

static bool has_changed(const App *app) {
    const SettingsStore *store = &app->storage.settings;
    const Preferences now = app->preferences, before = store->preferences;
    return store->needs_writing || strcmp(now.address, before.address) != 0 ||
           now.is_light != before.is_light || now.scale != before.scale ||
           now.hides_catalogue != before.hides_catalogue || now.window_width != before.window_width ||
           now.window_height != before.window_height || app->tools.export.target != store->export_target ||
           settings_store_has_unsaved_curves(app) || app->recent.revision != store->recent_revision;
}

static void start_write(App *app) {
    SettingsStore *store = &app->storage.settings;
    Preferences next = app->preferences;
    // These two may be the command line's, until the user changes them.
    if (next.is_light == store->preferences.is_light)
        next.is_light = store->stored.is_light;
    if (next.scale == store->preferences.scale)
        next.scale = store->stored.scale;
    request_cancel(&store->watch);
    Request *write = request_send(&app->requests, REQUEST_UPDATE, store->path.bytes, on_written);
    write->settings = (StoredSettings){next, app->tools.export.target, kept_copy(&app->tools.kept)};
    for (size_t i = app->recent.count; i-- > 0;)
        recent_add(&write->settings.recent, app->recent.paths[i]);
    write->work = compose;
    write->stamp = store->stamp;
    write->generation = app->tools.kept.revision;
    store->is_busy = true;
    store->stored = next;
    store->recent_revision = app->recent.revision;
    settings_store_mark_stored(app);
}

void settings_store_follow(App *app, bool is_urgent) {
    SettingsStore *store = &app->storage.settings;
    if (!store->path.length || store->is_busy)
        return;
    if (has_changed(app) && (is_urgent || app->ui.seconds >= store->retry_at)) {
        start_write(app);
    } else if (!store->watch) {
        store->watch = request_send(&app->requests, REQUEST_WATCH, store->path.bytes, on_read);
        store->watch->work = parse;
        store->watch->stamp = store->stamp;
    }
}

void settings_store_free(SettingsStore *store) {
    text_free(&store->path);
    kept_free(&store->stored_curves);
}
