// A choreography as an ES module for Motion. Every curve leaves as keyframes and Béziers, a spring too:
// Motion hands some properties to the browser, and on the way samples a spring or a function every 10 ms.
#include "formats/choreography/job.h"
#include "formats/code/identifier.h"

#include <stdlib.h>

enum { NUMBERS_PER_LINE = 8 };

static const Dialect EXPORT_NAMES = {
    .default_name = "artwork", .name_style = CAMEL_CASE, .respells_names = true};
static const char *const PROPERTIES[ANIMATED_COUNT] = {"x", "y", "scale", "rotate", "opacity"};

static const char *separator(size_t index, const char *line_break) {
    return index == 0 ? "" : index % NUMBERS_PER_LINE ? ", " : line_break;
}

static void append_values(Text *text, const ChoreographyRow *row, Animated property, const EasedKeys *keys) {
    if (keys->count == 0 && row->to == ANIMATED_KINDS[property].rest)
        return;
    text_append_format(text, "  %s: [", PROPERTIES[property]);
    if (keys->count == 0)
        text_append_format(text, "%s, %s", row_number(row->to).text, row_number(row->to).text);
    for (size_t i = 0; i < keys->count; i++)
        text_append_format(text, "%s%s", separator(i, ",\n    "),
                           row_number(lerp(row->from, row->to, keys->items[i].progress)).text);
    text_append(text, "],\n");
}

static void append_ease(Text *text, Bezier ease) {
    if (bezier_is_straight(ease)) {
        text_append(text, "\"linear\"");
        return;
    }
    text_append(text, "[");
    bezier_append(text, ease);
    text_append(text, "]");
}

static void append_transition(Text *text, const Choreography *choreography, Animated property,
                              const EasedKeys *keys) {
    const ChoreographyRow *row = &choreography->rows[property];
    const char *gap = keys->count > 2 ? "\n    " : " ";
    text_append_format(text, "  %s: {%sduration: %s,%sdelay: ", PROPERTIES[property], gap,
                       row_number(seconds_as_written(row->duration)).text, gap);
    if (row->delay > 0 || choreography->count == 1)
        text_append_format(text, "%s%s", row_number(seconds_as_written(row->delay)).text,
                           choreography->count > 1 ? " + " : "");
    if (choreography->count > 1)
        text_append_format(text, "index * %s", row_number(seconds_as_written(choreography->stagger)).text);
    if (keys->count == 2) {
        text_append(text, ", ease: ");
        append_ease(text, keys->items[0].ease);
        text_append(text, " },\n");
        return;
    }
    text_append(text, ",\n    times: [");
    for (size_t i = 0; i < keys->count; i++)
        text_append_format(text, "%s%s", separator(i, ",\n      "), row_number(keys->items[i].share).text);
    text_append(text, "],\n    ease: [\n");
    for (size_t i = 0; i + 1 < keys->count; i++) {
        text_append(text, "      ");
        append_ease(text, keys->items[i].ease);
        text_append(text, ",\n");
    }
    text_append(text, "    ],\n  },\n");
}

static void append_module(ChoreographyJob *job, const EasedKeys keys[ANIMATED_COUNT]) {
    const Choreography *choreography = job->choreography;
    const bool is_list = choreography->count > 1;
    const char *name = identifier_from(&job->arena, &EXPORT_NAMES, job->name);
    Text *text = job->text;
    job_append_remarks(job, text, "// ", "\n");
    text_append_format(text, "import { animate } from \"motion\";\n\nexport const %sKeyframes = {\n", name);
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        append_values(text, &choreography->rows[property], property, &keys[property]);
    text_append_format(text, "};\n\nexport const %sTransition = %s{\n", name, is_list ? "(index) => (" : "");
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (keys[property].count > 0)
            append_transition(text, choreography, property, &keys[property]);
    text_append_format(text, "}%s;\n\nexport const %s = ", is_list ? ")" : "",
                       identifier_joined(&job->arena, &EXPORT_NAMES, "play", name));
    if (is_list)
        text_append_format(text,
                           "(elements) =>\n  Array.from(elements, (element, index) => "
                           "animate(element, %sKeyframes, %sTransition(index)));\n",
                           name, name);
    else
        text_append_format(text, "(element) => animate(element, %sKeyframes, %sTransition);\n", name, name);
}

static bool write_module(ChoreographyJob *job, Error *error) {
    EasedKeys keys[ANIMATED_COUNT] = {0};
    bool done = true;
    for (Animated property = 0; property < ANIMATED_COUNT && done; property++)
        done = !choreography_row_moves(&job->choreography->rows[property]) ||
               row_keys(job, property, (PlayerError){0}, &keys[property], error);
    if (done)
        append_module(job, keys);
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        free(keys[property].items);
    return done;
}

const ChoreographyTarget MOTION_KEYFRAMES_TARGET = {
    .about = {.name = "motion-keyframes",
              .label = "Motion keyframes",
              .extension = "js",
              .description =
                  "An ES module for Motion: keyframes, a transition, and a function that plays them",
              .uses_tolerance = true},
    .write = write_module,
};
