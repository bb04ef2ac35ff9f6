#include "cli/view.h"
#include "clip/clip_job.h"
#include "os/process.h"
#include "os/system.h"
#include "render/renderer.h"

#include <string.h>

enum { LATEST_SECOND = 1000000, BAR_LENGTH = 30 };

static const Vec2 WINDOW_SIZE = {1440, 900}, SLIDE_SIZE = {1280, 720};

// In seconds: between two looks at Ctrl+C, and before the work counts as long.
#define SLICE 0.1
#define QUIET_TIME 0.4

static void show_progress(double share) {
    char bar[BAR_LENGTH + 1] = "";
    for (int i = 0; i < BAR_LENGTH; i++)
        bar[i] = i < share * BAR_LENGTH ? '#' : '.';
    fprintf(stderr, "\reasel: [%s] %3d%%  Ctrl+C cancels", bar, (int)(100 * share));
    fflush(stderr);
}

static WorkState work_to_the_end(ClipJob *job, Error *error) {
    const double shows_from = system_is_terminal(stderr) ? clock_seconds() + QUIET_TIME : INFINITY;
    WorkState state = WORK_GOING;
    while (state == WORK_GOING && !interrupts_came()) {
        state = clip_job_work(job, SLICE, error);
        if (state == WORK_GOING && clock_seconds() > shows_from)
            show_progress(clip_job_progress(job));
    }
    if (clock_seconds() > shows_from)
        fprintf(stderr, "\r%*s\r", BAR_LENGTH + 34, "");
    return state;
}

static void show_slide(App *app, size_t place) {
    app_show_slide(app, place);
    presenter_follow_slide(app);
}

static ClipWindow window_on(const ClipSource *source, Preferences preferences) {
    App *app = app_new(source->measurer, slide_empty(), preferences);
    app_load(app, document_copy(&source->document), source->place);
    // A picture of the window should not offer to save.
    document_free(&app->source.saved);
    app->source.saved = document_copy(&source->document);
    return (ClipWindow){.app = app, .player = &app->player, .show_slide = show_slide, .run_frame = app_frame};
}

static Status render(const Arguments *arguments, const View *view, const ClipRequest *request) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        return cli_fail("%s", error.message);
    if (view_add_fonts(arguments, view, fonts) != STATUS_DONE) {
        fonts_close(fonts);
        return STATUS_FAILED;
    }
    ClipSource source = {.document = view_document(view),
                         .place = view->place,
                         .measurer = fonts_measurer(fonts),
                         .theme = view->preferences.is_light ? &LIGHT_THEME : &DARK_THEME,
                         .machine = machine_of(NULL)};
    if (request->show == SHOW_WINDOW)
        source.window = window_on(&source, view->preferences);
    interrupts_catch();
    ClipJob *job = clip_job_start(source, request, option_text(arguments, "output"), &error);
    const bool is_done = job && work_to_the_end(job, &error) == WORK_DONE;
    clip_job_free(job);
    app_free(source.window.app);
    fonts_close(fonts);
    // Ctrl+C also reaches ffmpeg, whose failure is then no news.
    const Status status =
        is_done ? STATUS_DONE
                : cli_fail("%s", interrupts_came() ? "cancelled; nothing was saved" : error.message);
    interrupts_release();
    return status;
}

static Status read_format(const Arguments *arguments, ClipRequest *request) {
    const char *path = option_text(arguments, "output");
    if (!path)
        return cli_usage(&RENDER_COMMAND, "render needs a file to write: -o OUT.png");
    if (strcmp(path, "-") != 0 && !clip_format_of(path, &request->format))
        return cli_usage(&RENDER_COMMAND, "the name must end in .png, .gif, .mp4 or .svg, and '%s' does not",
                         path);
    const ClipKind *kind = &CLIP_KINDS[request->format];
    if (kind->usual_fps == 0 && (option_text(arguments, "seconds") || option_text(arguments, "fps")))
        return cli_usage(&RENDER_COMMAND,
                         "--seconds and --fps are for a .gif or an .mp4; %s shows one moment, set by --time",
                         kind->label);
    request->has_start = option_text(arguments, "time") != NULL;
    return option_number(arguments, "time", 0, LATEST_SECOND, &request->start) &&
                   option_number(arguments, "seconds", CLIP_LEAST_SECONDS, CLIP_MOST_SECONDS,
                                 &request->seconds) &&
                   option_number(arguments, "fps", CLIP_LEAST_FPS, CLIP_KINDS[CLIP_MP4].most_fps,
                                 &request->fps)
               ? STATUS_DONE
               : STATUS_USAGE;
}

