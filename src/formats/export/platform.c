// Writes a set of motions from a platform's patterns.
#include "formats/export/platform.h"

#include "base/maths.h"
#include "formats/export/quote.h"

#include <stdio.h>
#include <string.h>

enum { TIME_DECIMALS = 9, STOPS_PER_LINE = 4 };

typedef struct {
    ExportJob *job;
    const Platform *platform;
    Text body;
    const char *imports[2]; // of the timed forms and the springs
    const char *helpers[2]; // of the Bézier and the stops
    size_t advised;         // how many motions have a caveat or advice
} PlatformWriter;

typedef struct {
    const char *name, *text;
} Field;

static const char *literal(PlatformWriter *writer, NumberText number) {
    const char *suffix = writer->platform->number_suffix;
    return arena_format(&writer->job->arena, "%s%s", number.text, suffix ? suffix : "");
}

static const char *brief(PlatformWriter *writer, double value) {
    return literal(writer, number_significant(value, PLATFORM_DIGITS));
}

static const char *handles_text(PlatformWriter *writer, Bezier bezier) {
    return arena_format(&writer->job->arena, "%s, %s, %s, %s", literal(writer, number_exact(bezier.x1)),
                        literal(writer, number_exact(bezier.y1)), literal(writer, number_exact(bezier.x2)),
                        literal(writer, number_exact(bezier.y2)));
}

static const char *stops_text(PlatformWriter *writer, const Stops *stops) {
    Text text = {0};
    for (size_t i = 0; i < stops->count; i++) {
        if (i % STOPS_PER_LINE == 0)
            text_append_format(&text, "%s\n%s", i ? "," : "", writer->platform->indent);
        else
            text_append(&text, ", ");
        text_append_format(&text, "%s, %s", literal(writer, number_rounded(stops->items[i].x, TIME_DECIMALS)),
                           literal(writer, number_exact(stops->items[i].y)));
    }
    const char *copy = arena_copy_text(&writer->job->arena, text_of(&text), text.length);
    text_free(&text);
    return copy;
}

static void append_filled(Text *out, const char *pattern, const Field *fields, size_t count) {
    for (const char *start; (start = strstr(pattern, "${")) != NULL; pattern = strchr(start, '}') + 1) {
        text_append_bytes(out, pattern, (size_t)(start - pattern));
        for (size_t i = 0; i < count; i++)
            if (text_is_word(start + 2, strcspn(start + 2, "}"), fields[i].name))
                text_append(out, fields[i].text);
    }
    text_append(out, pattern);
}

static void append_motion(PlatformWriter *writer, size_t index, const PlatformMotion *motion) {
    const ExportSpring *spring = &motion->spring;
    const Bezier bezier = motion->bezier;
    const double mean_speed = PLATFORM_CHANGE / motion->seconds;
    const Field fields[] = {
        {"name", job_identifier(writer->job, index, writer->platform->names)},
        {"ms", arena_format(&writer->job->arena, "%s", milliseconds_of(motion->seconds).text)},
        {"seconds", brief(writer, motion->seconds)},
        {"easing", text_of(&motion->easing.text)},
        {"stops", writer->platform->stops.pattern ? stops_text(writer, &motion->easing.stops) : ""},
        {"handles", handles_text(writer, bezier)},
        {"out_speed", brief(writer, mean_speed * bezier.y1 / bezier.x1)},
        {"out_influence", brief(writer, 100 * bezier.x1)},
        {"in_speed", brief(writer, mean_speed * (1 - bezier.y2) / (1 - bezier.x2))},
        {"in_influence", brief(writer, 100 * (1 - bezier.x2))},
        {"stiffness", brief(writer, spring->stiffness)},
        {"damping", brief(writer, spring->damping)},
        {"mass", brief(writer, spring->mass)},
        {"zeta", brief(writer, spring->zeta)},
        {"period", brief(writer, TAU / spring->omega)},
        {"bounce", brief(writer, spring_bounce(spring->zeta))},
        {"velocity", brief(writer, spring->velocity)},
        {"velocity_per_ms", brief(writer, spring->velocity / 1000)},
    };
    append_filled(&writer->body, motion->form->pattern, fields, COUNT_OF(fields));
}

