// Godot's Curve resource. It has neither weights nor steps, so a jump is two points a moment apart. A slope
// must be written as a float, or the curve loads with no points.
#include "fit/fit.h"
#include "formats/export/job.h"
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

static bool write_resource(ExportJob *job, int version, Error *error) {
    const KeyRules rules = {
        .has_unit_time = version == 3, .narrowest = 1.2 * GODOT_EPSILON, .skipped_up_to = GODOT_EPSILON};
    Keyframes keyframes;
    if (!fit_keys(job->samplings, &rules, &keyframes, error))
        return false;
    Text *out = &job->export->text;
    const Keys keys = keyframes.keys;
    const char *name = job->sources[0].name;
    text_append_format(out, "[gd_resource type=\"Curve\" format=%d]\n\n[resource]\n", version - 1);
    if (name && *name) {
        text_append(out, "resource_name = ");
        quote_string(out, name);
        text_append(out, "\n");
    }
    append_range(out, job->samplings, &keys, version == 4);
    text_append(out, "_data = [");
    for (size_t i = 0; i < keys.count; i++)
        text_append_format(out, "%sVector2(%s, %s), %s, %s, 0, 0", i ? ", " : "",
                           float_literal(keys.items[i].time).text, float_literal(keys.items[i].value).text,
                           float_literal(keys.items[i].in_slope).text,
                           float_literal(keys.items[i].out_slope).text);
    text_append(out, "]\n");
    if (version == 4)
        text_append_format(out, "point_count = %zu\n", keys.count);
    job->has_unit_time = rules.has_unit_time;
    job_record(job, keyframes.played, keyframes.error);
    job_count(job, keys.count, "point");
    free(keys.items);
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
    .uses_tolerance = true,
    .uses_name = true,
    .write = write_for_4,
};

const ExportTarget GODOT3_TARGET = {
    .name = "godot3",
    .label = "Godot 3",
    .extension = "tres",
    .description = "A Curve resource for Godot 3",
    .uses_tolerance = true,
    .uses_name = true,
    .write = write_for_3,
};
