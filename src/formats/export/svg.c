// The graph as a vector picture: one path of Béziers, broken at the jumps, over a frame with its numbers.
#include "base/maths.h"
#include "base/number.h"
#include "fit/fit.h"
#include "formats/export/job.h"
#include "formats/export/quote.h"

#include <stdlib.h>

enum { PLOT = 400, MARGIN = 60, PICTURE = PLOT + 2 * MARGIN, LONGEST_CAPTION = 56, FIT_ATTEMPTS = 3 };
enum { COLUMNS = 3 }; // of a set

// Fine enough for the steepest stretch that the fit can make.
#define STEPS_PER_UNIT 1e5

// One direction of the plot: these values lie at these coordinates.
typedef struct {
    double from, to;
    double from_place, to_place;
} Axis;

typedef struct {
    Axis x, y;
} Plot;

static double place_of(Axis axis, double value) {
    const double place = lerp(axis.from_place, axis.to_place, inverse_lerp(axis.from, axis.to, value));
    return round(place * STEPS_PER_UNIT) / STEPS_PER_UNIT;
}

// The value as it is drawn, once its coordinate is rounded.
static double as_drawn(Axis axis, double value) {
    const double share = inverse_lerp(axis.from_place, axis.to_place, place_of(axis, value));
    return (1 - share) * axis.from + share * axis.to;
}

static NumberText coordinate(Axis axis, double value) {
    return number_rounded(place_of(axis, value), 5);
}

static void append_point(Text *path, const char *command, const Plot *plot, double t, double value) {
    text_append_format(path, "%s%s,%s", command, coordinate(plot->x, t).text,
                       coordinate(plot->y, value).text);
}

// Appends the segment to the path, and returns it as it was drawn.
static Segment draw_segment(Text *path, const Plot *plot, const Segment *segment) {
    const double start = as_drawn(plot->x, segment->start), end = as_drawn(plot->x, segment->end);
    double handle[2], y[4];
    for (int i = 0; i < 4; i++)
        y[i] = as_drawn(plot->y, segment->y[i]);
    if (segment->kind == SEGMENT_HOLD || segment->kind == SEGMENT_LINE) {
        append_point(path, " L", plot, end, y[3]);
        return segment_line(start, end, y[0], y[3]);
    }
    for (int i = 0; i < 2; i++) {
        const double t = as_drawn(plot->x, lerp(segment->start, segment->end, segment->handle[i]));
        handle[i] = clamp(inverse_lerp(start, end, t), 0, 1);
        append_point(path, i ? " " : " C", plot, t, y[i + 1]);
    }
    append_point(path, " ", plot, end, y[3]);
    return segment_bezier(start, end, handle, y);
}

// A jump starts a new subpath. One at the very end leaves a dot, as a line of no length.
static Curve *draw_spline(Text *path, const Plot *plot, const Spline *spline) {
    Segments drawn = {0};
    double pen = NAN;
    text_clear(path);
    for (size_t i = 0; i < spline->count; i++) {
        const Segment *segment = &spline->segments[i];
        if (place_of(plot->y, segment->y[0]) != pen)
            append_point(path, i ? " M" : "M", plot, segment->start, segment->y[0]);
        const Segment next = draw_segment(path, plot, segment);
        if (next.start < next.end)
            ARRAY_PUSH(drawn, next);
        pen = place_of(plot->y, segment->y[3]);
    }
    if (place_of(plot->y, spline->after) != pen) {
        append_point(path, " M", plot, spline->end, spline->after);
        text_append(path, " h0");
    }
    const Spline played = {drawn.items,
                           drawn.count,
                           spline->start,
                           spline->end,
                           as_drawn(plot->y, spline->before),
                           as_drawn(plot->y, spline->after)};
    Curve *curve = curve_of_spline(&played, spline->start, spline->end);
    free(drawn.items);
    return curve;
}

// Returns how many segments it took.
static size_t draw_curve(ExportJob *job, const Sampling *sampling, const Plot *plot, const Spline *own,
                         Text *path) {
    size_t count = 0;
    Segments segments = {0};
    Curve *played = NULL;
    double allowed = sampling->tolerance * (1 - SAMPLING_SLACK), error = INFINITY;
    for (int attempt = 0; attempt < FIT_ATTEMPTS && error > sampling->tolerance; attempt++) {
        const Spline spline =
            own ? *own
                : fit_segments(sampling, true, JUMP_WIDTH * sampling_duration(sampling), allowed, &segments);
        curve_free(played);
        played = draw_spline(path, plot, &spline);
        error = measure_error(sampling, played, PRECISION_DOUBLE);
        count = spline.count;
        allowed *= 0.7;
    }
    job_record(job, played, error);
    free(segments.items);
    return count;
}

