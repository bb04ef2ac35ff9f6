#include "base/number.h"
#include "cli/cli.h"
#include "fit/measure.h"
#include "formats/export/quote.h"
#include "formats/import.h"
#include "match/table.h"

#include <stdlib.h>
#include <string.h>

static bool read_box(const char *text, Rect *box) {
    double numbers[4] = {0};
    for (size_t i = 0; text && i < COUNT_OF(numbers); i++) {
        text += strspn(text, " ");
        const size_t length = number_scan(text, &numbers[i]);
        text += length + strspn(text + length, " ");
        if (length == 0 || numbers[i] > 1e6 || (i >= 2 && numbers[i] < 1) || *text++ != (i < 3 ? ',' : '\0'))
            return false;
    }
    *box = (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return true;
}

static NumberText error_text(const MatchCandidate *candidate) {
    return number_significant(error_rounded_up(candidate->error), 2);
}

static void print_lines(const MatchedProperty *property) {
    for (const MatchCandidate *each = property->candidates; each < property->candidates + property->count;
         each++)
        printf("%s\t%s\t%s\t%s\t%s\t%s\n", property->name, CANDIDATE_KIND_NAMES[each->kind], each->text.bytes,
               number_rounded(each->duration, 4).text, number_rounded(each->delay, 4).text,
               error_text(each).text);
}

static void append_candidates(Text *json, const MatchedProperty *property) {
    const UnitSeries *series = &property->series;
    for (const MatchCandidate *each = property->candidates; each < property->candidates + property->count;
         each++) {
        text_append(json, json->bytes[json->length - 1] == '[' ? "\n    {\"property\": "
                                                               : ",\n    {\"property\": ");
        quote_string(json, property->name);
        text_append_format(json, ", \"kind\": \"%s\", \"curve\": ", CANDIDATE_KIND_NAMES[each->kind]);
        quote_string(json, each->text.bytes);
        text_append_format(
            json, ", \"duration\": %s, \"delay\": %s, \"error\": %s, \"fits\": %s, \"from\": %s, \"to\": %s}",
            number_rounded(each->duration, 4).text, number_rounded(each->delay, 4).text,
            error_text(each).text, each->fits ? "true" : "false", number_significant(series->from, 6).text,
            number_significant(series->from + series->travel, 6).text);
    }
}

static void append_points(Text *json, const MatchedProperty *property) {
    const UnitSeries *series = &property->series;
    quote_string(json, property->name);
    for (size_t i = 0; i < series->points.count; i++)
        text_append_format(
            json, "%s[%s, %s]", i ? ", " : ": [", number_rounded(series->points.items[i].x, 5).text,
            number_significant(series->from + series->travel * series->points.items[i].y, 6).text);
    text_append(json, "]");
}

static void print_json(const MatchJob *job) {
    Text json = {0}, note = {0};
    text_append(&json, "{\n  \"candidates\": [");
    for (size_t i = 0; i < job->properties.count; i++)
        append_candidates(&json, &job->properties.items[i]);
    text_append(&json, "\n  ],\n  \"doubt\": ");
    if (job->measures.doubt.length > 0)
        quote_string(&json, job->measures.doubt.bytes);
    text_append(&json, job->measures.doubt.length > 0 ? ",\n  \"notes\": [" : "null,\n  \"notes\": [");
    for (const char *line = text_of(&job->measures.notes); *line; line = strchr(line, '\n') + 1) {
        text_clear(&note);
        text_append_bytes(&note, line, strcspn(line, "\n"));
        text_append(&json, line == job->measures.notes.bytes ? "" : ", ");
        quote_string(&json, text_of(&note));
    }
    text_append(&json, "],\n  \"points\": {");
    for (size_t i = 0; i < job->properties.count; i++) {
        text_append(&json, i ? ",\n    " : "\n    ");
        append_points(&json, &job->properties.items[i]);
    }
    printf("%s\n  }\n}\n", json.bytes);
    text_free(&json);
    text_free(&note);
}

static Status finish(MatchJob *job, bool is_json) {
    while (match_step(job) == MATCH_GOES_ON)
        continue;
    if (job->state == MATCH_DONE && is_json)
        print_json(job);
    for (size_t i = 0; job->state == MATCH_DONE && !is_json && i < job->properties.count; i++)
        print_lines(&job->properties.items[i]);
    const Status status = job->state == MATCH_FAILED       ? cli_fail("%s", job->error.message)
                          : job->measures.doubt.length > 0 ? cli_fail("%s", job->measures.doubt.bytes)
                                                           : STATUS_DONE;
    cli_note_lines(&job->measures.notes);
    match_free(job);
    return status;
}

static Status match_recording(const char *path, Recording *recording, Rect box, bool is_json) {
    Error error;
    Video *video = video_open(path, recording->from, &error);
    ReadingState state = video ? READING_GOES_ON : READING_FAILED;
    while (state == READING_GOES_ON || state == READING_WAITS)
        state = recording_read(recording, video, &error);
    video_close(video);
    if (state == READING_FAILED)
        return cli_fail("%s", error.message);
    MatchJob job;
    match_start(&job, recording, box);
    return finish(&job, is_json);
}

static Status match_table(const char *operand, double from, double to, bool is_json) {
    Text contents = {0};
    MatchJob job = {.state = MATCH_FAILED};
    if (cli_read_input(operand, IMPORT_MAX_MIB, &contents, &job.error))
        match_start_table(&job, cli_input_name(operand), &contents, from, to);
    text_free(&contents);
    return finish(&job, is_json);
}

static Status run(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    double from = -INFINITY, to = INFINITY;
    Rect box;
    if (!option_number(arguments, "from", 0, 1e6, &from) || !option_number(arguments, "to", 0, 1e6, &to))
        return STATUS_USAGE;
    if (to <= from)
        return cli_usage(&MATCH_COMMAND, "--to must be later than --from");
    if (!read_box(option_text(arguments, "box"), &box))
        return cli_usage(&MATCH_COMMAND,
                         "--box is the left, top, width and height in pixels, as in 40,120,200,80");
    const bool is_json = option_text(arguments, "json") != NULL;
    if (strcmp(path, "-") == 0 || path_is_table(path) || import_knows_extension(path))
        return box.w > 0 ? cli_usage(&MATCH_COMMAND, "--box is for a recording, and not for a table")
                         : match_table(path, from, to, is_json);
    Recording recording = {.from = fmax(0, from), .to = to};
    const Status status = match_recording(path, &recording, box, is_json);
    recording_free(&recording);
    return status;
}

const Subcommand MATCH_COMMAND = {
    .name = "match",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Find the curves of a motion in a recording or a table",
    .details =
        "Reads a GIF or a video, with ffmpeg; or a CSV or TSV of time and value, which may be - for\n"
        "standard input. Prints a line a candidate, best first, parted by tabs: the property (x, y, scale,\n"
        "opacity, or a column's name), the kind (named, bezier, spring or keys), the curve, its duration and\n"
        "its delay in seconds, and its worst error as a share of the travel.\n\n"
        "Where the candidates are guesses, as when the thing leaves the picture, the status is 1.",
    .example = "easel match menu.mov --box 40,120,200,80 --from 1.5 --to 3",
    .options = {{"box", "X,Y,W,H", "Around the thing, where it starts or ends, in the file's pixels", 0},
                {"from", "S", "Leave out what is before this second", 0},
                {"to", "S", "Leave out what is after this second", 0},
                {"json", NULL, "Print JSON, with the measured points and the notes too", 0}},
    .run = run,
};
