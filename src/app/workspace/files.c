#include "app/state.h"

#include "app/dialogs/import_dialog.h"
#include "app/workspace/file_names.h"

static void parse_if_document(Request *read) {
    if (bytes_are_document(&read->bytes))
        source_parse(read);
}

static void on_read(App *app, Request *read) {
    (bytes_are_document(&read->bytes) ? source_open_read : import_dialog_open)(app, read);
}

void files_open(App *app, const char *path) {
    if (path_is_document(path)) {
        source_open(app, path);
    } else if (path_is_recording(path)) {
        match_open(app, path);
    } else {
        Request *read = request_send(&app->requests, REQUEST_READ, path, on_read);
        read->limit_mib = IMPORT_MAX_MIB;
        read->work = parse_if_document;
    }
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
    return path_is_document(name) || import_knows_extension(name) || path_is_recording(name);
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
