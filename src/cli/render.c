#include "app/share/link.h"
#include "cli/view.h"
#include "clip/clip_job.h"
#include "doc/motion_set.h"
#include "doc/steps.h"
#include "host/pdf_job.h"
#include "os/file.h"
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

// One of the two is NULL.
static WorkState work_to_the_end(ClipJob *clip, PdfJob *pdf, Error *error) {
    const double shows_from = system_is_terminal(stderr) ? clock_seconds() + QUIET_TIME : INFINITY;
    WorkState state = WORK_GOING;
    while (state == WORK_GOING && !interrupts_came()) {
        state = clip ? clip_job_work(clip, SLICE, error) : pdf_job_work(pdf, SLICE, error);
        if (state == WORK_GOING && clock_seconds() > shows_from)
            show_progress(clip ? clip_job_progress(clip) : pdf_job_progress(pdf));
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
    app->pictures = (DocumentPictures){picture_store_copy(source->pictures), .is_given = true};
    return (ClipWindow){.app = app, .player = &app->player, .show_slide = show_slide, .run_frame = app_frame};
}

static bool shows(const Arguments *arguments, const char *what) {
    const char *show = option_text(arguments, "show");
    return show && text_is_word(what, strlen(what), show);
}

static bool writes_pdf(const Arguments *arguments) {
    const char *path = option_text(arguments, "output");
    return path && path_has_extension(path, ".pdf");
}

static bool asks_for_every_step(const Arguments *arguments) {
    const char *step = option_text(arguments, "step");
    return step && text_is_word("all", strlen("all"), step);
}

static Status render(const Arguments *arguments, View *view, const ClipRequest *request) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts)
        return cli_fail("%s", error.message);
    if (view_add_fonts(arguments, view, fonts) != STATUS_DONE) {
        fonts_close(fonts);
        return STATUS_FAILED;
    }
    view_load_pictures(view, request->takes_every_slide || request->show == SHOW_WINDOW);
    ClipSource source = {.document = view_document(view),
                         .place = view->place,
                         .measurer = fonts_measurer(fonts),
                         .theme = view->preferences.is_light ? &LIGHT_THEME : &DARK_THEME,
                         .machine = machine_of(NULL),
                         .pictures = &view->pictures};
    if (request->show == SHOW_WINDOW)
        source.window = window_on(&source, view->preferences);
    if (shows(arguments, "spec"))
        spec_sheet_open(source.window.app);
    if (shows(arguments, "reading"))
        presenter_set_mode(source.window.app, MODE_READING);
    interrupts_catch();
    const char *path = option_text(arguments, "output");
    PdfJob *pdf = writes_pdf(arguments) ? pdf_job_start(source, request, path, &error) : NULL;
    ClipJob *clip = writes_pdf(arguments) ? NULL : clip_job_start(source, request, path, &error);
    const bool is_done = (clip || pdf) && work_to_the_end(clip, pdf, &error) == WORK_DONE;
    clip_job_free(clip);
    pdf_job_free(pdf);
    app_free(source.window.app);
    fonts_close(fonts);
    // Ctrl+C also reaches ffmpeg, whose failure is then no news.
    const Status status =
        is_done ? STATUS_DONE
                : cli_fail("%s", interrupts_came() ? "cancelled; nothing was saved" : error.message);
    interrupts_release();
    return status;
}

// With --motion, the document becomes one slide of that motion alone.
static Status read_view(const Arguments *arguments, View *view) {
    const Status status = view_read(arguments, view);
    const char *name = option_text(arguments, "motion");
    if (status != STATUS_DONE || !name)
        return status;
    if (view->wants_all_slides || option_text(arguments, "scene") || option_repeat(arguments, "set", 0))
        return cli_usage(
            &RENDER_COMMAND,
            "--motion shows one motion on its specimen, so it takes no --scene, --set or --slide all");
    Document document = view_document(view);
    Cards cards = {0};
    Slide alone = {0};
    Error error;
    char letter = 0;
    bool found = motion_find(&document, name, &view->place, &letter, &error);
    if (found) {
        cards_check(&cards, document_slide(&document, view->place));
        found = motion_alone(document_slide(&document, view->place), &cards, letter, &alone, &error);
    }
    cards_free(&cards);
    document_free(&document);
    if (!found && view->file_curves > MAX_CARDS)
        return cli_fail("%s, among the first %d of the %zu in %s", error.message, MAX_CARDS,
                        view->file_curves, view->file);
    if (!found)
        return cli_fail("%s", error.message);
    view_free(view);
    view->slide = alone;
    view->document = document_of(slide_copy(&alone));
    view->place = view->file_curves = 0;
    return STATUS_DONE;
}

