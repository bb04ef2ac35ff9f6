#include "app/files.h"
#include "cli/view.h"
#include "platform/window.h"

// What the command line asks for is a step on top of what was left, so undo goes back to that.
static App *start_app(const Arguments *arguments, Fonts *fonts, const Slide *left, View *view,
                      StoredSettings *settings) {
    App *app = app_new(fonts_measurer(fonts), slide_copy(left), view->preferences);
    slide_free(&app->slide);
    app->slide = slide_copy(&view->slide);
    app->export.target = settings->export_target;
    app->kept = settings->kept;
    settings->kept = (Kept){0};
    app->is_presenting = option_text(arguments, "present") != NULL;
    if (view->file) {
        slide_clear_cards(&app->slide); // the picker chooses them
        files_open(app, view->file);
    }
    if (arguments->operand_count > 0 && !option_text(arguments, "scene"))
        app_show_cards(app);
    return app;
}

static Status run(const Arguments *arguments) {
    Slide left = app_first_slide();
    StoredSettings settings = {.preferences.scale = LEAST_SCALE};
    Storage storage = {0};
    Text folder = {0};
    window_settings_folder(&folder);
    if (folder.length)
        storage_open(&storage, folder.bytes, &left, &settings);
    if (storage.trouble.length)
        cli_note("%s", storage.trouble.bytes);
    View view = {slide_copy(&left), settings.preferences};
    Error error;
    Status status = view_read(arguments, &view);
    Fonts *fonts = status == STATUS_DONE ? fonts_open(&error) : NULL;
    App *app = fonts ? start_app(arguments, fonts, &left, &view, &settings) : NULL;
    if (app)
        storage_begin(&storage, app);
    if (status == STATUS_DONE &&
        (!app || !window_run(app, &storage, fonts, view.width, view.height, &error))) {
        status = cli_fail("%s", error.message);
        window_show_failure(error.message);
    }
    storage_close(&storage, app);
    app_free(app);
    fonts_close(fonts);
    kept_free(&settings.kept);
    slide_free(&view.slide);
    slide_free(&left);
    text_free(&folder);
    return status;
}

const Subcommand OPEN_COMMAND = {
    .operands = "[CURVE... | FILE]",
    .most_operands = MAX_CARDS,
    .summary = "easel: a playground for easing curves",
    .details = "Opens the window on up to eight curves, lettered A to H. Press ? there for the keys.\n"
               "easel --version prints the version.",
    .example = "easel smoothstart2 easeOutBack 'mix(A, B, w)'",
    .options = {VIEW_OPTIONS,
                {"size", "WxH", "The window's size", 0},
                {"present", NULL, "Start full screen, with the scene alone", 0}},
    .run = run,
};
