// Godot's Curve resource. It has neither weights nor steps, so a jump is two points a moment apart. A slope
// must be written as a float, or the curve loads with no points.
#include "fit/fit.h"
#include "formats/code/dialect.h"
#include "formats/export/quote.h"

#include <math.h>
#include <stdlib.h>

// Godot takes a segment of up to this length for none at all.
#define GODOT_EPSILON 1e-5

// The range comes before the points, which newer versions clip to it. Godot 4.4 has `_limits`; earlier
// versions have the two values, and pass over what they do not know.
static void append_range(Text *out, const Sampling *sampling, const Keys *keys, bool has_limits) {
    double low = fmin(0, sampling->low), high = fmax(1, sampling->high);
    for (size_t i = 0; i < keys->count; i++) {
        low = fmin(low, keys->items[i].value);
        high = fmax(high, keys->items[i].value);
    }
    low = floor(low * 10 + 1e-9) / 10;
    high = ceil(high * 10 - 1e-9) / 10;
    const Curve *curve = sampling->curve;
    if (low != 0)
        text_append_format(out, "min_value = %s\n", float_literal(low).text);
    if (high != 1)
        text_append_format(out, "max_value = %s\n", float_literal(high).text);
    if (has_limits && (low != 0 || high != 1 || curve->start != 0 || curve->end != 1))
        text_append_format(out, "_limits = [%s, %s, %s, %s]\n", float_literal(low).text,
                           float_literal(high).text, float_literal(fmin(0, curve->start)).text,
                           float_literal(curve->end).text);
}

static bool append_curve(ExportJob *job, size_t index, int version, size_t *point_count, Error *error) {
    const KeyRules rules = {
        .has_unit_time = version == 3, .narrowest = 1.2 * GODOT_EPSILON, .skipped_up_to = GODOT_EPSILON};
    Keyframes keyframes;
    if (!fit_keys(&job->samplings[index], &rules, &keyframes, error))
        return false;
    Text *out = &job->export->text;
    const Keys keys = keyframes.keys;
    const char *name = job->sources[index].name, *duration = job_duration_comment(job, index);
    if (duration)
        text_append_format(out, "; %s\n", duration);
    if (name && *name) {
        text_append(out, "resource_name = ");
        quote_string(out, name);
        text_append(out, "\n");
    }
    append_range(out, &job->samplings[index], &keys, version == 4);
    text_append(out, "_data = [");
    for (size_t i = 0; i < keys.count; i++)
        text_append_format(out, "%sVector2(%s, %s), %s, %s, 0, 0", i ? ", " : "",
                           float_literal(keys.items[i].time).text, float_literal(keys.items[i].value).text,
                           float_literal(keys.items[i].in_slope).text,
                           float_literal(keys.items[i].out_slope).text);
    text_append(out, "]\n");
    if (version == 4)
        text_append_format(out, "point_count = %zu\n", keys.count);
    job_record(job, keyframes.played, keyframes.error);
    *point_count += keys.count;
    free(keys.items);
    return true;
}

// A set is a Resource that has each curve as metadata, for get_meta().
static void append_metadata(ExportJob *job, int version) {
    static const Dialect names = {.default_name = "ease"};
    Text *out = &job->export->text;
    text_append_format(out, "\n[resource]\n%s", version == 3 ? "__meta__ = {" : "");
    for (size_t i = 0; i < job->count; i++) {
        const char *name = job_identifier(job, i, &names);
        if (version == 3)
            text_append_format(out, "%s\n\"%s\": SubResource( %zu )", i ? "," : "", name, i + 1);
        else
            text_append_format(out, "metadata/%s = SubResource(\"%zu\")\n", name, i + 1);
    }
    text_append(out, version == 3 ? "\n}\n" : "");
}

static bool write_resource(ExportJob *job, int version, Error *error) {
    Text *out = &job->export->text;
    const char *quote = version == 4 ? "\"" : "";
    size_t point_count = 0;
    text_append_format(out, "[gd_resource type=\"%s\" format=%d]\n", job->count > 1 ? "Resource" : "Curve",
                       version - 1);
    for (size_t i = 0; i < job->count; i++) {
        if (job->count > 1)
            text_append_format(out, "\n[sub_resource type=\"Curve\" id=%s%zu%s]\n", quote, i + 1, quote);
        else
            text_append(out, "\n[resource]\n");
        if (!append_curve(job, i, version, &point_count, error))
            return false;
    }
    if (job->count > 1)
        append_metadata(job, version);
    job->has_unit_time = version == 3;
    job_count(job, point_count, "point");
    return true;
}

static bool write_for_4(ExportJob *job, Error *error) {
    return write_resource(job, 4, error);
}

static bool write_for_3(ExportJob *job, Error *error) {
    return write_resource(job, 3, error);
}

const ExportTarget GODOT_TARGET = {
    .name = "godot",
    .label = "Godot",
    .extension = "tres",
    .description = "A Curve resource for Godot 4",
    .group = EXPORT_GAMES,
    .uses_tolerance = true,
    .write = write_for_4,
};

const ExportTarget GODOT3_TARGET = {
    .name = "godot3",
    .label = "Godot 3",
    .extension = "tres",
    .description = "A Curve resource for Godot 3",
    .group = EXPORT_GAMES,
    .uses_tolerance = true,
    .write = write_for_3,
};