static Status check_set(const View *view) {
    Document document = view_document(view);
    MotionSet set = {0};
    Error error;
    const bool is_whole = motion_set_gather(&set, &document, view->place, &view->slide, &error);
    motion_set_free(&set);
    document_free(&document);
    return is_whole ? STATUS_DONE : cli_fail("%s", error.message);
}

static Status write_page(const Arguments *arguments) {
    static const char *const unsuited[] = {"size", "time", "seconds", "fps", "step", "scale", "font"};
    for (size_t i = 0; i < COUNT_OF(unsuited); i++)
        if (option_text(arguments, unsuited[i]))
            return cli_usage(&RENDER_COMMAND,
                             "--%s is for a picture or a clip; a page is live, and fits the reader's screen",
                             unsuited[i]);
    int shown = -1;
    if (!option_choice(arguments, "show", (const char *[]){"slide", "spec", "reading", NULL}, &shown))
        return STATUS_USAGE;
    View view = {app_first_slide(), {.scale = LEAST_SCALE}, .accepts_all_slides = true};
    Status status = read_view(arguments, &view);
    if (view.file_curves > MAX_CARDS)
        cli_note("%s holds %zu curves; showing the first %d", view.file, view.file_curves, MAX_CARDS);
    if (status == STATUS_DONE)
        view_load_pictures(&view, true);
    ShareLink link = {.document = view_document(&view),
                      .pictures = &view.pictures,
                      .place = view.place,
                      .is_presented = true,
                      .has_theme = option_text(arguments, "theme") != NULL,
                      .is_light = view.preferences.is_light};
    link.is_spec = shown < 0 ? document_is_set(&link.document) && !option_text(arguments, "present")
                             : shows(arguments, "spec");
    link.is_read = shown < 0 ? document_has_goals(&link.document) && !option_text(arguments, "present")
                             : shows(arguments, "reading");
    link.is_spec &= !link.is_read;
    Text html = {0};
    Error error;
    if (status == STATUS_DONE && link.is_spec)
        status = check_set(&view);
    if (status == STATUS_DONE &&
        !(link_write_page(PAGE_FILE, &link, option_text(arguments, "notes") != NULL, &html, &error) &&
          file_write(option_text(arguments, "output"), html.bytes, html.length, &error)))
        status = cli_fail("%s", error.message);
    text_free(&html);
    link_free(&link);
    view_free(&view);
    return status;
}

