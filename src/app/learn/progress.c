#include "app/state.h"
#include "base/number.h"
#include "doc/file/stored.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PROGRESS_VERSION = 1, LONGEST_KEPT_ATTEMPT = 8192 };
#define WRITE_DELAY 0.5

// clang-format off
static const Setting RESULT = {"result", .kind = CHOICES("Tried", "Shown", "Solved")};
static const Setting HINT = {"hint", .kind = SETTING_SWITCH}, MISS = {"miss", .kind = SETTING_SWITCH};
static const Setting PLACE = {"slide", "slide", .kind = NUMBER(1, 1, DOCUMENT_MOST_SLIDES)};
static const Setting FURTHEST = {"furthest", "furthest", .kind = NUMBER(1, 1, DOCUMENT_MOST_SLIDES)};
// clang-format on

static uint64_t hash_of(const char *text) {
    return text_hash(text, strlen(text));
}

static uint64_t goal_key(const Slide *slide) {
    const Slide *first = slide->step > 0 ? slide->steps.items[0].state : slide;
    return hash_mix(slide->goal->digest, hash_of(slide_words(first, WORDS_TITLE)));
}

static Answer *find(const Progress *progress, uint64_t goal) {
    for (size_t i = 0; i < progress->answers.count; i++)
        if (progress->answers.items[i].goal == goal)
            return &progress->answers.items[i];
    return NULL;
}

const Answer *progress_answer(const Progress *progress, const Slide *slide) {
    return slide->goal ? find(progress, goal_key(slide)) : NULL;
}

static void drop_answers(Progress *progress) {
    while (progress->answers.count > 0)
        text_free(&progress->answers.items[--progress->answers.count].attempt);
}

void progress_free(Progress *progress) {
    drop_answers(progress);
    free(progress->answers.items);
    text_free(&progress->path);
    text_free(&progress->name);
    *progress = (Progress){.resumes = progress->resumes};
}

static bool read_answer(const YamlReader *reader, const YamlNode *item, Progress *progress) {
    const char *goal = "", *attempt = "";
    double result = 0, hint = 0, miss = 0;
    if (!stored_read_text(reader, yaml_key_find(item, "goal"), &goal) ||
        !stored_read_text(reader, yaml_key_find(item, "answer"), &attempt) ||
        !stored_read_value(reader, yaml_key_find(item, RESULT.name), &RESULT, &result) ||
        !stored_read_value(reader, yaml_key_find(item, HINT.name), &HINT, &hint) ||
        !stored_read_value(reader, yaml_key_find(item, MISS.name), &MISS, &miss))
        return false;
    Answer answer = {strtoull(goal, NULL, 16), .result = (GoalResult)result, .had_hint = hint != 0,
                     .had_miss = miss != 0};
    text_set(&answer.attempt, attempt);
    ARRAY_PUSH(progress->answers, answer);
    return true;
}

static bool read_progress(Request *read, Progress *progress) {
    YamlReader reader = {path_name(read->path.bytes), .error = &read->reply.error};
    double place = 1, furthest = 1;
    const char *name = "";
    bool is_whole =
        stored_open(&reader, text_of(&read->bytes), read->bytes.length, PROGRESS_VERSION) &&
        stored_read_value(&reader, yaml_key_find(reader.file.root, PLACE.name), &PLACE, &place) &&
        stored_read_value(&reader, yaml_key_find(reader.file.root, FURTHEST.name), &FURTHEST, &furthest) &&
        stored_read_text(&reader, yaml_key_find(reader.file.root, "name"), &name);
    text_set(&progress->name, name);
    const YamlNode *answers = is_whole ? yaml_key_find(reader.file.root, "answers") : NULL;
    for (const YamlNode *item = answers ? answers->children : NULL; item; item = item->next)
        is_whole &= read_answer(&reader, item, progress);
    progress->place = (size_t)place - 1;
    progress->furthest = (size_t)furthest - 1;
    yaml_file_free(&reader.file);
    return is_whole;
}

static void on_set_aside(App *app, Request *request) {
    if (request->reply.failed && request->generation == app->progress.key)
        text_clear(&app->progress.path);
    app_notify(app, "Your progress could not all be read: %s. It is kept as %s.", request->note.bytes,
               request->reply.failed ? "it is" : path_name(request->reply.path.bytes));
}

static void on_read(App *app, Request *read) {
    Progress *progress = &app->progress;
    if (read->generation != progress->key)
        return;
    if ((read->reply.failed || !read_progress(read, progress)) && read->reply.stamp != 0) {
        Request *aside = request_send(&app->requests, REQUEST_SET_ASIDE, read->path.bytes, on_set_aside);
        text_set(&aside->note, read->reply.error.message);
        aside->generation = progress->key;
    }
    progress->is_loaded = true;
    if (progress->resumes && progress->place < app_slide_count(app) && progress->place != app->history.place)
        app_show_slide(app, progress->place);
    progress->resumes = false;
}

static void on_written(App *app, Request *write) {
    app->progress.is_busy = false;
    if (write->reply.failed)
        app_notify(app, "Your progress is not being saved: %s", write->reply.error.message);
}