static Status read_framing(const Arguments *arguments, const View *view, ClipRequest *request) {
    const bool has_document = view->document.slides.count > 0;
    int show = has_document || request->format == CLIP_SVG || option_text(arguments, "present") ? SHOW_SLIDE
                                                                                                : SHOW_WINDOW;
    if (!option_choice(arguments, "show", (const char *[]){"slide", "scene", "window", NULL}, &show))
        return STATUS_USAGE;
    request->show = (ClipShow)show;
    request->takes_every_slide = view->wants_all_slides;
    if (request->takes_every_slide && strcmp(option_text(arguments, "output"), "-") == 0)
        return cli_usage(&RENDER_COMMAND,
                         "--slide all writes a file a slide, so it needs a name: -o talk.png");
    const Vec2 usual =
        vec2_scale(has_document && show != SHOW_WINDOW ? SLIDE_SIZE : WINDOW_SIZE, view->preferences.scale);
    request->width = view->width ? view->width : (int)round(usual.x);
    request->height = view->height ? view->height : (int)round(usual.y);
    ClipPlan plan;
    Error error;
    if (!clip_plan(request, &view->slide, &plan, &error) ||
        (has_document && request->takes_every_slide &&
         !clip_is_possible(request, &view->document, 0, &error)))
        return cli_usage(&RENDER_COMMAND, "%s", error.message);
    if (plan.width != request->width || plan.height != request->height)
        cli_note("an MP4's sides must be even, so this one is %dx%d", plan.width, plan.height);
    return STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    ClipRequest request = {CLIP_PNG};
    Status status = read_format(arguments, &request);
    if (status != STATUS_DONE)
        return status;
    View view = {app_first_slide(), {.scale = LEAST_SCALE}, .accepts_all_slides = true};
    status = view_read(arguments, &view);
    if (view.file_curves > MAX_CARDS)
        cli_note("%s holds %zu curves; drawing the first %d", view.file, view.file_curves, MAX_CARDS);
    if (status == STATUS_DONE)
        status = read_framing(arguments, &view, &request);
    if (status == STATUS_DONE)
        status = render(arguments, &view, &request);
    view_free(&view);
    return status;
}

const Subcommand RENDER_COMMAND = {
    .name = "render",
    .operands = "[CURVE... | FILE] -o OUT",
    .most_operands = MAX_CARDS,
    .summary = "Draw what the window would, to a PNG, GIF, MP4 or SVG",
    .details =
        "Needs no display. With no curves it draws those of the first start.\n"
        "A GIF or an MP4 is one seamless loop unless --seconds is given. An MP4 needs ffmpeg.\n"
        "An SVG holds the graphs alone. --slide all -o talk.png writes talk-01.png, talk-02.png and so on.",
    .example = "easel render easeOutBack 'steps(4)' -o race.png --size 1280x720 --time 0.6",
    .options =
        {{"output", "OUT", "A .png, .gif, .mp4 or .svg; or - for a PNG on standard output", 'o'},
         VIEW_OPTIONS,
         {"size", "WxH", "In pixels (default 1440x900, or 1280x720 for a document, times the scale)", 0},
         {"time", "SECONDS", "How long it has been playing (default: part of the way; for a clip, 0)", 0},
         {"seconds", "SECONDS", "A clip's length, up to 600 (default: one loop)", 0},
         {"fps", "N", "Frames a second: a GIF up to 50 (default), an MP4 up to 120 (default 60)", 0},
         {"show", "WHAT", "window; slide (a document's default); or scene, a slide without its words", 0},
         {"present", NULL, "The same as --show slide", 0}},
    .run = run,
};
