// A choreography as a Lottie file: a layer for each copy, and the picture inside it.
#include "base/encoding.h"
#include "formats/choreography/job.h"
#include "formats/export/quote.h"
#include "formats/image_header.h"

#include <float.h>
#include <stdlib.h>

enum {
    FRAME_RATE = 60,
    SOLVER_PROBES = 4000,
    BOUNDS_PROBES = 100,
    CANVAS_MARGIN = 8,
    LARGEST_CANVAS = 16384
};

// In seconds: it holds its end for this long before a player loops it.
#define END_HOLD 0.7

typedef struct {
    ChoreographyJob *job;
    EasedKeys keys[ANIMATED_COUNT];
    Vec2 pixels; // of the picture, or the size of the box
    Rect canvas; // about the centre of all the copies
    int columns, frames;
} LottieWriter;

static double bezier_at(double first, double second, double s) {
    return 3 * s * (1 - s) * ((1 - s) * first + s * second) + s * s * s;
}

static double bezier_slope(double first, double second, double s) {
    return 3 * ((1 - s) * (1 - s) * first + 2 * s * (1 - s) * (second - first) + s * s * (1 - second));
}

// lottie-web guesses a Bézier's parameter from a table of tenths. It then takes four Newton steps, which fall
// short beside a vertical tangent; from a guess that is nearly on one, it halves that tenth ten times.
static double lottie_web_error(Bezier bezier) {
    double worst = 0;
    for (int i = 0; i < SOLVER_PROBES && !bezier_is_straight(bezier); i++) {
        const double exact = (i + 0.5) / SOLVER_PROBES, x = bezier_at(bezier.x1, bezier.x2, exact),
                     tenth = floor(10 * exact) / 10;
        double s = tenth + 0.1 * inverse_lerp(bezier_at(bezier.x1, bezier.x2, tenth),
                                              bezier_at(bezier.x1, bezier.x2, tenth + 0.1), x);
        const bool halves = bezier_slope(bezier.x1, bezier.x2, s) < 0.001;
        for (int step = 0; step < 4 && !halves; step++)
            s -= (bezier_at(bezier.x1, bezier.x2, s) - x) / bezier_slope(bezier.x1, bezier.x2, s);
        // It stops halving within 1e-7 in time, which at a vertical tangent is this far in the parameter.
        s = halves ? exact + 5e-4 : s;
        const double gap = fabs(bezier_at(bezier.y1, bezier.y2, s) - bezier_at(bezier.y1, bezier.y2, exact));
        worst = fmax(worst, isnan(gap) ? 1 : gap);
    }
    return 1.25 * worst; // for the peaks between probes
}

// How far the first copy reaches from its place at that time, across and down.
static Vec2 reach_at(const Choreography *choreography, double seconds) {
    double now[ANIMATED_COUNT];
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        now[property] = choreography_value(choreography, property,
                                           choreography_progress(choreography, property, 0, seconds));
    const double angle = now[ANIMATED_ROTATION] * PI / 180, along = fabs(cos(angle)),
                 across = fabs(sin(angle));
    const Vec2 half = vec2_scale(choreography->size, now[ANIMATED_SCALE] / 2);
    return (Vec2){fabs(now[ANIMATED_X]) + along * half.x + across * half.y,
                  fabs(now[ANIMATED_Y]) + across * half.x + along * half.y};
}

// It holds every copy at every time. The resting place is its middle, so that a player centres that.
static Rect canvas_of(const Choreography *choreography, int columns) {
    Vec2 reach = {0, 0};
    for (const ChoreographyRow *row = choreography->rows; row < choreography->rows + ANIMATED_COUNT; row++) {
        for (int i = 0; i <= BOUNDS_PROBES; i++) {
            const Vec2 now = reach_at(choreography, row->delay + row->duration * i / BOUNDS_PROBES);
            reach = (Vec2){fmax(reach.x, now.x), fmax(reach.y, now.y)};
        }
    }
    const Vec2 spread =
        vec2_scale(vec2_subtract(choreography_extent(choreography, columns), choreography->size), 0.5);
    return rect_around((Vec2){0, 0}, 2 * ceil(reach.x + spread.x + CANVAS_MARGIN),
                       2 * ceil(reach.y + spread.y + CANVAS_MARGIN));
}

