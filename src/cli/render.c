#include "base/file.h"
#include "cli/view.h"
#include "platform/machine.h"
#include "platform/picture.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 1440, USUAL_HEIGHT = 900, LATEST_SECOND = 1000000 };

static bool write_png(Fonts *fonts, const DrawList *list, const char *path, Error *error) {
    Offscreen *offscreen = offscreen_open(fonts, error);
    Picture picture = {0};
    Text png = {0};
    bool written = offscreen && offscreen_draw(offscreen, list, &picture, error) &&
                   picture_to_png(&picture, &png, error);
    if (written && strcmp(path, "-") == 0)
        fwrite(png.bytes, 1, png.length, stdout);
    else if (written)
        written = file_write(path, png.bytes, png.length, error);
    text_free(&png);
    free(picture.pixels);
    offscreen_close(offscreen);
    return written;
}

static Status render(const Arguments *arguments, View *view, double seconds) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        return cli_fail("%s", error.message);
    App *app = app_new(fonts_measurer(fonts), slide_copy(&view->slide), view->preferences);
    app->is_presenting = option_text(arguments, "present") != NULL;
    app->machine = machine_of(NULL);
    app_skip(app, seconds);
    app_frame(app, &(Frame){.width = view->width, .height = view->height, .density = 1});
    const bool written = write_png(fonts, &app->ui.draw, option_text(arguments, "output"), &error);
    app_free(app);
    fonts_close(fonts);
    return written ? STATUS_DONE : cli_fail("%s", error.message);
}

static Status run(const Arguments *arguments) {
    const char *path = option_text(arguments, "output");
    if (!path)
        return cli_usage(&RENDER_COMMAND, "render needs a file to write: -o OUT.png");
    if (strcmp(path, "-") != 0 && !path_has_extension(path, ".png"))
        return cli_usage(&RENDER_COMMAND,
                         "render writes PNG, so the name must end in .png, and '%s' does not", path);
    View view = {app_first_slide(), {.scale = LEAST_SCALE}};
    Status status = view_read(arguments, &view);
    if (view.file_curves > MAX_CARDS)
        cli_note("%s holds %zu curves; drawing the first %d", view.file, view.file_curves, MAX_CARDS);
    if (view.width == 0) {
        view.width = (int)round(USUAL_WIDTH * view.preferences.scale);
        view.height = (int)round(USUAL_HEIGHT * view.preferences.scale);
    }
    double seconds = scene_at(view.slide.scene)->telling_time;
    if (status == STATUS_DONE)
        status = option_number(arguments, "time", 0, LATEST_SECOND, &seconds)
                     ? render(arguments, &view, seconds)
                     : STATUS_USAGE;
    slide_free(&view.slide);
    return status;
}

const Subcommand RENDER_COMMAND = {
    .name = "render",
    .operands = "[CURVE... | FILE] -o OUT.png",
    .most_operands = MAX_CARDS,
    .summary = "Draw what the window would, to a PNG",
    .details = "Needs no display. With no curves it draws those of the first start.",
    .example = "easel render easeOutBack 'steps(4)' -o race.png --size 1280x720 --time 0.6",
    .options = {{"output", "OUT.png", "The file to write, or - for standard output", 'o'},
                VIEW_OPTIONS,
                {"size", "WxH", "In pixels (default 1440x900, times the scale)", 0},
                {"time", "SECONDS", "How long it has been playing (default: part of the way)", 0},
                {"present", NULL, "The scene alone, as when presenting", 0}},
    .run = run,
};