static void append_label(Text *out, double x, double y, const char *anchor, const char *text) {
    text_append_format(out, "    <text x=\"%s\" y=\"%s\" text-anchor=\"%s\">", number_rounded(x, 2).text,
                       number_rounded(y, 2).text, anchor);
    quote_xml(out, text);
    text_append(out, "</text>\n");
}

// The frame holds 0 to 1 for an easing, which may overshoot it, and otherwise just the curve.
static void append_frame(Text *out, const Plot *plot, double bottom, double top, const Text *title) {
    const double low = place_of(plot->y, bottom), high = place_of(plot->y, top);
    text_append_format(
        out,
        "  <rect x=\"%d\" y=\"%s\" width=\"%d\" height=\"%s\" fill=\"none\" stroke=\"#d5dae2\"/>\n"
        "  <g font-family=\"Inter, sans-serif\" font-size=\"13\" fill=\"#566070\">\n",
        MARGIN, number_rounded(high, 5).text, PLOT, number_rounded(low - high, 5).text);
    if (title->length <= LONGEST_CAPTION)
        append_label(out, MARGIN, MARGIN - 24, "start", title->bytes);
    append_label(out, MARGIN - 8, low + 4, "end", number_significant(bottom, 4).text);
    append_label(out, MARGIN - 8, high + 4, "end", number_significant(top, 4).text);
    append_label(out, MARGIN, MARGIN + PLOT + 22, "middle", number_significant(plot->x.from, 4).text);
    append_label(out, MARGIN + PLOT, MARGIN + PLOT + 22, "middle", number_significant(plot->x.to, 4).text);
    text_append(out, "  </g>\n");
}

static void open_picture(Text *out, const char *place, size_t width, size_t height) {
    text_append_format(out,
                       "<svg xmlns=\"http://www.w3.org/2000/svg\" %swidth=\"%zu\" height=\"%zu\" "
                       "viewBox=\"0 0 %zu %zu\" role=\"img\">\n",
                       place, width, height, width, height);
}

static bool append_picture(ExportJob *job, size_t index, size_t *segment_count, Error *error) {
    const Sampling *sampling = &job->samplings[index];
    const Spline *own = sampling_own_spline(sampling);
    if (own && (own->start != sampling->curve->start || own->end != sampling->curve->end))
        own = NULL;
    if (!own && !sampling_require_complete(sampling, error))
        return false;
    const bool is_easing = sampling->low >= -1 && sampling->high <= 2 && sampling->travel >= 0.25;
    const double bottom = is_easing ? 0 : sampling->low;
    const double top = is_easing ? 1 : fmax(sampling->high, sampling->low + sampling->travel);
    const Plot plot = {{sampling->curve->start, sampling->curve->end, MARGIN, MARGIN + PLOT},
                       {fmin(bottom, sampling->low), fmax(top, sampling->high), MARGIN + PLOT, MARGIN}};
    Text *out = &job->export->text, title = quote_title(&job->sources[index]), path = {0};
    *segment_count += draw_curve(job, sampling, &plot, own, &path);
    const char *place = arena_format(&job->arena, "x=\"%zu\" y=\"%zu\" ", index % COLUMNS * PICTURE,
                                     index / COLUMNS * PICTURE);
    open_picture(out, job->count > 1 ? place : "", PICTURE, PICTURE);
    text_append(out, "  <title>");
    quote_xml(out, title.bytes);
    text_append(out, "</title>\n");
    const char *duration = job_duration_comment(job, index);
    if (duration)
        text_append_format(out, "  <!-- %s -->\n", duration);
    append_frame(out, &plot, bottom, top, &title);
    text_append_format(out,
                       "  <path fill=\"none\" stroke=\"#0062ad\" stroke-width=\"3\" stroke-linecap=\"round\" "
                       "stroke-linejoin=\"round\"\n        d=\"%s\"/>\n</svg>\n",
                       text_of(&path));
    text_free(&title);
    text_free(&path);
    return true;
}

static bool write_picture(ExportJob *job, Error *error) {
    Text *out = &job->export->text;
    size_t segment_count = 0;
    if (job->count > 1)
        open_picture(out, "", (job->count < COLUMNS ? job->count : COLUMNS) * PICTURE,
                     (job->count + COLUMNS - 1) / COLUMNS * PICTURE);
    for (size_t i = 0; i < job->count; i++)
        if (!append_picture(job, i, &segment_count, error))
            return false;
    text_append(out, job->count > 1 ? "</svg>\n" : "");
    job_count(job, segment_count, "segment");
    return true;
}

const ExportTarget SVG_TARGET = {
    .name = "svg",
    .label = "SVG",
    .extension = "svg",
    .description = "The graph as a vector picture",
    .group = EXPORT_DESIGN,
    .uses_tolerance = true,
    .write = write_picture,
};
