// A choreography as CSS: an animation for each row, and a delay that grows down the list.
#include "formats/choreography/job.h"
#include "formats/code/identifier.h"
#include "formats/export/job.h"

typedef struct {
    ChoreographyJob *job;
    const char *name;
    const char *easings[ANIMATED_COUNT]; // NULL for a row that does not move
} KeyframesSheet;

static const char *const PROPERTIES[ANIMATED_COUNT] = {"translate", "translate", "scale", "rotate",
                                                       "opacity"};

static NumberText milliseconds(double seconds) {
    return row_number(1000 * seconds_as_written(seconds));
}

// A browser cuts opacity off itself, but a scale below 0 would turn the picture over.
static bool find_easing(KeyframesSheet *sheet, Animated property, Error *error) {
    ChoreographyJob *job = sheet->job;
    const Sampling *sampling =
        property == ANIMATED_OPACITY ? &job->rows[property].own : row_sampling(job, property);
    CssEasing easing;
    job->row = ANIMATED_KINDS[property].name;
    if (!css_easing_find(sampling, &easing, error))
        return false;
    // During a delay, steps() that start with a jump give 0, and not their first value.
    if (text_starts_with(easing.text.bytes, "step") && curve_value_at_share(sampling->curve, 0) != 0) {
        css_easing_free(&easing);
        if (!css_easing_of_lines(sampling, &easing, error))
            return false;
    }
    sheet->easings[property] = arena_copy_text(&job->arena, easing.text.bytes, easing.text.length);
    row_record(job, property, sampling, easing.error);
    css_easing_free(&easing);
    return true;
}

// x and y are one property. If both move, y is added to x; otherwise the one carries the other's value.
static void append_declaration(const KeyframesSheet *sheet, Animated property, double value) {
    const ChoreographyRow *rows = sheet->job->choreography->rows;
    Text *text = sheet->job->text;
    text_append_format(text, "%s: ", PROPERTIES[property]);
    if (property > ANIMATED_Y) {
        text_append_format(text, "%s%s;", row_number(value).text, ANIMATED_KINDS[property].unit);
        return;
    }
    const Animated other = property == ANIMATED_X ? ANIMATED_Y : ANIMATED_X;
    const double beside = sheet->easings[other] ? 0 : rows[other].to;
    text_append_format(text, "%spx %spx;", row_number(property == ANIMATED_X ? value : beside).text,
                       row_number(property == ANIMATED_X ? beside : value).text);
}

static void append_still_rows(const KeyframesSheet *sheet) {
    const ChoreographyRow *rows = sheet->job->choreography->rows;
    bool has_translate = sheet->easings[ANIMATED_X] || sheet->easings[ANIMATED_Y];
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        if (sheet->easings[property] || rows[property].to == ANIMATED_KINDS[property].rest ||
            (property <= ANIMATED_Y && has_translate))
            continue;
        has_translate = true;
        text_append(sheet->job->text, "  ");
        append_declaration(sheet, property, rows[property].to);
        text_append(sheet->job->text, "\n");
    }
}

// A linear() is long, so it is written once, as a custom property named for the first row that has it.
static void share_long_easings(KeyframesSheet *sheet) {
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        const char *easing = sheet->easings[property];
        if (!easing || !text_starts_with(easing, "linear("))
            continue;
        const char *name =
            arena_format(&sheet->job->arena, "--%s-%s-ease", sheet->name, ANIMATED_KINDS[property].name);
        text_append_format(sheet->job->text, "  %s: %s;\n", name, easing);
        for (Animated later = property; later < ANIMATED_COUNT; later++)
            if (sheet->easings[later] && strcmp(sheet->easings[later], easing) == 0)
                sheet->easings[later] = arena_format(&sheet->job->arena, "var(%s)", name);
    }
}

static void append_animations(const KeyframesSheet *sheet) {
    const Choreography *choreography = sheet->job->choreography;
    Text *text = sheet->job->text, composition = {0};
    if (choreography->count > 1)
        text_append_format(text, "  --wait: calc(var(--index, 0) * %sms);\n",
                           milliseconds(choreography->stagger).text);
    text_append(text, "  animation:");
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        const ChoreographyRow *row = &choreography->rows[property];
        if (!sheet->easings[property])
            continue;
        text_append_format(text, "%s\n    %s-%s %sms %s ", composition.length ? "," : "", sheet->name,
                           ANIMATED_KINDS[property].name, milliseconds(row->duration).text,
                           sheet->easings[property]);
        if (choreography->count == 1)
            text_append_format(text, "%sms both", milliseconds(row->delay).text);
        else if (row->delay > 0)
            text_append_format(text, "calc(var(--wait) + %sms) both", milliseconds(row->delay).text);
        else
            text_append(text, "var(--wait) both");
        text_append_format(&composition, "%s%s", composition.length ? ", " : "",
                           property == ANIMATED_Y ? "add" : "replace");
    }
    text_append(text, ";\n");
    if (sheet->easings[ANIMATED_X] && sheet->easings[ANIMATED_Y])
        text_append_format(text, "  animation-composition: %s;\n", composition.bytes);
    text_free(&composition);
}

static void append_keyframes(const KeyframesSheet *sheet, Animated property) {
    const ChoreographyRow *row = &sheet->job->choreography->rows[property];
    Text *text = sheet->job->text;
    text_append_format(text, "\n@keyframes %s-%s {\n  from { ", sheet->name, ANIMATED_KINDS[property].name);
    append_declaration(sheet, property, row->from);
    text_append(text, " }\n  to { ");
    append_declaration(sheet, property, row->to);
    text_append(text, " }\n}\n");
}

static bool write_sheet(ChoreographyJob *job, Error *error) {
    const Choreography *choreography = job->choreography;
    KeyframesSheet sheet = {job, identifier_from(&job->arena, &CSS_NAMES, job->name)};
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (choreography_row_moves(&choreography->rows[property]) && !find_easing(&sheet, property, error))
            return false;
    job_append_remarks(job, job->text, "/* ", " */\n");
    text_append_format(job->text, ".%s {\n", sheet.name);
    append_still_rows(&sheet);
    share_long_easings(&sheet);
    append_animations(&sheet);
    text_append(job->text, choreography->count > 1 ? "}\n\n" : "}\n");
    for (int copy = 0; copy < choreography->count && choreography->count > 1; copy++)
        text_append_format(job->text, ".%s:nth-child(%d) { --index: %d; }\n", sheet.name, copy + 1, copy);
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (sheet.easings[property])
            append_keyframes(&sheet, property);
    return true;
}

const ChoreographyTarget CSS_KEYFRAMES_TARGET = {
    .about = {.name = "css-keyframes",
              .label = "CSS keyframes",
              .extension = "css",
              .description = "A class with an animation for each row, with its delay and the stagger",
              .uses_tolerance = true},
    .write = write_sheet,
};
