#include "app/files.h"
#include "cli/view.h"
#include "platform/window.h"

static Status run(const Arguments *arguments) {
    View view = {app_first_slide(), {.scale = LEAST_SCALE}};
    Error error;
    const Status status = view_read(arguments, &view);
    Fonts *fonts = status == STATUS_DONE ? fonts_open(&error) : NULL;
    if (!fonts) {
        slide_free(&view.slide);
        return status == STATUS_DONE ? cli_fail("%s", error.message) : status;
    }
    if (view.file)
        slide_clear_cards(&view.slide); // the picker chooses them
    App *app = app_new(fonts_measurer(fonts), view.slide, view.preferences);
    if (view.file)
        files_open(app, view.file);
    app->is_presenting = option_text(arguments, "present") != NULL;
    const bool ran = window_run(app, fonts, view.width, view.height, &error);
    app_free(app);
    fonts_close(fonts);
    return ran ? STATUS_DONE : cli_fail("%s", error.message);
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
