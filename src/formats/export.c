#include "formats/export.h"

#include "base/number.h"
#include "fit/measure.h"
#include "formats/export/job.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const ExportTarget *const TARGETS[] = {
    &CSS_TARGET,    &CSS_BEZIER_TARGET,   &TOKENS_TARGET,     &C_TARGET,        &GLSL_TARGET,   &HLSL_TARGET,
    &CSHARP_TARGET, &JS_TARGET,           &PYTHON_TARGET,     &GDSCRIPT_TARGET, &LUA_TARGET,    &RENPY_TARGET,
    &UNITY_TARGET,  &UNITY_CURVES_TARGET, &UNITY_CODE_TARGET, &GODOT_TARGET,    &GODOT3_TARGET, &CSV_TARGET,
    &SVG_TARGET,
};

size_t export_target_count(void) {
    return COUNT_OF(TARGETS);
}

const ExportTarget *export_target_at(size_t index) {
    return TARGETS[index];
}

const ExportTarget *export_target_find(const char *name) {
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++)
        if (text_is_word(name, strlen(name), TARGETS[i]->name))
            return TARGETS[i];
    return NULL;
}

void job_record(ExportJob *job, Curve *played, double error) {
    job->export->worst_error = fmax(job->export->worst_error, error);
    if (job->recorded++ == 0)
        job->export->result = played;
    else
        curve_free(played);
}

void job_count(ExportJob *job, size_t count, const char *noun) {
    snprintf(job->remark, sizeof job->remark, ", with %zu %s%s", count, noun, count == 1 ? "" : "s");
}

static void give_verdict(const ExportJob *job, double tolerance) {
    Export *export = job->export;
    const Curve *curve = job->sources[0].curve;
    const bool has_tolerance = job->target->uses_tolerance;
    export->travel = job->samplings[0].travel;
    export->worst_error = error_rounded_up(export->worst_error);
    export->exact = export->worst_error <= fmin(ROUNDING_ERROR, has_tolerance ? tolerance / 10 : 1);
    const NumberText error = number_significant(export->worst_error, 2);
    Text line = {0};
    if (export->worst_error <= EXACT_ERROR)
        text_append(&line, "Exact: no approximation needed");
    else if (export->exact)
        text_append_format(&line, "Exact but for rounding: worst error %s of the travel", error.text);
    else
        text_append_format(&line, "Worst error %s of the travel%s", error.text, job->remark);
    if (has_tolerance && export->worst_error > error_rounded_up(tolerance))
        text_append(&line, "; the tolerance could not be met");
    if (job->has_unit_time && (curve->start != 0 || curve->end != 1))
        text_append_format(&line, "; time %s..%s became 0..1", number_significant(curve->start, 4).text,
                           number_significant(curve->end, 4).text);
    snprintf(export->verdict, sizeof export->verdict, "%s", line.bytes);
    text_free(&line);
}

bool export_run(const ExportTarget *target, const ExportRequest *request, Export *export, Error *error) {
    *export = (Export){0};
    const double tolerance = request->tolerance == 0 ? EXPORT_DEFAULT_TOLERANCE : request->tolerance;
    if (request->source_count == 0)
        return error_set(error, "there is no curve to export");
    if (!(tolerance >= EXPORT_LEAST_TOLERANCE && tolerance <= EXPORT_MOST_TOLERANCE))
        return error_set(error, "the tolerance must be from %s to %s of the travel",
                         number_exact(EXPORT_LEAST_TOLERANCE).text, number_exact(EXPORT_MOST_TOLERANCE).text);
    const size_t count = target->takes_many ? request->source_count : 1;
    Sampling *samplings = memory_new(count, sizeof *samplings);
    ExportJob job = {target, request->sources, samplings, count, request->with_duration, export};
    bool done = true;
    for (size_t i = 0; done && i < count; i++) {
        done = sampling_take(&samplings[i], request->sources[i].curve,
                             target->uses_tolerance ? tolerance : EXPORT_DEFAULT_TOLERANCE, error);
        if (!done && count > 1 && error)
            error_set(error, "curve %zu: %s", i + 1, error->message);
    }
    done = done && target->write(&job, error);
    if (done && !isfinite(export->worst_error))
        done = error_set(error, "the curve's numbers are too large or too small for %s", target->label);
    if (done)
        give_verdict(&job, tolerance);
    else
        export_free(export);
    for (size_t i = 0; i < count; i++)
        sampling_free(&samplings[i]);
    free(samplings);
    return done;
}

void export_free(Export *export) {
    text_free(&export->text);
    curve_free(export->result);
    *export = (Export){0};
}
