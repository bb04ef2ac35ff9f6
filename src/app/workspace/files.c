#include "app/state.h"

#include "app/workspace/file_names.h"

static void import_curves(App *app, Request *read) {
    const Stage stage = app_stage(app);
    const char *name = path_name(read->path.bytes);
    if (read->reply.failed || !picker_open(&app->picker, name, &read->bytes, &read->reply.error)) {
        stage_notify(&stage, "%s", read->reply.error.message);
        return;
    }
    app_show_cards(app);
    app->dialog = picker_is_needed(&app->picker) ? DIALOG_PICKER : DIALOG_NONE;
    if (app->dialog == DIALOG_NONE) {
        picker_take(&app->picker, &stage, 0);
        stage_notify(&stage, "Added the curve of %s as %c.", name, app->slide.focus);
    }
}

static void on_read(App *app, Request *read) {
    (bytes_are_document(&read->bytes) ? source_open_read : import_curves)(app, read);
}

void files_open(App *app, const char *path) {
    if (path_is_document(path))
        source_open(app, path);
    else
        request_send(&app->requests, REQUEST_READ, path, on_read)->limit_mib = IMPORT_MAX_MIB;
}

void files_new(App *app) {
    source_new(app, app_first_slide());
}

void files_ask_to_save(App *app) {
    const char *name = source_name(&app->source, history_document(&app->history));
    app->dialog = DIALOG_NONE;
    browser_open(app,
                 &(BrowseOptions){"Save the document", path_is_document,
                                  app->source.path.length
                                      ? name
                                      : ui_format(&app->ui, "%s.easel", file_stem_of(name, "untitled").text)},
                 source_save);
}

void files_save(App *app) {
    if (app->source.path.length)
        source_save(app, app->source.path.bytes);
    else
        files_ask_to_save(app);
}

static bool can_be_opened(const char *name) {
    return path_is_document(name) || import_knows_extension(name);
}

void files_ask_to_open(App *app) {
    app->dialog = DIALOG_NONE;
    browser_open(app, &(BrowseOptions){"Open a document, or a file of curves", can_be_opened}, files_open);
}

void files_ask_for_draft(App *app) {
    app->dialog = DIALOG_NONE;
    browser_open(app,
                 &(BrowseOptions){"Drafts: unsaved work that was put aside", drafts_is_name_of_one,
                                  .folder = text_of(&app->storage.folder)},
                 files_open);
}
