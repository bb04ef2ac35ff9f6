#include "formats/export/job.h"

#include "fit/measure.h"
#include "formats/code/identifier.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

void job_record_native(ExportJob *job, Curve *played, double error) {
    job->export->worst_error = fmax(job->export->worst_error, error);
    if (job->recorded++ == 0)
        job->export->result = played;
    else
        curve_free(played);
}

void job_record(ExportJob *job, Curve *played, double error) {
    job->worst_fit = fmax(job->worst_fit, error);
    job_record_native(job, played, error);
}

void job_count(ExportJob *job, size_t count, const char *noun) {
    snprintf(job->remark, sizeof job->remark, ", with %zu %s%s", count, noun, count == 1 ? "" : "s");
}

const char *job_identifier(ExportJob *job, size_t index, const Dialect *dialect) {
    const ExportSource *source = &job->sources[index];
    const bool is_named = source->name && *source->name;
    // A lone function has its language's default name.
    const bool is_lone = job->count == 1 && job->target->dialect;
    const char *name = is_named || is_lone ? source->name : export_curve_name(&job->arena, source->text);
    return is_lone ? identifier_from(&job->arena, dialect, name)
                   : identifier_distinct(&job->arena, dialect, name, &job->names);
}

const char *job_duration_comment(ExportJob *job, size_t index) {
    const double seconds = job->comments_duration ? export_duration(&job->sources[index]) : 0;
    return seconds > 0 ? arena_format(&job->arena, "Duration: %s ms", milliseconds_of(seconds).text) : NULL;
}

NumberText milliseconds_of(double seconds) {
    return number_rounded(1000 * seconds, 1);
}

Curve *curve_of_stops(const Stops *stops) {
    Segment *segments = memory_new(stops->count, sizeof *segments);
    const Stop first = stops->items[0], last = stops->items[stops->count - 1];
    size_t count = 0;
    for (const Stop *stop = stops->items; stop + 1 < stops->items + stops->count; stop++)
        if (stop[0].x < stop[1].x)
            segments[count++] = segment_line(stop[0].x, stop[1].x, stop[0].y, stop[1].y);
    Curve *curve =
        curve_of_spline(&(Spline){segments, count, first.x, last.x, first.y, last.y}, first.x, last.x);
    free(segments);
    return curve;
}
