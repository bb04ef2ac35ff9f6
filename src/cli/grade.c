#include "base/number.h"
#include "cli/cli.h"
#include "formats/paste.h"
#include "player/playback.h"

// A curve may be a paste, and bring its duration.
static bool read_attempt(const Goal *goal, const char *operand, Text *attempt) {
    if (!cli_typed_text(operand, attempt))
        return false;
    while (attempt->length > 0 && ascii_is_space(attempt->bytes[attempt->length - 1]))
        text_truncate(attempt, attempt->length - 1);
    Pasted pasted;
    if (goal->kind == GOAL_CHOOSE || goal->kind == GOAL_REACH || strstr(text_of(attempt), "; duration") ||
        !paste_read(text_of(attempt), NULL, &pasted, NULL))
        return true;
    text_set(attempt, pasted.text.bytes);
    if (pasted.duration > 0 && goal_asks_for(goal, TRAIT_DURATION))
        text_append_format(attempt, "; duration = %s", number_exact(pasted.duration).text);
    pasted_free(&pasted);
    return true;
}

static Status grade(const Slide *slide, const char *operand) {
    Text attempt = {0};
    Playback playback = {0};
    Verdict verdict;
    Error error;
    Status status = STATUS_FAILED;
    playback_start(&playback, slide_copy(slide), LAST_STEP, (TextMeasurer){0}, &DARK_THEME);
    const bool is_read = read_attempt(slide->goal, operand, &attempt);
    if (is_read && !playback_grade(&playback, text_of(&attempt), &verdict, &error)) {
        cli_note("%s", error.message);
    } else if (is_read) {
        printf("%s%s", verdict.passes ? "Passed." : "Not yet.", *verdict.words ? " " : "");
        cli_print_line(stdout, verdict.words, strlen(verdict.words));
        status = verdict.passes ? STATUS_DONE : STATUS_FAILED;
    }
    playback_free(&playback);
    text_free(&attempt);
    return status;
}

// The only slide that has a goal need not be named.
static Status find_slide(const Arguments *arguments, const Document *document, size_t *place) {
    int number = 0;
    if (!option_whole(arguments, "slide", 1, (int)document->slides.count, &number))
        return STATUS_USAGE;
    Text with_goals = {0};
    size_t count = 0;
    for (size_t i = 0; i < document->slides.count; i++) {
        if (!document_slide(document, i)->goal)
            continue;
        text_append_format(&with_goals, "%s%zu", count++ ? ", " : "", i + 1);
        *place = i;
    }
    *place = number > 0 ? (size_t)number - 1 : *place;
    Status status = STATUS_DONE;
    if (count == 0)
        status = cli_fail("no slide of this document has a goal");
    else if (number == 0 ? count > 1 : !document_slide(document, *place)->goal)
        status = cli_usage(&GRADE_COMMAND, "--slide must be one that has a goal: %.200s", with_goals.bytes);
    text_free(&with_goals);
    return status;
}

static Status run(const Arguments *arguments) {
    const char *lesson = option_text(arguments, "lesson");
    const NamedDocument named = {lesson ? NULL : arguments->operands[0], lesson ? lesson_find(lesson) : NULL};
    if (arguments->operand_count != (lesson ? 1U : 2U))
        return cli_usage(&GRADE_COMMAND, "give a file or --lesson, and then one answer");
    if (lesson && !named.lesson)
        return cli_usage(&GRADE_COMMAND, "there is no lesson '%.40s'", lesson);
    Document document = {0};
    size_t place = 0;
    Status status =
        cli_read_document(named, &document) ? find_slide(arguments, &document, &place) : STATUS_FAILED;
    if (status == STATUS_DONE)
        status = grade(document_slide(&document, place), arguments->operands[arguments->operand_count - 1]);
    document_free(&document);
    return status;
}

const Subcommand GRADE_COMMAND = {
    .name = "grade",
    .operands = "FILE ANSWER",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Judge an answer to a slide's goal",
    .details =
        "Prints the feedback, and exits 0 for a pass and 1 otherwise. The answer is a curve; for a choice, an\n"
        "option or its number; for a scene, 'NAME = VALUE; NAME = VALUE'. - reads standard input.",
    .example =
        "echo 'slides: [{curves: [t], goal: {match: smoothstop2}}]' | easel grade - 'flip | square | flip'",
    .options = {{"slide", "N", "The slide, counted from 1 (default: the only one with a goal)", 0},
                {"lesson", "NAME", "A built-in lesson, in place of the file", 0}},
    .run = run,
};
