// Samples: a row at every hundredth of the time, two at a jump, and more wherever straight lines between
// the rows would stray over the tolerance.
#include "base/maths.h"
#include "base/number.h"
#include "fit/fit.h"
#include "formats/export/job.h"
#include "formats/export/quote.h"

#include <stdlib.h>

enum { EVEN_STEPS = 100, DIGITS = 12 };

static void add_row(Stops *rows, double t, double value) {
    ARRAY_PUSH(*rows, (Stop){round_to_significant(t, DIGITS), round_to_significant(value, DIGITS)});
}

// Adds what is needed strictly between two samples, splitting where the line strays most.
static void add_between(const Sampling *sampling, const CurveSample *first, const CurveSample *last,
                        Stops *rows) {
    for (;;) {
        const CurveSample *worst = NULL;
        double most = (1 - 2 * SAMPLING_SLACK) * sampling->tolerance * sampling->travel;
        for (const CurveSample *sample = first + 1; sample < last; sample++) {
            const double line = lerp(first->value, last->value, inverse_lerp(first->t, last->t, sample->t));
            worst = fabs(sample->value - line) > most ? sample : worst;
            most = fmax(most, fabs(sample->value - line));
        }
        if (!worst)
            return;
        add_between(sampling, first, worst, rows);
        add_row(rows, worst->t, worst->value);
        first = worst;
    }
}

static void add_run(const Sampling *sampling, size_t index, Stops *rows) {
    const SampleRun run = sampling_run(sampling, index);
    const CurveSample *previous = run.samples, *last = run.samples + run.count - 1;
    // Of two rows at one time the later counts, so a jump at the very start is moved slightly later.
    const double start =
        fmax(previous->t, index ? curve_time_at_share(sampling->curve, JUMP_WIDTH) : previous->t);
    add_row(rows, start, previous->value);
    while (previous < last && previous[1].t <= start)
        previous++;
    for (const CurveSample *sample = previous + 1; sample <= last; sample++) {
        const double share = sampling_share(sampling, sample->t);
        const bool is_even =
            sample->t == curve_time_at_share(sampling->curve, round(share * EVEN_STEPS) / EVEN_STEPS);
        if (!is_even && sample != last)
            continue;
        add_between(sampling, previous, sample, rows);
        add_row(rows, sample->t, sample->value);
        previous = sample;
    }
}

// In a set, each row starts with its motion's name and duration.
static Text row_start(const ExportJob *job, size_t index) {
    Text start = {0};
    if (job->count == 1)
        return start;
    Text title = quote_title(&job->sources[index]);
    const double seconds = export_duration(&job->sources[index]);
    quote_csv(&start, title.bytes);
    text_append_format(&start, ",%s,", seconds > 0 ? milliseconds_of(seconds).text : "");
    text_free(&title);
    return start;
}

static void append_heading(ExportJob *job) {
    Text *out = &job->export->text;
    if (job->count > 1) {
        text_append(out, "name,duration_ms,time,value\n");
        return;
    }
    const char *name = job->sources[0].name, *duration = job_duration_comment(job, 0);
    if (duration)
        text_append_format(out, "# %s\n", duration);
    text_append(out, "time,");
    quote_csv(out, name && *name ? name : "value");
    text_append(out, "\n");
}

static bool write_samples(ExportJob *job, Error *error) {
    size_t row_count = 0;
    append_heading(job);
    for (size_t index = 0; index < job->count; index++) {
        const Sampling *sampling = &job->samplings[index];
        if (!sampling_require_complete(sampling, error))
            return false;
        Stops rows = {0};
        for (size_t i = 0; i <= sampling->jumps.count; i++)
            add_run(sampling, i, &rows);
        Text start = row_start(job, index);
        for (size_t i = 0; i < rows.count; i++)
            text_append_format(&job->export->text, "%s%s,%s\n", text_of(&start),
                               number_exact(rows.items[i].x).text, number_exact(rows.items[i].y).text);
        Curve *played = curve_of_stops(&rows);
        job_record(job, played, measure_error(sampling, played, PRECISION_DOUBLE));
        row_count += rows.count;
        text_free(&start);
        free(rows.items);
    }
    job_count(job, row_count, "row");
    return true;
}

const ExportTarget CSV_TARGET = {
    .name = "csv",
    .label = "CSV",
    .extension = "csv",
    .description = "Samples of time and value, to be joined by straight lines",
    .group = EXPORT_CODE,
    .uses_tolerance = true,
    .write = write_samples,
};
