#include "formats/export.h"

#include "base/number.h"
#include "fit/measure.h"
#include "formats/export/job.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const ExportTarget *const TARGETS[] = {
    &CSS_TARGET,          &CSS_BEZIER_TARGET, &CSS_VARIABLES_TARGET, &TAILWIND_TARGET, &MOTION_TARGET,
    &REACT_SPRING_TARGET, &SWIFTUI_TARGET,    &COMPOSE_TARGET,       &FLUTTER_TARGET,  &REANIMATED_TARGET,
    &TOKENS_TARGET,       &FIGMA_TARGET,      &AFTER_EFFECTS_TARGET, &SVG_TARGET,      &UNITY_TARGET,
    &UNITY_CURVES_TARGET, &UNITY_CODE_TARGET, &GODOT_TARGET,         &GODOT3_TARGET,   &GDSCRIPT_TARGET,
    &RENPY_TARGET,        &C_TARGET,          &GLSL_TARGET,          &HLSL_TARGET,     &CSHARP_TARGET,
    &JS_TARGET,           &PYTHON_TARGET,     &LUA_TARGET,           &CSV_TARGET,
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

const char *export_group_name(ExportGroup group) {
    static const char *const names[EXPORT_GROUP_COUNT] = {"Web", "Mobile", "Design", "Games", "Code"};
    return names[group];
}

static bool is_exact(const ExportJob *job, double error) {
    return error <= fmin(ROUNDING_ERROR, job->samplings[0].tolerance / 10);
}

const char *job_error_words(ExportJob *job, double error, const char *remark) {
    error = error_rounded_up(error);
    const NumberText number = number_significant(error, 2);
    if (error <= EXACT_ERROR)
        return "Exact: no approximation needed";
    if (is_exact(job, error))
        return arena_format(&job->arena, "Exact but for rounding: worst error %s of the travel", number.text);
    return arena_format(&job->arena, "Worst error %s of the travel%s", number.text, remark);
}

// Of a set, the first curve whose time is not 0..1 stands for the others.
static void append_rescaling(const ExportJob *job, Text *line) {
    for (size_t i = 0; i < job->count; i++) {
        const Curve *curve = job->sources[i].curve;
        if (curve->start == 0 && curve->end == 1)
            continue;
        text_append_format(line, "; time %s..%s became 0..1", number_significant(curve->start, 4).text,
                           number_significant(curve->end, 4).text);
        if (i > 0)
            text_append_format(line, " in curve %zu", i + 1);
        return;
    }
}

static void give_verdict(ExportJob *job, double tolerance) {
    Export *export = job->export;
    Text line = {0};
    text_append(&line, job_error_words(job, export->worst_error, job->remark));
    export->travel = job->samplings[0].travel;
    export->worst_error = error_rounded_up(export->worst_error);
    export->exact = is_exact(job, export->worst_error);
    if (job->target->uses_tolerance && error_rounded_up(job->worst_fit) > error_rounded_up(tolerance))
        text_append(&line, "; the tolerance could not be met");
    if (job->has_unit_time)
        append_rescaling(job, &line);
    if (job->advice[0])
        text_append_format(&line, "; %s", job->advice);
    snprintf(export->verdict, sizeof export->verdict, "%s", line.bytes);
    text_free(&line);
}

// Says which curve of a set the error is about.
static bool blame(const ExportRequest *request, size_t index, Error *error) {
    if (!error || request->source_count == 1)
        return false;
    const char *name = request->sources[index].name;
    return name && *name ? error_set(error, "curve %zu (%.60s): %s", index + 1, name, error->message)
                         : error_set(error, "curve %zu: %s", index + 1, error->message);
}

bool export_run(const ExportTarget *target, const ExportRequest *request, Export *export, Error *error) {
    *export = (Export){0};
    const double tolerance = request->tolerance == 0 ? EXPORT_DEFAULT_TOLERANCE : request->tolerance;
    if (request->source_count == 0)
        return error_set(error, "there is no curve to export");
    if (!(tolerance >= EXPORT_LEAST_TOLERANCE && tolerance <= EXPORT_MOST_TOLERANCE))
        return error_set(error, "the tolerance must be from %s to %s of the travel",
                         number_exact(EXPORT_LEAST_TOLERANCE).text, number_exact(EXPORT_MOST_TOLERANCE).text);
    const size_t count = request->source_count;
    Sampling *samplings = memory_new(count, sizeof *samplings);
    ExportJob job = {.target = target,
                     .sources = request->sources,
                     .samplings = samplings,
                     .count = count,
                     .with_duration = request->with_duration,
                     .comments_duration = request->comments_duration,
                     .is_snippet = request->is_snippet,
                     .export = export};
    bool done = true;
    for (size_t i = 0; done && i < count; i++)
        done = sampling_take(&samplings[i], request->sources[i].curve,
                             target->uses_tolerance ? tolerance : EXPORT_DEFAULT_TOLERANCE, error) ||
               blame(request, i, error);
    done = done && (target->write(&job, error) || blame(request, job.recorded, error));
    if (done && !isfinite(export->worst_error))
        done = error_set(error, "the curve's numbers are too large or too small for %s", target->label);
    if (done)
        give_verdict(&job, tolerance);
    else
        export_free(export);
    for (size_t i = 0; i < count; i++)
        sampling_free(&samplings[i]);
    free(samplings);
    table_free(&job.names);
    arena_free(&job.arena);
    return done;
}

void export_free(Export *export) {
    text_free(&export->text);
    curve_free(export->result);
    *export = (Export){0};
}
