// W3C design tokens. Their one type of easing is the cubic Bézier, so any other curve gets its nearest. An
// extension holds the curve's own text and name, and the CSS that follows it closely.
#include "base/table.h"
#include "fit/fit.h"
#include "formats/export/job.h"
#include "formats/export/quote.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A name may not start with a dollar, nor hold what aliases are written with.
static Text token_name(const ExportSource *source, Table *taken) {
    const char *wanted = source->name && *source->name ? source->name : source->text;
    bool is_word = wanted && *wanted;
    for (const char *at = wanted; is_word && *at; at++)
        is_word = ascii_is_word(*at) || *at == '-';
    Text name = {0};
    text_set(&name, is_word || (source->name && *source->name) ? wanted : "ease");
    for (size_t i = 0; i < name.length; i++)
        if (strchr(i == 0 ? "${}." : "{}.", name.bytes[i]))
            name.bytes[i] = '_';
    const size_t length = name.length;
    for (size_t number = 2; table_get(taken, text_hash(name.bytes, name.length), &(int32_t){0}); number++) {
        text_truncate(&name, length);
        text_append_format(&name, "-%zu", number);
    }
    table_put(taken, text_hash(name.bytes, name.length), 0);
    return name;
}

static void open_token(Text *out, bool is_first, const char *name, const char *type) {
    text_append(out, is_first ? "\n    " : ",\n    ");
    quote_string(out, name);
    text_append_format(out, ": {\n      \"$type\": \"%s\",\n      \"$value\": ", type);
}

// The Bézier is repeated, so that a reader can tell if another tool has changed the token since.
static void append_extension(Text *out, const ExportSource *source, const Sampling *sampling,
                             const BezierFit *fit) {
    const char *text = source->standalone_text ? source->standalone_text : source->text;
    text_append(out, ",\n      \"$extensions\": {\n        \"easel\": {\n          \"curve\": ");
    quote_string(out, text ? text : "");
    if (source->name && *source->name) {
        text_append(out, ",\n          \"name\": ");
        quote_string(out, source->name);
    }
    text_append(out, ",\n          \"bezier\": [");
    bezier_append(out, fit->bezier);
    text_append(out, "]");
    CssEasing css;
    if (fit->error > sampling->tolerance && css_easing_find(sampling, &css, NULL)) {
        text_append_format(out, ",\n          \"css\": \"%s\"", css.text.bytes);
        css_easing_free(&css);
    }
    text_append(out, "\n        }\n      }");
}

static void append_easing(ExportJob *job, size_t index, const char *name) {
    Text *out = &job->export->text;
    const Sampling *sampling = &job->samplings[index];
    const BezierFit fit = fit_bezier(sampling);
    job_record(job, fit.played, fit.error);

    Text description = quote_source(&job->sources[index]);
    if (fit.error > ROUNDING_ERROR)
        text_append_format(&description, ", as its nearest cubic Bézier: worst error %s of the travel",
                           number_significant(error_rounded_up(fit.error), 2).text);
    open_token(out, index == 0, name, "cubicBezier");
    text_append(out, "[");
    bezier_append(out, fit.bezier);
    text_append(out, "],\n      \"$description\": ");
    quote_string(out, description.bytes);
    append_extension(out, &job->sources[index], sampling, &fit);
    text_append(out, "\n    }");
    text_free(&description);
}

static void append_durations(ExportJob *job, const Text *names) {
    Text *out = &job->export->text;
    size_t written = 0;
    for (size_t i = 0; i < job->count; i++) {
        const double seconds = export_duration(&job->sources[i]);
        if (!(seconds > 0))
            continue;
        if (written == 0)
            text_append(out, "\n  },\n  \"duration\": {");
        open_token(out, written++ == 0, names[i].bytes, "duration");
        text_append_format(out, "{ \"value\": %s, \"unit\": \"ms\" }\n    }", milliseconds_of(seconds).text);
    }
}

static bool write_tokens(ExportJob *job, Error *error) {
    (void)error;
    Text *names = memory_new(job->count, sizeof *names);
    Table taken = {0};
    text_append(&job->export->text, "{\n  \"easing\": {");
    for (size_t i = 0; i < job->count; i++) {
        names[i] = token_name(&job->sources[i], &taken);
        append_easing(job, i, names[i].bytes);
    }
    if (job->with_duration)
        append_durations(job, names);
    text_append(&job->export->text, "\n  }\n}\n");
    for (size_t i = 0; i < job->count; i++)
        text_free(&names[i]);
    free(names);
    table_free(&taken);
    job->has_unit_time = true;
    snprintf(job->remark, sizeof job->remark, ", as a token holds only a cubic Bézier");
    return true;
}

const ExportTarget TOKENS_TARGET = {
    .name = "tokens",
    .label = "Design tokens",
    .extension = "tokens.json",
    .description = "A W3C design-tokens file of cubic Béziers",
    .group = EXPORT_DESIGN,
    .takes_many = true,
    .write = write_tokens,
};