static Status read_format(const Arguments *arguments, ClipRequest *request) {
    const char *path = option_text(arguments, "output");
    if (!path)
        return cli_usage(&RENDER_COMMAND, "render needs a file to write: -o OUT.png");
    if (strcmp(path, "-") != 0 && !writes_pdf(arguments) && !clip_format_of(path, &request->format))
        return cli_usage(&RENDER_COMMAND,
                         "the name must end in .png, .gif, .mp4, .svg, .pdf or .html, and '%s' does not",
                         path);
    const ClipKind *kind = &CLIP_KINDS[request->format];
    if (kind->usual_fps == 0 && (option_text(arguments, "seconds") || option_text(arguments, "fps")))
        return cli_usage(&RENDER_COMMAND,
                         "--seconds and --fps are for a .gif or an .mp4; %s shows one moment, set by --time",
                         writes_pdf(arguments) ? "PDF" : kind->label);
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
    int show = has_document || request->format == CLIP_SVG || writes_pdf(arguments) ||
                       option_text(arguments, "present")
                   ? SHOW_SLIDE
                   : SHOW_WINDOW;
    if (!option_choice(arguments, "show",
                       (const char *[]){"slide", "scene", "window", "spec", "reading", NULL}, &show))
        return STATUS_USAGE;
    if (writes_pdf(arguments) && show != SHOW_SLIDE && show != SHOW_SCENE)
        return cli_usage(&RENDER_COMMAND, "a PDF shows slides, so --show must be slide or scene");
    if (shows(arguments, "spec") && request->format != CLIP_PNG)
        return cli_usage(&RENDER_COMMAND, "--show spec is for a page or a PNG");
    show = shows(arguments, "spec") || shows(arguments, "reading") ? SHOW_WINDOW : show;
    request->show = (ClipShow)show;
    request->takes_every_slide =
        view->wants_all_slides || (writes_pdf(arguments) && !option_text(arguments, "slide"));
    if (request->takes_every_slide && strcmp(option_text(arguments, "output"), "-") == 0)
        return cli_usage(&RENDER_COMMAND,
                         "--slide all writes a file a slide, so it needs a name: -o talk.png");
    int step = 0;
    request->takes_every_step = asks_for_every_step(arguments);
    request->has_step = option_text(arguments, "step") && !request->takes_every_step;
    if (request->has_step &&
        !option_whole(arguments, "step", 0,
                      request->takes_every_slide ? SLIDE_MOST_STEPS : (int)slide_clicks(&view->slide), &step))
        return STATUS_USAGE;
    request->step = (size_t)step;
    const Vec2 usual =
        vec2_scale((has_document || writes_pdf(arguments)) && show != SHOW_WINDOW ? SLIDE_SIZE : WINDOW_SIZE,
                   view->preferences.scale);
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
    const char *path = option_text(arguments, "output");
    if (path && (path_has_extension(path, ".html") || path_has_extension(path, ".htm")))
        return write_page(arguments);
    if (option_text(arguments, "notes") && !writes_pdf(arguments))
        return cli_usage(&RENDER_COMMAND, "--notes is for a page or a PDF: -o talk.html, or -o talk.pdf");
    if (asks_for_every_step(arguments) && !writes_pdf(arguments))
        return cli_usage(&RENDER_COMMAND, "--step all is for a PDF: -o talk.pdf");
    ClipRequest request = {CLIP_PNG, .has_notes = option_text(arguments, "notes") != NULL};
    Status status = read_format(arguments, &request);
    if (status != STATUS_DONE)
        return status;
    View view = {app_first_slide(), {.scale = LEAST_SCALE}, .accepts_all_slides = true};
    status = read_view(arguments, &view);
    if (view.file_curves > MAX_CARDS)
        cli_note("%s holds %zu curves; drawing the first %d", view.file, view.file_curves, MAX_CARDS);
    if (status == STATUS_DONE)
        status = read_framing(arguments, &view, &request);
    request.is_dark = option_text(arguments, "theme") && !view.preferences.is_light;
    if (status == STATUS_DONE)
        status = render(arguments, &view, &request);
    view_free(&view);
    return status;
}

const Subcommand RENDER_COMMAND = {
    .name = "render",
    .operands = "[CURVE... | FILE] -o OUT",
    .most_operands = MAX_CARDS,
    .summary = "Draw what the window would, to a PNG, GIF, MP4, SVG or PDF, or a live page",
    .details =
        "Needs no display. With no curves it draws those of the first start.\n"
        "A GIF or an MP4 is one seamless loop unless --seconds is given. An MP4 needs ffmpeg.\n"
        "An SVG holds the graphs alone. --slide all -o talk.png writes talk-01.png, talk-02.png and so on.\n"
        "A PDF has a page a slide, or with --step all a page a step. It is on white unless --theme is dark.\n"
        "A .html is the whole document, live, in one file that any browser opens.",
    .example = "easel render easeOutBack 'steps(4)' -o race.png --size 1280x720 --time 0.6",
    .options =
        {{"output", "OUT", "A .png, .gif, .mp4, .svg, .pdf or .html; or - for a PNG on standard output", 'o'},
         VIEW_OPTIONS,
         {"step", "N", "The slide after N clicks, from 0 (default: its last step); or all, for a PDF", 0},
         {"size", "WxH", "In pixels (default 1440x900, or 1280x720 for a document, times the scale)", 0},
         {"time", "SECONDS", "How long it has been playing (default: part of the way; for a clip, 0)", 0},
         {"seconds", "SECONDS", "A clip's length, up to 600 (default: one loop)", 0},
         {"fps", "N", "Frames a second: a GIF up to 50 (default), an MP4 up to 120 (default 60)", 0},
         {"motion", "NAME", "One motion alone, by its name or letter: its graph and its specimen", 0},
         {"show", "WHAT", "window; slide (a document's default); scene, without its words; reading; or spec",
          0},
         {"present", NULL, "The same as --show slide", 0},
         {"notes", NULL, "Put the speaker's notes in a page or a PDF too", 0}},
    .run = run,
};