static void append_comment(PlatformWriter *writer, const char *words) {
    text_append(&writer->body, writer->platform->comment_start);
    quote_remark(&writer->body, words);
    text_append_format(&writer->body, "%s\n",
                       writer->platform->comment_end ? writer->platform->comment_end : "");
}

// The motion's name and curve as they were given, and its error.
static void append_origin(PlatformWriter *writer, size_t index, const PlatformMotion *motion) {
    ExportJob *job = writer->job;
    const char *name = job->sources[index].name;
    Text source = quote_source(&job->sources[index]);
    const bool is_named = name && *name && strcmp(name, source.bytes) != 0;
    append_comment(writer, is_named ? arena_format(&job->arena, "%s: %s", name, source.bytes) : source.bytes);
    text_free(&source);
    const double natural = job->sources[index].curve->natural_duration,
                 seconds = export_duration(&job->sources[index]);
    if (natural > 0 && fabs(seconds - natural) > 0.001)
        append_comment(writer,
                       arena_format(&job->arena, "Stretched to settle in %s ms, and not in its own %s.",
                                    milliseconds_of(seconds).text, number_rounded(1000 * natural, 0).text));
    append_comment(writer,
                   arena_format(&job->arena, "%s.", job_error_words(job, motion->error, motion->remark)));
}

// What the developer must know.
static void append_advice(PlatformWriter *writer, const PlatformMotion *motion) {
    ExportJob *job = writer->job;
    const char *advice = motion->caveat ? motion->caveat : motion->form->advice;
    if (!advice)
        return;
    append_comment(writer, arena_format(&job->arena, "Note: %s.", advice));
    writer->advised++;
    if (job->count == 1)
        snprintf(job->advice, sizeof job->advice, "%s", advice);
    else
        snprintf(job->advice, sizeof job->advice, "see the note on %zu of the %zu motions", writer->advised,
                 job->count);
}

static bool write_motion(PlatformWriter *writer, size_t index, Error *error) {
    ExportJob *job = writer->job;
    PlatformMotion motion;
    if (!platform_fit(job, index, &motion, error))
        return false;
    text_append(&writer->body, index ? "\n" : "");
    if (!job->is_snippet)
        append_origin(writer, index, &motion);
    append_advice(writer, &motion);
    append_motion(writer, index, &motion);
    if (motion.form->import)
        writer->imports[motion.spring.omega > 0] = motion.form->import;
    if (motion.form->helper)
        writer->helpers[motion.form == &writer->platform->stops] = motion.form->helper;
    if (motion.error >= job->export->worst_error)
        snprintf(job->remark, sizeof job->remark, "%s", motion.remark);
    (motion.easing.stops.count > 0 ? job_record : job_record_native)(job, motion.played, motion.error);
    css_easing_free(&motion.easing);
    return true;
}

// Without the indent that its first line has.
static void append_outdented(Text *out, const char *text) {
    const size_t indent = strspn(text, " ");
    while (*text) {
        const size_t spaces = strspn(text, " ");
        text += spaces < indent ? spaces : indent;
        const size_t length = strcspn(text, "\n") + 1;
        text_append_bytes(out, text, length);
        text += length;
    }
}

static void append_whole(Text *out, const PlatformWriter *writer) {
    const Platform *platform = writer->platform;
    const char *const parts[] = {writer->imports[0],     writer->imports[1], platform->head,
                                 text_of(&writer->body), platform->foot,     writer->helpers[0],
                                 writer->helpers[1]};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        text_append(out, parts[i] ? parts[i] : "");
}

bool platform_write(ExportJob *job, Error *error) {
    PlatformWriter writer = {.job = job, .platform = job->target->platform};
    bool written = true;
    for (size_t i = 0; written && i < job->count; i++)
        written = write_motion(&writer, i, error);
    if (job->is_snippet && !writer.helpers[0] && !writer.helpers[1])
        append_outdented(&job->export->text, text_of(&writer.body));
    else
        append_whole(&job->export->text, &writer);
    text_free(&writer.body);
    job->has_unit_time = true;
    return written;
}