void progress_flush(App *app) {
    Progress *progress = &app->progress;
    const bool is_due = progress->due > 0 && progress->path.length > 0;
    progress->due = 0;
    if (!is_due)
        return;
    YamlWriter writer;
    yaml_writer_begin(&writer,
                      &request_send(&app->requests, REQUEST_WRITE, progress->path.bytes, on_written)->bytes);
    stored_write_version(&writer, PROGRESS_VERSION);
    stored_write_value(&writer, &PLACE, (double)progress->place + 1);
    stored_write_value(&writer, &FURTHEST, (double)progress->furthest + 1);
    if (progress->name.length)
        yaml_write_text(&writer, "name", progress->name.bytes);
    yaml_open_list(&writer, "answers");
    for (size_t i = 0; i < progress->answers.count; i++) {
        const Answer *answer = &progress->answers.items[i];
        yaml_open_map(&writer, NULL);
        yaml_write_text(&writer, "goal", ui_format(&app->ui, "%016" PRIx64, answer->goal));
        yaml_write_text(&writer, "answer", text_of(&answer->attempt));
        stored_write_value(&writer, &RESULT, answer->result);
        stored_write_value(&writer, &HINT, answer->had_hint);
        stored_write_value(&writer, &MISS, answer->had_miss);
        yaml_close_map(&writer);
    }
    yaml_close_list(&writer);
    yaml_writer_end(&writer);
    progress->is_busy = true;
}

// By its title, so that a teacher's corrected copy finds the same answers.
static void open_for_document(App *app) {
    Progress *progress = &app->progress;
    const Document *document = history_document(&app->history);
    const uint64_t key =
        hash_of(document->title.length ? document->title.bytes
                                       : slide_words(document_slide(document, 0), WORDS_TITLE));
    if (key == progress->key)
        return;
    progress_flush(app);
    progress_free(progress);
    progress->key = key;
    progress->is_loaded = app->storage.folder.length == 0;
    if (progress->is_loaded)
        return;
    text_append_format(&progress->path, "%sprogress-%016" PRIx64 ".yaml", app->storage.folder.bytes, key);
    request_send(&app->requests, REQUEST_READ, progress->path.bytes, on_read)->generation = key;
}

static void note_change(App *app) {
    app->progress.due = app->progress.due > 0 ? app->progress.due : app->ui.seconds + WRITE_DELAY;
}

void progress_set_name(App *app, const char *name) {
    text_set(&app->progress.name, name);
    note_change(app);
}

static void restore_answer(App *app) {
    Exercise *exercise = &app->player.exercise;
    const Answer *answer = progress_answer(&app->progress, &app->slide);
    if (!answer)
        return;
    player_set_step(&app->player, LAST_STEP);
    exercise_follow(exercise, &app->slide);
    exercise_try(exercise, &app->slide, text_of(&answer->attempt), NULL);
    text_free(&exercise->attempt);
    exercise->is_answer_shown = answer->result == RESULT_SHOWN;
    ui_wake_in(&app->ui, 0);
}

// An answer that has passed is kept while the reader plays on with wrong ones.
static void note_attempt(App *app) {
    const Exercise *exercise = &app->player.exercise;
    Progress *progress = &app->progress;
    Answer *answer = find(progress, goal_key(&app->slide));
    const bool is_untouched = exercise_is_untouched(exercise),
               passes = exercise->verdict.passes && !is_untouched;
    if (!exercise->attempt.bytes || exercise->attempt.length > LONGEST_KEPT_ATTEMPT ||
        (!answer && is_untouched && !exercise->has_had_hint) ||
        (answer && answer->result != RESULT_TRIED &&
         (!passes || (exercise->is_answer_shown && answer->result == RESULT_SOLVED))))
        return;
    if (!answer) {
        ARRAY_PUSH(progress->answers, (Answer){goal_key(&app->slide)});
        answer = &progress->answers.items[progress->answers.count - 1];
    }
    if (answer->attempt.bytes && strcmp(answer->attempt.bytes, exercise->attempt.bytes) == 0 &&
        (answer->had_hint || !exercise->has_had_hint))
        return;
    text_set(&answer->attempt, exercise->attempt.bytes);
    answer->result = !passes ? RESULT_TRIED : exercise->is_answer_shown ? RESULT_SHOWN : RESULT_SOLVED;
    answer->had_hint |= exercise->has_had_hint;
    answer->had_miss |= !passes && exercise->given.length > 0;
    note_change(app);
}

void progress_follow(App *app) {
    Progress *progress = &app->progress;
    if (app->mode == MODE_READING)
        open_for_document(app);
    if (app->mode == MODE_READING && progress->is_loaded && app->running_visit == app->history.visits) {
        if (progress->place != app->history.place)
            note_change(app);
        progress->resumes = false;
        progress->place = app->history.place;
        progress->furthest = progress->place > progress->furthest ? progress->place : progress->furthest;
        if (progress->restored_visit != app->history.visits)
            restore_answer(app);
        else if (app->slide.goal)
            note_attempt(app);
        progress->restored_visit = app->history.visits;
    }
    if (progress->due > 0 && app->ui.seconds >= progress->due)
        progress_flush(app);
    else if (progress->due > 0)
        ui_wake_in(&app->ui, progress->due - app->ui.seconds);
}

// It cannot be undone, so it must be asked for twice.
void progress_forget(App *app) {
    enum { SECONDS_TO_CONFIRM = 15 };
    if (app->progress.answers.count > 0 && app->ui.seconds >= app->progress.forgets_until) {
        app->progress.forgets_until = app->ui.seconds + SECONDS_TO_CONFIRM;
        app_notify(app, "This cannot be undone. To forget your answers, choose it once more.");
        return;
    }
    app->progress.forgets_until = 0;
    app_notify(app, "Your answers are forgotten.");
    drop_answers(&app->progress);
    app->progress.furthest = 0;
    progress_set_name(app, "");
    app_show_slide(app, 0);
}
