// Samples: a row at every hundredth of the time, two at a jump, and more wherever straight lines between the
// rows would stray over the tolerance.
#include "base/maths.h"
#include "base/number.h"
#include "formats/export/fit_stops.h"
#include "formats/export/job.h"
#include "formats/export/measure.h"
#include "formats/export/quote.h"

#include <stdlib.h>

enum { EVEN_STEPS = 100, DIGITS = 12 };

static void add_row(Stops *rows, double t, double value) {
    ARRAY_PUSH(*rows, (Stop){digits_rounded(t, DIGITS), digits_rounded(value, DIGITS)});
}

// Adds what is needed strictly between two samples, splitting where the line strays most.
static void add_between(const Survey *survey, const Sample *first, const Sample *last, Stops *rows) {
    for (;;) {
        const Sample *worst = NULL;
        double most = (1 - 2 * SURVEY_SLACK) * survey->tolerance * survey->travel;
        for (const Sample *sample = first + 1; sample < last; sample++) {
            const double line = lerp(first->value, last->value, inverse_lerp(first->t, last->t, sample->t));
            worst = fabs(sample->value - line) > most ? sample : worst;
            most = fmax(most, fabs(sample->value - line));
        }
        if (!worst)
            return;
        add_between(survey, first, worst, rows);
        add_row(rows, worst->t, worst->value);
        first = worst;
    }
}

static void add_stretch(const Survey *survey, size_t index, Stops *rows) {
    const Stretch stretch = survey_stretch(survey, index);
    const Sample *previous = stretch.samples, *last = stretch.samples + stretch.count - 1;
    // Of two rows at one time the later counts, so a jump at the very start has to wait a moment.
    const double start =
        fmax(previous->t, index ? curve_time_at_share(survey->curve, JUMP_WIDTH) : previous->t);
    add_row(rows, start, previous->value);
    while (previous < last && previous[1].t <= start)
        previous++;
    for (const Sample *sample = previous + 1; sample <= last; sample++) {
        const double share = survey_share(survey, sample->t);
        const bool is_even =
            sample->t == curve_time_at_share(survey->curve, round(share * EVEN_STEPS) / EVEN_STEPS);
        if (!is_even && sample != last)
            continue;
        add_between(survey, previous, sample, rows);
        add_row(rows, sample->t, sample->value);
        previous = sample;
    }
}

static bool write_samples(ExportJob *job, Error *error) {
    const Survey *survey = job->surveys;
    if (!survey_require_complete(survey, error))
        return false;
    Stops rows = {0};
    for (size_t i = 0; i <= survey->jumps.count; i++)
        add_stretch(survey, i, &rows);
    Text *out = &job->export->text;
    const char *name = job->sources[0].name;
    text_append(out, "time,");
    quote_csv(out, name && *name ? name : "value");
    text_append(out, "\n");
    for (size_t i = 0; i < rows.count; i++)
        text_append_format(out, "%s,%s\n", number_exact(rows.items[i].x).text,
                           number_exact(rows.items[i].y).text);
    Curve *played = stops_curve(&rows);
    job_record(job, played, measure_error(survey, played, PRECISION_DOUBLE));
    job_count(job, rows.count, "row");
    free(rows.items);
    return true;
}

const ExportTarget CSV_TARGET = {
    .name = "csv",
    .label = "CSV",
    .extension = "csv",
    .description = "Samples of time and value, to be joined by straight lines",
    .uses_tolerance = true,
    .uses_name = true,
    .write = write_samples,
};
