// Unity's AnimationCurve: as the Inspector's clipboard text, as a preset library, and as C#.
#include "fit/fit.h"
#include "formats/code/dialect.h"
#include "formats/export/quote.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void CurveWriter(ExportJob *job, size_t index, const Keyframes *keyframes);

// As they are serialised, which is not how the scripting API numbers them.
static const int WRAP_NUMBERS[] = {[WRAP_HOLD] = 2, [WRAP_LOOP] = 1, [WRAP_PINGPONG] = 0};

enum { KEY_FIELDS = 8, TANGENT_BROKEN = 1, TANGENT_RIGHT_CONSTANT = 3 << 5 };

static const char *const FIELD_NAMES[KEY_FIELDS] = {"time",        "value",        "inSlope",  "outSlope",
                                                    "tangentMode", "weightedMode", "inWeight", "outWeight"};

static int weighted_mode(const Key *key) {
    return (key->in_weight != KEY_DEFAULT_WEIGHT) + 2 * (key->out_weight != KEY_DEFAULT_WEIGHT);
}

static NumberText field_text(const Key *key, size_t field) {
    const int tangent_mode = (key->in_slope != key->out_slope ? TANGENT_BROKEN : 0) |
                             (isinf(key->out_slope) ? TANGENT_RIGHT_CONSTANT : 0);
    const double values[KEY_FIELDS] = {key->time,    key->value,         key->in_slope,  key->out_slope,
                                       tangent_mode, weighted_mode(key), key->in_weight, key->out_weight};
    if (isinf(values[field]))
        return (NumberText){"Infinity"};
    return strstr(FIELD_NAMES[field], "Mode") ? number_exact(values[field]) : float_literal(values[field]);
}

// A set is a line to copy for each motion, under its name.
static void append_clipboard(ExportJob *job, size_t index, const Keyframes *keyframes) {
    Text *out = &job->export->text;
    if (job->count > 1) {
        const char *duration = job_duration_comment(job, index);
        Text title = quote_title(&job->sources[index]);
        text_append(out, index ? "\n// " : "// ");
        quote_remark(out, title.bytes);
        text_append_format(out, "%s%s\n", duration ? ". " : "", duration ? duration : "");
        text_free(&title);
    }
    text_append(
        out, "UnityEditor.AnimationCurveWrapperJSON:{\"curve\":{\"serializedVersion\":\"2\",\"m_Curve\":[");
    for (size_t i = 0; i < keyframes->keys.count; i++) {
        text_append_format(out, "%s{\"serializedVersion\":\"3\"", i ? "," : "");
        for (size_t field = 0; field < KEY_FIELDS; field++)
            text_append_format(out, ",\"%s\":%s", FIELD_NAMES[field],
                               field_text(&keyframes->keys.items[i], field).text);
        text_append(out, "}");
    }
    const int wrap = WRAP_NUMBERS[keyframes->wrap];
    text_append_format(out, "],\"m_PreInfinity\":%d,\"m_PostInfinity\":%d,\"m_RotationOrder\":4}}\n", wrap,
                       wrap);
}

static void append_preset(ExportJob *job, size_t index, const Keyframes *keyframes) {
    Text *out = &job->export->text, title = quote_title(&job->sources[index]);
    text_append(out, "  - m_Name: ");
    quote_string(out, title.bytes);
    text_free(&title);
    text_append(out, "\n    m_Curve:\n      serializedVersion: 2\n      m_Curve:\n");
    for (size_t i = 0; i < keyframes->keys.count; i++) {
        text_append(out, "      - serializedVersion: 3\n");
        for (size_t field = 0; field < KEY_FIELDS; field++)
            text_append_format(out, "        %s: %s\n", FIELD_NAMES[field],
                               field_text(&keyframes->keys.items[i], field).text);
    }
    const int wrap = WRAP_NUMBERS[keyframes->wrap];
    text_append_format(out, "      m_PreInfinity: %d\n      m_PostInfinity: %d\n      m_RotationOrder: 4\n",
                       wrap, wrap);
}

