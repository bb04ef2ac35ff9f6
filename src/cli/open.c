#include "cli/cli.h"
#include "cli/view.h"
#include "host/sdl/window.h"
#include "os/clipboard.h"
#include "os/dialog.h"
#include "os/system.h"

#include <stdlib.h>

enum { MOST_DISPLAYS = 16 };

static bool is_open_already(const App *app, const char *path) {
    char *real = system_real_path(path);
    const bool is_open = strcmp(real, text_of(&app->source.path)) == 0;
    free(real);
    return is_open;
}

// The file that was left open keeps its unsaved changes, and opens even if it has been broken since.
static Status show_document(const Arguments *arguments, NamedDocument named, View *view, Host *host) {
    App *app = host->app;
    if (!view_read_window_options(arguments, view))
        return STATUS_USAGE;
    if (named.lesson)
        source_open_lesson(app, named.lesson, NULL);
    else if (!is_open_already(app, named.path))
        source_open(app, named.path);
    host_settle(host);
    if (app->source.failure.length) {
        const Status status = cli_fail("%s", app->source.failure.bytes);
        return option_text(arguments, "keep-going") ? STATUS_DONE : status;
    }
    int number = 1;
    if (!option_whole(arguments, "slide", 1, (int)app_slide_count(app), &number))
        return STATUS_USAGE;
    // A lesson goes on from where it was left.
    if (!named.lesson || option_text(arguments, "slide") || option_text(arguments, "present")) {
        app->progress.resumes = false;
        app_show_slide(app, (size_t)number - 1);
    }
    view->document = app_document(app);
    return view_read_slide_options(arguments, &app->slide) ? STATUS_DONE : STATUS_USAGE;
}

// Curves are a step on top of the workspace that was left, so undo goes back to that. They leave a talk
// alone.
static Status show_curves(const Arguments *arguments, View *view, Host *host) {
    App *app = host->app;
    const Status status = view_read(arguments, view);
    if (status == STATUS_DONE && view->recording)
        match_open(app, view->recording);
    if (status != STATUS_DONE || ((arguments->operand_count == 0 || view->recording) &&
                                  slides_are_identical(&view->slide, &app->slide)))
        return status;
    if (app->source.path.length || document_is_talk(history_document(&app->history))) {
        for (int i = 0; i < WORDS_COUNT; i++)
            slide_set_words(&view->slide, (Words)i, "");
        view->slide.reveals = false;
        source_new(app, slide_copy(&view->slide));
        host_settle(host);
        if (app->source.failure.length)
            return cli_fail("%s", app->source.failure.bytes);
    } else if (arguments->operand_count > 0) {
        storage_note_displaced(app);
    }
    slide_free(&app->slide);
    app->slide = slide_copy(&view->slide);
    if (view->file) {
        slide_clear_cards(&app->slide); // the picker chooses them
        files_open(app, view->file);
        host_settle(host);
    }
    if (arguments->operand_count > 0 && !option_text(arguments, "scene"))
        app_show_cards(app);
    storage_mark_stored(app);
    return STATUS_DONE;
}

static Status fail_in_a_dialog(const Error *error) {
    const Status status = cli_fail("%s", error->message);
    window_show_failure(error->message);
    return status;
}

static Status run_app(const Arguments *arguments, Host *host, Fonts *fonts) {
    App *app = host->app;
    View view = {slide_copy(&app->slide), app->preferences};
    NamedDocument named = {0};
    int display = 0;
    Status status = option_whole(arguments, "display", 1, MOST_DISPLAYS, &display)
                        ? cli_named_document(arguments, &named)
                        : STATUS_USAGE;
    if (status == STATUS_DONE)
        status = named.path || named.lesson ? show_document(arguments, named, &view, host)
                                            : show_curves(arguments, &view, host);
    if (status == STATUS_DONE)
        status = view_add_fonts(arguments, &view, fonts);
    app->preferences = view.preferences;
    settings_store_mark_stored(app);
    if (option_text(arguments, "present"))
        presenter_set_mode(app, MODE_PRESENTING);
    else if (option_text(arguments, "read"))
        presenter_set_mode(app, MODE_READING);
    app->presenter.wants_speaker_window = option_text(arguments, "speaker") != NULL;
    Error error;
    if (status == STATUS_DONE &&
        !window_run(host, fonts, (WindowOptions){view.width, view.height, display}, &error))
        status = fail_in_a_dialog(&error);
    view_free(&view);
    return status;
}

static bool choose_in_system_dialog(Request *request) {
    const char *suggested = request->path.length ? request->path.bytes : NULL;
    const FileDialog dialog = {.title = request->title,
                               .folder = request->folder.length ? request->folder.bytes : NULL,
                               .suggested = suggested};
    request->reply.failed = !dialog_choose_file(&dialog, &request->reply.path);
    return true;
}

static void paste_picture(Request *request) {
    request->reply.failed = !clipboard_read_picture(IMAGE_MAX_MIB, &request->bytes, &request->reply.error);
}

static Status run(const Arguments *arguments) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        return fail_in_a_dialog(&error);
    Host host = {.app =
                     app_new(fonts_measurer(fonts), app_first_slide(), (Preferences){.scale = LEAST_SCALE})};
    host.app->host.page = PAGE_FILE;
    host.paste_picture = paste_picture;
    host.choose = dialog_is_available() ? choose_in_system_dialog : NULL;
    Text folder = {0};
    window_settings_folder(&folder);
    if (folder.length)
        storage_open(host.app, folder.bytes);
    host_settle(&host);
    if (host.app->storage.trouble.length)
        cli_note("%s", host.app->storage.trouble.bytes);
    const Status status = run_app(arguments, &host, fonts);
    host_close(&host);
    fonts_close(fonts);
    text_free(&folder);
    return status;
}

const Subcommand OPEN_COMMAND = {
    .operands = "[CURVE... | FILE]",
    .most_operands = MAX_CARDS,
    .summary = "easel: a playground for easing curves",
    .details =
        "Opens the window on up to eight curves, lettered A to H, on a .easel document, on a file of curves, or\n"
        "on a recording to match. Press ? there for the keys. easel --version prints the version.",
    .example = "easel smoothstart2 easeOutBack 'mix(A, B, w)'",
    .options = {VIEW_OPTIONS,
                {"size", "WxH", "The window's size", 0},

                {"present", NULL, "Start presenting, full screen", 0},
                {"read", NULL, "Open in the reading view, as a lesson does", 0},
                {"display", "N", "The display to open on, counted from 1", 0},
                {"speaker", NULL, "Open the speaker window too: notes, the next slide and a timer", 0},
                {"keep-going", NULL,
                 "If the document cannot be read, open the window anyway and say why there", 0}},
    .run = run,
};
