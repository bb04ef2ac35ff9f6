// What a target's writer is handed, and the targets themselves.
#pragma once

#include "formats/export.h"
#include "formats/export/survey.h"

struct ExportJob {
    const ExportTarget *target;
    const ExportSource *sources;
    const Survey *surveys; // one a source
    size_t count;
    bool with_duration;

    Export *export;     // the writer fills its text
    bool has_unit_time; // the target plays every curve from 0 to 1
    char remark[48];    // follows the error in the verdict
    size_t recorded;
};

// Takes over what the target plays of the next source (NULL for the original), and notes its error.
void job_record(ExportJob *job, Curve *played, double error);
// Remarks on the export's size: ", with 12 stops".
void job_count(ExportJob *job, size_t count, const char *noun);

extern const ExportTarget CSS_TARGET, CSS_BEZIER_TARGET, TOKENS_TARGET, C_TARGET, GLSL_TARGET, HLSL_TARGET,
    CSHARP_TARGET, JS_TARGET, PYTHON_TARGET, GDSCRIPT_TARGET, LUA_TARGET, RENPY_TARGET, UNITY_TARGET,
    UNITY_CURVES_TARGET, UNITY_CODE_TARGET, GODOT_TARGET, GODOT3_TARGET, CSV_TARGET, SVG_TARGET;