// Lottie has places on the canvas, and percentages. A picture's scale is of its own pixels.
static void append_value(const LottieWriter *writer, Animated property, int copy, double progress) {
    const Choreography *choreography = writer->job->choreography;
    const double value = choreography_value(choreography, property, progress);
    const Vec2 place = choreography_place(choreography, writer->columns, copy);
    Text *text = writer->job->text;
    if (property == ANIMATED_SCALE)
        text_append_format(text, "%s,%s,100",
                           row_number(100 * value * choreography->size.x / writer->pixels.x).text,
                           row_number(100 * value * choreography->size.y / writer->pixels.y).text);
    else
        text_append(text, row_number(property == ANIMATED_X         ? value + place.x - writer->canvas.x
                                     : property == ANIMATED_Y       ? value + place.y - writer->canvas.y
                                     : property == ANIMATED_OPACITY ? 100 * value
                                                                    : value)
                              .text);
}

static void append_property(const LottieWriter *writer, const char *name, Animated property, int copy) {
    const Choreography *choreography = writer->job->choreography;
    const ChoreographyRow *row = &choreography->rows[property];
    const EasedKeys *keys = &writer->keys[property];
    Text *text = writer->job->text;
    const bool is_list = keys->count > 0 || property == ANIMATED_SCALE;
    text_append_format(text, "\"%s\":{\"a\":%d,\"k\":%s", name, keys->count > 0, is_list ? "[" : "");
    if (keys->count == 0)
        append_value(writer, property, copy, 1);
    for (size_t i = 0; i < keys->count; i++) {
        const EasedKey *key = &keys->items[i];
        const double seconds = choreography_start(choreography, property, copy) + key->share * row->duration;
        text_append_format(text, "%s\n    {\"t\":%s,\"s\":[", i ? "," : "",
                           number_significant(FRAME_RATE * seconds, 15).text);
        append_value(writer, property, copy, key->progress);
        if (key->jumps)
            text_append(text, "],\"h\":1}");
        else
            text_append_format(text, "],\"o\":{\"x\":[%s],\"y\":[%s]},\"i\":{\"x\":[%s],\"y\":[%s]}}",
                               number_exact(key->ease.x1).text, number_exact(key->ease.y1).text,
                               number_exact(key->ease.x2).text, number_exact(key->ease.y2).text);
    }
    text_append(text, is_list ? "]}" : "}");
}

static void append_box(const LottieWriter *writer) {
    const Vec2 size = writer->pixels;
    text_append_format(
        writer->job->text,
        "\"ty\":4,\"shapes\":[{\"ty\":\"rc\",\"d\":1,\"p\":{\"a\":0,\"k\":[%s,%s]},"
        "\"s\":{\"a\":0,\"k\":[%s,%s]},\"r\":{\"a\":0,\"k\":%s}},\n"
        "    {\"ty\":\"fl\",\"c\":{\"a\":0,\"k\":[0.337,0.706,0.961,1]},\"o\":{\"a\":0,\"k\":100},\"r\":1}]",
        row_number(size.x / 2).text, row_number(size.y / 2).text, row_number(size.x).text,
        row_number(size.y).text, row_number(size.y / 5).text);
}

static void append_layer(const LottieWriter *writer, int copy) {
    ChoreographyJob *job = writer->job;
    Text *text = job->text;
    text_append(text, "{\"nm\":");
    quote_string(text, arena_format(&job->arena, "%s %d", job->name, copy + 1));
    text_append_format(text, ",\"ind\":%d,\"ddd\":0,\"ip\":0,\"op\":%d,\"st\":0,\"sr\":1,", copy + 1,
                       writer->frames);
    if (job->png)
        text_append(text, "\"ty\":2,\"refId\":\"picture\"");
    else
        append_box(writer);
    text_append_format(text, ",\"ks\":{\n  \"a\":{\"a\":0,\"k\":[%s,%s,0]},\n  \"p\":{\"s\":true,",
                       row_number(writer->pixels.x / 2).text, row_number(writer->pixels.y / 2).text);
    static const struct {
        const char *name, *after;
    } parts[ANIMATED_COUNT] = {{"x", ","}, {"y", "},\n  "}, {"s", ",\n  "}, {"r", ",\n  "}, {"o", "}}"}};
    for (Animated property = 0; property < ANIMATED_COUNT; property++) {
        append_property(writer, parts[property].name, property, copy);
        text_append(text, parts[property].after);
    }
}

