#include "cli/cli.h"
#include "doc/steps.h"
#include "host/picture_files.h"
#include "host/sdl/fonts.h"
#include "player/playback.h"
#include "player/slide_body.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    const DocumentFile *file;
    Playback playback;
    size_t next_lines; // of the file's, which are in the order of the slides
} Checker;

static size_t line_of(const Checker *checker, size_t place, const BodyFault *fault) {
    const DocumentFile *file = checker->file;
    for (size_t i = checker->next_lines;
         i < file->body_lines.count && file->body_lines.items[i].slide <= place; i++) {
        const BodyLines *lines = &file->body_lines.items[i];
        if (lines->slide == place && lines->step == fault->part)
            return (fault->is_in_replacement ? lines->replacement : lines->body) + (size_t)fault->line - 1;
    }
    return 1;
}

// Returns false after a fault.
static bool check_body(Checker *checker, size_t place) {
    const DocumentFile *file = checker->file;
    const Slide *slide = document_slide(&file->document, place);
    if (slide->steps.count == 0)
        return true;
    while (checker->next_lines < file->body_lines.count &&
           file->body_lines.items[checker->next_lines].slide < place)
        checker->next_lines++;
    Playback *playback = &checker->playback;
    playback_start(playback, slide_copy(slide), 0, playback->ui.measurer, &DARK_THEME);
    arena_reset(&playback->ui.now.arena);
    const BodyFaults faults = slide_body_faults(&playback->player);
    for (size_t i = 0; i < faults.count; i++)
        cli_note("%s:%zu: %s", checker->name, line_of(checker, place, &faults.items[i]),
                 faults.items[i].message);
    return faults.count == 0;
}

static bool check_artworks(const Checker *checker, const PictureStore *pictures) {
    const DocumentFile *file = checker->file;
    bool is_good = true;
    for (size_t i = 0; i < file->body_lines.count; i++) {
        const BodyLines *lines = &file->body_lines.items[i];
        if (!lines->artwork)
            continue;
        Slide slide = slide_at_step(document_slide(&file->document, lines->slide), lines->step);
        const char *fault = picture_store_artwork(pictures, &slide).fault;
        if (fault)
            cli_note("%s:%zu: %s", checker->name, lines->artwork, fault);
        else if (slide.card_count == 0 && slide.scene->shows_cards)
            cli_note("%s:%zu: warning: the slide has no curves, so its artwork is not shown", checker->name,
                     lines->artwork);
        is_good &= !fault;
        slide_free(&slide);
    }
    return is_good;
}

static void warn_of_fit(Checker *checker, size_t place, TextMeasurer measurer) {
    const Slide *slide = document_slide(&checker->file->document, place);
    if (slide->steps.count == 0 && !slide->words[WORDS_CAPTION])
        return;
    Playback *playback = &checker->playback;
    playback_start(playback, slide_copy(slide), 0, measurer, &DARK_THEME);
    const char *warning = NULL;
    for (size_t step = 0; step <= slide_last_step(slide) && !warning; step++) {
        player_set_step(&playback->player, step);
        warning = playback_fit_warning(playback);
    }
    if (warning)
        cli_note("%s: warning: on slide %zu, %s", checker->name, place + 1, warning);
}

void cli_note_body_faults(const char *path, const DocumentFile *file) {
    Checker checker = {cli_input_name(path), file};
    for (size_t i = 0; i < file->document.slides.count; i++)
        check_body(&checker, i);
    playback_free(&checker.playback);
}

// A goal must be one that its own answer passes, and that the slide does not pass untouched.
static bool check_goal(Checker *checker, size_t place) {
    const Slide *slide = document_slide(&checker->file->document, place);
    const Goal *goal = slide->goal;
    if (!goal)
        return true;
    Playback *playback = &checker->playback;
    playback_start(playback, slide_copy(slide), LAST_STEP, playback->ui.measurer, &DARK_THEME);
    Verdict verdict;
    Error error;
    const size_t line = goal->source->line;
    const Slide *last = &playback->slide;
    if (goal_takes_curve(goal) && last->card_count == 0)
        cli_note("%s:%zu: this goal needs a curve for the learner to start from, as in curves: [t]",
                 checker->name, line);
    else if (goal->kind == GOAL_REACH && goal->scene != last->scene)
        cli_note("%s:%zu: this goal is for the %s scene", checker->name, line, goal->scene->name);
    else if (playback_grade(playback, NULL, &verdict, &error) && verdict.passes)
        cli_note("%s:%zu: this goal passes before the learner has done anything", checker->name, line);
    else if (!goal->answer)
        cli_note("%s:%zu: this goal needs an answer, to show that it can be met", checker->name, line);
    else if (!playback_grade(playback, goal->answer, &verdict, &error))
        cli_note("%s:%zu: in this goal's answer: %s", checker->name, line, error.message);
    else if (!verdict.passes)
        cli_note("%s:%zu: this goal's own answer does not pass. %s", checker->name, line, verdict.words);
    else
        return true;
    return false;
}

static bool check_slides(const char *path, const DocumentFile *file) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    if (!fonts) {
        cli_note("%s", error.message);
        return false;
    }
    const bool is_piped = strcmp(path, "-") == 0;
    PictureStore pictures = {0};
    picture_files_load(&pictures, &file->document, is_piped ? NULL : path);
    Checker checker = {cli_input_name(path), file, .playback.tools.pictures = &pictures};
    bool is_good = check_artworks(&checker, &pictures);
    for (size_t i = 0; i < file->document.slides.count; i++) {
        is_good &= check_body(&checker, i);
        warn_of_fit(&checker, i, fonts_measurer(fonts));
        is_good &= check_goal(&checker, i);
    }
    playback_free(&checker.playback);
    picture_store_free(&pictures);
    fonts_close(fonts);
    return is_good;
}

static Status run(const Arguments *arguments) {
    DocumentFile file = {0};
    const char *path = arguments->operands[0];
    const bool is_good = cli_read_file((NamedDocument){path}, &file) && check_slides(path, &file);
    for (size_t i = 0; is_good && i < file.document.slides.count; i++) {
        const Slide *slide = document_slide(&file.document, i);
        printf("%zu\t%s\t", i + 1, slide->scene->name);
        const char *title = slide_words(slide, WORDS_TITLE);
        cli_print_line(stdout, title, strlen(title));
    }
    document_file_free(&file);
    return is_good ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Check a document, and list its slides",
    .details = "Prints a line a slide: its number, a tab, its scene, a tab, its title.\n"
               "A fault is given as file:line: cause, and words that do not fit their slide get a warning.\n"
               "- reads standard input.",
    .example = "echo 'slides: [{title: Hello, curves: [smoothstep]}]' | easel check -",
    .run = run,
};