// In a set, each is a field.
static void append_constructor(ExportJob *job, size_t index, const Keyframes *keyframes) {
    Text *out = &job->export->text;
    const char *duration = job_duration_comment(job, index);
    text_append(out, index ? "\n" : "");
    if (duration)
        text_append_format(out, "// %s\n", duration);
    if (job->count > 1)
        text_append_format(
            out, "public static readonly AnimationCurve %s = ", job_identifier(job, index, &CSHARP_DIALECT));
    text_append(out, "new AnimationCurve(");
    for (size_t i = 0; i < keyframes->keys.count; i++) {
        const Key *key = &keyframes->keys.items[i];
        const double numbers[] = {key->time,      key->value,     key->in_slope,
                                  key->out_slope, key->in_weight, key->out_weight};
        text_append_format(out, "%s\n    new Keyframe(", i ? "," : "");
        for (size_t k = 0; k < (weighted_mode(key) ? 6U : 4U); k++) {
            text_append(out, k ? ", " : "");
            if (isinf(numbers[k]))
                text_append(out, "float.PositiveInfinity");
            else
                text_append_format(out, "%sf", number_exact_float((float)numbers[k]).text);
        }
        text_append(out, ")");
    }
    text_append(out, ")");
    const char *wrap = keyframes->wrap == WRAP_LOOP ? "Loop" : "PingPong";
    if (keyframes->wrap != WRAP_HOLD)
        text_append_format(out, "\n{ preWrapMode = WrapMode.%s, postWrapMode = WrapMode.%s }", wrap, wrap);
    text_append(out, job->count > 1 ? ";\n" : "\n");
}

static bool write_curves(ExportJob *job, CurveWriter *append, Error *error) {
    size_t key_count = 0;
    for (size_t i = 0; i < job->count; i++) {
        Keyframes keyframes;
        if (!fit_keys(&job->samplings[i], &FULL_KEY_RULES, &keyframes, error))
            return false;
        append(job, i, &keyframes);
        job_record(job, keyframes.played, keyframes.error);
        key_count += keyframes.keys.count;
        free(keyframes.keys.items);
    }
    job_count(job, key_count, "key");
    return true;
}

// Unity reads no comments in its clipboard or its files, so the verdict has the duration.
static void advise_duration(ExportJob *job) {
    if (job->count == 1 && job_duration_comment(job, 0))
        snprintf(job->advice, sizeof job->advice, "play it for %s ms",
                 milliseconds_of(export_duration(job->sources)).text);
}

static bool write_clipboard(ExportJob *job, Error *error) {
    advise_duration(job);
    return write_curves(job, append_clipboard, error);
}

static bool write_library(ExportJob *job, Error *error) {
    if (job->comments_duration && job->count > 1)
        snprintf(job->advice, sizeof job->advice, "presets hold no durations");
    advise_duration(job);
    // The script's numbers name the editor's built-in library of curve presets.
    text_append(
        &job->export->text,
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &1\nMonoBehaviour:\n"
        "  m_ObjectHideFlags: 52\n  m_GameObject: {fileID: 0}\n  m_Enabled: 1\n  m_EditorHideFlags: 0\n"
        "  m_Script: {fileID: 12322, guid: 0000000000000000e000000000000000, type: 0}\n"
        "  m_Name: easel\n  m_EditorClassIdentifier: \n  m_Presets:\n");
    return write_curves(job, append_preset, error);
}

static bool write_constructor(ExportJob *job, Error *error) {
    return write_curves(job, append_constructor, error);
}

const ExportTarget UNITY_TARGET = {
    .name = "unity",
    .label = "Unity",
    .extension = "txt",
    .description = "Text to paste into a curve field of Unity's Inspector",
    .group = EXPORT_GAMES,
    .uses_tolerance = true,
    .write = write_clipboard,
};

const ExportTarget UNITY_CURVES_TARGET = {
    .name = "unity-curves",
    .label = "Unity presets",
    .extension = "curves",
    .description = "A Unity library of curve presets, for a folder named Editor",
    .group = EXPORT_GAMES,
    .takes_many = true,
    .uses_tolerance = true,
    .write = write_library,
};

const ExportTarget UNITY_CODE_TARGET = {
    .name = "unity-code",
    .label = "Unity C#",
    .extension = "cs",
    .description = "A C# expression for Unity: new AnimationCurve(...)",
    .group = EXPORT_GAMES,
    .uses_tolerance = true,
    .write = write_constructor,
};
