#include "formats/choreography/job.h"

#include "formats/export/quote.h"

#include <stdio.h>

const ChoreographyTarget *const CHOREOGRAPHY_TARGETS[CHOREOGRAPHY_TARGET_COUNT] = {
    &CSS_KEYFRAMES_TARGET, &MOTION_KEYFRAMES_TARGET, &LOTTIE_TARGET};

double seconds_as_written(double seconds) {
    return round(seconds * 1e8) / 1e8;
}

NumberText row_number(double value) {
    return number_significant(fabs(value) < 1e-12 ? 0 : value, 12);
}

const Sampling *row_sampling(const ChoreographyJob *job, Animated property) {
    return job->rows[property].limited ? &job->rows[property].cut : &job->rows[property].own;
}

// The most that the curve changes, away from its jumps, in this share of its duration.
static double change_within(const Sampling *sampling, double share) {
    const double time = share * sampling_duration(sampling);
    double worst = 0;
    for (size_t index = 0; time > 0 && index <= sampling->jumps.count; index++) {
        const SampleRun run = sampling_run(sampling, index);
        for (const CurveSample *sample = run.samples; sample + 1 < run.samples + run.count; sample++) {
            const double later = fmin(sample->t + time, run.samples[run.count - 1].t),
                         earlier = fmax(sample[1].t - time, run.samples->t);
            worst = fmax(worst, fmax(fabs(curve_value(sampling->curve, later) - sample->value),
                                     fabs(curve_value(sampling->curve, earlier) - sample[1].value)));
        }
    }
    return worst;
}

static double rounding_of(double seconds) {
    const double gap = fabs(seconds - seconds_as_written(seconds));
    return gap > 1e-12 ? gap : 0;
}

void row_record(ChoreographyJob *job, Animated property, const Sampling *sampling, double error) {
    const Choreography *choreography = job->choreography;
    const ChoreographyRow *row = &choreography->rows[property];
    const double shift = rounding_of(row->delay) + rounding_of(row->duration) +
                         (choreography->count - 1) * rounding_of(choreography->stagger);
    job->rows[property].error = error * sampling->travel + change_within(sampling, shift / row->duration);
}

static double error_in_units(const ChoreographyJob *job, Animated property) {
    const ChoreographyRow *row = &job->choreography->rows[property];
    const double error = job->rows[property].error;
    return error > EXACT_ERROR ? error_rounded_up(error * fabs(row->to - row->from)) : 0;
}

void job_append_remarks(const ChoreographyJob *job, Text *text, const char *start, const char *end) {
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        const ChoreographyRow *row = &job->choreography->rows[property];
        const AnimatedKind *kind = &ANIMATED_KINDS[property];
        if (!choreography_row_moves(row))
            continue;
        Text title = quote_title(&(ExportSource){row->curve, row->text, row->name});
        const double error = error_in_units(job, property);
        text_append_format(text, "%s%s: ", start, kind->name);
        quote_remark(text, title.bytes);
        if (error > 0)
            text_append_format(text, ". Worst error %s%s%s.%s", number_significant(error, 2).text,
                               *kind->unit ? " " : "", kind->unit, end);
        else
            text_append_format(text, ". Exact.%s", end);
        text_free(&title);
    }
}

static Curve *curve_within(const Curve *curve, double low, double high) {
    Graph graph = {0};
    for (size_t id = 0; id < curve->count; id++)
        ARRAY_PUSH(graph.nodes, curve->nodes[id]);
    const NodeId least = graph_constant(&graph, low), most = graph_constant(&graph, high);
    Curve *limited = curve_from_graph(
        &graph,
        graph_add(&graph, (Node){.op = OP_CLAMP, .operand = {(NodeId)curve->count - 1, least, most}}));
    graph_free(&graph);
    if (limited) {
        limited->start = curve->start;
        limited->end = curve->end;
    }
    return limited;
}

