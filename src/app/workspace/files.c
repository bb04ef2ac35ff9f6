#include "app/workspace/files.h"

#include "app/dialogs/dialog.h"
#include "app/workspace/drafts.h"
#include "app/workspace/file_names.h"

void files_browse(App *app, const BrowseOptions *options, void (*chosen)(App *app, const char *path)) {
    app->dialog_under = app->dialog == DIALOG_BROWSER ? app->dialog_under : app->dialog;
    app->dialog = DIALOG_BROWSER;
    app->on_chosen = chosen;
    browser_begin(&app->browser, &app->ui, options);
}

void browser_dialog(App *app) {
    const char *path = browser_draw(&app->browser, &app->ui, dialog_frame(app, app->browser.title, 720, 560));
    if (path) {
        dialog_close(app);
        browser_remember(&app->browser, path);
        app->on_chosen(app, ui_format(&app->ui, "%s", path));
    }
}

static void import_curves(App *app, const char *path) {
    const Stage stage = app_stage(app);
    Error error;
    if (!picker_open(&app->picker, path, &error)) {
        stage_notify(&stage, "%s", error.message);
        return;
    }
    app_show_cards(app);
    app->dialog = picker_is_needed(&app->picker) ? DIALOG_PICKER : DIALOG_NONE;
    if (app->dialog == DIALOG_NONE) {
        picker_take(&app->picker, &stage, 0);
        stage_notify(&stage, "Added the curve of %s as %c.", path_name(path), app->slide.focus);
    }
}

static void finish_opening(App *app, bool opened, const Error *error) {
    if (opened)
        app->dialog = DIALOG_NONE;
    else
        app_notify(app, "%s", error->message);
}

void files_open(App *app, const char *path) {
    Error error;
    if (file_is_document(path))
        finish_opening(app, source_open(app, path, &error), &error);
    else
        import_curves(app, path);
}

void files_new(App *app) {
    Error error;
    finish_opening(app, source_new(app, app_first_slide(), &error), &error);
}

void files_open_recent(App *app, size_t place) {
    const char *path = ui_format(&app->ui, "%s", app->recent.paths[place]);
    Error error;
    finish_opening(app, source_open(app, path, &error), &error);
}

void files_open_lesson(App *app, const Lesson *lesson) {
    Error error;
    const bool opened = source_open_lesson(app, lesson, &error);
    finish_opening(app, opened, &error);
    if (opened && app_is_editing(app))
        app_notify(app, "PageDown goes to the next slide, and F5 presents.");
}

static void save_document(App *app, const char *path) {
    Error error;
    presenter_keep_what_was_tried(app);
    if (source_save(app, path, &error))
        app_notify(app, "Saved %s.", path_name(app->source.path.bytes));
    else
        app_notify(app, "Nothing was saved: %s", error.message);
}

void files_ask_to_save(App *app) {
    const char *name = source_name(&app->source, history_document(&app->history));
    app->dialog = DIALOG_NONE;
    files_browse(app,
                 &(BrowseOptions){"Save the document", path_is_document,
                                  app->source.path.length
                                      ? name
                                      : ui_format(&app->ui, "%s.easel", file_stem_of(name, "untitled").text)},
                 save_document);
}

void files_save(App *app) {
    if (app->source.path.length)
        save_document(app, ui_format(&app->ui, "%s", app->source.path.bytes));
    else
        files_ask_to_save(app);
}

static bool can_be_opened(const char *name) {
    return path_is_document(name) || import_knows_extension(name);
}

void picker_dialog(App *app) {
    const Stage stage = app_stage(app);
    if (picker_draw(&app->picker, &stage, dialog_frame(app, text_of(&app->picker.name), 980, 640)))
        dialog_close(app);
}

void files_ask_to_open(App *app) {
    app->dialog = DIALOG_NONE;
    files_browse(app, &(BrowseOptions){"Open a document, or a file of curves", can_be_opened}, files_open);
}

void files_ask_for_draft(App *app) {
    app->dialog = DIALOG_NONE;
    files_browse(app,
                 &(BrowseOptions){"Drafts: unsaved work that was put aside", drafts_is_name_of_one,
                                  .folder = text_of(&app->drafts_folder)},
                 files_open);
}