static void append_file(const LottieWriter *writer) {
    const ChoreographyJob *job = writer->job;
    Text *text = job->text, remarks = {0};
    text_append(text, "{\"v\":\"5.7.0\",\"nm\":");
    quote_string(text, job->name);
    text_append_format(
        text, ",\"fr\":%d,\"ip\":0,\"op\":%d,\"w\":%d,\"h\":%d,\"ddd\":0,\n\"meta\":{\"g\":\"easel\",\"d\":",
        FRAME_RATE, writer->frames, (int)writer->canvas.w, (int)writer->canvas.h);
    job_append_remarks(job, &remarks, " ", "");
    quote_string(text, remarks.bytes + 1);
    text_free(&remarks);
    text_append(text, "},\n\"layers\":[\n");
    // The first layer is on top.
    for (int copy = job->choreography->count - 1; copy >= 0; copy--) {
        append_layer(writer, copy);
        text_append(text, copy > 0 ? ",\n" : "],\n\"assets\":[");
    }
    if (job->png) {
        text_append_format(
            text, "{\"id\":\"picture\",\"w\":%d,\"h\":%d,\"u\":\"\",\"e\":1,\n\"p\":\"data:image/png;base64,",
            (int)writer->pixels.x, (int)writer->pixels.y);
        encoding_append_base64(text, (const uint8_t *)job->png->bytes, job->png->length);
        text_append(text, "\"}");
    }
    text_append(text, "]}\n");
}

// Players compute in 32-bit floats, and lottie-web passes over a change of under 1e-5, in radians for an
// angle.
static double player_rounding(const LottieWriter *writer, Animated property) {
    const Choreography *choreography = writer->job->choreography;
    const ChoreographyRow *row = &choreography->rows[property];
    const double size = fmax(fabs(row->from), fabs(row->to)),
                 shrinking = fmax(1, writer->pixels.x / choreography->size.x);
    const double unseen = 1e-5 * (property == ANIMATED_ROTATION ? 180 / PI
                                  : property == ANIMATED_SCALE  ? shrinking
                                                                : 1),
                 largest = property <= ANIMATED_Y          ? fmax(writer->canvas.w, writer->canvas.h) + size
                           : property == ANIMATED_ROTATION ? 180 + size
                                                           : size;
    return (unseen + 4 * FLT_EPSILON * largest) / fabs(row->to - row->from);
}

static bool write_file(ChoreographyJob *job, Error *error) {
    const Choreography *choreography = job->choreography;
    const int columns = choreography_columns(choreography, (Vec2){3, 2});
    LottieWriter writer = {job, .pixels = choreography->size, .canvas = canvas_of(choreography, columns),
                           .columns = columns,
                           .frames = (int)ceil(FRAME_RATE * (choreography_length(choreography) + END_HOLD))};
    if (fmax(writer.canvas.w, writer.canvas.h) > LARGEST_CANVAS)
        return error_set(error, "it covers more than %d pixels a side; make it smaller, or its way shorter",
                         LARGEST_CANVAS);
    ImageHeader header;
    bool done = !job->png || image_header_read("the picture", job->png, &header, error);
    if (done && job->png)
        writer.pixels = (Vec2){header.width, header.height};
    for (Animated property = 0; property < ANIMATED_COUNT && done; property++) {
        if (!choreography_row_moves(&choreography->rows[property]))
            continue;
        done = row_keys(job, property, (PlayerError){lottie_web_error, player_rounding(&writer, property)},
                        &writer.keys[property], error);
    }
    if (done)
        append_file(&writer);
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        free(writer.keys[property].items);
    return done;
}

const ChoreographyTarget LOTTIE_TARGET = {
    .about = {.name = "lottie",
              .label = "Lottie",
              .extension = "json",
              .description = "A Lottie file that plays by itself, with the picture inside",
              .uses_tolerance = true},
    .holds_picture = true,
    .write = write_file,
};