// The tolerance is a share of the row's way, so it is tighter for a curve that travels further than 1.
static bool take_sampling(Sampling *sampling, const Curve *curve, double tolerance, Error *error) {
    if (!sampling_take(sampling, curve, tolerance, error))
        return false;
    const double travel = sampling->travel;
    if (travel <= 1 + EXACT_ERROR)
        return true;
    sampling_free(sampling);
    return sampling_take(sampling, curve, fmax(tolerance / travel, EXPORT_LEAST_TOLERANCE), error);
}

static bool sample_row(ChoreographyJob *job, Animated property, Error *error) {
    const ChoreographyRow *row = &job->choreography->rows[property];
    RowJob *own = &job->rows[property];
    job->row = ANIMATED_KINDS[property].name;
    if (!take_sampling(&own->own, row->curve, job->tolerance, error))
        return false;
    const double one = inverse_lerp(row->from, row->to, ANIMATED_KINDS[property].least),
                 other = inverse_lerp(row->from, row->to, ANIMATED_KINDS[property].most);
    const double low = fmax(fmin(one, other), -FIT_LARGEST), high = fmin(fmax(one, other), FIT_LARGEST);
    if (own->own.low >= low - EXACT_ERROR && own->own.high <= high + EXACT_ERROR)
        return true;
    own->limited = curve_within(row->curve, low, high);
    return own->limited ? take_sampling(&own->cut, own->limited, job->tolerance, error)
                        : error_set(error, "the curve is too large");
}

static bool give_verdict(const ChoreographyJob *job, Export *export, double row_errors[ANIMATED_COUNT],
                         Error *error) {
    double worst = 0;
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        worst = fmax(worst, job->rows[property].error);
        row_errors[property] = error_in_units(job, property);
    }
    if (!isfinite(worst))
        return error_set(error, "a curve's numbers are too large or too small");
    export->travel = 1;
    export->worst_error = error_rounded_up(worst);
    export->exact = worst <= fmin(ROUNDING_ERROR, job->tolerance / 10);
    if (worst <= EXACT_ERROR)
        snprintf(export->verdict, sizeof export->verdict, "Exact: no approximation needed");
    else
        snprintf(export->verdict, sizeof export->verdict, "%s error %s of a row's travel%s",
                 export->exact ? "Exact but for rounding: worst" : "Worst",
                 number_significant(export->worst_error, 2).text,
                 export->worst_error > error_rounded_up(job->tolerance) ? "; the tolerance could not be met"
                                                                        : "");
    return true;
}

bool choreography_export(const ChoreographyTarget *target, const ChoreographyRequest *request, Export *export,
                         double row_errors[ANIMATED_COUNT], Error *error) {
    *export = (Export){0};
    if (choreography_length(request->choreography) == 0)
        return error_set(error, "nothing moves; give a row a motion, and a start that is not its end");
    ChoreographyJob job = {request->choreography, request->name, request->png,
                           request->tolerance > 0 ? request->tolerance : EXPORT_DEFAULT_TOLERANCE,
                           .text = &export->text};
    Error fault;
    bool done = true;
    for (Animated property = 0; property < ANIMATED_COUNT && done; property++)
        done =
            !choreography_row_moves(&job.choreography->rows[property]) || sample_row(&job, property, &fault);
    job.row = done ? NULL : job.row;
    done = done && target->write(&job, &fault);
    if (!done && job.row)
        error_set(error, "in the row %s: %s", job.row, fault.message);
    else if (!done)
        error_set(error, "%s", fault.message);
    done = done && give_verdict(&job, export, row_errors, error);
    if (!done)
        export_free(export);
    for (RowJob *row = job.rows; row < job.rows + ANIMATED_COUNT; row++) {
        sampling_free(&row->own);
        sampling_free(&row->cut);
        curve_free(row->limited);
    }
    arena_free(&job.arena);
    return done;
}
