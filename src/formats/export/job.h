// What a target's writer is handed, and the targets themselves.
#pragma once

#include "formats/export.h"

struct ExportJob {
    const ExportTarget *target;
    const ExportSource *sources;
    const Sampling *samplings; // one a source
    size_t count;
    bool with_duration;

    Export *export;     // the writer fills its text
    bool has_unit_time; // the target plays every curve from 0 to 1
    char remark[48];    // follows the error in the verdict
    size_t recorded;
};

// Takes ownership of what the target plays of the next source (NULL for the original), and notes its error.
void job_record(ExportJob *job, Curve *played, double error);
// Remarks on the export's size: ", with 12 stops".
void job_count(ExportJob *job, size_t count, const char *noun);

// Shared by the CSS and design-token targets.
typedef struct {
    Text text;
    Curve *played;
    double error;
    size_t stop_count; // of a linear()
} CssEasing;

// A keyword, cubic-bezier() or steps() where that is exact, and otherwise a linear().
bool css_easing_find(const Sampling *sampling, CssEasing *easing, Error *error);
void css_easing_free(CssEasing *easing);

extern const ExportTarget CSS_TARGET, CSS_BEZIER_TARGET, TOKENS_TARGET, C_TARGET, GLSL_TARGET, HLSL_TARGET,
    CSHARP_TARGET, JS_TARGET, PYTHON_TARGET, GDSCRIPT_TARGET, LUA_TARGET, RENPY_TARGET, UNITY_TARGET,
    UNITY_CURVES_TARGET, UNITY_CODE_TARGET, GODOT_TARGET, GODOT3_TARGET, CSV_TARGET, SVG_TARGET;
