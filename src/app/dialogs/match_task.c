// What the match dialog works on, and the work itself.
#include "app/state.h"

#include "match/table.h"

#include <stdlib.h>

// In seconds, of each frame.
#define WORK_SLICE 0.012

static void forget_job(MatchView *view) {
    match_free(&view->job);
    view->has_job = false;
    view->property = 0;
    memset(view->chosen, 0, sizeof view->chosen);
    memset(view->taken, 0, sizeof view->taken);
}

static void forget_recording(MatchView *view) {
    forget_job(view);
    request_cancel(&view->reading);
    recording_free(&view->recording);
    view->still_tiles = NULL;
}

void match_view_free(MatchView *view) {
    forget_recording(view);
    image_release(view->still);
    text_free(&view->path);
    free(view->gesture.times.items);
    free(view->gesture.places.items);
    *view = (MatchView){.stills_made = view->stills_made};
}

bool match_is_done(const MatchView *view) {
    return view->has_job && view->job.state == MATCH_DONE;
}

void match_words(const MatchView *view, Text *words) {
    const MatchJob *job = &view->job;
    if (view->has_job && job->state == MATCH_FAILED)
        text_append_format(words, "No match: %s. ", job->error.message);
    for (size_t i = 0; match_is_done(view) && i < job->properties.count; i++)
        text_append_format(words, "The best match for %s is %.80s. ", job->properties.items[i].name,
                           job->properties.items[i].candidates[0].text.bytes);
    text_append(words, text_of(&job->measures.doubt));
}

void match_restart(MatchView *view) {
    const Gesture *gesture = &view->gesture;
    MatchJob *job = &view->job;
    forget_job(view);
    view->has_job = true;
    if (view->source == SOURCE_RECORDING)
        match_start(job, &view->recording, view->box);
    else if (measures_of_gesture(&job->measures, gesture->times.items, gesture->places.items,
                                 gesture->times.count, &job->error))
        job->end = gesture->times.items[gesture->times.count - 1];
    else
        job->state = MATCH_FAILED;
    view->time = job->start;
}

static void fail(MatchView *view, const Error *error) {
    view->has_job = true;
    view->job = (MatchJob){.state = MATCH_FAILED, .error = *error};
}

static void on_recording(App *app, Request *read) {
    MatchView *view = &app->match;
    view->reading = NULL;
    if (read->reply.failed) {
        fail(view, &read->reply.error);
        return;
    }
    view->recording = read->recording;
    read->recording = (Recording){0};
    view->length = fmax(fmax(view->length, view->recording.length),
                        view->recording.frames.items[view->recording.frames.count - 1].time);
    match_restart(view);
}

void match_read(App *app) {
    MatchView *view = &app->match;
    forget_recording(view);
    view->reading = request_send(&app->requests, REQUEST_RECORDING, view->path.bytes, on_recording);
    view->reading->recording = (Recording){.from = view->from, .to = view->to};
}

static void on_table(App *app, Request *read) {
    MatchView *view = &app->match;
    view->reading = NULL;
    if (read->reply.failed) {
        fail(view, &read->reply.error);
        return;
    }
    match_start_table(&view->job, read->path.bytes, &read->bytes, -INFINITY, INFINITY);
    view->has_job = true;
}

// What is on show is kept, as is a clip that is being made.
static bool open_on(App *app, MatchSource source, const char *path) {
    if (!app_is_editing(app) || app->dialog == DIALOG_CLIP) {
        app_notify(app, app->dialog == DIALOG_CLIP
                            ? "Close this first, and then drop the recording again."
                            : "A recording can be matched in the editor, but not on a slide.");
        return false;
    }
    MatchView *view = &app->match;
    match_view_free(view);
    view->is_open = true;
    view->source = source;
    view->to = INFINITY;
    text_set(&view->path, path);
    app->dialog = DIALOG_MATCH;
    ui_focus(&app->ui, 0);
    return true;
}

void match_open(App *app, const char *path) {
    const bool is_table = path_is_table(path);
    if (!open_on(app, is_table ? SOURCE_TABLE : SOURCE_RECORDING, path))
        return;
    if (is_table) {
        app->match.reading = request_send(&app->requests, REQUEST_READ, path, on_table);
        app->match.reading->limit_mib = IMPORT_MAX_MIB;
    } else {
        match_read(app);
    }
}

void match_perform(App *app) {
    open_on(app, SOURCE_GESTURE, "");
}

static bool can_be_matched(const char *name) {
    return path_is_recording(name) || path_is_table(name);
}

void match_ask_for_file(App *app) {
    app->dialog = DIALOG_NONE;
    browser_open(app,
                 &(BrowseOptions){"Match a GIF, a video, or a table of times and values", can_be_matched},
                 match_open);
}

void match_work(App *app) {
    MatchView *view = &app->match;
    if (view->is_open && app->dialog != DIALOG_MATCH)
        match_view_free(view);
    if (!view->has_job || view->job.state != MATCH_GOES_ON)
        return;
    double (*const seconds)(void) = app->tools.machine.seconds;
    const double deadline = seconds ? seconds() + WORK_SLICE : 0;
    while (match_step(&view->job) == MATCH_GOES_ON && (!seconds || seconds() < deadline))
        continue;
    // A gesture and a table are played from just before they move.
    if (view->job.state == MATCH_DONE && view->source != SOURCE_RECORDING) {
        const UnitSeries *series = &view->job.properties.items[0].series;
        const double rest = 0.3 * (series->end - series->start);
        view->time = view->job.start = fmax(view->job.start, series->start - rest);
        view->job.end = fmin(view->job.end, series->end + rest);
    }
}
